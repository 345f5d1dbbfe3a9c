kind: gears/ai
id: gnawers-swarm
number: 109
name:
  en: Swarm
  fr: Déferlante
for_each: {hunter: {enemy: gnawer}}
if: {cog: {within: {movement: 2, of: hunter}}}
do: [{move: 2, towards: nearest-cog}, {attack: nearest-cog, range: 0}]
otherwise: {move: 3, towards: nearest-cog}
if_none: {spawn: gnawer, count: 2, at: nearest-hole}
---
kind: gears/ai
id: gnawers-smell-blood
number: 110
name:
  en: The Smell of Blood
  fr: L’odeur du sang
for_each: {hunter: {enemy: gnawer}}
do: [{move: 3, towards: most-wounded-cog}, {attack: most-wounded-cog, range: 0}]
if_none: draw_again
---
kind: gears/ai
id: gnawers-frenzy
number: 111
name:
  en: Frenzy
  fr: Frénésie
for_each: {hunter: {enemy: gnawer}}
if: {cog: {within: {range: 0, of: hunter}}}
do: {attack: nearest-cog, range: 0, extra_dice: 1}
otherwise: {move: 3, towards: nearest-cog}
if_none: draw_again
---
kind: gears/ai
id: gnawers-feel-footsteps
number: 112
name:
  en: Footsteps Overhead
  fr: Des pas en surface
enemy: gnawer
if: {this_turn: cog-moved}
do:
  - {spawn: gnawer, at: nearest-hole}
  - for_each: {hunter: {enemy: gnawer}}
    do: [{move: 1, towards: active-cog}, {attack: nearest-cog, range: 0}]
otherwise: draw_again
