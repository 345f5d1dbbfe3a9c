kind: gears/ai
id: the-ground-stirs
number: 101
name:
  en: The Ground Stirs
  fr: Le sol remue
do:
  - {spawn: a, at: nearest-hole}
  - for_each: {foe: {enemy: a}}
    do: {move: 1, towards: nearest-cog}
---
kind: gears/ai
id: up-from-below
number: 102
name:
  en: Up from Below
  fr: Remontée des galeries
if: {enemy: b}
do:
  - for_each: {foe: {enemy: b}}
    do: [{move: 1, towards: nearest-cog}, {attack: nearest-cog-in-sight}]
otherwise: {spawn: b, at: nearest-hole}
---
kind: gears/ai
id: closing-in
number: 103
name:
  en: Closing In
  fr: L’étau se resserre
for_each: {foe: {enemy: any}}
if: {cog: {within: {range: 1, of: foe}, seen_by: foe}}
do: {attack: nearest-cog-in-sight, range: 1}
otherwise: {move: 2, towards: nearest-cog}
if_none: {spawn: a, count: 2, at: nearest-hole}
---
kind: gears/ai
id: caught-in-the-open
number: 104
name:
  en: Caught in the Open
  fr: Pris à découvert
if: {every_cog: in-cover}
do:
  - for_each: {foe: {enemy: any}}
    do: {move: 1, towards: nearest-cog}
otherwise:
  - for_each: {foe: {enemy: any}}
    do: {attack: nearest-cog-not-in-cover, range: 3}
---
kind: gears/ai
id: they-hear-gunfire
number: 105
name:
  en: They Hear Gunfire
  fr: Attirés par les tirs
if: {this_turn: cog-attacked}
do: {spawn: b, at: exit}
otherwise: draw_again
---
kind: gears/ai
id: sinkhole
number: 106
name:
  en: Sinkhole
  fr: Effondrement
if: {hole: {of: you}}
do: {spawn: b, at: {of: you}}
otherwise: [{place_hole: {of: you}}, {spawn: a, at: {of: you}}]
---
kind: gears/ai
id: salt-storm
number: 107
name:
  en: Salt Storm
  fr: Tempête de sel
do: [{forbid: guard}, draw_again]
---
kind: gears/ai
id: something-heavy
number: 108
name:
  en: Something Heavy
  fr: Des pas dans le noir
for_each: {foe: {enemy: c}}
do: [{move: 2, towards: active-cog}, {attack: nearest-cog-in-sight, range: 2}]
if_none: {spawn: c, at: nearest-hole}
