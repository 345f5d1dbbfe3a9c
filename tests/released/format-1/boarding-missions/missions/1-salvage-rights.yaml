kind: boarding/mission
id: salvage-rights
name:
  en: Salvage Rights
  fr: Droit d’épave
summary:
  en: Two crews, one derelict and five prizes. A good first game.
  fr: Deux équipages, une épave et cinq prises. Idéal pour une première partie.
story:
  en: >-
    The ore barge *Patient Widow* has drifted for ninety years, and the law is plain: she belongs
    to whoever stands on her deck when the assessor arrives. Two claims were filed in the same
    hour. Two cutters have just clamped on.
  fr: >-
    Le minéralier *Veuve patiente* dérive depuis quatre-vingt-dix ans, et la loi est claire : il
    revient à qui tiendra son pont à l’arrivée de l’expert. Deux demandes ont été déposées dans
    la même heure. Deux navettes viennent de s’y amarrer.
layout: salvage-rights-layout
symmetric: true
entry_zones:
  attacker: [a, {region: u, underdog: true}]
  defender: [d, {region: v, underdog: true}]
rules:
  - name:
      en: The ship’s log
      fr: Le journal de bord
    when: start-of-your-command-phase
    if: [{control: 3}, {d6: 4+}]
    do: {cp: 1}
  - name:
      en: Travelling light
      fr: Voyager léger
    side: underdog
    when: start-of-battle
    choose: {scout: {unit: friendly}}
    do: {move: 3, unit: scout}
scoring:
  - standard
  - name:
      en: The assessor arrives
      fr: L’arrivée de l’expert
    when: end-of-battle
    for_each: {prize: {marker: any, held_by: you}}
    vp: 10
    most: 30
---
kind: boarding/layout
id: salvage-rights-layout
symmetry:
  by: half-turn
  swap: {a: d, u: v, 1: 5, 2: 4}
plan: |
  .   .   +   .   .   .   .   .
    a     |                 d
  .   .   +   .   +---+---+   .
          O       H       |
  +---+-O-+   2   +   .   +   .
                  |       | d
  .   .   +---+---+   1   x   .
    a     O       |
  .   .   +   .   +-H-+---+   .
          |
  +-O-+---+   .   .   .   +-H-+
    u     H               |
  .   .   +   .   .   .   +   .
  ~~~~~~~~~~~~~~3~~~~~~~~~~~~~~
