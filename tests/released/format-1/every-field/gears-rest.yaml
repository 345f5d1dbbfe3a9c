kind: gears/cog
id: odd-cog
defence: 3
weapons: {pistol: 1}
---
kind: gears/order
id: odd-order
reaction: guard
do:
  - choose: {friend: {cog: any}}
    do:
      - {draw_weapon: true, who: friend}
      - {gain_ammo: 1, who: friend}
      - {gain_grenades: 1, who: friend}
      - {gain_weapon: pistol, who: friend}
      - {grant: {attack_dice: 1}, until: end-of-turn, to: friend}
---
kind: gears/mission
id: odd-stages
enemies: {a: wretch, b: drone, c: boomer}
general_ai: [1, 2]
ai_deck: [1, 2, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
cogs: [odd-cog]
levels: [[1a, 4a]]
rules:
  - {when: end-of-round, if: {players: 4}, do: lose}
stages:
  - id: first
    objective: {reached: exit}
    objective_text: Get to the far door.
    then: [{gain_tokens: 1}, {forbid: guard, until: end-of-stage}]
    then_text: Take a token. Nobody guards in the next stage.
    next: second
  - id: second
    objective: {gathered: exit}
    rules:
      - {when: end-of-round, if: {players: 1}, do: {go_to: last}}
  - objective: {lured: any, to: entrance}
  - objective: {outlasted: 1}
  - objective: {used: ammo, count: 1}
  - id: last
    objective: all_sealed
---
kind: gears/situation
id: odd-table
seed: 2
equipment: grenade
plan: |
  +---+---+---+
  E a   b$  c X
  +---+---+---+
cogs:
  - id: A
    at: a
    hand: [guard, guard]
    weapons: {rifle: {range: 2, normal: 3, overkill: 5, fire_when_empty: true, ammo: 2}}
enemies:
  - {id: X, at: c, takes_cover: true}
steps:
  - {activate: X, do: {move: 1, towards: nearest-cog}, guard: {by: A, overkill: true}}
questions:
  - {state: X}
---
kind: gears/location
id: odd-place
tile: tile-12b
spawns: [A, A, A, A]
equipment: special
text: Swap a card with a friend.
