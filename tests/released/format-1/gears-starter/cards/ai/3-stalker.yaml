kind: gears/ai
id: stalker-closes-in
number: 113
name:
  en: On the Prowl
  fr: À l’affût
for_each: {hunter: {enemy: stalker}}
if: {cog: {within: {range: 2, of: hunter}, seen_by: hunter}}
do: {attack: nearest-cog-in-sight, extra_dice: 1}
otherwise: {move: 2, towards: nearest-cog}
if_none: draw_again
---
kind: gears/ai
id: stalker-volley
number: 114
name:
  en: Volley
  fr: Salve
for_each: {hunter: {enemy: stalker}}
if: {cog: {seen_by: hunter}}
do: {attack: most-wounded-cog}
otherwise: {move: 3, towards: nearest-cog, until_range: 1}
if_none: {spawn: stalker, at: nearest-hole}
---
kind: gears/ai
id: stalker-hit-and-run
number: 115
name:
  en: Hit and Run
  fr: Harcèlement
for_each: {hunter: {enemy: stalker}}
if: {figure: hunter, is: unwounded}
do: [{move: 2, towards: nearest-cog, until_range: 1}, {attack: nearest-cog-in-sight, range: 3}]
otherwise: [{attack: nearest-cog-in-sight, extra_dice: -1}, {move: 2, away_from: nearest-cog}]
if_none: draw_again
---
kind: gears/ai
id: stalker-flushes-out
number: 116
name:
  en: Flushed Out
  fr: Débusqués
for_each: {hunter: {enemy: stalker}}
if: {cog: {state: not-in-cover, seen_by: hunter}}
do: {attack: nearest-cog-not-in-cover}
otherwise: [{move: 2, towards: nearest-cog}, {attack: nearest-cog, range: 0}]
if_none: draw_again
