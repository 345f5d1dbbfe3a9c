kind: boarding/mission
id: failing-light
name:
  en: Failing Light
  fr: Entre chien et loup
summary:
  en: The lamps of three halls come and go. Cross in the dark, and shoot in the light.
  fr: Les lampes de trois salles vacillent. Traversez dans le noir, tirez à la lumière.
story:
  en: >-
    The pilgrim ship’s last generator is dying. Its three great halls hold the relics of a whole
    diocese, and they are lit for a minute at a time. Those who wait for the light will find the
    altars bare.
  fr: >-
    Le dernier générateur du vaisseau de pèlerins agonise. Ses trois grandes salles abritent les
    reliques de tout un diocèse, et la lumière n’y revient que par instants. Qui l’attendra
    trouvera les autels vides.
layout: failing-light-layout
symmetric: true
entry_zones: {attacker: a, defender: d}
states:
  dark:
    en: in darkness
    fr: dans le noir
rules:
  - name:
      en: Brownout
      fr: Baisse de tension
    when: start-of-turn
    for_each: {hall: {region: [l, m, n]}}
    if: {d6: 4+}
    do: {set: dark, of: hall, until: end-of-turn}
  - name:
      en: Shooting at shadows
      fr: Tirer sur des ombres
    while: {attack: ranged, target_in: dark}
    apply: [{limit_range: 9}, {modify: hit, by: -1}]
scoring:
  - standard
  - name:
      en: The relics
      fr: Les reliques
    when: end-of-battle
    for_each: {altar: {marker: [2, 3, 4], held_by: you}}
    vp: 10
  - name:
      en: A knife in the dark
      fr: Un couteau dans l’ombre
    when: end-of-battle
    if: {warlord_slain: opponent}
    vp: 10
---
kind: boarding/stratagem
id: signal-flare
name:
  en: Signal Flare
  fr: Fusée éclairante
flavour:
  en: For ten seconds, every saint on the ceiling looks down.
  fr: Pendant dix secondes, tous les saints de la voûte baissent les yeux.
mission: failing-light
type: wargear
cost: 1
when: start-of-your-shooting-phase
choose: {hall: {region: [l, m, n], is: dark}}
do: {clear: dark, of: hall}
---
kind: boarding/layout
id: failing-light-layout
symmetry:
  by: mirror
  swap: {a: d, 1: 5}
plan: |
  .   .   .   +   .   .   .   .
              |
  .   .   .   +   .   .   .   .
        a     H     a
  +---+-O-+---+   +---+---+-O-+
          |       |
  .   .   +   1   +   .   .   .
        a |       H     a
  +-O-+---+-H-+   +---+---+-O-+
    l   l | m   m   m H n   n
  .   .   +   .   .   +   .   .
    l   l | m   m   m   n   n
  .   .   +   .   .   .   .   .
  ~~~~2~~~~~~~~~3~~~~~~~~~4~~~~
regions:
  l:
    name:
      en: crypt
      fr: {text: crypte, gender: f}
  m:
    name:
      en: nave
      fr: {text: nef, gender: f}
  n:
    name:
      en: cloister
      fr: {text: cloître, gender: m}
