# A turn, and the three reactions.
kind: gears/situation
id: heal-draws-two-within-the-limit
tiles: hall
cogs: [{id: A, at: a, hand: 1}, {id: B, at: a, hand: 5}]
steps:
  - {heal: B, refused: rule-cog-turn}
  - heal: A
  - end_turn: A
  - heal: B
questions: [{health: A, is: 3}, {health: B, is: 6}]
---
kind: gears/situation
id: order-actions-in-their-order
tiles: hall
cogs: [{id: A, at: a, card: one, orders: [advance, advance, advance], hand: 0}]
enemies: [{id: X, at: d, card: brute}]
steps:
  - {order: A, moves: b, attacks: {target: X}, rolls: [1, 1, 1, 1], shields: [0, 0]}
  - claim: [{where: A, is: b}, {health: A, is: 2}, {health: X, is: 4}]
  - {order: A, moves: d, refused: rule-range-and-movement}
  - {order: A, moves: [c, d], refused: rule-cog-order}
  - {order: A, refused: rule-cog-order}
---
kind: gears/situation
id: order-actions-may-be-skipped
tiles: hall
cogs: [{id: A, at: b, orders: [collapse, collapse], hand: 0}]
steps:
  - {order: A, skip: 2}
  - claim: {holes: b, is: 1}
  - end_turn: A
  - {order: A, skip: 1}
questions: {holes: b, is: 0}
---
kind: gears/situation
id: order-for-a-plain-move-or-attack
tiles: hall
cogs: [{id: A, at: a, card: one}]
enemies: [{id: X, at: e, card: rat}]
steps:
  - {order: A, for: move, moves: d, refused: rule-range-and-movement}
  - {order: A, for: move, moves: c}
  - {order: A, for: move, attacks: {target: X}, refused: rule-cog-order}
  - end_turn: A
  - {order: A, for: attack, attacks: {target: X}, rolls: [1, 0, 0]}
  - {order: A, card: advance, refused: rule-cog-order}
questions: [{where: A, is: c}, {state: X, is: dead}]
---
kind: gears/situation
id: order-limits-the-range
tiles: hall
cogs: [{id: A, at: a, card: one, orders: charge}]
enemies: [{id: X, at: d, card: rat}]
steps: {order: A, moves: c, attacks: {target: X}, refused: rule-cog-order}
---
kind: gears/situation
id: you-are-a-cog-in-your-own-area
tiles: hall
cogs: [{id: A, at: a, orders: rally, hand: 1}, {id: B, at: a, hand: 1}, {id: C, at: b, hand: 1}]
steps: {order: A}
questions: [{health: A, is: 2}, {health: B, is: 2}, {health: C, is: 1}]
---
kind: gears/situation
id: special-revive-once-a-turn
tiles: hall
cogs:
  - {id: A, at: a, card: medic}
  - {id: B, at: a, bleeding_out: true}
  - {id: C, at: a, bleeding_out: true}
  - {id: D, at: b, bleeding_out: true}
steps:
  - {revive: D, by: A, refused: rule-special-actions}
  - {revive: B, by: A}
  - {revive: C, by: A, refused: rule-special-actions}
questions: [{state: B, is: wounded}, {health: B, is: 2}, {health: A, is: 4}, {state: C, is: bleeding-out}]
---
kind: gears/situation
id: special-costs-a-card
tiles: ammo-hall
cogs: [{id: A, at: c, hand: 0}]
steps: {use: A, refused: rule-special-actions}
---
kind: gears/situation
id: special-pick-up
tiles: hall
cogs: [{id: A, at: a, card: one}]
dropped: [{weapon: pistol, at: b}, {weapon: rifle, at: b}]
steps:
  - {pick_up: A, refused: rule-special-actions}
  - {move: A, to: b}
  - pick_up: A
  - {pick_up: A, refused: rule-special-actions}
  - end_turn: A
  - pick_up: A
questions: [{ammo: [A, pistol], is: 2}, {ammo: [A, rifle], is: 5}, {health: A, is: 4}]
---
kind: gears/situation
id: special-ammo-is-spent
tiles: ammo-hall
cogs: [{id: A, at: c, card: one}]
steps: [{use: A}, {end_turn: A}, {use: A, refused: rule-special-actions}]
questions: {ammo: [A, rifle], is: 5}
---
kind: gears/situation
id: special-grenade
tiles: grenade-hall
cogs: [{id: A, at: c, card: one}]
steps: {use: A}
questions: {ammo: [A, bomb], is: 2}
---
kind: gears/situation
id: special-weapon
tiles: weapon-hall
cogs: [{id: A, at: c, card: one}]
dropped: {weapon: cannon, at: g} # brings the special weapon into the game
steps: {use: A}
questions: {ammo: [A, cannon], is: 1}
---
kind: gears/situation
id: special-equipment-does-what-its-location-says
tiles: aid-hall
cogs: [{id: A, at: c, hand: 1}]
steps: [{use: A}, {use: A, refused: rule-special-actions}, {end_turn: A}, {use: A}]
questions: {health: A, is: 5}
---
kind: gears/situation
id: activation-figure-by-figure-and-never-the-fallen
tiles: hall
cogs: [{id: A, at: c, hand: 1}, {id: B, at: a}]
enemies: [{id: X, at: d, card: grunt}, {id: Y, at: e, card: grunt}]
steps:
  # X fells A; Y then finds no COG within range 2, and closes in on B.
  - {ai: grunts-close-in, rolls: [2, 2, 0, 0], shields: 0}
  - {attack: X, target: A, refused: rule-locust-activation}
