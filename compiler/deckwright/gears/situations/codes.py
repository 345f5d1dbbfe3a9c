"""Problems with a situation's figures and steps."""

from deckwright.core.diagnostics import Code

NOT_ON_THE_MAP = Code("not-on-the-map", "there is no {what} `{name}`", "{suggestion}")
