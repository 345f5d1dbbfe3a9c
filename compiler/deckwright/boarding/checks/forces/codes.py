"""Problems with datasheets, mustering lists and rosters."""

from deckwright.core.diagnostics import Code

UNLIKELY_KEYWORD = Code(
    "unlikely-keyword",
    "`{keyword}` is nearly the keyword `{near}`, but no rule will take it for that",
    "write `{near}`; or, if it is meant, list it in the faction's `keywords`",
    "warning",
)
UNLIKELY_UNIT = Code(
    "unlikely-unit",
    "there is no unit `{unit}`, though `{near}` is nearly that",
    "write `{near}`; or, for a unit that is not in the pack, its name with a capital",
    "warning",
)
IMPOSSIBLE_SIZE = Code("impossible-size", "`{unit}` cannot have {size}", "{repair}")
PATROL_OVER_POINTS = Code(
    "patrol-over-points",
    "this patrol costs {points} points, which is {excess} over the limit of {limit}",
    "{repair}",
)
WRONG_FACTION = Code("wrong-faction", "`{unit}` is not of the faction `{faction}`", "{repair}")
NOT_ON_LIST = Code("not-on-list", "the list `{list}` does not allow {what}", "{repair}")
TOO_MANY_UNITS = Code(
    "too-many-units",
    "the list allows at most {most} of {units}{each}, and this patrol has {count}",
    "remove {excess}",
)
EPIC_HERO_TWICE = Code(
    "epic-hero-twice", "`{unit}` is an EPIC HERO, and is already in this patrol", "remove this one"
)
WRONG_DETACHMENT = Code("wrong-detachment", "{problem}", "{repair}")
WRONG_WARLORD = Code("wrong-warlord", "{problem}", "{repair}")
ENHANCEMENT_NOT_ALLOWED = Code("enhancement-not-allowed", "{problem}", "{repair}")
WARGEAR_NOT_ALLOWED = Code("wargear-not-allowed", "{problem}", "{repair}")
