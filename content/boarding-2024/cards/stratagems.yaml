kind: boarding/stratagem
id: battlefield-command-2024
replaces: boarding-core:battlefield-command
name:
  en: Battlefield Command
  fr: Ordre de Terrain
flavour:
  en: A few words, shouted down a corridor.
  fr: Quelques mots, criés dans une coursive.
type: strategic-ploy
cost: 1
when: [start-of-any-phase, end-of-any-phase]
choose:
  officer: {unit: friendly, is: leader}
  squad: {unit: friendly, within: {inches: 6, of: officer}, joinable_by: officer, is_not: commanded}
  order: {leader_ability_of: officer}
do: {grant: order, to: squad, as_led: true, until: your-next-command-phase}
---
kind: boarding/stratagem
id: explosive-clearance
name:
  en: Explosive Clearance
  fr: Nettoyage à l’Explosif
flavour:
  en: Knock first. Loudly.
  fr: On frappe avant d’entrer. Fort.
type: battle-tactic
cost: 1
when: your-shooting-phase
choose:
  squad: {unit: friendly, is: yet-to-shoot}
do: {give: {blasts_unseen: 1}, to: squad, until: end-of-phase}
