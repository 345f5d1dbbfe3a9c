"""Rules that cannot work, whatever the game."""

from deckwright.core.diagnostics import Code

UNKNOWN_TERM = Code("unknown-term", "{problem}", "{suggestion}")
UNKNOWN_TIMING = Code("unknown-timing", "`{timing}` is not a moment of the game", "{suggestion}")
WRONG_TIMING = Code("wrong-timing", "`{term}` cannot work at `{timing}`", "{repair}")
UNKNOWN_NAME = Code("unknown-name", "nothing here is called `{name}`", "{suggestion}")
WRONG_TARGET = Code(
    "wrong-target", "`{term}` needs {wanted}, and `{name}` is {found}", "{suggestion}"
)
MALFORMED_RULE = Code("malformed-rule", "{problem}", "{repair}")
ILLEGAL_STEP = Code(
    "illegal-step",
    "{reason}",
    "the rule is `{rule}`; to show that it forbids this, add `refused: {rule}`",
)
