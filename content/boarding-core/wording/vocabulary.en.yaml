# How rules written as data are said. A test's phrase must also say its opposite, when `negated`.
kind: common/phrasebook
id: vocabulary-en
language: en
nouns:
  boarding.unit: {text: unit, elision: false}
  boarding.friendly-unit: friendly unit
  boarding.enemy-unit: enemy unit
  boarding.leader: Leader
  boarding.bearer: bearer
  boarding.ability: {text: ability, plural: abilities}
  boarding.attack: attack
  boarding.region: region
  boarding.marker: objective marker
  boarding.marker-again: marker
  boarding.hatchway: hatchway
  boarding.wall: breachable wall
  boarding.wall-again: wall
  boarding.point: point
  boarding.attacker: Attacker
  boarding.defender: Defender
  boarding.battlefield: battlefield
phrases:
  # Names
  boarding.name.you: you
  boarding.name.opponent: your opponent
  boarding.name.all: all hatchways
  boarding.name.hatchways: hatchways
  boarding.name.your-unit: your unit
  boarding.name.its-target: its target
  boarding.name.this-unit: this unit
  boarding.name.that-unit: that {whose, select, opponents {enemy } other {}}unit
  boarding.name.bearers-unit: the bearer’s unit
  boarding.name.one-of-your-units: one of your units
  boarding.name.units-of: "{side, select, none {units} you {your units} other {{who}’s units}}"
  boarding.name.units-in: each unit in {regions}
  boarding.name.hatchways-of: the hatchways of {regions}
  boarding.name.region-in-state: a region that is {state}
  boarding.name.labelled: "{kind} {labels}"
  boarding.name.titled: the {title}
  boarding.name.pronoun: "{it, plural, one {it} other {they}}"
  boarding.name.attacks: >-
    {those, select, true {such } other {}}{sort, select, ranged {ranged } melee {melee } other {}}attacks
  boarding.name.attacks-by: "{attacks} made by {who}"
  boarding.name.attacks-against: "{attacks} that target {who}"
  boarding.name.attacks-with-weapon: >-
    attacks made with one of {who}’s {sort, select, ranged {ranged } melee {melee } other {}}weapons,
    noted on your roster,
  boarding.ability.deep-strike: Deep Strike
  boarding.ability.hold-steady: Hold Steady
  boarding.ability.benefit-of-cover: the Benefit of Cover
  boarding.ability.scouts: Scouts
  boarding.ability.fly: FLY
  boarding.ability.indirect-fire: Indirect Fire
  boarding.ability.fights-first: Fights First
  boarding.keyword.battleline: BATTLELINE
  boarding.keyword.beast: BEAST
  boarding.keyword.character: CHARACTER
  boarding.keyword.epic-hero: EPIC HERO
  boarding.keyword.fly: FLY
  boarding.keyword.grenades: GRENADES
  boarding.keyword.infantry: INFANTRY
  boarding.keyword.monster: MONSTER
  boarding.keyword.mounted: MOUNTED
  boarding.keyword.psyker: PSYKER
  boarding.keyword.swarm: SWARM
  boarding.keyword.vehicle: VEHICLE
  boarding.keyword.walker: WALKER
  boarding.keyword.warlord: WARLORD
  boarding.amount: >-
    {shape, select, between {{low} to {high} {it}} other {{shape, select, from {at least} other
    {exactly}} {low, plural, =1 {one} other {#}} {it}}}
  boarding.rounds: >-
    {shape, select, exactly {battle round {low}}
    from {battle round {low} {style, select, or {or later} other {and later}}}
    other {{style, select, or {one of } other {}}battle rounds {low} to {high}}}
  boarding.round-row: >-
    {shape, select, exactly {round {low}} from {from round {low}} other {rounds {low} to {high}}}
  boarding.rounds-listed: battle {style, select, or {round} other {rounds}} {numbers}
  boarding.series: "{first}; {second}"

  # Moments
  boarding.phase.command: Command phase
  boarding.phase.movement: Movement phase
  boarding.phase.shooting: Shooting phase
  boarding.phase.charge: Charge phase
  boarding.phase.fight: Fight phase
  boarding.period.phase: >-
    {whose, select, your {your} opponents {your opponent’s} the {the} other {each}} {phase}
  boarding.period.turn: >-
    {whose, select, your {your} opponents {your opponent’s} the {either player’s} other {each}} turn
  boarding.period.round: "{whose, select, the {a} other {each}} battle round"
  boarding.period.any-phase: "{optional, select, true {any} other {each}} phase"
  boarding.period.battle: the battle
  boarding.when.period: "{edge, select, start {at the start of} end {at the end of} other {in}} {period}"
  boarding.when.any-phase: in {optional, select, true {any} other {each}} phase
  boarding.when.roll: >-
    {optional, select, true {in any phase, just after} other {each time}} you make a roll
  boarding.when.unit: >-
    {optional, select, true {just after} other {each time}}
    {whose, select, your {one of your units} opponents {an enemy unit} other {a unit}} {deeds.or}
  boarding.when.during: "{during}, {clause}"
  boarding.event.unit-set-up: is set up
  boarding.event.unit-moves: ends a Normal, Advance or Fall Back move
  boarding.event.unit-opens-hatchway: opens a hatchway
  boarding.event.unit-closes-hatchway: closes a hatchway
  boarding.event.unit-targeted: is picked as the target of attacks
  boarding.event.unit-has-shot: finishes shooting
  boarding.event.unit-declares-charge: declares a charge
  boarding.event.unit-has-fought: finishes fighting
  boarding.event.unit-fails-battle-shock: fails its test in the Battle-shock step
  boarding.event.unit-destroyed: is destroyed
  boarding.at: at {moment}
  boarding.until: until {moment}
  boarding.moment.end-of-phase: the end of the phase
  boarding.moment.end-of-turn: the end of the turn
  boarding.moment.end-of-round: the end of the battle round
  boarding.moment.your-next-command-phase: the start of your next Command phase
  boarding.moment.end-of-your-next-command-phase: the end of your next Command phase
  boarding.moment.end-of-your-next-turn: the end of your next turn
  boarding.moment.end-of-opponents-next-turn: the end of your opponent’s next turn
  boarding.moment.end-of-battle: the end of the battle
  boarding.rule.and-test: "{first}, and {second}"
  boarding.when.in-rounds: in {rounds}, {moment}
  boarding.when.edge-of-rounds: at the {edge} of {rounds}
  boarding.rule.completes: at {moment}, {clause}
  boarding.rule.each-attack: each time {test}, {apply}

  # Selectors
  boarding.selector.unit: >-
    {whose, select, friendly {friendly } enemy {enemy } attacker {attacking } defender {defending }
    other {}}{keywords, select, none {} other {{keywords} }}{it}
  boarding.selector.among: "{it} (among {labels})"
  boarding.selector.of-listed: >-
    {it, plural, one {{it} {labels}} other {{form, select, one {one} other {each}} of {it} {labels}}}
  boarding.selector.among-titled: "{it} among {things}"
  boarding.selector.at-random: "{thing}, at random"
  boarding.selector.qualified: "{head}{qualifiers, select, none {} other { {qualifiers}}}"
  boarding.selector.that: that {predicates}
  boarding.selector.joinable-by: >-
    {second, select, true {and } other {}}which {leader} could normally join
  boarding.selector.leader_ability_of: “while leading” ability of {leader_ability_of}
  boarding.selector.leader-abilities: >-
    {form, select, one {one} other {each}} of {of}’s “while leading” abilities
  boarding.selector.holding: >-
    {second, select, true {and } other {}}that contains {unit}
  boarding.selector.by-round: listed for the current round ({rows})
  boarding.selector.round-row: "{rounds}: {regions}"
  boarding.selector.placed-in: in {regions}
  boarding.selector.paired-with: paired with {other}
  boarding.selector.held-by: under {side, select, you {your} other {{who}’s}} control
  boarding.selector.of-region: of {regions}
  boarding.place.in: in {regions}
  boarding.place.within: within {inches}″ of {of}
  boarding.place.in-range-of: in range of {of}
  boarding.place.visible-to: visible to {viewer}
  boarding.status.is: "{it, plural, one {is} other {are}}{negated, select, true { not} other {}} {what}"
  boarding.status.has-keywords: >-
    {negated, select, true {lacks the {keywords.or} keyword}
    other {has the {keywords} {keywords, plural, one {keyword} other {keywords}}}}
  boarding.status.leader: "{it, plural, one {a Leader} other {Leaders}}"
  boarding.status.warlord: "{it, plural, one {a Warlord} other {Warlords}}"
  boarding.status.engaged: engaged
  boarding.status.battle-shocked: Battle-shocked
  boarding.status.below-half-strength: below half strength
  boarding.status.charged: >-
    {it, plural, one {has} other {have}}{negated, select, true { not} other {}} charged this turn
  boarding.status.yet-to-shoot: >-
    {it, plural, one {has} other {have}}{negated, select, true {} other { not}} shot this turn
  boarding.status.commanded: >-
    {it, plural, one {has} other {have}} {negated, select, true {no} other {an}} ability lent by a
    Leader
  boarding.status.yet-to-fight: >-
    {negated, select, true {cannot fight any more in this phase}
    other {{it, plural, one {is} other {are}} eligible to fight but {it, plural, one {has} other {have}}
    not fought yet}}
  boarding.status.in-reserve: in reserve
  boarding.status.secured: secured
  boarding.status.removed: gone from the battlefield
  boarding.status.open: open
  boarding.status.closed: closed
  boarding.status.breached: breached

  # Tests
  boarding.condition.unit: "{it} {negated, select, true {{predicates.or}} other {{predicates}}}"
  boarding.condition.d6: >-
    {dice, plural, =1 {a D6 {negated, select, true {does not show} other {shows}}} other {#D6
    {negated, select, true {do not total} other {total}}}} {shape, select, from {{low}+} exactly
    {{low}} other {{low} to {high}}}
  boarding.condition.roll: it is{negated, select, true { not} other {}} {kinds.or}
  boarding.roll.hit: a Hit roll
  boarding.roll.wound: a Wound roll
  boarding.roll.damage: a Damage roll
  boarding.roll.save: a saving throw
  boarding.roll.advance: an Advance roll
  boarding.roll.charge: a Charge roll
  boarding.roll.desperate-escape: a Desperate Escape test
  boarding.roll.hazardous: a Hazardous test
  boarding.roll.attacks: a roll for a weapon’s number of attacks
  boarding.condition.round: it is{negated, select, true { not} other {}} {rounds}
  boarding.condition.phase: >-
    it is{negated, select, true { not} other {}} {phases.or}
  boarding.condition.turn: >-
    it is{negated, select, true { not} other {}} {side, select, you {your} other {{who}’s}} turn
  boarding.condition.open: >-
    {it} {it, plural, one {is {negated, select, true {closed} other {open}}}
    other {are {negated, select, true {not all open} other {open}}}}
  boarding.condition.control: >-
    {who} {negated, select, true {{side, select, you {do} other {does}} not control{markers, plural,
    one {} other { all of}}} other {{side, select, you {control} other {controls}}}} {markers}
  boarding.condition.markers-held: >-
    {who} {negated, select, true {{side, select, you {do} other {does}} not control}
    other {{side, select, you {control} other {controls}}}} {amount}
  boarding.condition.more-markers: >-
    {who} {side, select, you {control} other {controls}} {negated, select, true {no } other {}}more
    objective markers than
    {side, select, you {your opponent} opponent {you} attacker {the Defender} other {the Attacker}}
  boarding.condition.count: >-
    there {amount, plural, one {is} other {are}}{negated, select, true { not} other {}} {amount}
  boarding.condition.none: there is {negated, select, true {at least one} other {no}} {things}
  boarding.condition.points-lost: >-
    {who} {side, select, you {have} other {has}}{negated, select, true { not} other {}} lost units
    worth {amount}
  boarding.condition.warlord-slain: >-
    {side, select, you {your} other {{who}’s}} Warlord has{negated, select, true { not} other {}}
    been destroyed
  boarding.condition.attack: >-
    {negated, select, true {no {sort, select, any {} other {{sort} }}}
    other {{sort, select, any {an } other {a {sort} }}}}attack{origin, select, none {}
    other { from {origin}}} {target, select, none {is made} other {targets a unit in {target}}}

  # Steps
  boarding.action.set: >-
    {it} {it, plural, one {is} other {are}} {until, select, none {now {state}} other {{state} {until}}}
  boarding.action.clear: "{it} {it, plural, one {is} other {are}} no longer {state}"
  boarding.action.give: "{until}, {effects}"
  boarding.action.grant: >-
    {until}, {it} has {ability}{as_led, select, true { and counts as led for that purpose} other {}}
  boarding.action.attach: "{attach} joins {to, select, none {a unit} other {{to}}}"
  boarding.action.cp: >-
    {who} {loses, select, true {lose} other {gain}}{side, select, you {} other {s}} {cp} CP
  boarding.action.mortal-wounds: >-
    {it} {it, plural, one {suffers} other {suffer}} {amount} mortal
    {count, plural, one {wound} other {wounds}}
  boarding.action.shock-test: "{it} must take a Battle-shock test"
  boarding.action.bring-back: >-
    you can return {count, plural, one {one destroyed model} other {up to {amount} destroyed models}}
    to {it}
  boarding.action.move: "{it} can make a Normal move of up to {inches}″"
  boarding.action.reroll: "{reroll, select, true {re-roll it} other {keep it}}"
  boarding.action.pass_test: "{pass_test} passes the test instead"
  boarding.action.fight_next: "{fight_next} fights next"
  boarding.action.pick: >-
    pick one of these effects{once, select, true { that nobody has picked yet} other {}}: {options}
  boarding.action.pick-option: ({number}) {steps}
  boarding.action.open: open {it}
  boarding.action.close: close {it}
  boarding.action.breach: >-
    {breach} is breached: from now on, treat its middle as an open hatchway that cannot be closed
  boarding.action.secure: >-
    {secure} is secured: it stays yours, even with no model in range, until your opponent controls
    it {lost, select, start-or-end-of-turn {at the start or end of a turn} other {at the end of a
    later Movement phase}}
  boarding.action.remove: remove {it} from the battlefield

  # Continuous effects
  boarding.modifier.modify: "{it} {it, plural, one {has} other {have}} {changes}"
  boarding.stat.hit: "{by.signed} to Hit rolls"
  boarding.stat.wound: "{by.signed} to Wound rolls"
  boarding.stat.strength: "{by.signed} Strength"
  boarding.stat.damage: "{by.signed} Damage"
  boarding.stat.ap: Armour Penetration {better, select, true {improved} other {worsened}} by {size}
  boarding.stat.attacks: "{by.signed} to each weapon’s Attacks"
  boarding.stat.move: "{by.signed}″ Move"
  boarding.stat.toughness: "{by.signed} Toughness"
  boarding.stat.save: "{by.signed} to saving throws"
  boarding.stat.objective-control: "{by.signed} Objective Control"
  boarding.stat.advance: "{by.signed} to Advance rolls"
  boarding.stat.charge: "{by.signed} to Charge rolls"
  boarding.modifier.reroll: >-
    {rolls} rolls{only_ones, select, true { of 1} other {}} for {it} can be re-rolled
  boarding.roll-name.hit: Hit
  boarding.roll-name.wound: Wound
  boarding.roll-name.advance: Advance
  boarding.roll-name.charge: Charge
  boarding.modifier.sustained-hits: "{it} {it, plural, one {has} other {have}} Sustained Hits {hits}"
  boarding.modifier.blasts-unseen: >-
    each time {it} {it, plural, one {shoots} other {shoot}}, select {n, plural, one {one} other {up
    to #}} of {it, plural, one {its} other {their}} models, whose Blast weapons count the models of
    the target that are not visible too, and whose attacks with them can be allocated to those models
  boarding.modifier.limit-range: >-
    {it} {it, plural, one {has} other {have}} a range of at most {inches}″
  boarding.modifier.grant: "{it} {it, plural, one {has} other {have}} {ability}"
  boarding.modifier.keyword: "{it} {it, plural, one {has} other {have}} the {keyword} keyword"
  boarding.modifier.cannot: "{it} cannot {deeds.or}"
  boarding.deed.move: move
  boarding.deed.advance: Advance
  boarding.deed.fall-back: Fall Back
  boarding.deed.shoot: shoot
  boarding.deed.charge: charge
  boarding.deed.manoeuvre: make a manoeuvre
  boarding.deed.operate: operate a hatchway
  boarding.deed.deep-strike: use Deep Strike
  boarding.modifier.overwatch: >-
    {shots, plural, =1 {once} =2 {twice} other {# times}} per turn, when an enemy unit {deeds.or},
    {it} can shoot at that enemy unit alone, if it is an eligible target. Those attacks hit only on
    an unmodified {roll, plural, =6 {6} other {#+}}, and only an unmodified 6 is a Critical Hit
  boarding.modifier.operate-early: >-
    in your Movement phase, {it} can operate a hatchway before units move{how, select,
    instead {. A unit that does so cannot operate one after they move} other { as well as after}}
  boarding.modifier.stratagem: >-
    once per {once_a, select, round {battle round} other {{once_a}}}, you can use {stratagem} on {it}
    for {costs} CP{even_if_used, select, true {, even if you have already used it on another unit in
    that phase} other {}}
  boarding.modifier.hatchways: "{who, select, none {} other {for {who}, }}{it} {predicates}"
  boarding.modifier.hatchways.operated-by: >-
    {value, select, attacker {can be operated only by the Attacker’s units}
    defender {can be operated only by the Defender’s units} other {cannot be operated}}
  boarding.modifier.hatchways.test: >-
    {it, plural, one {needs} other {each need}} a D6 roll of {value}+ to be operated
  boarding.modifier.hatchways.stay: >-
    cannot be {value, select, open {closed once open} other {opened once closed}}
  boarding.modifier.inaccessible: "{it} cannot be set up in or move into {regions}"
  boarding.modifier.link: >-
    instead of moving, {it} wholly within {start} can be set up wholly within {end}, out of
    Engagement Range{one_way, select, true { (one way only)} other { (and the other way round)}},
    which counts as a Normal move
  boarding.modifier.securable: >-
    {who, select, none {} other {for {who}, }}{it}
    {by, select, none {cannot be secured} other {can be secured only by {by}}}
  boarding.name.the-hatchways: >-
    the hatchways
