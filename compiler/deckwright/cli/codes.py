"""Ways in which a command ends before it can report on the content."""

from deckwright.core.diagnostics import Code

WRONG_CALL = Code("wrong-call", "{problem}", "see `deckwright --help`")
STOPPED = Code("stopped", "{reason}")
