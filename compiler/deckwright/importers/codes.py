"""Problems with other programs' files."""

from deckwright.core.diagnostics import Code, ContentError
from deckwright.core.located import Span

CANNOT_IMPORT = Code("cannot-import", "this file cannot be imported: {problem}", "{repair}")
IMPORT_SLIP = Code("import-slip", "{where}: {problem}", "{repair}", "warning")
IMPORT_GUESSED = Code(
    "import-guessed",
    "an army list has no base sizes, so these are guessed: {guesses}",
    "measure your bases, and correct each `base` that is wrong",
    "warning",
)
IMPORTED_AS_TEXT = Code(
    "imported-as-text",
    "{what} printed, but the referee does not know {which}",
    "playtests go without {which}; write a rule as data to have it played",
    "warning",
)
CROWDED_UNIT = Code(
    "crowded-unit",
    "{unit} ({bases}) may fit in no entry zone, and would then never arrive",
    "{repair}",
    "warning",
)
LIST_OVER_POINTS = Code(
    "list-over-points",
    "this list costs {points} points, and a Boarding Patrol may cost {limit}",
    "remove lines from the roster's `units`; until then `build` refuses it",
    "warning",
)
NOT_IMPORTED = Code("not-imported", "{what} not imported: {reason}", "{repair}", "warning")
UNKNOWN_SELECTION = Code(
    "unknown-selection", "no Boarding detachment or faction is called `{name}`", "{suggestion}"
)


def refused(file: str, problem: str, repair: str, line: int = 1) -> ContentError:
    span = Span(file, line, 1, line, 1)
    return ContentError(CANNOT_IMPORT.at(span, problem=problem, repair=repair))
