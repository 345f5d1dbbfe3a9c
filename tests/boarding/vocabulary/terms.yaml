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
    any_keyword: [character, psyker]
    no_keyword: [monster, vehicle]
    wholly_in: l
    in_entry_zone: opponent
    engaged_with: {unit: enemy, keyword: beast}
    across: {hatchway: door, from: mine, wholly: true}
    sees: door
    targeted_by: mine
    hit_by: mine
    lost_models_to: mine
    charged_by: mine
    except: mine
    joinable_by: mine
    closest_to: mine
    or_in_reserve: true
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
    secured_by: you
    within: {inches: 9, of: mine, straight: true}
    visible_to: mine
    in_range_of: mine
    in: l
    paired_with: 1
    is: secured
    is_not: dark
    random: true
Hatchways:
  - {hatchway: any}
  - hatchway: [door, sas]
    of: l
    within: {inches: 1, of: mine}
    visible_to: mine
    opened_by: mine
    crossed_by: mine
    beside: mine
    is: open
    is_not: closed
    random: true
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
    any_keyword: [character, psyker]
    no_keyword: [monster, vehicle]
    wholly_in: l
    in_entry_zone: opponent
    engaged_with: {unit: enemy, keyword: beast}
    across: {hatchway: door, from: mine, wholly: true}
    sees: door
    targeted_by: mine
    hit_by: mine
    lost_models_to: mine
    charged_by: mine
    except: mine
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
HasSecured: [{secured: 1}, {secured: 2, by: opponent}]
DiceBeat: [{d6_over: toughness, of: mine}, {d6_over: leadership, of: theirs, or_equal: true, dice: 2}]
AttackIs:
  - {attack: ranged}
  - attack: any
    from: l
    target_in: dark
    by: mine
    target: {unit: enemy, is: engaged}
    within: 6
    beyond: 3
    strength: higher
    overwatch: true
Not: [{not: {turn: you}}, {not: {open: all}}]
Either: [{either: [{turn: you}, {round: 2}]}, {either: [{turn: you}, {round: 3}]}]
SetState: [{set: dark}, {set: armed, of: [1, 2], until: end-of-round}]
ClearState: [{clear: dark}, {clear: armed, of: [l, hold]}]
Give:
  - {give: {modify: hit, by: 1}, to: mine, until: end-of-turn}
  - {give: {cannot: shoot}, to: opponent, models: some, while: {attack: melee}, until: end-of-your-next-turn}
Grant:
  - {grant: deep-strike, to: mine, until: end-of-phase}
  - {grant: fights-first, to: theirs, as_led: true, until: end-of-your-next-command-phase}
Attach: [{attach: mine}, {attach: theirs, to: theirs}]
GainCp: [{cp: 1}, {cp: -1, to: opponent}]
MortalWounds: [{mortal_wounds: 1, to: mine}, {mortal_wounds: {on: 5+, in: l, most: 3}, to: [theirs, dark]}]
ShockTest: [{shock_test: mine}, {shock_test: [mine, theirs], plus: -1, once: true, failed: {cp: 1}}]
LeadershipTest:
  - {leadership_test: mine, passed: {cp: 1}}
  - {leadership_test: theirs, plus: {by: 1, if: {turn: you}}, passed: {cp: 2}, failed: {cp: -1}}
RollOutcomes: [{roll: {2+: {cp: 1}}}, {roll: {2-4: {cp: 1}, 5+: {cp: 2}}, dice: 2, plus: 1}]
May: [{may: {cp: 1}}, {may: {cp: 2}, once_a: round}]
FirstTime: [{first_time: turn, do: {cp: 1}}, {first_time: battle, do: {cp: 2}}]
Later:
  - {each_time: this-unit-moves, of: mine, do: {cp: 1}, until: end-of-turn}
  - each_time: enemy-unit-has-shot
    of: theirs
    if: {turn: you}
    do: {cp: 2}
    once: true
    until: opponents-next-fight-phase
