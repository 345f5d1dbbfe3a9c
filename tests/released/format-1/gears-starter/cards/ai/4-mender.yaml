kind: gears/ai
id: mender-salts-wounds
number: 117
name:
  en: Salt in Their Wounds
  fr: Du sel sur leurs plaies
for_each: {healer: {enemy: mender}}
if: {enemy: {state: wounded, within: {range: 2, of: healer}}}
do:
  - for_each: {patient: {enemy: {state: wounded, within: {range: 2, of: healer}}}}
    do: {heal: patient}
otherwise: [{move: 2, towards: nearest-cog, until_range: 2}, {attack: nearest-cog-in-sight}]
if_none: draw_again
---
kind: gears/ai
id: mender-raises
number: 118
name:
  en: Back on Its Feet
  fr: De nouveau debout
for_each: {healer: {enemy: mender}}
if: {dropped_weapon: {range: 4, of: healer}}
do: {revive_from_weapon: {range: 4, of: healer}}
otherwise: [{move: 2, towards: nearest-cog, until_range: 2}, {attack: nearest-cog-in-sight}]
if_none: draw_again
---
kind: gears/ai
id: mender-calls
number: 119
name:
  en: The Long Whistle
  fr: Le long sifflement
for_each: {healer: {enemy: mender}}
if: {cog: {within: {range: 1, of: healer}}}
do: [{attack: nearest-cog-in-sight}, {move: 2, away_from: nearest-cog, until_range: 2}]
otherwise: {spawn: a, at: {of: healer}}
if_none: draw_again
---
kind: gears/ai
id: mender-spits-brine
number: 120
name:
  en: Brine Spray
  fr: Jet de saumure
for_each: {healer: {enemy: mender}}
if: {cog: {within: {range: 2, of: healer}, seen_by: healer}}
do:
  - for_each: {victim: {cog: {within: {range: 2, of: healer}, seen_by: healer}}}
    do: {deal_wounds: 1, to: victim}
otherwise: {move: 2, towards: nearest-cog}
if_none: draw_again
