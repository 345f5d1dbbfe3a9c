# Attacks and wounds.
kind: gears/situation
id: target-must-be-an-enemy-in-sight
tiles: hall
cogs: [{id: A, at: a, card: one}, {id: B, at: b}]
enemies: [{id: X, at: g, card: rat}, {id: Y, at: b, card: rat}]
steps:
  - {attack: A, target: X, refused: rule-attack-target}
  - {attack: X, target: A, refused: rule-attack-target}
  - {attack: A, target: B, refused: rule-attack-target}
  - {attack: A, target: Y, rolls: [1, 0, 0]}
  - {attack: A, target: Y, refused: rule-attack-target}
---
kind: gears/situation
id: attack-dice
tiles: hall
cogs: [{id: A, at: a, card: one}]
enemies: [{id: X, at: b, card: brute}]
questions:
  - {dice: {by: A, target: X}, is: [3, 2]}
  - {dice: {by: A, target: X, overkill: true}, is: [5, 2]}
  - {dice: {by: X, target: A}, is: [4, 1]}
---
kind: gears/situation
id: defence-dice
tiles: hall
cogs: [{id: A, at: d, card: one}, {id: B, at: e, card: two}, {id: C, at: a, card: one}]
enemies:
  - {id: X, at: c1, card: grunt}
  - {id: Y, at: e1, card: grunt}
  - {id: Z, at: e, card: grunt}
  - {id: R, at: b, card: rat}
questions:
  - {dice: {by: A, target: X}, is: [3, 2]} # cover
  - {dice: {by: A, target: Y}, is: [3, 3]} # full cover
  - {dice: {by: B, target: Y}, is: [3, 1]} # none in the same area
  - {dice: {by: C, target: Z}, is: [3, 3]} # two areas beyond the range
  - {dice: {by: Z, target: C}, is: [3, 1]} # an unlimited range
  - {dice: {by: R, target: A}, is: [2, 3]} # a limited one
---
kind: gears/situation
id: omens-add-wounds-that-shields-cancel
tiles: hall
cogs: [{id: A, at: a, weapons: {gun: {normal: 4, omen: 1}, plain: {normal: 2}}}]
enemies: [{id: X, at: b, health: 2, wounded: 1, defence: 2}]
steps:
  - {attack: A, target: X, with: plain, rolls: [omen, omen], shields: [0, 0]}
  - claim: {state: X, is: unwounded}
  # Three omens and a 2 against four shields is one wound, not three.
  - {attack: A, target: X, rolls: [omen, omen, omen, 2], shields: [2, 2]}
questions: {state: X, is: wounded}
---
kind: gears/situation
id: wounds-less-shields
tiles: hall
cogs: [{id: A, at: a}]
enemies: [{id: X, at: b, card: brute}]
steps:
  - {attack: X, target: A, rolls: [1, 0, 0, 0], shields: 2}
  - claim: {health: A, is: 6}
  - {attack: X, target: A, rolls: [1, 2, omen, 0], shields: 1}
questions: {health: A, is: 2}
---
kind: gears/situation
id: ammo
tiles: hall
cogs:
  - {id: A, at: a, weapons: {rifle: {card: rifle, ammo: 1}, cannon: cannon, torch: torch}}
  - {id: B, at: a, weapons: {pistol: {card: pistol, ammo: 0}}}
enemies: [{id: X, at: b, health: 99, wounded: 99}]
steps:
  - {attack: A, target: X}
  - claim: {ammo: [A, rifle], is: 1}
  - {attack: A, target: X, overkill: true}
  - claim: {ammo: [A, rifle], is: 0}
  - {attack: A, target: X, refused: rule-ammo}
  - {attack: A, target: X, with: cannon, refused: rule-ammo}
  - {attack: A, target: X, with: torch, overkill: true, refused: rule-ammo}
  - {attack: B, target: X, overkill: true, refused: rule-ammo}
  - {attack: B, target: X, rolls: [0, 0]}
---
kind: gears/situation
id: slots-a-fourth-weapon-replaces-one
tiles: hall
cogs: [{id: A, at: a, weapons: {rifle: rifle, cannon: cannon, torch: torch, bomb: bomb}}]
dropped: [{weapon: pistol, at: a}]
steps: {pick_up: A}
questions: [{ammo: [A, pistol], is: 2}, {ammo: [A, bomb], is: 2}, {ammo: [A, torch], is: 2}]
---
kind: gears/situation
id: constant-abilities
tiles: hall
cogs: [{id: A, at: c, weapons: {lance: lance, torch: torch}}, {id: B, at: d, weapons: {torch: torch}}]
enemies:
  - {id: X, at: e, card: brute}
  - {id: Y, at: e1, card: grunt, markers: 1}
steps: {attack: A, target: X, with: torch, refused: rule-constant-abilities}
questions:
  - {dice: {by: A, target: X}, is: [2, 2]}
  - {dice: {by: A, target: X, overkill: true}, is: [3, 1]}
  - {dice: {by: A, target: Y}, is: [4, 3]}
  - {dice: {by: B, target: Y}, is: [4, 1]}
  - {dice: {by: X, target: A}, is: [4, 2]}
