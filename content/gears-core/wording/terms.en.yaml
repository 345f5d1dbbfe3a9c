# How the Gears vocabulary is said. `person` is who a clause is about: you, it (the acting enemy),
# weapon, or other. `holder` is the sort of card that the rule is on.
kind: common/phrasebook
id: gears-terms-en
language: en
nouns:
  gears.cog: COG
  gears.enemy: {text: enemy, plural: enemies}
  gears.figure: figure
  gears.hole: emergence hole
  gears.time: time
  gears.turn: turn
  gears.token: mission token
  gears.escort: escort
  gears.name.you: you
  gears.name.self: this enemy
  gears.name.target: the target
  gears.name.ally: that COG
contractions:
  a other: another
  a unwounded: an unwounded
phrases:
  gears.it: it
  gears.stressed: it
  gears.lettered: type {letter} {enemy}
  gears.count: "{number} {noun}"
  gears.count-by-players: "{number} {noun} (by player count)"
  gears.if-none: if {actors.no} is in play, {do}
  gears.victory: you win the mission
  gears.rule.next: "{first}, {second}"
  gears.rule.also: "{first}. Then {second}"
  gears.rule.and-then: "{first}{holder, select, ai {. Then} other {; then}} {second}"
  gears.rule.then-either-way: "{first}. Then, either way, {second}"
  gears.rule.after-that: "{first}. Once all have been dealt with, {second}"
  gears.rule.after-the-move: "{first}. Once that move is over, {second}"
  gears.one-of-several: "{types.or}"
  gears.named.new: the new {noun}
  gears.named.that: the {noun} found
  gears.rule.nested-choose: "select {things}: {clause}"

  # Moments
  gears.when.start-of-turn: at the start of {holder, select, cog {your} weapon {your} other {each}} turn
  gears.when.end-of-turn: at the end of {holder, select, cog {your} weapon {your} other {each}} turn
  gears.when.end-of-round: after the last player’s turn
  gears.when.omen: for each omen {holder, select, enemy {it rolls} weapon {this weapon rolls} other {you roll}}
  gears.when.after-attack: >-
    after {holder, select, enemy {it attacks} weapon {you attack with this weapon} other {you attack}}
  gears.when.after-kill: after {holder, select, weapon {this weapon} other {your attack}} kills an enemy
  gears.when.after-revive: after you revive a COG
  gears.when.spawned: when {holder, select, enemy {it} other {an enemy}} spawns
  gears.when.killed: when {holder, select, enemy {it} other {an enemy}} is killed
  gears.when.use-equipment: when you use special equipment
  gears.when.explore: after you explore a door
  gears.when.ai-deck-empty: when the AI deck runs out
  gears.when.start-of-stage: at the start of the stage
  gears.when.order: when you play this Order
  gears.when.ai-card: when this card is drawn
  gears.when.end-of-stage: at the end of the stage
  gears.when.set-up: at set-up
  gears.until.end-of-turn: until the end of this turn
  gears.until.next-turn: until {holder, select, ai {the active player’s} enemy {the active player’s} other {your}} next turn
  gears.until.end-of-stage: until the end of this stage
  gears.until.end-of-next-stage: until the end of the next stage
  gears.until.end-of-game: for the rest of the mission

  # Places and distances
  gears.place.in: in {place}
  gears.place.on: on {place}
  gears.place.at: at {place}
  gears.place.tile: the {location} tile
  gears.place.area: area {area} of the {location} tile
  gears.place.figure: "{person, select, you {your} it {its} other {{who}’s}} area"
  gears.place.entrance: the map’s entrance area
  gears.place.exit: the map’s exit area
  gears.place.target-area: the target area
  gears.place.nearest-hole: the emergence hole nearest to {stressed}
  gears.place.each-hole: each emergence hole
  gears.place.entrance.of-tile: the entrance area of the {location} tile
  gears.place.exit.of-tile: the exit area of the {location} tile
  gears.place.equipment.of-tile: the equipment area of the {location} tile
  gears.place.each-hole.of-tile: each emergence hole of the {location} tile
  gears.place.anywhere: the map
  gears.place.one-hole: one emergence hole of your choice
  gears.place.empty-area: an area of your choice that holds no figure
  gears.place.one-hole.of-tile: one emergence hole of your choice on the {location} tile
  gears.place.empty-area.of-tile: an area of your choice on the {location} tile that holds no figure
  gears.place.area.within: an area {near}
  gears.place.nearest-hole.within: the nearest emergence hole {near}
  gears.place.each-hole.within: each emergence hole {near}
  gears.place.one-hole.within: one emergence hole of your choice {near}
  gears.place.empty-area.within: an area of your choice that holds no figure and is {near}
  gears.within.range: >-
    {areas, plural, =0 {in {person, select, you {your} it {its} other {{who}’s}} area}
    other {within range # of {subject}}}
  gears.within.movement: >-
    {areas, plural, =0 {in {person, select, you {your} it {its} other {{who}’s}} area}
    one {within # move of {subject}} other {within # moves of {subject}}}
  gears.at-least.range: at range {areas} or more from {subject}
  gears.at-least.movement: at least {areas, plural, one {# move} other {# moves}} away from {subject}

  # Descriptions of figures
  gears.state.wounded: wounded
  gears.state.unwounded: unwounded
  gears.state.bleeding-out: bleeding out
  gears.state.in-cover: in cover
  gears.state.not-in-cover: out of cover
  gears.with-state.wounded: wounded {noun}
  gears.with-state.unwounded: unwounded {noun}
  gears.with-state.bleeding-out: bleeding-out {noun}
  gears.health-at-most: down to {health} health or less
  gears.cards-at-most: >-
    {health, plural, =0 {out of cards} one {down to # card or none} other {down to # cards or fewer}}
  gears.seen-by: in {person, select, you {your} it {its} other {{who}’s}} line of sight
  gears.unseen-by: out of {person, select, you {your} it {its} other {{who}’s}} line of sight
  gears.seen-by.any-cog: in a standing COG’s line of sight
  gears.unseen-by.any-cog: out of every standing COG’s line of sight
  gears.that: "{noun} that {deeds}"
  gears.since.this-turn: this turn
  gears.since.this-card: since this card was drawn
  gears.act.attacked: "{person, select, you {have} other {has}}{done, select, true {} other { not}} attacked {since}"
  gears.act.moved: "{person, select, you {have} other {has}}{done, select, true {} other { not}} moved {since}"
  gears.act.spawned: "{person, select, you {have} other {has}}{done, select, true {} other { not}} spawned {since}"
  gears.picking.nearest: "{clause} (if several, take the nearest)"
  gears.picking.most-wounded: "{clause} (if several, take the one with the least health)"
  gears.other-than: "{person, select, other {{noun} other than {who}} you {other {noun}} it {other {noun}}}"
  gears.described: "{noun} {qualities}"
  gears.in-play: in play
  gears.goal-of-move.nearest-cog: the nearest COG
  gears.goal-of-move.nearest-cog-in-sight: the nearest COG in sight
  gears.goal-of-move.nearest-cog-not-in-cover: the nearest COG out of cover
  gears.goal-of-move.most-wounded-cog: the most wounded COG
  gears.goal-of-move.active-cog: the active COG
  gears.goal-of-move.the-escort: "{escort.the}"
  gears.goal-of-move.nearest-wounded-ally: the nearest other wounded enemy
  gears.goal-of-move.nearest-dropped-weapon: the nearest dropped weapon
  gears.goal-of-move.nearest-hole: the nearest emergence hole
  gears.goal-of-move.entrance: the map’s entrance
  gears.goal-of-move.exit: the map’s exit
  gears.prey.nearest-cog: >-
    {range, select, 0 {a COG in its area} none {the nearest COG (if in sight)}
    other {the nearest COG (if in sight and within range {range})}}
  gears.prey.nearest-cog-in-sight: >-
    {range, select, 0 {a COG in its area} none {the nearest COG in sight}
    other {the nearest COG in sight and within range {range}}}
  gears.prey.nearest-cog-not-in-cover: >-
    {range, select, 0 {a COG out of cover in its area} none {the nearest COG in sight and out of cover}
    other {the nearest COG in sight, out of cover and within range {range}}}
  gears.prey.most-wounded-cog: >-
    the most wounded COG {range, select, 0 {in its area} none {in sight}
    other {in sight and within range {range}}}
  gears.prey.active-cog: >-
    the active COG (if {range, select, 0 {in its area} none {in sight}
    other {in sight and within range {range}}})
  gears.prey.named: >-
    {prey} (if {range, select, 0 {in its area} none {in sight} other {in sight and within range {range}}})
  gears.prey.the-escort: >-
    {escort.the} (if {range, select, 0 {in its area} none {in sight}
    other {in sight and within range {range}}})
  gears.prey.every-figure-in-area: every other figure in its area (one roll, enemies included)
  gears.prey.every-cog-in-area: every COG in its area

  # Tests
  gears.condition.some: "{negated, select, true {{noun.no}} other {{noun.a}}} is {qualities}"
  gears.condition.every_cog: "{negated, select, true {not } other {}}every COG is {ways.or}"
  gears.condition.figure: >-
    {subject} {person, select, you {are} other {is}}{negated, select, true { not} other {}} {qualities}
  gears.condition.cards: >-
    {subject} {person, select, you {have} other {has}} {negated, select, true {more than} other {at most}}
    {cards, plural, one {# card} other {# cards}} in hand
  gears.condition.deed: "{subject} {deeds}"
  gears.condition.difficulty: the difficulty is {negated, select, true {not } other {}}{names.or}
  gears.condition.built: level {built} has {negated, select, true {not } other {}}been built
  gears.condition.this_turn: >-
    {negated, select, true {no} other {a}} COG has
    {this_turn, select, cog-moved {moved} other {attacked}} this turn
  gears.condition.hole: there is {negated, select, true {no} other {an}} emergence hole {there}
  gears.condition.dropped_weapon: "{negated, select, true {no} other {a}} dropped weapon is {dropped_weapon}"
  gears.condition.players: >-
    the game {negated, select, true {does not have} other {has}} {counts.or}
    {most, plural, one {player} other {players}}
  gears.condition.roll: >-
    you {negated, select, true {do not } other {}}roll
    {roll, select, omen {an omen} blank {a blank} other {a wound}} on 1 attack die
  gears.condition.overkill: the attack is {negated, select, true {not } other {}}an overkill
  gears.condition.all_sealed: "{negated, select, true {an emergence hole is still open} other {every emergence hole is sealed}}"
  gears.condition.sealed: you have {negated, select, true {not } other {}}sealed {holes} in this stage
  gears.condition.cleared: "{negated, select, true {{enemy.a} is still} other {{enemy.no} is left}} on the map"
  gears.condition.killed: you have {negated, select, true {not } other {}}killed {enemies} in this stage
  gears.condition.lured: "{negated, select, true {{enemy.no}} other {{enemy.a}}} is {there}"
  gears.condition.used: >-
    you have {negated, select, true {not } other {}}used {equipment}{times, select, none {}
    other { {times}}} in this stage
  gears.condition.explored: the door of level {explored} has {negated, select, true {not } other {}}been explored
  gears.condition.reached: "{negated, select, true {no} other {a}} standing COG is {there}"
  gears.condition.gathered: the whole squad is {negated, select, true {not } other {}}{there}
  gears.condition.outlasted: >-
    the AI deck has {negated, select, true {not } other {}}run out{outlasted, plural, one {}
    other { # times}} in this stage
  gears.condition.survived: this stage has {negated, select, true {not } other {}}lasted {turns}
  gears.condition.collected: the squad {negated, select, true {does not hold} other {holds}} {tokens}
  gears.condition.escorted: "{escort.the} is {negated, select, true {not } other {}}{there}"
  gears.equipment-used: >-
    {location, select, none {} other {the }}{sort} equipment{location, select, none {}
    other { on the {location} tile}}

  # Objectives
  gears.goal.all_sealed: seal every emergence hole
  gears.goal.sealed: seal {holes}
  gears.goal.cleared: clear the map of {enemy.plural}
  gears.goal.killed: kill {enemies}
  gears.goal.lured: lure {enemy.a} to {place}
  gears.goal.used: use {equipment}{times, select, none {} other { {times}}}
  gears.goal.explored: explore the door at the end of level {explored}
  gears.goal.reached: reach {place}
  gears.goal.gathered: gather every COG {there}
  gears.goal.outlasted: >-
    hold out until the AI deck runs out{outlasted, plural, one {} other { # times}}
  gears.goal.survived: hold out for {turns}
  gears.goal.collected: collect {tokens}
  gears.goal.escorted: bring {escort.the} to {place}
  gears.goal.built: explore the door that leads to level {built}
  gears.goal.provided: "{goals}, at a time when {test}"
  gears.goal.other: see to it that {test}

  # Steps
  gears.action.move: >-
    {person, select, you {} other {{who} may }}{areas, plural, =0 {take cover}
    one {move # area} other {move up to # areas}}
  gears.action.move.towards: >-
    {subject} moves {areas, plural, one {# area} other {# areas}} towards {goal}{until, select,
    none {} other {, stopping at range {until}}}
  gears.action.move.away: >-
    {subject} moves {areas, plural, one {# area} other {# areas}} away from {goal}{until, select,
    none {} other {, stopping at range {until}}}
  gears.action.move.to-cover: >-
    {subject} {areas, plural, =0 {takes cover in its area} one {moves # area towards the nearest
    free cover} other {moves # areas towards the nearest free cover}}
  gears.action.move.all.towards: >-
    {subject} moves {until, select, none {all the way to {goal}}
    other {towards {goal} until it is at range {until}}}
  gears.action.move.all.away: >-
    {subject} moves as far as it can away from {goal}{until, select, none {}
    other {, stopping at range {until}}}
  gears.action.move.all.to-cover: "{subject} moves all the way to the nearest free cover"
  gears.action.move.until: "{move}, stopping {moves, plural, one {# move} other {# moves}} away"
  gears.action.move.entering: "{move}. Each time {subject} enters an area on the way, {steps}"
  gears.with-dice: >-
    {size, plural, =0 {} one { with # {more, select, true {more} other {fewer}} die}
    other { with # {more, select, true {more} other {fewer}} dice}}
  gears.action.attack: >-
    {person, select, you {} other {{who} may }}attack{range, select, none {}
    0 { an enemy in the same area} other { an enemy within range {range}}}{dice}
  gears.action.attack.enemy: "{subject} attacks {target}{dice}"
  gears.action.attack.whole-area: >-
    {subject} attacks {target}{dice}, and the roll counts against every other figure in the target’s
    area too (enemies included, but not the attacker)
  gears.action.trigger_omen: "{subject} uses its omen ability once{target, select, none {} other { against {target}}}"
  gears.action.deal_wounds.all: >-
    deal {wounds, plural, one {# wound} other {# wounds}} to {victims.each}{there, select, none {}
    other { {there}}}{spared, select, none {} other { (except {spared})}}
  gears.action.add_wounds: add {add_wounds, plural, one {# wound} other {# wounds}}
  gears.action.deal_wounds: >-
    {subject} {person, select, you {take} other {takes}} {wounds, plural, one {# wound} other {# wounds}}
  gears.action.heal: "{subject} loses its wound marker"
  gears.action.remove: return {subject} to the box
  gears.action.revive: revive {revive}
  gears.action.revive_from_weapon: >-
    replace the nearest dropped weapon {revive_from_weapon} with the enemy that dropped it
  gears.action.grant: "{effects} {until}"
  gears.action.draw: >-
    {person, select, you {draw} other {{who} draws}}
    {draw, plural, one {# Order card} other {# Order cards}}
  gears.action.gain_ammo: "{person, select, you {gain} other {{who} gains}} {gain_ammo} ammo"
  gears.action.discard_ammo: "{person, select, you {discard} other {{who} discards}} {discard_ammo} ammo"
  gears.action.gain_grenades: >-
    {person, select, you {gain} other {{who} gains}}
    {gain_grenades, plural, one {# grenade} other {# grenades}}
  gears.action.gain_weapon: "{person, select, you {take} other {{who} takes}} {gain_weapon.the}"
  gears.action.draw_weapon: >-
    {person, select, you {draw} other {{who} draws}} {among, plural, one {a special weapon}
    other {# special weapons and {person, select, you {keep} other {keeps}} one}}
  gears.action.spawn: spawn {enemies} {there}
  gears.action.spawn.spread.each-hole: >-
    spawn {enemies} in all, placing one {there} in turn, from the nearest to you
  gears.action.spawn.spread.empty-area: spawn {enemies}, each {there}
  gears.action.place_figure: "{subject} {person, select, you {are} other {is}} placed {there}"
  gears.action.remove_weapons: remove every dropped weapon {there}
  gears.action.refresh_equipment: any spent equipment {there} may be used again
  gears.action.explore: explore the door to level {explore} now, even if it is locked
  gears.action.place_hole: place an emergence hole {there}
  gears.action.seal_hole: seal any emergence hole {there}
  gears.action.seal_hole.named: seal {hole}
  gears.action.place_tile: add the {place_tile} tile at the map’s exit{spawns, select, false {, without its figures} other {}}
  gears.action.place_tokens: place {tokens} {there}
  gears.action.gain_tokens: collect {tokens}
  gears.action.place_escort: place {escort.the} {there}
  gears.action.draw_again: draw another AI card
  gears.action.unlock: unlock level {unlock}
  gears.action.swap_enemy: replace the type {letter} enemy with {enemy.the} and rebuild the AI deck
  gears.action.rebuild_ai_deck: >-
    rebuild the AI deck{numbers, select, none {}
    other { with general {numbers, plural, one {card} other {cards}} {numbers}}}
  gears.action.go_to: go to stage {stage}
  gears.action.lose: you lose the mission

  # Constant effects
  gears.modifier.attack_dice: >-
    {person, select, you {you roll} weapon {this weapon rolls} other {{subject} rolls}} {size}
    {more, select, true {more} other {fewer}} attack {size, plural, one {die} other {dice}}
  gears.modifier.defence_dice: >-
    {person, select, you {you roll} weapon {you roll} other {{subject} rolls}} {size}
    {more, select, true {more} other {fewer}} defence {size, plural, one {die} other {dice}}
  gears.modifier.pierce: >-
    {person, select, you {your} weapon {this weapon’s} it {its} other {{who}’s}} targets roll {size}
    fewer defence {size, plural, one {die} other {dice}}
  gears.modifier.extra_range: >-
    {person, select, you {your weapons have} weapon {this weapon has} other {{subject} has}}
    {value.signed} range
  gears.modifier.extra_move: >-
    {person, select, you {you move} weapon {you move} other {{subject} moves}}
    {size, plural, one {# area} other {# areas}} {more, select, true {further} other {less}}
  gears.modifier.extra_healing: >-
    {person, select, you {you draw} weapon {you draw} other {{subject} draws}} {size}
    {more, select, true {more} other {fewer}} {size, plural, one {card} other {cards}} in the Heal step
  gears.modifier.ignore_cover: >-
    {person, select, you {your attacks ignore} weapon {this weapon ignores} it {its attacks ignore}
    other {{who}’s attacks ignore}} cover
  gears.modifier.fire_when_empty: >-
    {person, select, you {you} weapon {this weapon} other {{subject}}} can make normal attacks with
    no ammo
  gears.modifier.strict_range: >-
    {person, select, you {you cannot attack beyond a weapon’s} weapon {this weapon cannot attack
    beyond its} other {{subject} cannot attack beyond its}} range
  gears.modifier.invulnerable: attacks cannot wound {subject}
  gears.modifier.forbid: "{value, select, guard {nobody may Guard} other {no enemy can spawn}}"
  gears.modifier.forbid.enemy: "{enemy.no} can spawn"
  gears.modifier.wounded_only_by: nothing but an attack with {weapons.or} can wound {subject}
  gears.modifier.area_attack: >-
    {person, select, you {your attacks count} weapon {this weapon’s attacks count} it {its attacks count}
    other {{who}’s attacks count}} against every figure in the target’s area, friend or foe, except
    the attacker
  gears.modifier.extra_ai_cards: >-
    {size} more AI {size, plural, one {card is} other {cards are}} drawn in each Locust Activation step
