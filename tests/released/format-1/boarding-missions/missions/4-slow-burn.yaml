kind: boarding/mission
id: slow-burn
name:
  en: Slow Burn
  fr: À petit feu
summary:
  en: Radiation spreads from the reactor. Take what you can, and know when to leave.
  fr: Les radiations gagnent du terrain. Servez-vous, et sachez partir à temps.
story:
  en: >-
    The engineers ran when the shielding cracked, and left the fuel rods in their cradles. One rod
    would buy a moon. The counters are only ticking so far, and everyone has a theory about how
    long a brave crew could stay.
  fr: >-
    Les mécaniciens ont fui quand le blindage a cédé, laissant les barres de combustible dans leurs
    berceaux. Une seule paierait une lune. Les compteurs crépitent à peine, et chacun a son idée
    sur le temps qu’un équipage courageux pourrait tenir.
layout: slow-burn-layout
symmetric: true
entry_zones: {attacker: a, defender: d}
rules:
  - name:
      en: Radiation
      fr: Radiations
    when: end-of-round
    for_each: {room: {by_round: {2: r, 3: [r, s], 4+: [r, s, t]}}}
    do: {mortal_wounds: 1, to: room}
  - name:
      en: Evacuation order
      fr: Ordre d’évacuation
    when: start-of-round
    if: {round: 3}
    do: {open: all}
  - name:
      en: Meltdown
      fr: Fusion du cœur
    when: start-of-round
    if: {round: 5}
    do: {remove: 1}
scoring:
  - standard
  - name:
      en: Fuel rods
      fr: Barres de combustible
    when: end-of-your-turn
    rounds: [2, 3, 4]
    if: {control: 1}
    vp: 5
  - name:
      en: Left behind
      fr: Laissés sur place
    when: end-of-battle
    outcomes:
      - {if: {points_lost: 375+, by: opponent}, vp: 15}
      - {if: {points_lost: 250+, by: opponent}, vp: 10}
      - {if: {points_lost: 125+, by: opponent}, vp: 5}
---
kind: boarding/layout
id: slow-burn-layout
symmetry:
  by: mirror
  swap: {a: d, 4: 5}
plan: |
  .   .   +   .   .   .   .   .
          |
  .   .   +   .   .   .   .   .
        a |     a
  +-O-+---+   +---+---+   x   .
    s   s   s H t   t     |
  .   .   .   +   4   .   +   .
    s   sa  s | t   t     | a
  +-O-+---+   +---+---+   +-H-+
    r   r | s   t   t H
  .   .   +   .   +-H-+   .   .
    r   r H s   t |
  .   .   +   .   +   .   .   .
  ~~~~1~~~~~~~2~~~~~~~~~~~3~~~~
regions:
  r:
    name:
      en: reactor
      fr: {text: réacteur, gender: m}
  s:
    name:
      en: coolant ring
      fr: {text: circuit primaire, gender: m}
  t:
    name:
      en: turbine deck
      fr: {text: pont des turbines, gender: m}
