# The AI vocabulary. In a test of conditions, each wrong answer wounds A.
kind: gears/situation
id: moves-towards-the-nearest
tiles: hall
cogs: [{id: A, at: a}, {id: B, at: c1}, {id: C, at: e, hand: 2}]
enemies: [{id: X, at: g}]
steps:
  - activate: X
    do: {move: 9, towards: nearest-cog}
questions: {where: X, is: c}
---
kind: gears/situation
id: moves-towards-the-active
tiles: hall
cogs: [{id: A, at: a}, {id: B, at: c1}, {id: C, at: e, hand: 2}]
enemies: [{id: X, at: d}]
steps:
  - activate: X
    do: {move: 2, towards: active-cog}
questions: {where: X, is: b}
---
kind: gears/situation
id: moves-towards-the-most-wounded
tiles: hall
cogs: [{id: A, at: a}, {id: B, at: c1}, {id: C, at: e, hand: 2}]
enemies: [{id: X, at: b}]
steps:
  - activate: X
    do: {move: 2, towards: most-wounded-cog}
questions: {where: X, is: d}
---
kind: gears/situation
id: moves-towards-one-out-of-cover
tiles: hall
cogs: [{id: A, at: a}, {id: B, at: e1}]
enemies: [{id: X, at: d}]
steps:
  - activate: X
    do: {move: 1, towards: nearest-cog-not-in-cover}
questions: {where: X, is: c}
---
kind: gears/situation
id: stays-with-nobody-in-sight
tiles: hall
cogs: [{id: A, at: a}]
enemies: [{id: X, at: g}]
steps:
  - activate: X
    do: {move: 2, towards: nearest-cog-in-sight}
questions: {where: X, is: g}
---
kind: gears/situation
id: stops-at-a-range
tiles: hall
cogs: [{id: A, at: a}]
enemies: [{id: X, at: e}]
steps:
  - activate: X
    do: {move: 9, towards: nearest-cog, until_range: 2}
questions: {where: X, is: c}
---
kind: gears/situation
id: moves-away
tiles: hall
cogs: [{id: A, at: a}]
enemies: [{id: X, at: b}]
steps:
  - activate: X
    do: {move: 2, away_from: nearest-cog}
questions: {where: X, is: d}
---
kind: gears/situation
id: moves-until-far-enough
tiles: hall
cogs: [{id: A, at: a}]
enemies: [{id: X, at: a}]
steps:
  - activate: X
    do: {move: 9, away_from: nearest-cog, until_range: 2}
questions: {where: X, is: c}
---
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
id: takes-cover-if-its-card-says-so
tiles: hall
cogs: [{id: A, at: a}]
enemies: [{id: X, at: e, card: grunt}]
steps:
  - activate: X
    do: {move: 2, towards: nearest-cog}
questions: {where: X, is: c1}
---
kind: gears/situation
id: moves-to-the-ends-of-the-map
tiles: hall
cogs: [{id: A, at: a}]
enemies: [{id: X, at: g}]
steps:
  - activate: X
    do: [{move: 3, towards: exit}, {place_hole: {of: self}}, {move: 9, towards: entrance}]
questions: [{holes: e, is: 1}, {where: X, is: a}]
---
kind: gears/situation
id: moves-to-a-hole
tiles: hall
cogs: [{id: A, at: a}]
enemies: [{id: X, at: f}]
steps:
  - activate: X
    do: {move: 9, towards: nearest-hole}
questions: {where: X, is: g}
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
id: attacks-the-nearest-with-ties-to-the-active
tiles: hall
cogs: [{id: A, at: b}, {id: B, at: d}]
enemies: [{id: X, at: c}]
steps:
  - activate: X
    do: {attack: nearest-cog}
    rolls: [1, 0, 0]
    shields: 0
questions: [{health: A, is: 5}, {health: B, is: 6}]
---
kind: gears/situation
id: spares-the-nearest-out-of-sight
tiles: hall
cogs: [{id: A, at: g}, {id: B, at: a}]
enemies: [{id: X, at: d}]
steps:
  - activate: X
    do: {attack: nearest-cog}
    rolls: []
