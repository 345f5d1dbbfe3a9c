kind: gears/situation
id: moves-to-cover
tiles: hall
cogs: [{id: A, at: a1}]
enemies: [{id: X, at: b}]
steps:
  - activate: X
    do: {move: 1, to_cover: true}
questions: {where: X, is: c1}
---
kind: gears/situation
id: moves-to-a-wounded-ally-and-heals-it
tiles: hall
cogs: [{id: A, at: a}]
enemies: [{id: X, at: g, markers: 1}, {id: Y, at: e, markers: 1}]
steps:
  - activate: X
    do:
      - {move: 9, towards: nearest-wounded-ally}
      - for_each: {ally: {enemy: {state: wounded, other_than: self}}}
        do: {heal: ally}
questions: [{where: X, is: e}, {state: X, is: wounded}, {state: Y, is: unwounded}]
---
kind: gears/situation
id: revives-from-a-dropped-weapon
tiles: hall
cogs: [{id: A, at: a}]
enemies: [{id: X, at: g}]
dropped: {weapon: pistol, at: d, enemy: grunt}
steps:
  - activate: X
    do:
      - revive_from_weapon: {range: 1, of: self}
      - {move: 1, towards: nearest-dropped-weapon}
      - revive_from_weapon: {range: 1, of: self}
questions: [{enemies: d, is: 1}, {enemies: map, is: 2}]
---
kind: gears/situation
id: attacks-everyone-in-its-area
tiles: hall
cogs: [{id: A, at: a}, {id: B, at: a}, {id: C, at: b}]
enemies: [{id: X, at: a, attack: 1}]
steps:
  - activate: X
    do: {attack: every-cog-in-area}
    rolls: [1, 2]
    shields: [0, 0]
questions: [{health: A, is: 5}, {health: B, is: 4}, {health: C, is: 6}]
---
kind: gears/situation
id: spawns
tiles: hall-card
cogs: [{id: A, at: f}]
enemies: [{id: X, at: a}]
steps:
  - activate: X
    do:
      - {spawn: rat, at: nearest-hole}
      - {spawn: rat, at: {spot: nearest-hole, of: self}}
      - {spawn: brute, at: exit}
      - {spawn: grunt, count: [2, 9, 9, 9], at: {location: hall-card, area: d}}
questions: [{enemies: g, is: 1}, {enemies: b, is: 1}, {enemies: e, is: 1}, {enemies: d, is: 2}]
---
kind: gears/situation
id: discards-ammo-and-leaves
tiles: hall
cogs: [{id: A, at: a, card: one}]
enemies: [{id: X, at: a}]
steps:
  - activate: X
    do: [{discard_ammo: 9}, {remove: self}, {attack: nearest-cog}]
    rolls: []
questions: [{ammo: [A, rifle], is: 0}, {ammo: [A, bomb], is: 1}, {enemies: map, is: 0}]
---
kind: gears/situation
id: gives-supplies
tiles: hall
cogs: [{id: A, at: a, card: one}]
enemies: [{id: X, at: a}]
steps:
  - activate: X
    do: [{gain_ammo: 2}, {gain_grenades: 2}, {gain_weapon: torch}]
questions: [{ammo: [A, rifle], is: 5}, {ammo: [A, bomb], is: 3}, {ammo: [A, torch], is: 2}]
---
kind: gears/situation
id: revives-a-cog
tiles: hall
cogs: [{id: A, at: a}, {id: B, at: e, bleeding_out: true}]
enemies: [{id: X, at: a}]
steps:
  - activate: X
    do: {choose: {fallen: {cog: bleeding-out}}, do: {revive: fallen}}
questions: {state: B, is: wounded}
---
kind: gears/situation
id: tests-on-cogs
tiles: hall
cogs: [{id: A, at: a}, {id: B, at: c1, hand: 2}, {id: C, at: g, bleeding_out: true}]
enemies: [{id: X, at: e}]
steps:
  - activate: X
    do:
      - if: {not: {cog: {within: {range: 2, of: self}}}}
        do: {deal_wounds: 1, to: you}
      - if: {not: {cog: {within: {movement: 2, of: self}, seen_by: self}}}
        do: {deal_wounds: 1, to: you}
      - if: {not: {cog: {health_at_most: 2}}}
        do: {deal_wounds: 1, to: you}
      - if: {not: {cog: bleeding-out}}
        do: {deal_wounds: 1, to: you}
      - if: {not: {cog: {in: entrance}}}
        do: {deal_wounds: 1, to: you}
      - if: {not: {every_cog: [in-cover, {at_least: {range: 4, of: self}}]}}
        do: {deal_wounds: 1, to: you}
      - if: {not: {figure: you, is: [unwounded, not-in-cover]}}
        do: {deal_wounds: 1, to: you}
      - if: {not: {players: [3, 4]}}
        do: {deal_wounds: 1, to: you}
      - if: {cog: {within: {range: 1, of: self}}}
        do: {deal_wounds: 1, to: you}
      - if: {cog: {within: {movement: 1, of: self}}}
        do: {deal_wounds: 1, to: you}
      - if: {cog: {health_at_most: 1}}
        do: {deal_wounds: 1, to: you}
      - if: {cog: {state: bleeding-out, seen_by: self}}
        do: {deal_wounds: 1, to: you}
      - if: {cog: {in: exit}}
        do: {deal_wounds: 1, to: you}
      - if: {every_cog: [in-cover, {at_least: {range: 5, of: self}}]}
        do: {deal_wounds: 1, to: you}
      - if: {figure: you, is: in-cover}
        do: {deal_wounds: 1, to: you}
      - if: {players: 2}
        do: {deal_wounds: 1, to: you}
      - if: {this_turn: cog-moved}
        do: {deal_wounds: 1, to: you}
