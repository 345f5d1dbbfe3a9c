kind: boarding/situation
id: diagram-lasting-order
name:
  en: An order lasts after the Leader leaves
  fr: Un ordre survit au départ du Meneur
text:
  en: >-
    The Leader, L, gives A and B an order and then walks away. They keep the ability until their
    side’s next Command phase. L never has it.
  fr: >-
    Le Meneur, L, donne un ordre à A et B, puis s’éloigne. Leur unité garde l’aptitude jusqu’au début de
    la prochaine phase de Commandement de son camp. L, lui, ne l’a jamais.
layout: drill-deck
models:
  - {id: L, side: attacker, unit: officer, at: [3.4, 2.5]}
  - {id: A, side: attacker, unit: squad, at: [2.4, 2.5]}
  - {id: B, side: attacker, unit: squad, at: [1.9, 2.5]}
battle:
  phase: command
  cp: {attacker: 1}
  units:
    officer: {datasheet: drill-officer}
    squad: {datasheet: drill-squad}
steps:
  - stratagem: battlefield-command
    choose: {officer: L, squad: A, order: take-aim}
    expect:
      has: {squad: take-aim}
      lacks: {officer: take-aim}
  - go_to: movement
  - move: L
    to: [[4.9, 2.5]]
    expect:
      has: {squad: take-aim}
  - go_to: command
    turn: attacker
    expect:
      lacks: {squad: take-aim}
questions:
  - {distance: [L, A], is: 8.3}
---
kind: boarding/unit
id: drill-officer
name:
  en: Drill officer
  fr: Officier instructeur
flavour:
  en: A made-up Leader for the worked diagrams.
  fr: Un Meneur fictif, pour les schémas.
keywords: [infantry, character]
models:
  officer: {count: 1, move: 6, toughness: 4, save: 4+, wounds: 3}
leads: [drill-squad]
leader_abilities:
  take-aim:
    name: {en: Take Aim, fr: En Joue}
    apply: {modify: hit, by: 1, attacks: ranged}
---
kind: boarding/unit
id: drill-squad
name:
  en: Drill squad
  fr: Escouade d’exercice
flavour:
  en: A made-up unit for the worked diagrams.
  fr: Une unité fictive, pour les schémas.
keywords: [infantry, battleline]
models:
  recruit: {move: 6, toughness: 3, save: 4+}
weapons:
  rifle:
    name: {en: Rifle, fr: Fusil}
    range: 24
    skill: 4+
    strength: 3
