"""Why the engine cannot play something."""

from deckwright.core.diagnostics import Code

UNPLAYABLE = Code("unplayable", "the engine cannot play this: {problem}", "{repair}")
