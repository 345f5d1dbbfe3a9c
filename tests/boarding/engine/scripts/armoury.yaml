# Units and cards for the scripts beside this file. The layout and the troopers are in `pack/`.
kind: boarding/mission
id: drill
layout: range
entry_zones: {attacker: a, defender: d}
rounds: 4
first_turn: attacker
---
kind: boarding/unit
id: gunners
keywords: [infantry, battleline]
models: {gunner: {move: 6, toughness: 4, save: 4+, wounds: 4}}
weapons:
  needler: {range: 24, skill: 3+, strength: 2, abilities: [Lethal Hits, Sustained Hits D3]}
  ripper: {range: 24, attacks: 2, skill: 3+, strength: 1, damage: 2, abilities: [Anti-Infantry 4+, Devastating Wounds]}
  flamer: {range: 12, attacks: D3, strength: 4, abilities: [Torrent, Twin-linked, Ignores Cover]}
  fuser: {range: 12, skill: 4+, strength: 8, ap: -4, abilities: [Melta 2, Rapid Fire 1, Heavy]}
  bomb: {range: 24, skill: 2+, strength: 8, ap: -4, abilities: [Blast]}
  rocket: {range: 24, skill: 2+, strength: 8, abilities: [One Shot]}
  plasma:
    profiles:
      low: {range: 24, skill: 3+, strength: 7}
      high: {range: 24, skill: 3+, strength: 8, abilities: [Hazardous]}
  pistol: {range: 12, skill: 3+, strength: 4, abilities: [Pistol]}
  pike: {skill: 3+, strength: 4, ap: -4, abilities: [Lance]}
  club: {skill: 3+, strength: 4}
  boot: {skill: 3+, strength: 4, abilities: [Extra Attacks]}
---
kind: boarding/unit
id: walker
keywords: [vehicle]
core: [Deadly Demise D3]
models: {walker: {move: 12, toughness: 8, save: 7+, wounds: 1}}
weapons:
  cannon: {range: 24, skill: 3+, strength: 8}
  pistol: {range: 12, skill: 3+, strength: 4, abilities: [Pistol]}
  bomb: {range: 24, skill: 2+, strength: 8, abilities: [Blast]}
---
kind: boarding/unit
id: ghost
keywords: [infantry]
core: [Stealth, Lone Operative, Infiltrators, Feel No Pain 5+]
models: {ghost: {move: 6, toughness: 4, save: 6+, invulnerable: 4+, wounds: 3}}
---
kind: boarding/unit
id: slow-flyer
keywords: [infantry, fly]
models: {one: {move: 6, toughness: 3, save: 5+}}
abilities: {quick: {apply: {modify: move, by: 2}}}
---
kind: boarding/stratagem
id: duck
when: your-unit-targeted
do: {give: {modify: hit, by: -1, against: true}, to: unit, until: end-of-phase}
---
kind: boarding/stratagem
id: scald
cost: 0
when: any-phase
choose: {victim: {unit: enemy}}
do: {mortal_wounds: 2, to: victim}
---
kind: boarding/stratagem
id: scrounge
cost: 0
when: any-phase
do: {cp: 2}
---
kind: boarding/stratagem
id: revive
cost: 0
when: any-phase
choose: {squad: {unit: friendly}}
do: {bring_back: 2, to: squad}
---
kind: boarding/stratagem
id: slam
cost: 0
mission: drill
when: any-phase
do: {close: door}
---
kind: boarding/manoeuvre
id: hack
action: true
do: {cp: 1}
---
kind: boarding/unit
id: sapper
keywords: [infantry]
models: {sapper: {move: 6, toughness: 4, save: 4+}}
weapons:
  cutter: {range: 12, strength: 4, ap: -1, damage: D6, abilities: [Torrent]}
