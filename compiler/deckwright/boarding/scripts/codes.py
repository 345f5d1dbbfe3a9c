"""Problems with a situation's steps."""

from deckwright.core.diagnostics import Code

ILLEGAL_STEP = Code(
    "illegal-step",
    "the referee refuses this step: {reason}",
    "see `{rule}`; if this is what the step is meant to show, add `refused: {rule}`",
)
INCOMPLETE_STEP = Code("incomplete-step", "{problem}", "{repair}")
