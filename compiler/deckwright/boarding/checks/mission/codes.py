"""Problems with a mission's rules and scoring."""

from deckwright.core.diagnostics import Code

IMPOSSIBLE_SCORE = Code("impossible-score", "this can never be scored: {reason}", "{repair}")
UNWINNABLE_MISSION = Code(
    "unwinnable-mission",
    "the {side} can have at most {best} VP, and the {other} always has at least {worst}",
    "give the {side} more ways to score, or lower the VP that the {other} is sure of",
)
ONE_SIDED_RULE = Code(
    "one-sided-rule",
    "this mission is declared symmetric, but {what} treats the two sides differently",
    "write the same for the other side, or replace `symmetric` with `even`",
)
