kind: common/rule-group
id: rules-gears-turn
name:
  en: Your turn
  fr: Votre tour
game: gears
order: 20
---
kind: common/rule
id: rule-heal
name:
  en: Heal
  fr: Soins
group: rules-gears-turn
summary:
  en: >-
    Start your turn by drawing up to 2 Order cards. You cannot go over your hand limit, which is 6
    for most COGs.
  fr: >-
    Commencez votre tour en piochant jusqu’à 2 cartes Ordre, sans dépasser votre limite de main, qui
    est de 6 pour la plupart des CGU.
body:
  - text:
      en: >-
        Your cards are also [[rule-bleeding-out|your health]], which is why drawing heals you. A COG
        that is bleeding out draws nothing.
      fr: >-
        Vos cartes sont aussi [[rule-bleeding-out|votre santé]] : voilà pourquoi piocher vous
        soigne. Un CGU mourant ne pioche rien.
  - example:
      en: You hold 5 cards and your limit is 6, so you draw only 1.
      fr: "Vous avez 5 cartes et votre limite est de 6 : vous n’en piochez qu’une."
---
kind: common/rule
id: rule-cog-order
name:
  en: COG Order
  fr: Ordre CGU
group: rules-gears-turn
summary:
  en: >-
    Discard one Order card. Either take the actions printed on it, or move up to 2 areas, or make
    one attack.
  fr: >-
    Défaussez une carte Ordre. Au choix : effectuez les actions qui y figurent, déplacez-vous de 2
    zones au plus, ou faites une attaque.
body:
  - items:
      - en: >-
          Take a card’s actions from top to bottom. You may skip any of them, but not swap them
          round.
        fr: >-
          Effectuez les actions d’une carte de haut en bas. Vous pouvez en ignorer, mais pas les
          intervertir.
      - en: >-
          If you use the card for a plain [[rule-range-and-movement|move]] or
          [[rule-attack-target|attack]], its text does not matter.
        fr: >-
          Si la carte sert à un simple [[rule-range-and-movement|déplacement]] ou à une simple
          [[rule-attack-target|attaque]], son texte est sans effet.
      - en: Any move may end [[rule-taking-cover|in cover]].
        fr: Tout déplacement peut se terminer [[rule-taking-cover|à couvert]].
---
kind: common/rule
id: rule-own-area
name:
  en: “A COG in your area”
  fr: « Un CGU de votre zone »
group: rules-gears-turn
summary:
  en: When a card speaks of a COG in your area, that includes you.
  fr: Quand une carte parle d’un CGU de votre zone, vous en faites partie.
body:
  - example:
      en: >-
        An Order lets a COG in your area draw 2 cards. You may draw them yourself, even with a
        teammate beside you.
      fr: >-
        Un Ordre permet à un CGU de votre zone de piocher 2 cartes. Vous pouvez les piocher
        vous-même, même si un équipier est à vos côtés.
---
kind: common/rule
id: rule-special-actions
name:
  en: Special actions
  fr: Actions spéciales
group: rules-gears-turn
summary:
  en: >-
    During your Order, discard an extra card to revive a COG, pick up a weapon or use equipment in
    your area. You may do each once a turn.
  fr: >-
    Pendant votre Ordre, défaussez une carte de plus pour ranimer un CGU, ramasser une Arme ou
    utiliser un équipement dans votre zone. Chacune de ces actions est possible une fois par tour.
body:
  - text:
      en: >-
        Take a special action before or after any action of your Order, but not in the middle of
        one. Any card will pay for it.
      fr: >-
        Une action spéciale se place avant ou après n’importe quelle action de votre Ordre, jamais
        au milieu. N’importe quelle carte peut la payer.
  - table:
      - - {en: Special action, fr: Action spéciale}
        - {en: Effect, fr: Effet}
      - - {en: Revive, fr: Ranimer}
        - en: A COG that is [[rule-bleeding-out|bleeding out]] stands up.
          fr: Un CGU [[rule-bleeding-out|mourant]] se relève.
      - - {en: Pick up, fr: Ramasser}
        - en: Take a dropped weapon into one of your [[rule-weapon-slots|slots]].
          fr: Prenez une Arme droppée dans l’un de vos [[rule-weapon-slots|emplacements]].
      - - {en: Use equipment, fr: Utiliser un équipement}
        - {en: Do what the tile’s Location card says., fr: Appliquez la carte Lieu de la tuile.}
  - title:
      en: What does equipment give, if its Location card does not say?
      fr: Que donne un équipement si sa carte Lieu ne le précise pas ?
    ruling:
      en: >-
        Ammo gives 2 tokens for one weapon, a grenade crate 1 grenade, and a weapon crate a random
        special weapon. Each of these works once a game. Special equipment can be used again on
        later turns.
      fr: >-
        Les munitions donnent 2 pions pour une même Arme, une caisse de grenades 1 grenade, et une
        caisse d’armes une Arme spéciale au hasard. Chacun ne sert qu’une fois par partie. Un
        équipement spécial peut resservir aux tours suivants.