---
kind: gears/situation
id: abilities-of-a-cog
tiles: hall
cogs: [{id: A, at: a, card: medic, hand: 0}]
steps: [{heal: A}, {move: A, to: d}]
questions: [{health: A, is: 3}, {where: A, is: d}]
---
kind: gears/situation
id: abilities-that-trigger-and-auras
tiles: hall
cogs: [{id: A, at: a, weapons: {lance: lance}}, {id: B, at: d}]
enemies: [{id: X, at: b, card: bloat}, {id: Y, at: b, card: rat}]
steps:
  - {attack: A, target: Y, rolls: [2, 2]}
  - claim: {state: Y, is: unwounded}
  - {attack: A, target: X, rolls: [1, 0]}
  - claim: [{health: A, is: 4}, {health: B, is: 6}, {ammo: [A, lance], is: 3}]
  - {attack: A, target: Y, rolls: [1, 0]}
questions: {state: Y, is: dead}
---
kind: gears/situation
id: a-granted-effect-lasts-until-your-next-turn
tiles: hall
cogs: [{id: A, at: a, orders: brace}, {id: B, at: a}]
enemies: [{id: X, at: b}]
steps:
  - order: A
  - end_turn: A
  - claim: [{dice: {by: X, target: A}, is: [3, 3]}, {dice: {by: X, target: B}, is: [3, 1]}]
  - end_turn: B
questions: {dice: {by: X, target: A}, is: [3, 1]}
---
kind: gears/situation
id: bleeding-out
tiles: hall
cogs: [{id: A, at: a1, card: one, hand: 2}, {id: B, at: e}]
enemies: [{id: X, at: b}]
steps:
  - {wound: A, wounds: 2}
  - claim: [{state: A, is: wounded}, {health: A, is: 0}]
  - {wound: A, wounds: 1}
  - heal: A
  - claim: [{state: A, is: bleeding-out}, {health: A, is: 0}, {where: A, is: a}]
  - {order: A, refused: rule-bleeding-out}
  - {attack: A, target: X, refused: rule-bleeding-out}
  - {move: A, to: c, refused: rule-bleeding-out}
  - {move: A, to: a1, refused: rule-bleeding-out}
  - {move: A, to: b}
questions: [{where: A, is: b}, {result: game, is: playing}]
---
kind: gears/situation
id: enemy-wounds-do-not-add-up
tiles: hall
cogs: [{id: A, at: b, card: one}]
enemies: [{id: X, at: b, card: grunt}, {id: Y, at: c, card: brute}, {id: Z, at: a, card: grunt}]
steps:
  - {wound: X, wounds: 2}
  - claim: {health: X, is: 1}
  - {wound: X, wounds: 1}
  - pick_up: A # its marker became a weapon
  - {wound: Y, wounds: 4}
  - {wound: Y, wounds: 3}
  - claim: {health: Y, is: 2}
  - {wound: Y, wounds: 1}
  - {wound: Z, wounds: 3}
  - end_turn: A
  - {move: A, to: a}
  - {pick_up: A, refused: rule-special-actions} # it had no marker
questions: [{state: X, is: dead}, {health: Y, is: 2}, {state: Z, is: dead}, {ammo: [A, pistol], is: 2}]
---
kind: gears/situation
id: direct-wounds-meet-no-defence
tiles: hall
cogs: [{id: A, at: a1}]
enemies: [{id: X, at: b}]
steps:
  - {activate: X, do: {deal_wounds: 2, to: you}, shields: []}
  - {activate: X, do: {deal_wounds: 1, to: you}, dodge: A, refused: rule-dodge}
questions: {health: A, is: 3}
---
kind: gears/situation
id: grenades
tiles: hall
cogs: [{id: A, at: a, weapons: {bomb: bomb}}, {id: B, at: c}]
enemies: [{id: X, at: c1, card: grunt}, {id: Y, at: c, card: brute}]
steps:
  - {attack: A, target: d, refused: rule-grenades}
  - {attack: A, target: g, refused: rule-attack-target}
  - {attack: A, target: c, rolls: [2, 1, 0, 0], shields: [0, 2, 1, 1]}
  - claim: [{state: X, is: dead}, {state: Y, is: unwounded}, {health: B, is: 4}]
  - {attack: A, target: b, rolls: [omen, 0, 0, 0]}
  - {attack: A, target: b, refused: rule-ammo}
questions: {holes: b, is: 0}
---
kind: gears/situation
id: range-is-not-movement
plan: |
  +---+---+---+
  E a ~ d   d X
  +   +---+   +
  | b   c > d |
  +---+---+---+
cogs: [{id: A, at: a}]
steps:
  - {move: A, to: d, refused: rule-range-and-movement}
  - {move: A, to: d, areas: 3}
  - {move: A, to: c, refused: rule-range-and-movement}
questions: [{range: [a, d], is: 1}, {movement: [a, d], is: 3}, {movement: [d, a], is: unreachable}]
---
kind: gears/situation
id: one-figure-to-a-cover-space
tiles: hall
cogs: [{id: A, at: a1}, {id: B, at: b}]
enemies: [{id: X, at: d}]
steps: [{move: B, to: a1, refused: rule-taking-cover}, {move: A, to: c1}, {move: B, to: a1}]
questions:
  - {cover: [X, A], is: cover}
  - {cover: [X, B], is: full}
  - {cover: [A, X], is: none}
  - {cover: [g, B], is: hidden}
---
kind: gears/situation
id: odds-and-sight
tiles: hall
questions:
  - {wounds: {attack: 1, defence: 0}, is: [1/3, 1/2, 1/6]}
  - {mean_wounds: {attack: 3, defence: 2}, is: 3557/2592}
  - {sight: [a, e], is: true}
  - {sight: [a, g], is: false}
