# For each term: a use of it, then another value for each of its fields.
Units:
  - {unit: friendly}
  - unit: enemy
    keyword: battleline
    is: [engaged, dark]
    is_not: yet-to-fight
    in: [l, dark]
    within: {inches: 3, of: mine}
    in_range_of: 1
    visible_to: mine
    joinable_by: mine
    random: true
LeaderAbilities: [{leader_ability_of: mine}, {leader_ability_of: theirs}]
Regions:
  - {region: [l, m]}
  - {region: [l, hold], holding: mine, is: dark, is_not: dark, random: true}
RegionsByRound:
  - {by_round: {2: l}}
  - {by_round: {2-3: l, 4+: [m, hold]}, is: dark, is_not: dark, random: true}
Markers:
  - {marker: any}
  - marker: [1, 2]
    held_by: opponent
    in_range_of: mine
    in: l
    paired_with: 1
    is: secured
    is_not: dark
    random: true
Hatchways:
  - {hatchway: any}
  - {hatchway: [door, sas], of: l, within: {inches: 1, of: mine}, is: open, is_not: closed, random: true}
Walls:
  - {wall: any}
  - {wall: panel, within: {inches: 1, of: mine}, is: dark, is_not: dark, random: true}
UnitIs:
  - {unit: mine, is: charged}
  - unit: theirs
    keyword: [character, infantry]
    is: [warlord, leader]
    is_not: below-half-strength
    in: hold
    within: {inches: 3, of: door}
    in_range_of: 1
    visible_to: theirs
DiceShow: [{d6: 4+}, {d6: 2-3, dice: 2}]
RollIs: [{roll: hit}, {roll: [hit, save]}]
RoundIs: [{round: 2}, {round: [2-3, 5+]}]
PhaseIs: [{phase: fight}, {phase: [charge, fight]}]
TurnIs: [{turn: you}, {turn: attacker}]
IsOpen: [{open: door}, {open: [door, sas]}]
HasState: [{state: dark, of: l}, {state: armed, of: hold}]
Controls: [{control: 1}, {control: [1, 2], by: opponent}]
HoldsMarkers: [{markers_held: 2+}, {markers_held: more, by: defender}]
ThereAre: [{count: {unit: enemy}}, {count: {marker: [1, 2], is: armed}, is: 2}]
PointsLost: [{points_lost: 100+}, {points_lost: 100-200, by: you}]
WarlordSlain: [{warlord_slain: you}, {warlord_slain: attacker}]
AttackIs: [{attack: ranged}, {attack: any, from: l, target_in: dark}]
Not: [{not: {turn: you}}, {not: {open: all}}]
Either: [{either: [{turn: you}, {round: 2}]}, {either: [{turn: you}, {round: 3}]}]
SetState: [{set: dark}, {set: armed, of: [1, 2], until: end-of-round}]
ClearState: [{clear: dark}, {clear: armed, of: [l, hold]}]
Give:
  - {give: {modify: hit, by: 1}, until: end-of-turn}
  - {give: {cannot: shoot}, to: opponent, while: {attack: melee}, until: end-of-your-next-turn}
Grant:
  - {grant: deep-strike, to: mine, until: end-of-phase}
  - {grant: fights-first, to: theirs, as_led: true, until: end-of-your-next-command-phase}
Attach: [{attach: mine}, {attach: theirs, to: theirs}]
GainCp: [{cp: 1}, {cp: -1, to: opponent}]
MortalWounds: [{mortal_wounds: 1, to: mine}, {mortal_wounds: D3, to: [theirs, dark]}]
ShockTest: [{shock_test: mine}, {shock_test: [mine, theirs]}]
ReturnModels: [{bring_back: 1, to: mine}, {bring_back: D3, to: theirs}]
FreeMove: [{move: 3, unit: mine}, {move: 4, unit: theirs}]
RollAgain: [{reroll: true}, {reroll: false}]
PassTest: [{pass_test: mine}, {pass_test: theirs}]
FightNext: [{fight_next: mine}, {fight_next: theirs}]
Pick:
  - {pick: {a: {cp: 1}, b: {open: all}}}
  - {pick: {a: {cp: 2}, b: {open: all}}, once: true}
Branch:
  - {if: {turn: you}, do: {cp: 1}}
  - choose: {site: {marker: any}}
    for_each: {room: {region: any}}
    if: {turn: opponent}
    do: {cp: 2}
    otherwise: {cp: 3}
Open: [{open: door}, {open: [door, hold]}]
Close: [{close: all}, {close: l}]
Breach: [{breach: panel}, {breach: bulkhead}]
Secure: [{secure: 1}, {secure: 2}]
Remove: [{remove: 1}, {remove: [1, 2]}]
Modify:
  - {modify: hit, by: 1}
  - {modify: [wound, ap, attacks, move, save], by: -1, attacks: melee, against: true, noted_weapon: true}
MayReroll:
  - {reroll: hit}
  - {reroll: charge, only_ones: true, attacks: melee, against: true, noted_weapon: true}
SustainedHits:
  - {sustained_hits: 1}
  - {sustained_hits: 2, attacks: melee, against: true, noted_weapon: true}
LimitRange: [{limit_range: 9}, {limit_range: 6, against: true}]
BlastsUnseen: [{blasts_unseen: 1}, {blasts_unseen: 2}]
HasAbility: [{grant: hold-steady}, {grant: benefit-of-cover}]
HasKeyword: [{keyword: battleline}, {keyword: epic-hero}]
Cannot:
  - {cannot: move}
  - {cannot: [advance, fall-back, charge, manoeuvre, operate, deep-strike]}
Overwatch: [{overwatch: 6}, {overwatch: 5, after: closes-hatchway, shots: 2}]
OperatesEarly: [{operate_early: instead}, {operate_early: also}]
Discount:
  - {stratagem: insane-bravery, costs: 0}
  - {stratagem: counter-offensive, costs: 1, once_a: battle, even_if_used: true}
HatchwayRule:
  - {hatchways: door, operated_by: nobody}
  - {hatchways: [l, m], operated_by: attacker, stay: closed, test: 4}
Inaccessible: [{inaccessible: l}, {inaccessible: dark}]
Link: [{link: [l, m]}, {link: [m, hold], one_way: true}]
Securable: [{securable: 1}, {securable: [1, 2], only_by: {unit: any, keyword: character}}]
