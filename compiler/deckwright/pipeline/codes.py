"""Problems with what a build is asked to do, and with where it writes."""

from deckwright.core.diagnostics import Code

BAD_OUTPUT_FOLDER = Code("bad-output-folder", "{problem}", "give `-o` a folder of its own")
CANNOT_WRITE = Code(
    "cannot-write", "the output could not be written: {reason}", "the last output is as it was"
)
NOTHING_SELECTED = Code(
    "nothing-selected", "no document or kind is called `{name}`", "{suggestion}"
)