questions: {state: A, is: unwounded}
---
kind: gears/situation
id: tests-on-enemies-and-the-map
tiles: hall
cogs: [{id: A, at: a}]
enemies: [{id: X, at: b, card: grunt}, {id: Y, at: d, card: brute, markers: 1}]
dropped: {weapon: pistol, at: c}
steps:
  - activate: X
    do:
      - if: {not: {enemy: brute}}
        do: {deal_wounds: 1, to: you}
      - if: {not: {figure: self, is: unwounded}}
        do: {deal_wounds: 1, to: you}
      - if: {not: {enemy: {state: wounded, within: {range: 2, of: self}}}}
        do: {deal_wounds: 1, to: you}
      - if: {not: {hole: {of: self}}}
        do: {deal_wounds: 1, to: you}
      - if: {not: {dropped_weapon: {range: 1, of: self}}}
        do: {deal_wounds: 1, to: you}
      - if: {not: {either: [{enemy: rat}, {enemy: any}]}}
        do: {deal_wounds: 1, to: you}
      - if: {enemy: rat}
        do: {deal_wounds: 1, to: you}
      - if: {figure: self, is: wounded}
        do: {deal_wounds: 1, to: you}
      - if: {enemy: {state: wounded, within: {range: 1, of: self}}}
        do: {deal_wounds: 1, to: you}
      - if: {enemy: {type: grunt, other_than: self}}
        do: {deal_wounds: 1, to: you}
      - if: {hole: {of: you}}
        do: {deal_wounds: 1, to: you}
      - if: {dropped_weapon: {range: 0, of: self}}
        do: {deal_wounds: 1, to: you}
      - if: {not: {enemy: any}}
        do: {deal_wounds: 1, to: you}
questions: {state: A, is: unwounded}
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
id: odds-and-sight
tiles: hall
questions:
  - {wounds: {attack: 1, defence: 0}, is: [1/3, 1/2, 1/6]}
  - {mean_wounds: {attack: 3, defence: 2}, is: 3557/2592}
  - {sight: [a, e], is: true}
  - {sight: [a, g], is: false}
---
kind: gears/mission
id: heist
enemies: {a: rat, b: grunt, c: brute}
general_ai: [104]
levels:
  - hall-card
  - {locations: [annex-card, vault-card, cellar-card], fixed: {3: vault-card}, locked: true}
stages:
  - objective: {used: special}
    then: [{unlock: 2}, {spawn: a, count: [1, 2, 3, 3], at: entrance}]
  - objective: {explored: 1}
  - objective: {killed: b}
---
kind: gears/situation
id: a-mission-from-its-lock-to-its-victory
mission: heist
tiles: hall-card
cogs: [{id: A, at: e, card: one}, {id: B, at: a, card: two}]
enemies: [{id: X, at: g, card: grunt}]
steps:
  - {explore: A, refused: rule-levels}
  - {move: A, to: c}
  - use: A
  - claim: [{stage: number, is: 2}, {enemies: a, is: 2}]
  - {explore: A, refused: rule-levels}
  - {move: A, to: e}
  - explore: A
  # The annex wanted two rats and found one: the strongest type left came instead.
  - claim: [{stage: number, is: 3}, {enemies: annex.c, is: 2}, {enemies: vault.b, is: 1}]
  - {wound: X, wounds: 3}
  - {end_turn: A, refused: rule-winning}
questions: {result: game, is: won}
---
kind: gears/situation
id: defeat-comes-before-a-victory-at-the-same-moment
mission: heist
stage: 3
tiles: hall-card
cogs: [{id: A, at: a, card: one, hand: 0}]
enemies: [{id: X, at: a, card: grunt}]
steps: {attack: A, target: a, with: bomb, rolls: [2, 2, 0, 0], shields: [0, 0]}
questions: [{state: X, is: dead}, {result: game, is: lost}]
---
kind: gears/situation
id: order-actions-may-be-skipped
tiles: hall
cogs: [{id: A, at: b, orders: [collapse, collapse], hand: 0}]
steps:
  - {order: A, skip: 2}
  - claim: {holes: b, is: 1}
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
  - {order: A, for: attack, attacks: {target: X, with: rifle}, rolls: [1, 0, 0]}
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
id: special-equipment-does-what-its-location-says
tiles: aid-hall
cogs: [{id: A, at: c, hand: 1}]
steps: [{use: A}, {use: A, refused: rule-special-actions}, {end_turn: A}, {use: A}]
questions: {health: A, is: 5}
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