questions: [{state: A, is: bleeding-out}, {where: Y, is: c1}, {health: B, is: 6}]
---
kind: gears/situation
id: guard-before-an-attack
tiles: hall
cogs: [{id: A, at: a, card: one}]
enemies: [{id: X, at: b, card: rat}]
steps: {ai: rats-swarm, guard: {by: A, when: attack}, rolls: [1, 0, 0]}
questions: [{state: X, is: dead}, {health: A, is: 5}]
---
kind: gears/situation
id: guard-during-a-move
tiles: hall
cogs: [{id: A, at: c, card: one}]
enemies: [{id: X, at: g, card: rat}]
steps:
  - claim: {sight: [A, X], is: false}
  - {activate: X, do: {move: 3, towards: nearest-cog}, guard: A, rolls: [1, 0, 0]}
questions: {state: X, is: dead}
---
kind: gears/situation
id: guard-ends-the-turn-of-an-enemy-that-it-kills
tiles: hall
cogs: [{id: A, at: a, card: one}]
enemies: [{id: X, at: b, card: rat}]
steps:
  - activate: X
    do: [{move: 1, towards: nearest-cog}, {deal_wounds: 2, to: you}]
    guard: A
    rolls: [1, 0, 0]
questions: [{state: X, is: dead}, {health: A, is: 5}]
---
kind: gears/situation
id: guard-lets-a-survivor-carry-on
tiles: hall
cogs: [{id: A, at: a, card: one}]
enemies: [{id: X, at: b, card: rat}]
steps:
  - activate: X
    do: [{move: 1, towards: nearest-cog}, {deal_wounds: 2, to: you}]
    guard: A
    rolls: [0, 0, 0]
questions: {health: A, is: 3}
---
kind: gears/situation
id: guard-once-for-the-team
tiles: hall
cogs: [{id: A, at: a, card: one}, {id: B, at: a, card: two}]
enemies: [{id: X, at: d, card: rat}, {id: Y, at: d, card: rat}]
steps:
  - {ai: rats-swarm, guard: [A, B], rolls: [1, 0, 0], shields: 0, refused: rule-guard}
  - end_turn: A
  - {ai: rats-swarm, guard: B, rolls: [1, 0, 0]}
questions: {enemies: map, is: 0}
---
kind: gears/situation
id: guard-is-refused
tiles: hall
cogs: [{id: A, at: a, card: one}, {id: B, at: a, card: two, hand: [dodge]}]
enemies: [{id: X, at: c, card: brute}]
steps:
  - {activate: X, do: {heal: self}, guard: A, refused: rule-guard}
  - {ai: brutes-plod, guard: {by: A, with: bomb}, refused: rule-guard}
  - {ai: brutes-plod, guard: B, refused: rule-guard}
  - ai: smoke
  - {ai: brutes-plod, guard: A, refused: rule-guard}
questions: {health: A, is: 6}
---
kind: gears/situation
id: dodge-adds-two-dice-once
tiles: hall
cogs: [{id: A, at: a, hand: [dodge, dodge, dodge, guard]}, {id: B, at: a, hand: [guard]}]
enemies: [{id: X, at: c}]
steps:
  - {attack: X, target: A, dodge: A, rolls: [1, 1, 1], shields: [1, 1, 1]}
  - claim: {health: A, is: 3}
  - {attack: X, target: A, dodge: [A, A], rolls: [0, 0, 0], refused: rule-dodge}
  - {attack: X, target: B, dodge: B, rolls: [0, 0, 0], refused: rule-dodge}
  - {attack: X, target: B, dodge: A, rolls: [0, 0, 0], refused: rule-dodge}
---
kind: gears/situation
id: follow-ends-with-the-leader
tiles: hall
cogs: [{id: A, at: a}, {id: B, at: a}, {id: C, at: b}, {id: D, at: a, hand: [guard]}]
steps:
  - {move: A, to: a1, follow: B, refused: rule-follow}
  - {move: A, to: c, follow: {by: B, to: c1}}
  - claim: [{where: B, is: c1}, {health: B, is: 5}]
  - {move: A, to: d, follow: C, refused: rule-follow}
  - {move: B, to: e, follow: {by: A, to: d}, refused: rule-follow}
  - {move: C, to: a}
  - {move: C, to: b, follow: D, refused: rule-follow}
---
kind: gears/situation
id: a-cog-follows-one-that-passes-through
tiles: hall
cogs: [{id: A, at: a}, {id: B, at: b, hand: [follow]}, {id: C, at: c, hand: [follow]}]
steps:
  - {move: A, to: d, areas: 3, follow: [B, C]}
questions: [{where: B, is: d}, {where: C, is: d}]
---
kind: gears/situation
id: a-leader-may-go-round-for-one-follower-but-not-for-two
tiles: hall
cogs: [{id: A, at: d}, {id: B, at: e, hand: [follow]}, {id: C, at: f, hand: [follow]}]
steps:
  - {move: A, to: c, areas: 3, follow: [B, C], refused: rule-follow}
questions: [{where: B, is: c}, {where: C, is: f}]
---
kind: gears/situation
id: nobody-follows-from-beyond-the-move
tiles: hall
cogs: [{id: A, at: a}, {id: B, at: d, hand: [follow]}]
steps:
  - {move: A, to: c, follow: B, refused: rule-follow}
---
kind: gears/situation
id: a-turn-has-one-order-and-one-heal-step
tiles: hall
cogs: [{id: A, at: a, orders: [brace, brace], hand: 0}]
steps:
  - heal: A
  - {heal: A, refused: rule-cog-turn}
  - order: A
  - {order: A, refused: rule-cog-turn}
  - end_turn: A
  - order: A
questions: [{health: A, is: 2}]
