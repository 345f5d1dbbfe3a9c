kind: gears/reference
id: turn-reference
copies: 2
name:
  en: Your turn
  fr: Votre tour
steps:
  - name:
      en: Heal
      fr: Soins
    text:
      en: Draw up to 2 Order cards.
      fr: Piochez jusqu’à 2 cartes Ordre.
  - name:
      en: Order
      fr: Ordre
    text:
      en: "Discard a card: take its actions, move 2 areas, or attack."
      fr: "Défaussez une carte : ses actions, un déplacement de 2 ou une attaque."
  - name:
      en: Locust
      fr: Locustes
    text:
      en: Resolve the top AI card.
      fr: Résolvez une carte IA.
points:
  - name:
      en: Special action
      fr: Action spéciale
    text:
      en: Discard a card to revive, pick up a weapon or use equipment.
      fr: Défaussez pour ranimer, ramasser une Arme ou utiliser un équipement.
---
kind: gears/reference
id: attack-reference
copies: 2
name:
  en: An attack
  fr: Une attaque
steps:
  - text:
      en: Pick a target in sight.
      fr: Visez une cible en vue.
  - text:
      en: Take your [[attack-die]]. Overkill spends 1 [[ammo]].
      fr: "Prenez vos [[attack-die]]. Extermination : −1 [[ammo]]."
  - text:
      en: "Take its [[defence-die]]: +1 in cover, +2 in full cover, +1 for each area beyond range."
      fr: "Prenez ses [[defence-die]] : +1 à couvert, +2 à couvert total, +1 par zone hors de portée."
  - text:
      en: Roll. Each [[omen]] triggers your abilities.
      fr: Lancez. Chaque [[omen]] déclenche vos capacités.
  - text:
      en: Deal [[wound]] minus [[shield]].
      fr: Infligez [[wound]] moins [[shield]].
---
kind: gears/reference
id: reactions-reference
copies: 2
name:
  en: Reactions
  fr: Réactions
points:
  - text:
      en: Discard a card with the icon.
      fr: Défaussez une carte portant l’icône voulue.
  - name:
      en: "[[guard]] Guard"
      fr: "[[guard]] Observation"
    text:
      en: Attack an enemy as it acts. No grenade; once a turn for the team.
      fr: Attaquez un ennemi qui agit, sans grenade. Une par tour pour l’équipe.
  - name:
      en: "[[dodge]] Dodge"
      fr: "[[dodge]] Esquive"
    text:
      en: +2 [[defence-die]], before the roll.
      fr: +2 [[defence-die]], avant le jet.
  - name:
      en: "[[follow]] Follow"
      fr: "[[follow]] Suivre"
    text:
      en: Go along with a COG that leaves your area.
      fr: Accompagnez un CGU qui quitte votre zone.
