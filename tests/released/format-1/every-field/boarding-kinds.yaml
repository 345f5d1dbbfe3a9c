kind: boarding/stratagem
id: command-re-roll
name: Command Re-roll
type: battle-tactic
cost: 1
when: your-roll
if:
  roll: [hit, wound, damage, save, advance, charge, desperate-escape, hazardous, attacks]
do: reroll
---
kind: boarding/stratagem
id: insane-bravery
name: Insane Bravery
type: epic-deed
cost: 1
when: your-unit-fails-battle-shock
do: {pass_test: unit}
---
kind: boarding/stratagem
id: counter-offensive
name: Counter-offensive
type: strategic-ploy
cost: 2
when: enemy-unit-has-fought
choose:
  squad:
    unit: friendly
    is: [engaged, yet-to-fight]
do: {fight_next: squad}
---
kind: boarding/stratagem
id: battlefield-command
name: Battlefield Command
type: strategic-ploy
cost: 1
when: your-command-phase
choose:
  officer: {unit: friendly, is: leader}
  squad:
    unit: friendly
    within: {inches: 6, of: officer}
    joinable_by: officer
  order: {leader_ability_of: officer}
do: {grant: order, to: squad, as_led: true, until: your-next-command-phase}
---
kind: boarding/manoeuvre
id: secure-site
name: Secure Site
by: {unit: friendly, keyword: battleline}
choose:
  site: {marker: any, in_range_of: unit, held_by: you}
completes: your-next-command-phase
if:
- {unit: unit, in_range_of: site, is_not: battle-shocked}
- {control: site}
do: {secure: site}
---
kind: boarding/manoeuvre
id: set-overwatch
name: Set Overwatch
do:
  give:
    overwatch: 6
    after: [set-up, opens-hatchway, declares-charge, moves]
    shots: 1
  to: unit
  until: end-of-opponents-next-turn
---
kind: boarding/enhancement
id: peerless-leader
name: Peerless Leader
apply: {stratagem: battlefield-command, costs: 0, once_a: round, even_if_used: true}
---
kind: boarding/enhancement
id: trademark-weapon
name: Trademark Weapon
apply:
  modify: [strength, damage]
  by: 1
  attacks: ranged
  noted_weapon: true
---
kind: boarding/situation
id: diagram-wide-base
name: A wide base in a hatchway
text: A’s 50 mm base is wider than the opening, and passes all the same. B may not stop half way through
  the other hatchway.
layout: drill-deck
open:
- [2.5, 3]
- [4, 4.5]
models:
- id: A
  side: attacker
  base: 50
  at: [2.5, 2.5]
- id: B
  side: attacker
  base: 25
  at: [4.8, 4.5]
questions:
- move:
    model: A
    to: [2.5, 3.8]
  is: legal
- move:
    model: B
    to: [4.03, 4.5]
  is: blocked
---
kind: boarding/situation
id: diagram-distance-and-hatchways
name: Past a closed hatchway, and through an open one
text: While the hatchways are closed, you measure the long way round to B, and cannot measure to C
  at all. Open them, and both are near.
layout: drill-deck
models:
- id: A
  side: attacker
  at: [2.4, 1.4]
- id: B
  side: defender
  at: [3.1, 2.5]
- id: C
  side: defender
  at: [2.4, 3.5]
questions:
- distance: [A, B]
  is: 10.7
- distance: [A, C]
  is: unreachable
- distance: [A, B]
  open:
  - [2.5, 2]
  - [2.5, 3]
  is: 3.8
- distance: [A, C]
  open:
  - [2.5, 2]
  - [2.5, 3]
  is: 6.8
---
kind: boarding/situation
id: diagram-marker-range
name: A marker behind a wall
text: C stands nearer to the marker than A does, but on the wrong side of the wall.
layout: drill-deck
models:
- id: A
  side: attacker
  unit: boarders
  at: [3.17, 5.35]
- id: B
  side: attacker
  unit: boarders
  at: [2.8, 5.72]
- id: C
  side: defender
  at: [4.24, 5.5]
questions:
- marker_range: [A, 1]
  is: true
- marker_range: [B, 1]
  is: false
- marker_range: [C, 1]
  is: false
---
kind: boarding/situation
id: diagram-deep-strike
name: Deep Strike across a wall
text: X is shut in its room, yet A cannot arrive on the other side of the wall. B is far enough away.
layout: drill-deck
models:
- id: X
  side: defender
  at: [3.4, 4.1]
