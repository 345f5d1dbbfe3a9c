# Sizes and counts come from community measurements of the kit.
kind: boarding/terrain-set
id: boarding-set
name:
  en: Boarding Actions terrain set
  fr: Set de terrain Actions d’Abordage
text:
  en: >-
    Two boards and enough walls for both. Every mission of ours is built from one of these,
    or from two [[gallowdark-set|Gallowdark sets]].
  fr: >-
    Deux plateaux et assez de Murs pour les garnir. Chacune de nos missions se monte avec un seul
    de ces sets, ou avec deux [[gallowdark-set|sets Gallowdark]].
stock: {A1: 4, A2: 4, A3: 4, A4: 4, B1: 4, B2: 4, B3: 8, pillar-half: 32, wall-end: 4}
sizes:
  zone: 97
  margin: 12.5
  wall: 5.5
  pillar: 25
  opening: 33
  wall_end_along: 14
  wall_end_across: 25
  marker: 40
---
kind: boarding/terrain-set
id: gallowdark-set
name:
  en: Gallowdark terrain set
  fr: Set de terrain Gallowdark
text:
  en: The same kit as sold for Kill Team, with one board. It is half of a [[boarding-set]].
  fr: >-
    Le même décor, tel qu’il est vendu pour Kill Team, avec un seul plateau. C’est la moitié d’un
    [[boarding-set]].
stock: {A1: 2, A2: 2, A3: 2, A4: 2, B1: 2, B2: 2, B3: 4, pillar-half: 16, wall-end: 2}
