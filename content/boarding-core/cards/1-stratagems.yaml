kind: boarding/stratagem
id: command-re-roll
name:
  en: Command Re-roll
  fr: Relance de Commandement
flavour:
  en: Drill it often enough and luck has little say.
  fr: À force d’entraînement, la chance n’a plus son mot à dire.
type: battle-tactic
cost: 1
when: your-roll
if:
  roll: [hit, wound, damage, save, advance, charge, desperate-escape, hazardous, attacks]
do: reroll
---
kind: boarding/stratagem
id: insane-bravery
name:
  en: Insane Bravery
  fr: Courage Insensé
flavour:
  en: There is nowhere to run on a ship.
  fr: À bord d’un vaisseau, il n’y a nulle part où fuir.
type: epic-deed
cost: 1
when: your-unit-fails-battle-shock
do: {pass_test: unit}
---
kind: boarding/stratagem
id: counter-offensive
name:
  en: Counter-offensive
  fr: Contre-offensive
flavour:
  en: Let them swing first. Then step in.
  fr: Laissez-les frapper. Puis entrez dans leur garde.
type: strategic-ploy
cost: 2
when: enemy-unit-has-fought
choose:
  squad: {unit: friendly, is: [engaged, yet-to-fight]}
do: {fight_next: squad}
---
kind: boarding/stratagem
id: battlefield-command
name:
  en: Battlefield Command
  fr: Ordre de Terrain
flavour:
  en: A few words, shouted down a corridor.
  fr: Quelques mots, criés dans une coursive.
type: strategic-ploy
cost: 1
when: your-command-phase
choose:
  officer: {unit: friendly, is: leader}
  squad: {unit: friendly, within: {inches: 6, of: officer}, joinable_by: officer}
  order: {leader_ability_of: officer}
do: {grant: order, to: squad, as_led: true, until: your-next-command-phase}
