kind: gears/situation
id: diagram-line-of-sight
name:
  en: Seen and unseen
  fr: En vue et hors de vue
text:
  en: >-
    One line from any part of A’s area is enough, so A sees X past the corner. No line reaches the
    area of Y.
  fr: >-
    Une seule ligne partant de n’importe quel point de la zone de A suffit : A voit donc X au-delà
    de l’angle. Aucune ligne n’atteint la zone de Y.
plan: |
  +---+---+---+---+---+
  E a   a   b   b   b |
  +   .   +---+   .   +
  | a   a | # | c   c |
  +---+---+---+   .   +
  X d   d   d   c   c |
  +---+---+---+---+---+
cogs:
  - {id: A, at: a}
enemies:
  - {id: X, at: c}
  - {id: Y, at: d}
questions:
  - {sight: [A, X], is: true}
  - {sight: [A, Y], is: false}
---
kind: gears/situation
id: diagram-full-cover
name:
  en: Full cover, and a flanking shot
  fr: Couvert total et tir de flanc
text:
  en: Every line from A crosses X’s cover. B has gone round the side, and C has walked right in.
  fr: >-
    Toutes les lignes partant de A franchissent le couvert de X. B l’a pris de flanc, et C est entré
    dans sa zone.
plan: |
  +---+---+---+---+---+
  E a   a   d   c   c |
  +   .   .   .   .   +
  | a   a   d = c*  c X
  +   .   .   .   .   +
  | a   a   b   b   b |
  +---+---+---+---+---+
cogs:
  - {id: A, at: a}
  - {id: B, at: b}
  - {id: C, at: c}
enemies:
  - {id: X, at: c1}
questions:
  - {cover: [A, X], is: full}
  - {cover: [B, X], is: cover}
  - {cover: [C, X], is: none}
---
kind: gears/situation
id: diagram-range-and-movement
name:
  en: A ledge
  fr: Une corniche
text:
  en: >-
    X is on a ledge right above A. It can drop down along the arrow, but A has to go round by the
    ramp.
  fr: >-
    X se tient sur une corniche, juste au-dessus de A. Il peut en sauter dans le sens de la flèche,
    mais A doit faire le tour par la rampe.
plan: |
  +---+---+---+---+---+
  X d   d   d   c   c |
  +~~~+~v~+---+   .   +
  | a   a | # | c   c |
  +   .   +---+   .   +
  E a   a   b   b   b |
  +---+---+---+---+---+
cogs:
  - {id: A, at: a}
enemies:
  - {id: X, at: d}
questions:
  - {range: [A, X], is: 1}
  - {movement: [A, X], is: 3}
  - {movement: [X, A], is: 1}
