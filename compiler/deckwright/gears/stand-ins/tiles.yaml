# The sizes that the starter set lacks. Each runs straight, so that no chain meets itself, and
# each has a place for equipment, since any Location may bring some.
kind: gears/tile
id: alley
name: Alley
plan: |
  +---+---+-X-+---+---+
  | # | c   c   c   c@|
  +---+   .===.   +---+
  | d$  d   c*  c | # |
  +   .   +   .   +---+
  | d*= d | b   b   b |
  +---+---+   .===.   +
  | a   a   a   b*  b |
  +===.   .   +---+---+
  | a*  a   a | #   # |
  +---+---+-E-+---+---+
---
kind: gears/tile
id: loading-bay
name: Loading bay
plan: |
  +---+---+-X-+---+---+
  | d@  d   e   e*  e |
  +   .   .   .===.   +
  | d   d*  e   c   c |
  +   .===.   .   .   +
  | b   b   b   c*= c$|
  +   .===.   .   +---+
  | b   b*  a   a | # |
  +---+   .===.   +---+
  | # | a   a*  a | # |
  +---+---+-E-+---+---+
---
kind: gears/tile
id: gallery
name: Gallery
plan: |
  +---+---+-X-+---+---+
  | f@  f   f   f   f |
  +   .   .   .===.   +
  | f   f*  f   e*  e |
  +---+===.   .   .   +
  | # | e   e   e   e |
  +---+---+---+   .   +
  | g$  g   d   d   d |
  +   .===.   .===.   +
  | g   g*  d   d*  d |
  +   .   .   +---+---+
  | c   c   c | #   # |
  +   .===.   +---+---+
  | c@  c*  c   b   b |
  +---+---+   .   .===+
  | #   # | b   b   b*|
  +---+---+   .   .   +
  | a   a   a   a   a |
  +===.   .===.   .   +
  | a*  a   a*  a   a |
  +---+---+-E-+---+---+
---
kind: gears/tile
id: causeway
name: Causeway
plan: |
  +---+---+-X-+---+---+
  | f   f   f   f   f@|
  +   .   .   .   .   +
  | f   f*  f   f*  f |
  +   .===.   .===.   +
  | e   e   e ~ g   g |
  +   .   .   .   .   +
  | e   e*  e < g   g$|
  +---+===.   .   .   +
  | # | d   d ~ g   g |
  +---+   .   .~~~.   +
  | d@  d   d   c   c |
  +---+   .===.   .===+
  | # | d   c*  c   c*|
  +---+   .   .   +---+
  | b   b   b   b | # |
  +===.   .   .   +---+
  | b*  a   a   a   a |
  +   .   .   .===.   +
  | b   a   a   a*  a |
  +---+---+-E-+---+---+
---
kind: gears/tile
id: market-square
name: Market square
plan: |
  +---+---+---+---+-X-+---+---+---+---+
  | h@  h   h   i   i   i ~ j   j   j$|
  +   .   .   .   .   .   .   .   .   +
  | h   h*  h   i   i*  i < j   j*  j |
  +   .===.   .   .===.   .~~~.===.   +
  | f   f   f   g   g   g   g   e   e |
  +   .   .   .   .===.   .   .   .   +
  | f   f*= f   g   g*  g   g   e   e@|
  +   .   .   +---+---+   .   .   .   +
  | f   f   f | #   # | d   d   e*= e |
  +---+   .   +---+---+   .===.   .   +
  | # | c   c   c   d   d   d*  e   e |
  +---+===.   .   .   .   .   +---+---+
  | c   c*  c   b   b   b   b | #   # |
  +   .   .   .===.   .===.   +---+---+
  | c   c   c   b*  b   b*  b   b   b |
  +---+---+   .   .   .   .   .   +---+
  | #   # | a   a   a   a   a   a | # |
  +   .   +===.   .   .   .===.   +   +
  | #   # | a*  a   a   a   a*  a | # |
  +---+---+---+---+-E-+---+---+---+---+
