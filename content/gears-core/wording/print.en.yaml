# The words on Gears cards, sheets, drawings and pages.
kind: common/phrasebook
id: gears-print-en
language: en
phrases:
  # Cards
  gears.card.deck.order: Order cards
  gears.card.deck.weapon: Weapon cards
  gears.card.deck.enemy: Enemy cards
  gears.card.deck.ai: AI cards
  gears.card.deck.cog: COG cards
  gears.card.deck.mission: Mission cards
  gears.card.deck.location: Location cards
  gears.card.deck.reference: Reference cards
  gears.card.type.order: Order
  gears.card.type.weapon: Weapon
  gears.card.type.enemy: Enemy
  gears.card.type.ai: Locust AI
  gears.card.type.cog: COG
  gears.card.type.mission: Mission
  gears.card.type.location: Location
  gears.card.type.reference: Reference
  gears.card.order-for: Order · {reaction}
  gears.card.weapon-of: "{sort, select, grenade {Grenade} special {Special weapon} other {Weapon}}"
  gears.card.ai-of: AI · {owner}
  gears.card.location-on: Tile · {tile}
  gears.card.general: General
  gears.card.if: If
  gears.card.then: Then
  gears.card.otherwise: Otherwise
  gears.card.acts: Action
  gears.card.event: Event
  gears.card.reaction: Reaction
  gears.card.stat.range: Range
  gears.card.stat.normal: Normal
  gears.card.stat.overkill: Overkill
  gears.card.stat.health: Health
  gears.card.stat.wounded: Wounded
  gears.card.stat.defence: Defence
  gears.card.stat.attack: Attack
  gears.card.stat.hand-limit: Hand limit
  gears.card.loadout: Starting weapons
  gears.card.carried: "{weapon}: {tokens} {token}"
  gears.card.found-with: Found with {tokens} {token}.
  gears.card.grenade-rule: >-
    Spend 1 [[grenade]] to attack every figure in an area in range and in sight. Cover gives no dice.
  gears.card.enemy-range: "**Range {range}.** Each area beyond it gives the target +1 [[defence-die]]."
  gears.card.takes-cover: "{does, select, true {Takes cover.} other {Never takes cover.}}"
  gears.card.drops: "If killed while wounded, it drops a weapon: {weapon}."
  gears.card.variant: Uses the figures and AI cards of {enemy.the}.
  gears.card.players: "{players} [[cog-icon]]"
  gears.card.step: "{name, select, none {} other {**{name}.** }}{text}"
  gears.reaction.guard: Guard
  gears.reaction.guard.text: Discard to attack an enemy just before it acts, or as it moves. No grenade.
  gears.reaction.dodge: Dodge
  gears.reaction.dodge.text: Discard when attacked, to roll 2 more [[defence-die]].
  gears.reaction.follow: Follow
  gears.reaction.follow.text: Discard to go along with a COG that leaves your area.
  gears.equipment.ammo: Ammo
  gears.equipment.ammo.text: Put 2 [[ammo]] on one weapon. Once a game.
  gears.equipment.grenade: Grenade
  gears.equipment.grenade.text: Gain 1 [[grenade]]. Once a game.
  gears.equipment.weapon: Weapon
  gears.equipment.weapon.text: Take a random special weapon. Once a game.
  gears.equipment.special: Special
  gears.equipment.special.text: The mission says what it does.
  gears.equipment.once: Once a game.

  # Missions
  gears.mission.summary: >-
    {levels, plural, one {# level} other {# levels}}, {stages, plural, one {# stage} other {# stages}}
  gears.mission.set-up: Set-up
  gears.mission.briefing: Briefing
  gears.mission.enemies: Enemies
  gears.mission.ai-deck: AI deck
  gears.mission.map: Level map
  gears.mission.spawns: Spawns
  gears.mission.stages: Stages
  gears.mission.stage: Stage {stage}
  gears.mission.named-stage: "Stage {stage}{name, select, none {} other {: {name}}}"
  gears.mission.every-stage: In every stage
  gears.mission.special-rules: "{rules, plural, one {Special rule} other {Special rules}}"
  gears.mission.objective: Objective
  gears.mission.objective-met: Objective met
  gears.mission.turn-over: Turn over when the objective is met.
  gears.mission.record: Your games
  gears.mission.record.date: Date
  gears.mission.record.players: Players
  gears.mission.record.stage: Stage reached
  gears.mission.record.result: Won or lost
  gears.mission.then: Then
  gears.setup.enemy: "**{letter}** {enemy}"
  gears.setup.level: "Level {level}{locked, select, true { (locked)} other {}}"
  gears.setup.players: "{players, plural, one {# player} other {# players}}"
  gears.setup.level-column: Level
  gears.setup.level-deck: "{level}: {deck}."
  gears.setup.site: "{name}{place, select, none {} other { ({place})}}"
  gears.setup.place: "{place, select, 1 {first} 2 {second} 3 {third} last {last} other {place {place}}}"
  gears.setup.map: >-
    {drawn, select, true {Each level is shuffled, so this is one way that it may fall. A striped bar
    is a door.} other {A schematic: each level is shuffled, and ends at a door [[door]].}}
    {fixed, select, true {A number in brackets is a fixed place.} other {}}
  gears.setup.step.enemies: "**Enemies.** Lay out these Enemy cards and their figures: {enemies}."
  gears.setup.step.ai: "**AI deck.** Shuffle these AI cards together: {cards}."
  gears.setup.step.cogs: >-
    **COGs.** Each player takes a COG{cogs, select, none {} other { ({cogs})}} with its weapons and
    tokens. Shuffle the Order cards that suit your number of players, and deal each a full hand.
  gears.setup.step.first-level: >-
    **Level 1.** {shuffled, select, true {Shuffle these Locations, and chain their tiles from
    entrance to exit} other {Lay out, from entrance to exit}}: {deck}.
    Put a door on the last exit.
  gears.setup.step.figures: >-
    **Figures.** Spawn each Location’s enemies at its emergence holes by turns, starting with the one
    furthest from the entrance. The COGs start in the first tile’s entrance area.
  gears.setup.step.later-level: >-
    **{level}.** {shuffled, select, true {Shuffle these Locations and set them} other {Set}} aside:
    {deck}.
  gears.setup.step.later: "**For later.** Set aside: {things}."
  gears.setup.step.stages: "**Stages.** Stack the stage cards with stage 1 on top, and read it out."
  gears.map.by-side-door: "{level}, by a side door"
  gears.map.after: "{level}, after {levels.or}"
  gears.map.key: Key to the map
  gears.map.key.tile: Tile and side
  gears.map.key.ammo: Ammo equipment
  gears.map.key.grenade: Grenade equipment
  gears.map.key.weapon: Weapon equipment
  gears.map.key.special: Special equipment

  # Tiles
  gears.tile.tiles: Tiles
  gears.tile.description: >-
    {bend, select, left {A left turn} right {A right turn} back {A U-turn} other {A straight tile}}
    with {areas, plural, one {# area} other {# areas}},
    {covers, plural, =0 {no cover space} one {# cover space} other {# cover spaces}} and
    {holes, plural, =0 {no emergence hole} one {# emergence hole} other {# emergence holes}}.
  gears.tile.areas: Areas
  gears.tile.area: Area
  gears.tile.moves-to: Moves to
  gears.tile.range-1: At range 1
  gears.tile.sees: Sees
  gears.tile.areas-key: Sight is for figures out of cover. In cover, it runs from the dot of the space.
  gears.tile.key: Key to the tiles
  gears.tile.key.doorways: Entrance (white), exit
  gears.tile.key.border: Border of an area
  gears.tile.key.wall: Wall
  gears.tile.key.elevation: Elevation and its arrow
  gears.tile.key.cover: Cover
  gears.tile.key.cover-space: Cover space
  gears.tile.key.hole: Emergence hole
  gears.tile.key.equipment: Equipment

  # Boxes
  gears.box.figures: Figures
  gears.box.general: General cards
  gears.box.tile: Tile
  gears.box.locations: Tiles and Locations
  gears.box.locations-key: >-
    The enemies that each Location spawns, by the number of players. Its equipment is
    ammo [[ammo]], a grenade [[grenade]], a weapon [[weapon-icon]] or special [[special]].
  gears.box.print-and-play: Print and play
  gears.box.how: >-
    Print these pages at 100%, on one side only, on the heaviest paper that your printer takes.
    The cards are in files of their own, and the [[player-aid]] comes with the rules.
  gears.box.cut-outs: Stand-ups and tokens
  gears.box.stand-ups: Stand-ups
  gears.box.stand-ups.how: >-
    Cut along the solid lines. Fold each pair of faces back to back and glue them, then bend the
    two feet outwards. Lay a COG on its side while it is bleeding out.
  gears.box.tokens: Tokens
  gears.box.tokens.how: >-
    A wound marker shows an enemy’s new health. Ammo and grenades never run out: use coins if you
    need more.
  gears.token.door: Door
  gears.token.locked: Locked
  gears.token.ammo: Ammo
  gears.token.grenade: Grenade
  gears.token.sealed: Sealed
  gears.token.hole: Hole
  gears.token.spent: Used up
  gears.token.mission: Mission
  gears.token.escort: Escort

  # Dice and odds
  gears.dice.title: Dice
  gears.dice.how: Ordinary dice in two colours will do, about eight of each. Read them like this.
  gears.dice.roll: Face
  gears.dice.attack: Attack (black)
  gears.dice.defence: Defence (red)
  gears.dice.wounds: "{count} [[wound]]"
  gears.dice.shields: "{count} [[shield]]"
  gears.dice.omen: "[[omen]]"
  gears.odds.title: Odds of an attack
  gears.odds.cover.0: No cover
  gears.odds.cover.1: Cover
  gears.odds.cover.2: Full cover
  gears.odds.row.normal: "{name}: {dice} [[attack-die]]"
  gears.odds.row.overkill: "{name}, overkill: {dice} [[attack-die]]"
  gears.odds.kill: Chance to kill an unwounded figure, in %
  gears.odds.hurt: Chance to deal at least one wound, in %
  gears.odds.key-to-all: >-
    Each cell reads **no cover** / cover / full cover, for a target within range. Abilities count
    unless they depend on the state of the game.
  gears.odds.key: >-
    **In bold**, the chance to kill an unwounded figure within range; in brackets, the chance to
    deal at least one wound. Abilities count unless they depend on the state of the game.
  gears.calculator.title: Attack odds calculator
  gears.calculator.summary: The exact chances of any attack, up to 12 dice a side.
  gears.calculator.how: >-
    Add 1 defence die for cover or 2 for full cover, 1 for each area out of range, and
    2 for a Dodge.
  gears.calculator.attack: Attack dice
  gears.calculator.defence: Defence dice
  gears.calculator.omen: Wounds for each omen
  gears.calculator.mean: Mean wounds
  gears.calculator.at-least: "{wounds} or more wounds"
  gears.calculator.fallback: Mean wounds, where omens add nothing
  gears.calculator.attack-dice: Attack {dice}
  gears.calculator.defence-dice: Defence {dice}

  # Playtest charts
  gears.playtest.win-rate: "{mission}: games won, with the 95% interval"
  gears.playtest.endings: "{mission}: how games end"
  gears.playtest.length: "{mission}: turns in a game (median, and 8 games in 10)"
  gears.playtest.notice: >-
    Played by a {bot, select, random {random bot} other {bot}}, not by people.
    {games, plural, one {# game} other {# games}} in each row.{left_out, plural, =0 {}
    one { One text-only rule was left out.} other { # text-only rules were left out.}}
  gears.playtest.stand-ins: With stand-ins.
  gears.playtest.won: Won
  gears.playtest.lost-in: Lost in stage {stage}
  gears.playtest.stalled: Stalled

  # What the marks of a diagram mean
  gears.diagram.sight: A straight, solid line is a line of sight.
  gears.diagram.blocked: A dashed line with a cross is blocked.
  gears.diagram.range: A dotted line counts range.
  gears.diagram.movement: A solid line with numbers counts movement.
  gears.diagram.move: A dashed ring shows where a figure started.
  gears.diagram.wounded: A drop of blood marks a wounded enemy, or a COG that is bleeding out.
  gears.diagram.dead: A figure with a cross is dead.
  gears.diagram.sealed: A cross seals a hole.
  gears.diagram.dropped: A pistol is a dropped weapon.
