# At most two tiles turn right and one turns left, so the chain cannot meet itself in any order.
kind: gears/tile
id: checkpoint
number: 21
name:
  en: Checkpoint
  fr: Poste de contrôle
plan: |
  +---+---+-X-+---+---+
  | d@  d   d   d | # |
  +   .   .   .   +---+
  | d   d*  d   c   c$|
  +---+===.   +---+   +
  | b   b   b | c   c |
  +   .   .===+   .===+
  | b   b   a*  c   c*|
  +===.   .   .   +---+
  | a*  a   a   a | # |
  +---+---+-E-+---+---+
---
kind: gears/tile
id: courtyard
number: 22
name:
  en: Courtyard
  fr: Cour intérieure
plan: |
  +---+---+-X-+---+---+
  | b@  d   d   d*  d |
  +   .   .   .===.   +
  | b   b   d   c   c |
  +   .   +---+   .   +
  | b*  b | # | c   c@|
  +===.   +---+   .   +
  | b   a   a   c*= c |
  +   .===.   .   .   +
  | a   a*  a   a   c |
  +---+---+-E-+---+---+
---
kind: gears/tile
id: pump-house
number: 23
name:
  en: Pump house
  fr: Station de pompage
plan: |
  +---+---+---+---+---+
  | c$  c   c | d   d@|
  +   .   .   +   .   +
  | c   c*= c   d   d |
  +   +---+---+   .   +
  | b   b | d = d*  d X
  +   .===+   .   +---+
  | b   b*  a   a | # |
  +---+   .===.   +   +
  | # | a   a*  a | # |
  +---+---+-E-+---+---+
---
kind: gears/tile
id: overpass
number: 24
name:
  en: Overpass
  fr: Passerelle
plan: |
  +---+---+-X-+---+---+
  | c   c > d   d   d@|
  +   .   .===.   .   +
  | c   c ~ d*  d   d |
  +   .   .   .   +---+
  | c*= c ~ b   b   b |
  +   .~~~.   .===.   +
  | c ~ a   b   b*  b$|
  +   .   .===.   +---+
  | c   a   a*  a | # |
  +---+---+-E-+---+---+
---
kind: gears/tile
id: depot
number: 25
name:
  en: Depot
  fr: Dépôt
plan: |
  +---+---+---+---+---+
  | # | c@  c   c   c$|
  +---+   .   .===.   +
  | d   d   c | b*  b |
  +   .   .   +   .   +
  X d   d*= d | b   b |
  +   .   .   +   .===+
  | d   d   a   a   b*|
  +---+---+===.   .   +
  | #   # | a*  a   a |
  +---+---+-E-+---+---+
---
kind: gears/tile
id: chapel
number: 26
name:
  en: Chapel
  fr: Chapelle
plan: |
  +---+---+-X-+---+---+
  | # | d   d   d$| # |
  +---+~~~.   .~~~+---+
  | c@  c   c   c   c |
  +   .   .   .   .   +
  | c   c*  b   c*  c |
  +   .===.   .===.   +
  | b   b*  b   b*  b |
  +---+---+   +---+---+
  | #   # | a   a | # |
  +---+---+-E-+---+---+
---
kind: gears/tile
id: trench
number: 27
name:
  en: Trench
  fr: Tranchée
plan: |
  +---+---+---+---+---+
  | c@  c   c   d   d |
  +   .   .   .   .===+
  | c   c*  c ~ d   d*|
  +~v~.===.   .   .   +
  | b   b*  b ~ d   d X
  +   .   .   +---+   +
  | b$  b   a | # | d@|
  +---+   .===+---+---+
  | # | a   a*  a | # |
  +---+---+-E-+---+---+
---
kind: gears/tile
id: crater
number: 28
name:
  en: Crater
  fr: Cratère
plan: |
  +---+---+-X-+---+---+
  | b   d   d*  d   d@|
  +   .   .===.   .   +
  | b   b   d   d   d |
  +   .~~~.   .~v~.~~~+
  | b*~ c   c@  c   c$|
  +===.   .   .   .   +
  | b > c   c   c*= c |
  +   .~~~.~^~.~~~+---+
  | a   a   a   a | # |
  +---+---+-E-+---+---+
