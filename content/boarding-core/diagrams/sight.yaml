kind: boarding/situation
id: diagram-cover
name:
  en: Hidden, in cover and fully visible
  fr: Cachée, à couvert et entièrement visible
text:
  en: >-
    A looks out of the corridor. X is in the open. The pillar hides part of Y, which therefore has
    cover. Z cannot be seen at all.
  fr: >-
    A regarde depuis la coursive. X est à découvert. Le Pilier cache une partie de Y, qui est donc à
    couvert. Z est hors de vue.
layout: drill-deck
models:
  - {id: A, side: attacker, at: [3.1, 2.5]}
  - {id: X, side: defender, unit: crew, at: [5.1, 2.6]}
  - {id: Y, side: defender, unit: crew, at: [4.85, 3.23]}
  - {id: Z, side: defender, unit: crew, at: [4.45, 3.7]}
questions:
  - {sight: [A, X], is: full}
  - {cover: [A, Y], is: true}
  - {sight: [A, Z], is: none}
---
kind: boarding/situation
id: diagram-sight-and-hatchways
name:
  en: Sight through hatchways
  fr: Voir à travers les Écoutilles
text:
  en: >-
    With both hatchways open, A sees straight through to X, though not to Y beside it. Closing
    either hatchway hides X.
  fr: >-
    Avec les deux Écoutilles ouvertes, A voit X en enfilade, mais pas Y à côté. Il suffit d’en
    fermer une pour cacher X.
layout: drill-deck
open: [[2.5, 2], [2.5, 3]]
models:
  - {id: A, side: attacker, at: [2.5, 1.45]}
  - {id: X, side: defender, unit: crew, at: [2.5, 3.55]}
  - {id: Y, side: defender, unit: crew, at: [3.15, 3.5]}
questions:
  - {sight: [A, X], is: full}
  - {sight: [A, Y], is: none}
  - {sight: [A, X], closed: [[2.5, 3]], is: none}
---
kind: boarding/situation
id: diagram-sight-and-squadmates
name:
  en: Your own unit, and the target’s
  fr: Votre unité et celle de la cible
text:
  en: >-
    A cannot see past its squadmate B. But B sees Y in full, because X belongs to Y’s unit and so
    hides nothing.
  fr: >-
    A ne voit rien derrière B, de sa propre unité. En revanche, B voit Y entièrement, car X
    appartient à l’unité de Y et ne cache donc rien.
layout: drill-deck
models:
  - {id: A, side: attacker, unit: boarders, at: [0.5, 2.5]}
  - {id: B, side: attacker, unit: boarders, base: 40, at: [1.15, 2.5]}
  - {id: X, side: defender, unit: crew, base: 40, at: [2.4, 2.5]}
  - {id: Y, side: defender, unit: crew, at: [3.05, 2.66]}
questions:
  - {sight: [A, X], is: none}
  - {sight: [B, Y], is: full}
---
kind: boarding/situation
id: diagram-sight-and-third-unit
name:
  en: A third unit in the way
  fr: Une troisième unité fait écran
text:
  en: T is a unit of its own, so it blocks sight whichever side it is on. It hides X, and part of Y.
  fr: >-
    T forme une unité à part : cette figurine fait écran, quel que soit son camp. Elle cache X, et
    une partie de Y.
layout: drill-deck
models:
  - {id: A, side: attacker, at: [3.3, 2.5]}
  - {id: T, side: defender, base: 50, at: [4.4, 2.5]}
  - {id: X, side: defender, unit: crew, at: [5.6, 2.4]}
  - {id: Y, side: defender, unit: crew, at: [5.55, 2.92]}
questions:
  - {sight: [A, X], is: none}
  - {sight: [A, Y], is: partial}
