"""Problems with a situation's steps."""

from deckwright.core.diagnostics import Code

INCOMPLETE_STEP = Code("incomplete-step", "{problem}", "{repair}")
DOUBTFUL_STEP = Code("doubtful-step", "{reason}", "see the rule `{rule}`", "warning")
