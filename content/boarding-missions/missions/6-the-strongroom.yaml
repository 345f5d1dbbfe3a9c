kind: boarding/mission
id: the-strongroom
name:
  en: The Strongroom
  fr: La chambre forte
summary:
  en: The Defender has the keys. The Attacker has cutting torches.
  fr: Le Défenseur a les clés. L’Attaquant a des chalumeaux.
story:
  en: >-
    A sector’s tithe travels behind three doors that know their keepers by blood. The shipwrights
    were proud of those doors, and spent so much on them that the walls went to the lowest bidder.
  fr: >-
    La dîme de tout un secteur voyage derrière trois portes qui reconnaissent leurs gardiens à leur
    sang. Elles ont coûté si cher que les cloisons ont été confiées au moins-disant.
roles:
  attacker:
    en: Seize the outer deck, cut your way in, and be standing on the tithe at the end.
    fr: Prenez le pont extérieur, percez une cloison et finissez la bataille sur le magot.
  defender:
    en: You cannot watch every wall. Sally out and stop the torches.
    fr: Vous ne pouvez pas surveiller tous les Murs. Sortez faire taire les chalumeaux.
layout: the-strongroom-layout
even: true
first_turn: attacker
entry_zones:
  attacker: [a, {region: f, only: reserves}]
  defender: d
must_start: {side: defender, in: v}
starting_vp: {defender: 8}
rules:
  - name:
      en: Blood locks
      fr: Serrures de sang
    apply: {hatchways: v, operated_by: defender}
scoring:
  - standard
  - name:
      en: Before the alarm
      fr: Avant l’alerte
    to: attacker
    when: end-of-round
    rounds: [1]
    if: {control: 2}
    vp: 5
  - name:
      en: The tithe
      fr: La dîme
    to: attacker
    when: end-of-battle
    outcomes:
      - {if: {control: 1}, vp: 30}
      - {if: {count: {unit: friendly, in: v}, is: 1+}, vp: 5}
  - name:
      en: A hole in the wall
      fr: Une brèche dans la cloison
    to: attacker
    completed: cut-through
    vp: 25
    most: 25
  - name:
      en: Every coin counted
      fr: Le compte y est
    to: defender
    when: end-of-battle
    if: {control: 1}
    vp: 10
  - name:
      en: Torches put out
      fr: Chalumeaux éteints
    to: defender
    when: enemy-unit-destroyed
    vp: 4
    most: 16
---
kind: boarding/manoeuvre
id: cut-through
name:
  en: Cut Through
  fr: Découper la cloison
flavour:
  en: “Lowest bidder,” said the sergeant, and lit the torch.
  fr: « Le moins-disant », dit le sergent en allumant son chalumeau.
mission: the-strongroom
side: attacker
choose: {section: {wall: any, within: {inches: 1, of: unit}}}
if: {d6: 2+}
do: {breach: section}
---
kind: boarding/layout
id: the-strongroom-layout
plan: |
  .   .   +   .   .   +   .   .
          |           |
  .   .   +   .   .   +   .   .
    a     | a       a |     a
  .   +---+   x---+---+-O-+   .
      H           |       |
  .   +   .   .   +   .   +   .
      |     2     H   3   |
  +-O-+   .   +-H-+   .   +-O-+
    f         |             f
  .   +---+---+   +---+-O-+   .

  .   .   .   .   .   .   .   .
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  +-H-+---+---+---+---+---+-H-+
          | v   v   v |
  .   .   +   .   .   +   .   .
          | v   v1  v |
  .   4   +   .   .   +   5   .
          H v   v   v H
  .   .   +---+-H-+---+   .   .

  +---+-O-+   .   .   +-O-+---+
          H           H
  .   .   +   .   .   +   .   .
    d           d           d
  .   .   .   .   .   .   .   .
regions:
  v:
    name:
      en: strongroom
      fr: {text: chambre forte, gender: f}
walls:
  w1: [3.5, 7]
  w2: [2, 7.5]
  w3: [5, 7.5]
