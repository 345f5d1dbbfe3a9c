kind: gears/tile
id: yard
plan: |
  +---+---+-X-+---+---+
  | c@  c   c   c | # |
  +   .   .   .   +---+
  | c   c*  c > d   d$|
  +---+===.   .   .   +
  | b   b   b ~ d   d |
  +   .   .===.~~~.   +
  | b   a   a*  a   d |
  +   .   .   .   +---+
  | a   a   a   a | # |
  +---+---+-E-+---+---+
---
kind: gears/location
id: yard-location
tile: yard
spawns: [A, A, AA, AAA]
equipment: ammo
---
kind: gears/mission
id: raid
enemies: {a: mite}
general_ai: []
levels: [[yard-location]]
rules:
  - text: Nobody speaks above a whisper.
stages:
  - objective: {killed: any, count: 2}
---
kind: gears/enemy
id: mite
health: 1
defence: 0
attack: 1
---
kind: gears/ai
id: mites-swarm
number: 200
for_each: {biter: {enemy: mite}}
do: {move: 2, towards: nearest-cog}
---
kind: gears/cog
id: scout
copies: 1
weapons: {carbine: 3}
---
kind: gears/weapon
id: carbine
range: 2
normal: 3
overkill: 4
---
kind: gears/order
id: push-on
copies: 12
reaction: guard
do: [{move: 2}, {attack: any}]
