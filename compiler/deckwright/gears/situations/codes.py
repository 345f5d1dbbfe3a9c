"""Problems with a situation's figures and steps."""

from deckwright.core.diagnostics import Code

NOT_ON_THE_MAP = Code("not-on-the-map", "there is no {what} `{name}`", "{suggestion}")
OUT_OF_TURN = Code(
    "out-of-turn",
    "this step could not happen at a table: {reason}",
    "add an `end_turn` step before it; or `refused: rule-cog-turn`, to show that it is forbidden",
    "warning",
)
