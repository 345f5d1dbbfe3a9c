"""Problems with what a build is asked to do, and with where it writes."""

from deckwright.core.diagnostics import Code

BAD_OUTPUT_FOLDER = Code("bad-output-folder", "{problem}", "give `-o` a folder of its own")
CANNOT_WRITE = Code(
    "cannot-write", "the output could not be written: {reason}", "the last output is as it was"
)
OUTPUT_EDITED = Code(
    "output-edited",
    "`{file}` has been changed since it was built, and is replaced",
    "your version is kept as `{copy}`; to make a change last, make it in the pack",
    "warning",
)
NOTHING_SELECTED = Code(
    "nothing-selected", "no document or kind is called `{name}`", "{suggestion}"
)
