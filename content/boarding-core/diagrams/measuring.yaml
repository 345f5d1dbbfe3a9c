kind: boarding/situation
id: diagram-round-a-wall
name:
  en: Measuring round a wall
  fr: Mesurer en contournant un Mur
text:
  en: B and C look equally far from A. The way to B, though, goes round the end of the wall.
  fr: >-
    B et C semblent à la même distance de A. Mais pour atteindre B, la mesure contourne le bout du
    Mur.
layout: drill-deck
models:
  - {id: A, side: attacker, at: [3.2, 1.5]}
  - {id: B, side: defender, at: [3.2, 2.5]}
  - {id: C, side: defender, at: [4.12, 1.1]}
questions:
  - {distance: [A, B], is: 7.4}
  - {distance: [A, C], is: 2.6}
---
kind: boarding/situation
id: diagram-distance-and-hatchways
name:
  en: Past a closed hatchway, and through an open one
  fr: Écoutille fermée, Écoutille ouverte
text:
  en: >-
    While the hatchways are closed, you measure the long way round to B, and cannot measure to C at
    all. Open them, and both are near.
  fr: >-
    Tant que les Écoutilles sont fermées, la mesure vers B fait le grand tour, et celle vers C est
    impossible. Une fois celles-ci ouvertes, les deux figurines sont proches.
layout: drill-deck
models:
  - {id: A, side: attacker, at: [2.4, 1.4]}
  - {id: B, side: defender, at: [3.1, 2.5]}
  - {id: C, side: defender, at: [2.4, 3.5]}
questions:
  - {distance: [A, B], is: 10.7}
  - {distance: [A, C], is: unreachable}
  - {distance: [A, B], open: [[2.5, 2], [2.5, 3]], is: 3.8}
  - {distance: [A, C], open: [[2.5, 2], [2.5, 3]], is: 6.8}
---
kind: boarding/situation
id: diagram-engagement
name:
  en: Engaged through a hatchway
  fr: Engagement à travers une Écoutille
text:
  en: >-
    B and C are more than 1″ from A, but the measurement goes through the open hatchway, so they are
    engaged. D is just too far back.
  fr: >-
    Les figurines B et C sont à plus de 1″ de A, mais la mesure passe par l’Écoutille ouverte :
    elles sont engagées. D est un peu trop loin.
layout: drill-deck
open: [[2.5, 2]]
models:
  - {id: A, side: attacker, at: [2.5, 1.78]}
  - {id: B, side: defender, unit: crew, base: 25, at: [2.24, 2.4]}
  - {id: C, side: defender, unit: crew, base: 25, at: [2.53, 2.52]}
  - {id: D, side: defender, unit: crew, base: 25, at: [2.98, 2.6]}
questions:
  - {engaged: [A, B], is: true}
  - {engaged: [A, C], is: true}
  - {engaged: [A, D], is: false}
---
kind: boarding/situation
id: diagram-marker-range
name:
  en: A marker behind a wall
  fr: Un pion derrière un Mur
text:
  en: C stands nearer to the marker than A does, but on the wrong side of the wall.
  fr: C est plus près du pion que A, mais du mauvais côté du Mur.
layout: drill-deck
models:
  - {id: A, side: attacker, unit: boarders, at: [3.17, 5.35]}
  - {id: B, side: attacker, unit: boarders, at: [2.8, 5.72]}
  - {id: C, side: defender, at: [4.24, 5.5]}
questions:
  - {marker_range: [A, 1], is: true}
  - {marker_range: [B, 1], is: false}
  - {marker_range: [C, 1], is: false}
---
kind: boarding/situation
id: diagram-deep-strike
name:
  en: Deep Strike across a wall
  fr: Frappe en Profondeur derrière un Mur
text:
  en: >-
    X is shut in its room, yet A cannot arrive on the other side of the wall. B is far enough away.
  fr: >-
    La figurine X est enfermée dans sa salle, et pourtant A ne peut pas arriver de l’autre côté du
    Mur. B est assez loin.
layout: drill-deck
models:
  - {id: X, side: defender, at: [3.4, 4.1]}
  - {id: A, side: attacker, at: [4.9, 3.4]}
  - {id: B, side: attacker, at: [6.4, 4.3]}
questions:
  - {deep_strike: A, is: false}
  - {deep_strike: B, is: true}
