# The roles that the starter set lacks.
kind: gears/enemy
id: lobber
name: Lobber
health: 5
wounded: 3
defence: 1
attack: 4
range: 3
drops: rivet-cannon
omen: [{add_wounds: 1}]
---
kind: gears/ai
id: lobber-shells
name: Shelling
for_each: {gunner: {enemy: lobber}}
if: {cog: {within: {range: 3, of: gunner}, seen_by: gunner}}
do: {attack: nearest-cog-in-sight}
otherwise: {move: 2, towards: nearest-cog}
if_none: draw_again
---
kind: gears/ai
id: lobber-plods
name: Plodding On
for_each: {gunner: {enemy: lobber}}
do: [{move: 1, towards: nearest-cog}, {attack: nearest-cog-in-sight, extra_dice: -1}]
if_none: draw_again
---
kind: gears/ai
id: lobber-punishes
name: Easy Mark
for_each: {gunner: {enemy: lobber}}
if: {cog: {state: not-in-cover, seen_by: gunner}}
do: {attack: nearest-cog-not-in-cover, extra_dice: 1}
otherwise: {move: 1, towards: nearest-cog}
if_none: draw_again
---
kind: gears/ai
id: lobber-swings
name: Too Close
for_each: {gunner: {enemy: lobber}}
if: {cog: {within: {range: 0, of: gunner}}}
do: {attack: every-cog-in-area}
otherwise: {move: 2, towards: active-cog}
if_none: {spawn: lobber, at: exit}
---
kind: gears/enemy
id: warden
name: Warden
health: 4
wounded: 2
defence: 2
attack: 3
takes_cover: true
drops: long-rifle
omen: [{add_wounds: 2}]
---
kind: gears/ai
id: warden-picks-off
name: Picked Off
for_each: {marksman: {enemy: warden}}
if: {cog: {seen_by: marksman}}
do: {attack: most-wounded-cog, extra_dice: 1}
otherwise: {move: 2, towards: nearest-cog, until_range: 2}
if_none: draw_again
---
kind: gears/ai
id: warden-shifts
name: A Better Angle
for_each: {marksman: {enemy: warden}}
do: [{move: 2, towards: nearest-cog, until_range: 2}, {attack: nearest-cog-in-sight}]
if_none: draw_again
---
kind: gears/ai
id: warden-gives-ground
name: Fighting Withdrawal
for_each: {marksman: {enemy: warden}}
if: {cog: {within: {range: 1, of: marksman}}}
do: [{attack: nearest-cog-in-sight}, {move: 1, away_from: nearest-cog}]
otherwise: {move: 2, towards: nearest-cog, until_range: 1}
if_none: draw_again
---
kind: gears/ai
id: warden-watches
name: Long Watch
for_each: {marksman: {enemy: warden}}
if: {this_turn: cog-moved}
do: {attack: nearest-cog-in-sight}
otherwise: {move: 3, towards: nearest-cog, until_range: 1}
if_none: {spawn: warden, at: exit}
---
kind: gears/enemy
id: fizzler
name: Fizzler
health: 1
defence: 1
attack: 3
range: 0
omen: [{add_wounds: 1}]
abilities:
  - when: killed
    for_each: {near: {cog: {within: {range: 0, of: self}}}}
    do: {deal_wounds: 1, to: near}
---
kind: gears/ai
id: fizzler-bursts
name: Burst
for_each: {bomb: {enemy: fizzler}}
if: {cog: {within: {range: 0, of: bomb}}}
do: [{attack: every-cog-in-area, extra_dice: 1}, {remove: bomb}]
otherwise: {move: 3, towards: nearest-cog}
if_none: draw_again
---
kind: gears/ai
id: fizzler-rushes
name: Short Fuse
for_each: {bomb: {enemy: fizzler}}
if: {cog: {within: {movement: 2, of: bomb}}}
do: [{move: 2, towards: nearest-cog}, {attack: every-cog-in-area}, {remove: bomb}]
otherwise: {move: 2, towards: nearest-cog}
if_none: draw_again
---
kind: gears/ai
id: fizzler-homes-in
name: Homing In
for_each: {bomb: {enemy: fizzler}}
if: {cog: {within: {movement: 1, of: bomb}}}
do: [{move: 1, towards: nearest-cog}, {attack: every-cog-in-area}, {remove: bomb}]
otherwise: {move: 3, towards: active-cog}
if_none: draw_again
---
kind: gears/ai
id: fizzler-hatches
name: Another Clutch
enemy: fizzler
do:
  - {spawn: fizzler, at: nearest-hole}
  - for_each: {bomb: {enemy: fizzler}}
    do: {move: 1, towards: nearest-cog}
