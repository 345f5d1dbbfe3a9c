kind: boarding/mission
id: scuttling-charges
name:
  en: Scuttling Charges
  fr: Sabordage
summary:
  en: One side lays charges along the keel, and the other pulls them out.
  fr: Un camp mine la quille, l’autre arrache les détonateurs.
story:
  en: >-
    The cruiser was taken whole, ciphers and all, and her old crew would sooner see her burn. They
    know which four frames carry the keel. They also know a waste chute that is on no plan.
  fr: >-
    Le croiseur a été pris intact, avec tous ses codes, et son ancien équipage préfère le voir
    brûler. Il connaît les quatre membrures qui portent la quille, ainsi qu’un vide-ordures qui ne
    figure sur aucun plan.
roles:
  attacker:
    en: Mine at least two frames, and guard the charges until the end.
    fr: Minez au moins deux membrures et protégez les charges jusqu’au bout.
  defender:
    en: Keep the frames clear, and hunt the saboteurs down.
    fr: Gardez les membrures intactes et traquez les saboteurs.
layout: scuttling-charges-layout
even: true
first_turn: defender
entry_zones: {attacker: a, defender: d}
states:
  mined:
    en: mined
    fr: sous charge explosive
rules:
  - name:
      en: No way back
      fr: Sans retour
    side: attacker
    apply: {link: [c, k], one_way: true}
  - name:
      en: Dead motors
      fr: Moteurs grillés
    apply: {hatchways: all, stay: open}
  - name:
      en: Rusted solid
      fr: Grippée par la rouille
    apply: {hatchways: bilge-door, test: 3+}
scoring:
  - name:
      en: Charges laid
      fr: Charges posées
    to: attacker
    completed: lay-a-charge
    vp: 12
    most: 24
  - name:
      en: Detonation
      fr: Mise à feu
    to: attacker
    when: end-of-battle
    for_each: {frame: {marker: any, is: mined}}
    vp: 12
    most: 24
  - name:
      en: Keel broken
      fr: Quille brisée
    to: attacker
    when: end-of-battle
    if: {count: {marker: any, is: mined}, is: 4}
    vp: 24
  - name:
      en: Frames held
      fr: Membrures tenues
    to: defender
    when: end-of-your-turn
    rounds: 2+
    for_each: {frame: {marker: any, held_by: you, is_not: mined}}
    vp: 5
    most: 60
  - name:
      en: Saboteurs caught
      fr: Saboteurs éliminés
    to: defender
    when: enemy-unit-destroyed
    vp: 2
    most: 12
---
kind: boarding/manoeuvre
id: lay-a-charge
name:
  en: Lay a Charge
  fr: Poser une charge
flavour:
  en: He had painted this frame himself, twice.
  fr: Il avait repeint cette membrure lui-même, deux fois.
mission: scuttling-charges
side: attacker
action: true
choose: {frame: {marker: any, in_range_of: unit, is_not: mined}}
completes: end-of-turn
if: [{control: frame}, {not: {state: mined, of: frame}}]
do: {set: mined, of: frame}
---
kind: boarding/manoeuvre
id: pull-the-fuse
name:
  en: Pull the Fuse
  fr: Désamorcer
flavour:
  en: All the wires are red.
  fr: Tous les fils sont rouges.
mission: scuttling-charges
side: defender
choose: {frame: {marker: any, in_range_of: unit, is: mined, held_by: you}}
if: {d6: 3+}
do: {clear: mined, of: frame}
---
kind: boarding/layout
id: scuttling-charges-layout
plan: |
  .   .   .   .   +   .   .   .
            a     |         c
  .   x---+---+   +   .   .   .
              H   H     a   c
  .   .   .   +   +-O-+---+---+
    a         |     a
  +---+-O-+   +   .   .   .   .
          H
  .   1   +---+---+-O-+---+---+
                      O
  +-H-+   .   .   .   +   2   .
      |               |
  .   +   .   .   .   +   .   .
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  .   +   .   +---+---+   .   .
      H       |       H k   k
  .   +   3   +   .   +---+-H-+
      |       |
  .   +---+-H-+   .   .   4   .
    d           d
  +-O-+   .   +---+---+-H-+---+
      |       H
  .   +   .   +   .   .   .   .
      |     d           d
  .   x   .   .   .   .   .   .

  .   .   .   .   .   .   .   .
regions:
  c:
    name:
      en: waste chute
      fr: {text: vide-ordures, gender: m}
  k:
    name:
      en: bilge
      fr: {text: sentine, gender: f}
hatchways:
  bilge-door:
    at: [6.5, 8]
    name:
      en: bilge door
      fr: {text: porte de sentine, gender: f}
