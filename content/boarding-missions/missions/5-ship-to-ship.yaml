kind: boarding/mission
id: ship-to-ship
name:
  en: Ship to Ship
  fr: Bord à bord
summary:
  en: Two ships on separate boards. Raid theirs without losing yours.
  fr: Deux vaisseaux sur des plateaux séparés. Prenez le leur sans perdre le vôtre.
story:
  en: >-
    Both captains gave the order to board at the same moment. Now the *Kestrel* and the *Magpie*
    drift side by side, joined by two boarding tubes and a tangle of data cables, and a hand on
    the right console of one can blind the other.
  fr: >-
    Les deux capitaines ont ordonné l’abordage au même instant. Le *Faucon* et la *Pie* dérivent
    à présent côte à côte, liés par deux boyaux et un écheveau de câbles : depuis la bonne
    console, on peut aveugler le bâtiment d’en face.
layout: ship-to-ship-layout
symmetric: true
entry_zones:
  attacker: [a, {region: b, only: deployment}]
  defender: [d, {region: e, only: deployment}]
marker_pairs: [[1, 3], [2, 4]]
states:
  jammed:
    en: offline
    fr: hors service
rules:
  - name:
      en: The fore tube
      fr: Le boyau avant
    apply: {link: [p, s]}
  - name:
      en: The aft tube
      fr: Le boyau arrière
    apply: {link: [q, r]}
scoring:
  - name:
      en: Consoles
      fr: Consoles
    when: end-of-your-command-phase
    rounds: 2+
    second_player_last: true
    for_each: {console: {marker: any, held_by: you, is_not: jammed}}
    vp: 5
  - name:
      en: A prize crew
      fr: Équipage de prise
    when: end-of-battle
    if: {markers_held: more}
    vp: 20
  - name:
      en: Strike the colours
      fr: Amener le pavillon
    when: end-of-battle
    if: {warlord_slain: opponent}
    vp: 10
---
kind: boarding/manoeuvre
id: send-a-surge
name:
  en: Send a Surge
  fr: Provoquer une surtension
flavour:
  en: Across the gap, a row of portholes goes dark.
  fr: En face, une rangée de hublots s’éteint.
mission: ship-to-ship
choose:
  console: {marker: any, in_range_of: unit, held_by: you}
  twin: {marker: any, paired_with: console}
if: {d6: 4+}
do: {set: jammed, of: twin, until: end-of-opponents-next-turn}
---
kind: boarding/layout
id: ship-to-ship-layout
boards: {apart: true}
symmetry:
  by: half-turn
  swap: {a: d, e: b, p: r, q: s, 1: 4, 2: 3}
plan: |
  .   .   .   +   .   .   .   .
    a   a     |
  .   .   .   +   .   +---+---+
              O       H
  +---+-O-+   +   .   +   .   .
          H     a     |     2
  .   1   +---+---+   +   .   .
                  H   |
  +---+---+-O-+   +   +-H-+---+
              |         e   e
  .   .   .   +   .   .   .   .
    p   p     H         q   q
  .   .   .   +   .   .   .   .
regions:
  p:
    name:
      en: Kestrel’s fore lock
      fr: {text: sas avant du Faucon, gender: m}
  s:
    name:
      en: Magpie’s fore lock
      fr: {text: sas avant de la Pie, gender: m}
  q:
    name:
      en: Kestrel’s aft lock
      fr: {text: sas arrière du Faucon, gender: m}
  r:
    name:
      en: Magpie’s aft lock
      fr: {text: sas arrière de la Pie, gender: m}