Cancel: [{cancel: true}, {}]
Heal: [{heal: 1, to: mine}, {heal: D3, to: theirs}]
Destroy: [{destroy: mine}, {destroy: theirs}]
Rally: [{rally: mine}, {rally: theirs}]
Withdraw: [{withdraw: mine}, {withdraw: theirs}]
OperateNow: [{operate: door, unit: mine}, {operate: sas, unit: theirs}]
AttackNow: [{attack_with: mine, attacks: ranged}, {attack_with: theirs, attacks: melee, target: theirs}]
ReturnModels: [{bring_back: 1, to: mine}, {bring_back: D3, to: theirs}]
FreeMove:
  - {move: 3, unit: mine}
  - {move: D6, unit: theirs, towards: {unit: enemy}, into: theirs, through: door}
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
  - modify: [wound, ap, attacks, move, save]
    by: -1
    least: 1
    on_critical_wound: true
    attacks: melee
    against: true
    noted_weapon: true
    weapons: {named: gun, except: blade, with: Pistol, without: Blast}
MayReroll:
  - {reroll: hit}
  - {reroll: charge, only_ones: true, attacks: melee, against: true, noted_weapon: true, weapons: gun}
SustainedHits:
  - {sustained_hits: 1}
  - {sustained_hits: 2, attacks: melee, against: true, noted_weapon: true, weapons: gun}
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
Securable:
  - {securable: 1}
  - {securable: [1, 2], only_by: {unit: any, keyword: character}, also_by: {unit: defender}}
FightsAcross: [{fight_across: [l, m]}, {fight_across: [l, hold]}]
HasCoreAbility: [{has: Stealth}, {has: [Feel No Pain 5+, Deep Strike]}]
LosesAbility: [{loses: stealth}, {loses: [fights-first, feel-no-pain]}]
Invulnerable: [{invulnerable: 4+}, {invulnerable: 5+}]
WeaponsHave:
  - {weapons_have: Lethal Hits}
  - {weapons_have: [Anti-Infantry 4+, Lance], attacks: melee, against: true, noted_weapon: true, weapons: gun}
WeaponsLose:
  - {weapons_lose: Blast}
  - {weapons_lose: Hazardous, attacks: melee, against: true, noted_weapon: true, weapons: gun}
FightsOnDeath:
  - {fights_on_death: 4+}
  - {fights_on_death: 1, plus: 1, killed_by: melee, or_shoots: true}
Fix:
  - {fix: attacks, at: 2}
  - {fix: advance, at: 6, attacks: melee, against: true, noted_weapon: true, weapons: gun}
Halve: [{halve: move}, {halve: [advance, charge, objective-control]}]
Critical:
  - {critical: hit, on: 5+}
  - {critical: wound, on: 4+, attacks: melee, against: true, noted_weapon: true, weapons: gun}
IgnoresPenalties:
  - {ignore_penalties: hit}
  - {ignore_penalties: [move, charge], attacks: melee, against: true, noted_weapon: true, weapons: gun}
Passes: [{passes: hazardous}, {passes: [battle-shock, leadership, desperate-escape]}]
MustEscape: [{desperate_escape: true}, {}]
Can: [{can: shoot, after: advance}, {can: [charge, manoeuvre], after: [advance, fall-back]}]
CanMake: [{can_make: secure-site}, {can_make: set-to-defend}]
MovesThrough:
  - {moves_through: models}
  - {moves_through: [walls, models], only: {unit: enemy}, during: [normal, charge], at_most: 6}
SeesThrough: [{sees_through: squadmates}, {sees_through: [walls, models], during: consolidate}]
ShortMoves:
  - {short_move: consolidate, up_to: 6}
  - {short_move: [pile-in, consolidate], up_to: D3+3, may_end: anywhere}
DeepStrikes: [{deep_strike_beyond: 6}, {deep_strike_beyond: 3, any_round: true}]
ChargesUnseen: [{charge_unseen: theirs}, {charge_unseen: {unit: enemy}}]
ShootsAt: [{shoot_at: theirs, despite: their-fight}, {shoot_at: {unit: enemy}, despite: its-fight}]
CannotTarget:
  - {cannot_target: theirs, with: charge}
  - {cannot_target: {unit: enemy, in: l}, with: [ranged, melee]}
OnlyTargets:
  - {only_target: theirs, with: overwatch}
  - {only_target: {unit: enemy, across: {wholly: true}}, with: melee}
AllocatesUnseen:
  - {allocate_unseen: true}
  - {attacks: melee, against: true, noted_weapon: true, weapons: gun}
Contest:
  - {contest: opening, by: 1}
  - {contest: [closing, resisting], by: -1, may_reroll: true, unopposed: true}
HatchwayReach: [{hatchway_reach: 9, to: operate}, {hatchway_reach: 6, to: [operate, resist]}]
