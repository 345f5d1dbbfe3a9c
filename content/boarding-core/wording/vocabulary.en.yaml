# How rules written as data are said. A test's phrase must also say its opposite, when `negated`.
kind: common/phrasebook
id: vocabulary-en
language: en
forms:
  # Things in general, which English gives no article.
  generic: "{noun}"
nouns:
  boarding.unit: {text: unit, elision: false}
  boarding.friendly-unit: friendly unit
  boarding.enemy-unit: enemy unit
  boarding.leader: Leader
  boarding.bearer: bearer
  boarding.ability: {text: ability, plural: abilities}
  boarding.attack: attack
  boarding.model: model
  boarding.weapon: weapon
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
  boarding.name.titled: "{numbered, select, true {} other {the }}{title}"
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
  boarding.name.that-friendly-unit: that friendly unit
  boarding.name.attacking-unit: the attacking unit
  boarding.name.victim: the destroyed unit
  boarding.name.that-hatchway: that hatchway
  boarding.name.that-marker: that marker
  boarding.name.a-model-of: a model of {unit}
  boarding.name.a-unit-of: one of {side, select, you {your} other {{who}’s}} units
  boarding.name.closest: the closest {it}
  boarding.name.its-weapon: the weapon used
  boarding.name.weapon: "{name}"
  boarding.name.weapons: >-
    {sort, select, ranged {ranged } melee {melee } other {}}{named, select, none {} other {{named}
    }}weapons{who, select, none {} other { carried by {who}}}{having, select, none {} other { whose
    profile has {having.or}}}{lacking, select, none {} other {{having, select, none { whose profile}
    other { and}} does not have {lacking.or}}}{others, select, none {} other { (other than {others}
    weapons)}}
  boarding.name.made-with: "{it} with {weapons}"
  boarding.name.if-made-with: "{it}, if it is made with {weapons},"
  boarding.name.if-among: "{it}, if it is among {weapons},"
  boarding.name.unless-among: "{it}, unless it is among {weapons},"
  boarding.name.unless-made-with: "{it}, unless it is made with {weapons},"
  boarding.ability.deadly-demise: Deadly Demise
  boarding.ability.feel-no-pain: Feel No Pain
  boarding.ability.infiltrators: Infiltrators
  boarding.ability.lone-operative: Lone Operative
  boarding.ability.stealth: Stealth
  boarding.several: "{n, plural, =2 {two} =3 {three} =4 {four} other {#}} {it}"
  boarding.neither: "{first} or {second}"
  boarding.faces: "{shape, select, from {{low}+} exactly {{low}} other {{low}–{high}}}"
  boarding.plus: >-
    {better, select, true {adding {size} to} other {subtracting {size} from}} the result{test,
    select, none {} other { if {test}}}
  boarding.count.models: >-
    each {unit, select, none {of its models} other {model of {unit}}}{regions, select, none {} other
    { in {regions}}}
  boarding.count: >-
    for {face, select, none {{each}} other {each {face} when you roll one D6 for {each}}}{most,
    select, none {} other { (to a maximum of {most})}}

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
  boarding.period.battle-shock-step: the Battle-shock step of {phase}
  boarding.period.reinforcements-step: the Reinforcements step of {phase}
  boarding.moment.next-phase: >-
    the {end, select, true {end} other {start}} of {yours, select, true {your} other {your
    opponent’s}} next {phase}
  boarding.when.securing: >-
    {optional, select, true {when} other {each time}} {whose, select, your {your army} opponents
    {your opponent’s army} other {an army}} is about to secure an objective marker
  boarding.when.some-unit: >-
    {how, select, next {the next time} after {just after} other {each time}} {who} {deeds.or}
  boarding.when.once: "{moment} (the next one only)"
  boarding.event.unit-picked-to-move: is selected to move
  boarding.event.unit-picked-to-fall-back: is selected to Fall Back
  boarding.event.unit-ends-normal-move: ends a Normal move
  boarding.event.unit-advances: ends an Advance move
  boarding.event.unit-falls-back: ends a Fall Back move
  boarding.event.unit-tries-hatchway: attempts to operate a hatchway
  boarding.event.unit-tries-manoeuvre: attempts a manoeuvre
  boarding.event.unit-secures: secures an objective marker
  boarding.event.unit-picked-to-shoot: is selected to shoot
  boarding.event.unit-picked-to-overwatch: is selected to fire Overwatch
  boarding.event.unit-ends-charge: ends a Charge move
  boarding.event.unit-picked-to-fight: is selected to fight
  boarding.event.unit-gets-stratagem: is targeted with a Stratagem by its own player
  boarding.event.unit-loses-model: loses a model
  boarding.event.unit-destroys: destroys an opposing unit
  boarding.rule.either: either {clause}
  boarding.rule.or-else: "{first} or {second}"
  boarding.rule.also: "{first}; in addition, {second}"
  boarding.rule.meanwhile: "{first}; also, at once, {second}"
  boarding.rule.then-regardless: "{first}; then, whatever came of that, {second}"
  boarding.rule.nested-choose: select {things}, and then{comma, select, true {,} other {}} {clause}
  boarding.rule.of-each-attack: >-
    each time {against, select, true {{sort, select, any {an} other {a {sort}}} attack targets
    {who}} other {{who} {who, plural, one {makes} other {make}} {sort, select, any {an} other {a
    {sort}}} attack}}, {test, select, none {} other {if {test}, }}{apply}

  # Selectors
  boarding.selector.unit: >-
    {whose, select, friendly {friendly } enemy {enemy } attacker {attacking } defender {defending }
    other {}}{keywords, select, none {} other {{keywords} }}{it}
  boarding.selector.among: "{it} (among {labels})"
  boarding.selector.of-listed: >-
    {it, plural, one {{it} {labels}} other {{form, select, one {one} other {each}} of {it} {labels}}}
  boarding.selector.among-titled: "{it} among {things}"
  boarding.selector.at-random: "{thing} at random"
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
    {negated, select, true {{keywords, plural, one {lacks the {keywords} keyword}
    =2 {does not have both the {keywords} keywords} other {does not have all of the {keywords} keywords}}}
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
  boarding.selector.keywords: "{all, select, none {{any.or}} other {{all} ({any.or})}}"
  boarding.selector.excluding: "{head} (excluding {keywords} units)"
  boarding.selector.other-than: "{head} (other than {other})"
  boarding.selector.except: "(not counting {others})"
  boarding.selector.or-in-reserve: (on the battlefield or in reserve)
  boarding.selector.closest-to: "(the closest such unit to {of})"
  boarding.selector.secured-by: secured by {side, select, you {your} other {{who}’s}} army
  boarding.selector.by-table: listed for the current battle round in the table below
  boarding.table.round: Battle round
  boarding.table.regions: Regions
  boarding.place.wholly-in: wholly within {regions}
  boarding.place.in-entry-zone: >-
    wholly within one of {side, select, you {your} other {{who}’s}} entry zones
  boarding.place.in-same-zone: in the same entry zone as {who}
  boarding.place.straight: "{near} (measured through walls and closed hatchways)"
  boarding.place.engaged-with: within Engagement Range of {of}
  boarding.place.across: >-
    {wholly, select, true {wholly } other {}}on the opposite side of {hatchway, select, none {a
    hatchway} other {{hatchway}}} from {of, select, none {the attacking model} other {{of}}}
  boarding.relation.sees: "{negated, select, true {cannot} other {can}} see {other}"
  boarding.relation.targeted_by: >-
    {it, plural, one {was} other {were}}{negated, select, true { not} other {}} targeted by {other}
    this phase
  boarding.relation.hit_by: >-
    {it, plural, one {was} other {were}}{negated, select, true { not} other {}} hit by {other} this
    phase
  boarding.relation.lost_models_to: >-
    {it, plural, one {has} other {have}}{negated, select, true { not} other {}} lost a model to
    {other} this phase
  boarding.relation.charged_by: >-
    {it, plural, one {is} other {are}}{negated, select, true { not} other {}} a target of a charge
    declared by {other} this phase
  boarding.relation.opened_by: "{it, plural, one {was} other {were}} opened by {other} this turn"
  boarding.relation.crossed_by: >-
    {it, plural, one {was} other {were}} passed through by {other} in its last move this turn
  boarding.relation.beside: >-
    {it, plural, one {has} other {have}} every model of {other} on the same side
  boarding.status.has-any-keyword: >-
    {negated, select, true {does not have} other {has}} the {keywords.or} keyword
  boarding.status.has-no-keyword: >-
    {negated, select, true {has the {keywords.or} keyword} other {has {keywords, plural, one {no
    {keywords} keyword} other {none of the {keywords} keywords}}}}
  boarding.status.on-battlefield: on the battlefield
  boarding.status.below-starting-strength: >-
    below {it, plural, one {its} other {their}} Starting Strength
  boarding.status.picked-to-move: >-
    {it, plural, one {has} other {have}}{negated, select, true { not} other {}} been selected to
    move this phase
  boarding.status.picked-to-shoot: >-
    {it, plural, one {has} other {have}}{negated, select, true { not} other {}} been selected to
    shoot this phase
  boarding.status.picked-to-charge: >-
    {it, plural, one {has} other {have}}{negated, select, true { not} other {}} declared a charge
    this phase
  boarding.status.picked-to-fight: >-
    {it, plural, one {has} other {have}}{negated, select, true { not} other {}} been selected to
    fight this phase
  boarding.status.fired-overwatch: >-
    {it, plural, one {has} other {have}}{negated, select, true { not} other {}} fired Overwatch this
    phase
  boarding.status.stationary: >-
    {it, plural, one {has} other {have}}{negated, select, true {} other { not}} moved this turn
  boarding.status.advanced: >-
    {it, plural, one {has} other {have}}{negated, select, true { not} other {}} Advanced this turn
  boarding.status.fell-back: >-
    {it, plural, one {has} other {have}}{negated, select, true { not} other {}} Fallen Back this
    turn
  boarding.status.set-up: >-
    {it, plural, one {was} other {were}}{negated, select, true { not} other {}} set up this turn
  boarding.status.deep-struck: >-
    {it, plural, one {has} other {have}}{negated, select, true { not} other {}} arrived by Deep
    Strike this turn
  boarding.status.opened-hatchway: >-
    {it, plural, one {has} other {have}}{negated, select, true { not} other {}} opened a hatchway
    this turn
  boarding.status.blooded: >-
    {it, plural, one {has} other {have}}{negated, select, true { not} other {}} destroyed an
    opposing unit in this battle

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
  boarding.condition.d6_over: >-
    {dice, plural, =1 {a D6 roll} other {a roll of #D6}} is {or_equal, select, true {{negated,
    select, true {lower than} other {at least}}} other {{negated, select, true {no } other {}}higher
    than}} {d6_over, select, toughness {the Toughness of} leadership {the Leadership of} other {the
    number of models in}} {of}
  boarding.condition.attack-such: >-
    {sort, select, any {an} other {a {sort}}} attack{origin, select, none {} other { from {origin}}}
    {target, select, none {is made} other {targets a unit in {target}}}{negated, select, true { and
    it is not so that} other { and}} {details}
  boarding.attack.sort: it is a {sort} attack
  boarding.attack.by: the attack is made by {unit}
  boarding.attack.target: the attack targets {unit}
  boarding.attack.overwatch: the attack is fired on Overwatch
  boarding.attack.within: the attacking model is within {inches}″ of the target
  boarding.attack.beyond: the attacking model is more than {inches}″ from the target
  boarding.attack.strength: >-
    the attack’s Strength is {how, select, higher {greater than} not_lower {at least} lower {less
    than} other {no greater than}} the target’s Toughness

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
  boarding.action.give-models: >-
    select {models, select, one {one model} other {any number of models}} in {unit}; {clause}
  boarding.action.heal: >-
    the most wounded model of {it} regains {count, plural, one {1 lost wound} other {up to {amount}
    lost wounds}}
  boarding.action.destroy: "{destroy} is destroyed"
  boarding.action.rally: "{rally} is no longer Battle-shocked"
  boarding.action.withdraw: remove {withdraw} from the battlefield and place it in reserve
  boarding.action.operate: "{unit} attempts to operate {operate}"
  boarding.action.attack: >-
    {it} can {sort, select, ranged {shoot} other {make its melee attacks}} at once, against {target,
    select, none {one eligible target} other {{target} only, if it is an eligible target}}
  boarding.action.special-move: >-
    {it}{kind, select, special {, if not engaged,} other {}}
    can make {kind, select, advance {an Advance} normal {a Normal} other {a}} move{inches,
    select, none {{kind, select, special { of up to its Move} other {}}} other { of up to
    {inches}″}}{towards, select, none {} other {, which must end as close as possible to
    {towards}}}{through, select, none {} other {, provided that at least one of its models ends that
    move on the other side of {through}}}{into, select, none {} other {; in that move it can come
    within Engagement Range of {into}{alone, select, true {, and of no other} other {}}}}
  boarding.action.may: >-
    {period, select, none {} round {once per battle round, } other {once per {period}, }}you can do
    the following: {steps}
  boarding.action.may-choose: >-
    {period, select, none {} round {once per battle round, } other {once per {period}, }}you can
    select {things}; if you do, {clause}
  boarding.action.first-time: >-
    if this is the first time in {period, select, round {this battle round} battle {the battle}
    other {this {period}}}, {steps}
  boarding.action.roll: >-
    roll {dice, plural, =1 {one D6} other {#D6}}{plus, select, none {} other {, {plus}}}: {rows}
  boarding.action.outcome: on {face}, {steps}
  boarding.action.leadership-test: "{it} must take a Leadership test"
  boarding.action.test: >-
    {test}{plus, select, none {} other {, {plus}}}{once, select, true { (this never makes a unit
    take two such tests in one phase)} other {}}{then, select, none {} other {: {then}}}
  boarding.action.test-passed: if it is passed, {steps}
  boarding.action.test-failed: if it is failed, {steps}
  boarding.action.later: "{until}, {clause}"
  boarding.action.cancel: >-
    {what, select, securing {that marker is not secured} unit-gets-stratagem {that Stratagem has no
    effect, though it counts as used} other {that attempt fails}}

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
    Engagement Range, which counts as a Normal move; this works
    {one_way, select, true {one way only} other {both ways}}
  boarding.modifier.securable: >-
    {who, select, none {} other {for {who}, }}{it}
    {by, select, none {cannot be secured} other {can be secured only by {by}}}
  boarding.name.the-hatchways: >-
    the hatchways
  boarding.stat.skill: >-
    Ballistic or Weapon Skill {better, select, true {improved} other {worsened}} by {size}
  boarding.stat.armour-save: "{by.signed} to armour saving throws"
  boarding.stat.battle-shock: "{by.signed} to Battle-shock tests"
  boarding.stat.leadership: "{by.signed} to Leadership tests"
  boarding.stat.desperate-escape: "{by.signed} to Desperate Escape tests"
  boarding.modifier.modify-terms: >-
    {clause}{least, select, none {} other { (to a minimum of {least})}}{critical, select, true { on
    a Critical Wound} other {}}
  boarding.roll-name.damage: Damage
  boarding.roll-name.save: saving
  boarding.roll-name.battle-shock: Battle-shock
  boarding.roll-name.leadership: Leadership
  boarding.deed.overwatch: fire Overwatch
  boarding.deed.pile-in: pile in
  boarding.deed.consolidate: consolidate
  boarding.deed.be-charged: be the target of a charge
  boarding.deed.be-shot-on-overwatch: be the target of Overwatch
  boarding.modifier.has: >-
    {it} {it, plural, one {has} other {have}} the {abilities} {abilities, plural, one {ability}
    other {abilities}}
  boarding.modifier.loses: "{it} {it, plural, one {loses} other {lose}} {abilities}"
  boarding.modifier.weapons-lose: >-
    {it} {it, plural, one {loses} other {lose}} the {abilities} {abilities, plural, one {ability}
    other {abilities}}
  boarding.modifier.invulnerable: >-
    {it} {it, plural, one {has} other {have}} a {roll}+ invulnerable save
  boarding.modifier.fights-on-death: >-
    each time {sort, select, any {an} other {a {sort}}} attack destroys {model}, if that model has
    not {shoots, select, true {shot or } other {}}fought this phase, {roll, plural, =1 {} other
    {roll one D6{plus, select, none {} other {, {plus}}}: on #+, }}that model can {shoots, select,
    true {shoot or } other {}}fight once the attacking unit has made its attacks, and is only then
    removed
  boarding.modifier.fix: "{it} {it, plural, one {has} other {have}} {stat}"
  boarding.modifier.fix-advance: >-
    {it} {it, plural, one {Advances} other {Advance}} {figure}″ instead of making an Advance roll
  boarding.modifier.fix-overwatch: >-
    {it} {it, plural, one {hits} other {hit}} on an unmodified {figure}+ when firing Overwatch
  boarding.stat.range: "{by.signed}″ Range"
  boarding.penalty.range: Range
  boarding.modifier.hatchway-reach: >-
    {it} {it, plural, one {counts} other {count}} as within 1″ of any visible hatchway within
    {inches}″, in order to {deeds.or}
  boarding.reach.operate: operate it
  boarding.reach.resist: stop an enemy from operating it
  boarding.characteristic.attacks: an Attacks characteristic of {figure}
  boarding.characteristic.strength: a Strength of {figure}
  boarding.characteristic.damage: a Damage characteristic of {figure}
  boarding.characteristic.range: a Range of {figure}″
  boarding.characteristic.move: a Move of {figure}″
  boarding.characteristic.toughness: a Toughness of {figure}
  boarding.characteristic.objective-control: an Objective Control of {figure}
  boarding.modifier.halve: halve the {stats} of {it}
  boarding.halved.move: Move
  boarding.halved.objective-control: Objective Control
  boarding.halved.advance: Advance rolls
  boarding.halved.charge: Charge rolls
  boarding.modifier.critical: >-
    {it} {it, plural, one {scores} other {score}} a Critical {roll, select, hit {Hit on an
    unmodified Hit} other {Wound on an unmodified Wound}} roll of {on}+
  boarding.modifier.ignore-penalties: >-
    {it} {it, plural, one {ignores} other {ignore}} any modifier that would worsen {stats.or}
  boarding.penalty.hit: the Hit roll
  boarding.penalty.wound: the Wound roll
  boarding.penalty.strength: Strength
  boarding.penalty.damage: Damage
  boarding.penalty.ap: Armour Penetration
  boarding.penalty.attacks: the number of attacks
  boarding.penalty.skill: Ballistic or Weapon Skill
  boarding.penalty.move: Move
  boarding.penalty.objective-control: Objective Control
  boarding.penalty.advance: an Advance roll
  boarding.penalty.charge: a Charge roll
  boarding.modifier.passes: >-
    {it} automatically {it, plural, one {passes} other {pass}} {tests} tests
  boarding.test.desperate-escape: Desperate Escape
  boarding.test.battle-shock: Battle-shock
  boarding.test.leadership: Leadership
  boarding.test.hazardous: Hazardous
  boarding.modifier.desperate-escape: >-
    {it} must take Desperate Escape tests on Falling Back, as if Battle-shocked
  boarding.modifier.can: >-
    {it} {it, plural, one {is} other {are}} eligible to {deeds} in a turn in which {it, plural, one
    {it} other {they}} {moves.or}
  boarding.able.shoot: shoot
  boarding.able.charge: declare a charge
  boarding.able.manoeuvre: make a manoeuvre
  boarding.after.advance: Advanced
  boarding.after.fall-back: Fell Back
  boarding.modifier.can-make: >-
    {it} can make the {manoeuvre} manoeuvre, whichever units it is normally for
  boarding.modifier.moves-through: >-
    {it} can move through {things} as if they were not there{moves, select, none {} other {, in any
    {moves.or} move}}{most, select, none {} other {; a model that goes through a wall or a closed
    hatchway cannot move more than {most}″}}
  boarding.modifier.sees-through: >-
    {it} {it, plural, one {ignores} other {ignore}} {things} when determining visibility{moves,
    select, none {} other { for any {moves.or} move}}
  boarding.obstacle.models: "{only, select, none {other models} other {the models of {only}}}"
  boarding.obstacle.walls: walls
  boarding.obstacle.hatchways: closed hatchways
  boarding.obstacle.squadmates: the models of its own unit
  boarding.move.normal: Normal
  boarding.move.advance: Advance
  boarding.move.fall-back: Fall Back
  boarding.move.charge: Charge
  boarding.move.pile-in: Pile-in
  boarding.move.consolidate: Consolidation
  boarding.modifier.short-move: in any {moves.or} move of {it}, {ways}
  boarding.short-move.up-to: models can move up to {inches}″ instead of 3″
  boarding.short-move.anywhere: >-
    if the unit cannot end that move in Engagement Range of an enemy that it can see, and in
    Unit Coherency, it can move in any direction
  boarding.short-move.at-marker: >-
    if the unit is not engaged, it can move towards the closest objective marker, provided that it
    ends in range of it
  boarding.short-move.by-unseen: >-
    the unit can end that move in Engagement Range of the closest enemy unit that it could not see
    when it began
  boarding.modifier.deep-strike: >-
    {it} can be set up by Deep Strike anywhere more than {inches}″ from all enemy models{early,
    select, true {, in any battle round} other {}}
  boarding.modifier.charge-unseen: >-
    {it} can declare a charge against {targets} even without seeing {targets, plural, one {it} other
    {them}}
  boarding.modifier.shoot-at: >-
    {it} can shoot at {targets} {own, select, true {with Pistols even while engaged with other
    units} other {even if that target is within Engagement Range of friendly units}}
  boarding.modifier.cannot_target: "{it} cannot target {targets} with {ways.or}"
  boarding.modifier.only_target: "{it} can direct {ways} only at {targets}"
  boarding.targeting.ranged: ranged attacks
  boarding.targeting.overwatch: Overwatch attacks
  boarding.targeting.melee: melee attacks
  boarding.targeting.charge: charges
  boarding.modifier.allocate-unseen: "{it} can be allocated to models that are not visible"
  boarding.modifier.contest: >-
    each time {it} {it, plural, one {tries} other {try}} to {deeds.or}, {changes}
  boarding.contest.opening: open a hatchway
  boarding.contest.closing: close a hatchway
  boarding.contest.resisting: stop a hatchway from being operated
  boarding.contest.by: >-
    {better, select, true {add {size} to} other {subtract {size} from}} its player’s result in any
    roll-off
  boarding.contest.may_reroll: its player can re-roll their die in any roll-off
  boarding.contest.unopposed: no enemy can try to prevent it
  boarding.modifier.fight-across: >-
    models of {it} in {start} can fight enemy units in {end} as if they were in Engagement Range of
    them, and the same goes from {end} to {start}
  boarding.modifier.securable-by: >-
    {who, select, none {} other {for {who}, }}{it} can be secured by any {by}, whichever units the
    manoeuvre is normally for
