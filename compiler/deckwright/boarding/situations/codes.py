"""Problems with a situation's models and questions."""

from deckwright.core.diagnostics import Code

MISPLACED_BASE = Code("misplaced-base", "the base of `{model}` {problem}", "{repair}")
DUPLICATE_MODEL = Code("duplicate-model", "two models are called `{model}`", "rename one of them")
UNIT_ON_BOTH_SIDES = Code(
    "unit-on-both-sides",
    "the unit `{unit}` has models on both sides, so it counts as two units",
    "change this model's `side` or its `unit`",
    "warning",
)
NOT_ON_THE_TABLE = Code("not-on-the-table", "there is no {what} {which}", "{suggestion}")
