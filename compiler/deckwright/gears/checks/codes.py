"""Problems with Gears tiles, Locations, decks and missions."""

from deckwright.core.diagnostics import Code

AREA_CUT_OFF = Code(
    "area-cut-off", "{problem}", "remove a wall, or add an arrow to an elevation border", "warning"
)
EXIT_CUT_OFF = Code(
    "exit-cut-off",
    "no figure can move from the entrance to this exit",
    "remove a wall, or add an arrow to an elevation border",
)
HOLE_COUNT = Code(
    "hole-count",
    "a tile has one or two emergence holes, and this one has {count}",
    "mark each with `@` beside a square's letter",
    "warning",
)
COVER_WITHOUT_SPACE = Code(
    "cover-without-space",
    "nobody can take this cover: it has no cover space",
    "put a `*` in a square beside it",
    "warning",
)
NO_EQUIPMENT_SPACE = Code(
    "no-equipment-space",
    "the tile `{tile}` has no place for this equipment",
    "put a `$` in one of its squares",
)

OVERLOADED = Code(
    "overloaded-cog",
    "a COG carries {most}, and `{weapon}` is one more",
    "remove a weapon; only one with `grenade: true` goes in the grenade slot",
)
TWIN_AI_CARDS = Code(
    "twin-ai-cards",
    "this AI card does the same as `{twin}`",
    "if one was entered twice, correct it; if both are meant, keep one with `copies: 2`",
    "warning",
)
AI_NUMBER_TAKEN = Code(
    "ai-number-taken", "the AI card `{other}` has the number {number} too", "give this one another"
)
AI_DECK_MISMATCH = Code("ai-deck-mismatch", "{problem}", "{repair}")
ENEMY_WITHOUT_AI = Code(
    "enemy-without-ai", "no card in the AI deck belongs to `{enemy}`", "{repair}", "warning"
)

SHORT_OF_FIGURES = Code(
    "short-of-figures",
    "{what} needs {needs}; the box has {stock}",
    "the strongest enemy left in the box is spawned instead; to avoid that, {repair}",
    "warning",
)
UNASSIGNED_LETTER = Code(
    "unassigned-letter",
    "`{location}` spawns enemy {letter} with {players}, and the mission has no enemy {letter}",
    "add `{key}` under `enemies`; it may be the same as another letter's, or `none`",
)
BOTH_SIDES = Code(
    "both-sides-of-tile",
    "{one} and {other} are two sides of one tile, and cannot both be on the table",
    "use another Location for one of them",
)
REPEATED_TILE = Code(
    "repeated-tile",
    "the tile `{tile}` is on the table already",
    "use another Location, unless players have two of that tile",
    "warning",
)
REPEATED_LEVEL = Code(
    "repeated-level",
    "level {level} has the same Locations as level {earlier}",
    "if it was entered twice, correct it",
    "warning",
)
TILES_OVERLAP = Code(
    "tiles-overlap",
    "`{last}` would lie on top of `{first}` when the tiles come in the order {order}",
    "use fewer tiles that turn the same way, or give some a `fixed` place",
    "warning",
)
NOT_IN_MISSION = Code("not-in-mission", "{problem}", "{repair}", "warning")
MISSING_EQUIPMENT = Code("missing-equipment", "{problem}", "{repair}", "warning")
NEVER_UNLOCKED = Code(
    "never-unlocked",
    "level {level} is locked, and nothing unlocks it{players}",
    "add `{{unlock: {level}}}` to the `then` of a stage before the last, or remove `locked`",
)
STAGE_UNREACHABLE = Code(
    "stage-unreachable",
    "no stage leads to stage {stage}{players}",
    "name it in a `next` or a `go_to`, or remove it",
    "warning",
)
STAGE_UNFINISHABLE = Code(
    "stage-unfinishable", "stage {stage} can never end{players}: {reason}", "{repair}"
)
ENEMY_NEVER_SPAWNED = Code(
    "enemy-never-spawned",
    "stage {stage} ends only if the box runs short{players}: {reason}",
    "{repair}",
    "warning",
)
NEVER_WON = Code(
    "never-won",
    "the stages lead round in a circle{players}, so the mission cannot be won",
    "give one of them `next: victory`",
)
EQUIPMENT_SPENT = Code(
    "equipment-spent",
    "stage {stage} can never end{players}: {reason}",
    "add `refresh_equipment` between the stages, or another Location that has it",
    "warning",
)
SPAWN_FORBIDDEN = Code("spawn-forbidden", "{problem}", "{repair}", "warning")
WEAPON_NEVER_HELD = Code(
    "weapon-never-held",
    "stage {stage} needs `{enemy}` killed, and no COG can get a weapon that wounds it",
    "give one out with `gain_weapon`; or make it `special`, and add weapon equipment",
    "warning",
)
DRAW_FOR_EACH = Code(
    "draw-for-each-figure",
    "this draws one more AI card for each figure that `{name}` stands for",
    "for one card, put `for_each` in a step of its own before `draw_again`, or use `if_none`",
    "warning",
)
