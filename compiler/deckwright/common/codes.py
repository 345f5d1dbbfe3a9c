"""Problems with themes."""

from deckwright.core.diagnostics import Code

UNUSED_LOOK = Code(
    "unused-look",
    "no card has the {what} `{name}`, so this changes nothing",
    "{suggestion}",
    "warning",
)