questions: {health: B, is: 6}
---
kind: gears/situation
id: attacks-the-nearest-in-sight
tiles: hall
cogs: [{id: A, at: g}, {id: B, at: a}]
enemies: [{id: X, at: d}]
steps:
  - activate: X
    do: {attack: nearest-cog-in-sight}
    rolls: [1, 0, 0]
    shields: 0
questions: {health: B, is: 5}
---
kind: gears/situation
id: attacks-one-out-of-cover
tiles: hall
cogs: [{id: A, at: a}, {id: B, at: c1}, {id: C, at: e, hand: 2}]
enemies: [{id: X, at: b}]
steps:
  - activate: X
    do: {attack: nearest-cog-not-in-cover, extra_dice: -1}
    rolls: [1, 0]
    shields: 0
questions: {health: A, is: 5}
---
kind: gears/situation
id: attacks-the-most-wounded
tiles: hall
cogs: [{id: A, at: a}, {id: B, at: c1}, {id: C, at: e, hand: 2}]
enemies: [{id: X, at: a}]
steps:
  - activate: X
    do: {attack: most-wounded-cog}
    rolls: [1, 0, 0]
    shields: 0
questions: {health: C, is: 1}
---
kind: gears/situation
id: attacks-the-active
tiles: hall
cogs: [{id: A, at: a}, {id: B, at: c1}, {id: C, at: e, hand: 2}]
enemies: [{id: X, at: e}]
steps:
  - activate: X
    do: {attack: active-cog}
    rolls: [1, 0, 0]
    shields: 0
questions: {health: A, is: 5}
---
kind: gears/situation
id: attacks-only-within-its-limit
tiles: hall
cogs: [{id: A, at: a}]
enemies: [{id: X, at: d}]
steps:
  - activate: X
    do: {attack: nearest-cog, range: 2}
    rolls: []
questions: {health: A, is: 6}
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
id: spawns-at-each-open-hole
tiles: hall
cogs: [{id: A, at: a}]
enemies: [{id: X, at: a}]
steps:
  - activate: X
    do: [{seal_hole: nearest-hole}, {place_hole: exit}, {spawn: rat, at: each-hole}]
questions: [{enemies: b, is: 0}, {enemies: e, is: 1}, {enemies: g, is: 1}]
---
kind: gears/situation
id: spawns-nothing-while-forbidden
tiles: hall
cogs: [{id: A, at: a}]
enemies: [{id: X, at: a}]
steps:
  - activate: X
    do: [{forbid: spawns}, {spawn: rat, at: exit}]
questions: {enemies: map, is: 1}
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
id: a-card-with-nobody-to-act
tiles: hall
cogs: [{id: A, at: a}]
steps: {ai: grunts-close-in}
questions: {enemies: b, is: 1}
---
kind: gears/situation
id: a-variant-answers-to-borrowed-cards
tiles: hall
cogs: [{id: A, at: a}]
enemies: [{id: X, at: e, card: chief}]
steps: {ai: grunts-close-in}
questions: [{where: X, is: c}, {enemies: map, is: 1}]
---
kind: gears/situation
id: a-group-card-tests-the-turn
tiles: hall
cogs: [{id: A, at: a, card: one}]
enemies: [{id: X, at: b, card: rat}]
steps:
  - ai: lull
  - claim: {holes: e, is: 0}
  - {attack: A, target: X}
  - ai: lull
questions: {holes: e, is: 1}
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
id: tests-a-roll
tiles: hall
cogs: [{id: A, at: a}]
enemies: [{id: X, at: b}]
steps:
  - activate: X
    do:
      - {if: {roll: omen}, do: {deal_wounds: 1, to: you}}
      - {if: {roll: wounds}, do: {deal_wounds: 2, to: you}}
      - {if: {roll: blank}, do: {deal_wounds: 3, to: you}}
    rolls: [omen, 2, 1]
questions: {health: A, is: 3}
