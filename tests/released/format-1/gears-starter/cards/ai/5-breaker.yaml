kind: gears/ai
id: breaker-charges
number: 121
name:
  en: Stampede
  fr: Ruée
for_each: {brute: {enemy: breaker}}
if: {cog: {within: {movement: 2, of: brute}}}
do: [{move: 2, towards: nearest-cog}, {attack: nearest-cog, range: 0}]
otherwise: {move: 2, towards: nearest-cog}
if_none: draw_again
---
kind: gears/ai
id: breaker-sweeps
number: 122
name:
  en: Wide Swing
  fr: Moulinet
for_each: {brute: {enemy: breaker}}
do: [{move: 1, towards: nearest-cog}, {attack: every-cog-in-area}]
if_none: draw_again
---
kind: gears/ai
id: breaker-hurls
number: 123
name:
  en: Flying Masonry
  fr: Pluie de gravats
for_each: {brute: {enemy: breaker}}
if: {cog: {within: {range: 3, of: brute}, seen_by: brute}}
do: {attack: nearest-cog-in-sight}
otherwise: {move: 2, towards: nearest-cog}
if_none: draw_again
---
kind: gears/ai
id: breaker-digs
number: 124
name:
  en: Through the Floor
  fr: À travers le sol
for_each: {brute: {enemy: breaker}}
if: {hole: {of: brute}}
do: [{move: 2, towards: nearest-cog}, {spawn: a, at: {of: brute}}]
otherwise: [{move: 2, towards: nearest-cog}, {place_hole: {of: brute}}]
if_none: draw_again