- id: A
  side: attacker
  at: [4.9, 3.4]
- id: B
  side: attacker
  at: [6.4, 4.3]
questions:
- {deep_strike: A, is: false}
- {deep_strike: B, is: true}
---
kind: boarding/situation
id: diagram-cover
name: Hidden, in cover and fully visible
text: A looks out of the corridor. X is in the open. The pillar hides part of Y, which therefore has
  cover. Z cannot be seen at all.
layout: drill-deck
models:
- id: A
  side: attacker
  at: [3.1, 2.5]
- id: X
  side: defender
  unit: crew
  at: [5.1, 2.6]
- id: Y
  side: defender
  unit: crew
  at: [4.85, 3.23]
- id: Z
  side: defender
  unit: crew
  at: [4.45, 3.7]
questions:
- sight: [A, X]
  is: full
- cover: [A, Y]
  is: true
- sight: [A, Z]
  is: none
---
kind: boarding/situation
id: diagram-sight-and-hatchways
name: Sight through hatchways
text: With both hatchways open, A sees straight through to X, though not to Y beside it. Closing either
  hatchway hides X.
layout: drill-deck
open:
- [2.5, 2]
- [2.5, 3]
models:
- id: A
  side: attacker
  at: [2.5, 1.45]
- id: X
  side: defender
  unit: crew
  at: [2.5, 3.55]
- id: Y
  side: defender
  unit: crew
  at: [3.15, 3.5]
questions:
- sight: [A, X]
  is: full
- sight: [A, Y]
  is: none
- sight: [A, X]
  closed:
  - [2.5, 3]
  is: none
---
kind: common/rule
id: rule-hold-steady
name: Hold Steady
group: rules-manoeuvres
summary: A unit that has been given Hold Steady hits on an unmodified 5 or 6 when it fires Overwatch.
body:
- {text: 'No unit has it unless a rule says so, and the unit must still be [[rule-set-overwatch|on
    Overwatch]]. A 5 is an ordinary hit, not a Critical Hit.'}
