# What a mission's own fields add to its set-up.
kind: common/phrasebook
id: gears-missions-en
language: en
nouns:
  gears.wound: wound
phrases:
  gears.mission.difficulty: Difficulty
  gears.difficulty.name: "{name}{usual, select, true { (default)} other {}}"
  gears.difficulty.plain: No further rule.
  gears.exposed-escort: >-
    {escort.the} counts as a COG for AI cards and for whatever strikes a whole area, with
    {dice, plural, one {# defence die} other {# defence dice}}, no cover and no cards. Wounds to
    {escort.the} add up: at {wounds}, you lose the mission
  gears.setup.no-enemy: "**{letter}** none (spawn nothing for it)"
  gears.setup.level-apart: Level {level} (built apart, at set-up)
  gears.setup.step.players: "**Players.** This mission is for at least {least} players."
  gears.setup.step.difficulty: "**Difficulty.** Pick one: {names.or}."
  gears.setup.step.cogs-only: "**Figures.** The COGs start in the first tile’s entrance area."
  gears.setup.step.level-apart: >-
    **{level}.** Build it like level 1, but not touching it, from these Locations: {deck}.
  gears.setup.step.special: "**Special set-up.** {steps}"
  gears.level.cogs: Start {cogs} in its entrance area, counting back from the last in turn order.
  gears.level.side-door: Its door is {there}; once that is explored, lay this level beside the map.
  gears.level.passage: >-
    The door’s area and this level’s entrance area are then adjacent, and in sight of each other; no
    other line of sight passes that way.
  gears.level.after: It lies behind the door of level {levels.or}.
  gears.level.joins: Build it at the first such door that you explore. A second one opens onto it too.
  gears.level.choice: Whoever explores its door picks just one way on, to level {levels.or}.
  gears.level.no-spawns: Spawn none of its enemies.
  gears.level.ends: >-
    The map’s entrance is always that of level 1, and its exit that of the tile laid last.
