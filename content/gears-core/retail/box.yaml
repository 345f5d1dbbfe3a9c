kind: gears/box
id: retail-box
name:
  en: Contents of the retail box
  fr: Contenu de la boîte du commerce
retail: true
text:
  en: >-
    The components of the 2011 board game, by number and count. Their texts, statistics and
    shapes are not here, so a playtest of a mission for this box uses stand-ins.
  fr: >-
    Le matériel du jeu de plateau de 2011, par numéro et par quantité. Les textes, les
    caractéristiques et les plans n’y figurent pas : pour simuler une mission de cette boîte,
    Deckwright emploie des substituts.
credit:
  en: Spawns and equipment come from one fan’s transcription, which is unconfirmed.
  fr: Les apparitions et l’équipement proviennent de la transcription d’un fan, non confirmée.
cogs: 4
figures:
  wretch: 6
  drone: 6
  boomer: 3
  berserker: 1
  theron-guard: 3
  ticker: 6
  kantus: 3