- {note: 'The English name is our translation of the French one, *Tenir Bon*.'}
---
kind: common/rule
id: rule-patrol
name: The Boarding Patrol
group: rules-mustering
summary: Your army is worth 500 points or less, and all its units share one faction keyword.
body:
- steps: ['Pick a faction, and take units from its [[rule-mustering-lists|mustering list]].', 'Name
      your [[rule-warlord|Warlord]].', 'Give the Warlord an [[rule-enhancements|enhancement]], if
      it can have one.', 'Write it all on your [[rule-roster|roster]].']
---
kind: common/rule
id: rule-underdog
name: The Underdog
group: rules-mustering
summary: 'The player with the cheaper patrol may get a bonus from the mission: usually 1 CP, for being
  30 points or more behind.'
body:
- {example: 'Your patrol costs 465 points and your opponent’s 500. You are 35 points behind, so you
    are the Underdog. At 475 points you would not be.'}
---
kind: common/rule
id: rule-pillars
name: Pillars
group: rules-terrain
summary: Wherever walls end at a grid corner, there is a pillar made of two halves.
body:
- {text: 'Pieces [[a2|A2]], [[a4|A4]] and [[b3|B3]] have half a pillar built into each end. Complete
    each pillar with [[pillar-half|loose halves]]. As a pillar has only two halves, three such pieces
    can never end at the same corner.'}
- table:
  - [Built-in halves at the corner, Loose halves to add]
  - [0, 2]
  - [1, 1]
  - [2, 0]
- {text: 'There is no pillar at a [[rule-wall-junctions|T-junction with a long wall]], or where the
    map shows a [[rule-wall-ends|wall end]].'}
---
kind: common/term
id: term-bearer
name: Bearer
text: The model that has an enhancement.
see: [rule-enhancements]
---
kind: common/quick-reference
id: boarding-quick-reference
name: Boarding Actions quick reference
body:
- {heading: The battle, id: battle}
- summaries: [rule-deployment, rule-battle-round, rule-scoring]
- {heading: Measuring and sight, id: measuring}
- summaries: [rule-solids, rule-distance, rule-engagement-range, rule-visibility, rule-full-visibility,
    rule-marker-range]
- {heading: 1. Command phase, id: command}
- summaries: [rule-command-points, rule-battle-shock, rule-objective-control, rule-leaders]
- {heading: 2. Movement phase, id: movement}
- {tables_of: rule-moves}
- summaries: [rule-moving, rule-moving-through-hatchways, rule-coherency, rule-operating-hatchways,
    rule-contested-hatchways, rule-opening-into-combat, rule-reserves, rule-deep-strike, rule-fly,
    rule-scouts]
- {heading: 3. Shooting phase, id: shooting}
- summaries: [rule-shooting, rule-indirect-fire, rule-allocating-attacks, rule-benefit-of-cover, rule-manoeuvres,
    rule-secure-site, rule-set-to-defend, rule-set-overwatch, rule-hold-steady, rule-actions]
- {heading: 4. Charge phase, id: charge}
- summaries: [rule-charging, rule-charge-targets]
- {heading: 5. Fight phase, id: fight}
- summaries: [rule-fighting, rule-consolidation, rule-no-marker-consolidation]
- {heading: Attacks, id: attacks}
- summaries: [rule-attack-sequence, rule-re-rolls]
- {tables_of: rule-attack-sequence}
- {heading: Stratagems, id: stratagems}
- summaries: [rule-stratagems, rule-using-stratagems]
- show: [command-re-roll, insane-bravery, counter-offensive, battlefield-command]
---
kind: boarding/layout
id: cargo-spine
name: Cargo Spine
text: A freighter’s middle deck, the same from either end. Two holds open onto one long gangway. Use
  it for a mission of your own.
symmetry:
  by: half-turn
  swap: {a: d, f: g, 1: 5, 2: 4, fore-lock: aft-lock}
plan: |
  .   .   +   .   .   .   .   .
    a     |         a       a
  .   .   +   +-H-+---+---+-O-+
    a     H   | f   f   f   f
  +---+-H-+   +   .   1   .   .
              | f   f   f   f
  .   .   .   +---+---+-H-+---+

  .   2   .   .   .   .   .   .

  +-H-+---+---+-H-+   x---+-H-+
                          H
  .   .   .   .   .   .   +   .
  ~~~~~~~~~~~~~~3~~~~~~~~~~~~~~
regions:
  f: {name: fore hold}
  g: {name: aft hold}
hatchways:
  fore-lock:
    at: [3.5, 1]
    name: fore lock
  aft-lock: {name: aft lock}
---
kind: boarding/piece
id: wall-end
name: Wall end
text: It caps the free end of a wall without pillars, in place of a pillar.
---
kind: boarding/terrain-set
id: boarding-set
name: Boarding Actions terrain set
text: Two boards and enough walls for both. Every mission of ours is built from one of these, or from
  two [[gallowdark-set|Gallowdark sets]].
stock: {A1: 4, A2: 4, A3: 4, A4: 4, B1: 4, B2: 4, B3: 8, pillar-half: 32, wall-end: 4}
sizes: {zone: 97, margin: 12.5, wall: 5.5, pillar: 25, opening: 33, wall_end_along: 14, wall_end_across: 25,
  marker: 40}
---
kind: common/theme
id: boarding-theme
design: boarding
frame: bulkhead
colours: {dark: '#18212c', paper: '#ffffff', highlight: '#1f5f7a'}
emblem: art/symbol.svg
accents:
  command: {colour: '#8a6408', symbol: art/symbol.svg}
  movement: {colour: '#22733f', symbol: art/symbol.svg}
  shooting: {colour: '#1c64ad', symbol: art/symbol.svg}
  charge: {colour: '#b9500f', symbol: art/symbol.svg}
  fight: {colour: '#ad2332', symbol: art/symbol.svg}
  any: {colour: '#566578', symbol: art/symbol.svg}
  stratagem: {colour: '#9c2b2f', symbol: art/symbol.svg}
  enhancement: {colour: '#6c459e', symbol: art/symbol.svg}
  manoeuvre: {colour: '#0d7377', symbol: art/symbol.svg}
---
kind: boarding/situation
id: contest-odds
calculator: true
name: Contested hatchway odds
text: 'Each player rolls a D6 and adds a model’s Toughness, +6 at most. The operator must beat the
  other’s total, and a tie is rolled again: see [[rule-contested-hatchways]].'
---
kind: common/phrasebook
id: steps-en
language: en
forms: {verb-ending: '{noun, plural, one {s} other {}}'}
phrases: {boarding.step.unit: 'the {name} unit', boarding.step.refused: '*Not allowed:* {sentence}
    See {rule}.'}
---
kind: common/phrasebook
id: vocabulary-en
language: en
nouns:
  boarding.unit: {text: unit, elision: false}
  boarding.friendly-unit: friendly unit
phrases: {boarding.name.you: you, boarding.name.opponent: your opponent}
