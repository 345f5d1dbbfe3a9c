"""Says what a YAML parser's complaint means to an author."""

import re
from collections.abc import Sequence

import yaml

from deckwright.core import codes as core_codes
from deckwright.core import limits
from deckwright.core.diagnostics import Diagnostic
from deckwright.core.located import Span
from deckwright.source import codes

_VALUE = re.compile(r"\s*(?:- +)*(?:[\w.-]+ *: +|- +)(?P<value>\S.*)")
_KEY_WITHOUT_SPACE = re.compile(r"\s*(?:- +)?[\w-]+:\S")
_ALMOST_A_SEPARATOR = re.compile(r"[-_=*]{2,}\s*")
_BLOCK_START = re.compile(r".*: +[|>][-+\d]*\s*(#.*)?")
_FIELD = re.compile(r"\s*(- +)?[\w-]+ *:")
_LINE_UP = "line it up with the lines that it belongs with"


def explain(
    error: yaml.MarkedYAMLError, file: str, lines: Sequence[str], offset: int
) -> Diagnostic:
    """`offset` is the number of the file's lines above those that were parsed."""
    complaint = f"{error.context or ''} {error.problem or ''}"

    def place(mark: yaml.Mark | None) -> tuple[Span, str]:
        row = min(mark.line + offset if mark else offset, len(lines) - 1)
        column = min(mark.column if mark else 0, len(lines[row]))
        return Span(file, row + 1, column + 1, row + 1, column + 2), lines[row]

    def bad(span: Span, problem: str, repair: str) -> Diagnostic:
        return codes.BAD_YAML.at(span, problem=problem, repair=repair)

    span, line = place(error.problem_mark)
    start, start_line = place(error.context_mark or error.problem_mark)
    if "nesting" in complaint:
        what, limit = "the nesting of this value", f"{limits.NESTING} levels"
        return core_codes.OVER_LIMIT.at(span, what=what, limit=limit, repair="")
    if "escape" in complaint or "hexdecimal" in complaint:
        problem = "between double quotes, a backslash starts a code"
        return bad(span, problem, "use single quotes, or write `\\\\`")
    if "\t" in line[: len(line) - len(line.lstrip())] or "tab character" in complaint:
        return bad(span, "this line is indented with a tab", "indent with spaces instead of tabs")
    if "quoted scalar" in complaint:
        return bad(
            start, "this quote is never closed", "close it; for a quote mark, use the other kind"
        )
    at = start if "simple key" in complaint else span
    if _ends_a_block(lines, at.line - 1):
        repair = "indent every line below the `|` or `>`, and none by less than the first"
        return bad(at, "this line is not indented enough to belong to the block above", repair)
    if "unexpected ':'" in complaint:
        return bad(span, "this colon has no space after it", "write `key: value`")
    if "simple key" in complaint:
        if _ALMOST_A_SEPARATOR.fullmatch(start_line):
            return bad(start, "this line does not part two documents", "write exactly `---`")
        if _KEY_WITHOUT_SPACE.match(start_line):
            return bad(start, "this colon has no space after it", "write `key: value`")
        repair = "add `:` after a field's name; or indent the line, if it carries on the one above"
        return bad(start, "this line is neither a field nor part of one", repair)
    if cause := _needs_quotes(complaint, line, span.column - 1):
        return core_codes.NEEDS_QUOTES.at(span, cause=cause)
    if "flow" in complaint:
        bracket = start_line[start.column - 1 : start.column]
        if bracket in ("[", "{") and span.line > start.line:
            return bad(start, f"this `{bracket}` is never closed", "close it, or check the commas")
        repair = "part the items with commas, and put text in quotes"
        return bad(span, "this does not fit between the brackets", repair)
    above = next((row for row in reversed(range(span.line - 1)) if lines[row].strip()), None)
    if above is not None and _KEY_WITHOUT_SPACE.match(lines[above]) and ": " not in lines[above]:
        column = lines[above].index(":") + 1
        colon = Span(file, above + 1, column, above + 1, column + 1)
        return bad(colon, "this colon has no space after it", "write `key: value`")
    if "mapping values" in complaint and above is not None and _is_title(lines[above], line):
        title = Span(file, above + 1, 1, above + 1, len(lines[above]) + 1)
        return bad(title, "this line is not a field", "start it with `# ` if it is a note")
    if "mapping values" in complaint:
        repair = f"{_LINE_UP}; or put the text in quotes, if the colon is part of it"
        return bad(span, "this line looks like a field, but is indented as part of a value", repair)
    return bad(span, "this line does not fit with those above it", _LINE_UP)


def _ends_a_block(lines: Sequence[str], row: int) -> bool:
    """Whether a line that is no field follows a `|` or `>`, with no field between them."""
    if _FIELD.match(lines[row]) or _ALMOST_A_SEPARATOR.fullmatch(lines[row]):
        return False
    above = (lines[number] for number in reversed(range(row)))
    return bool(_BLOCK_START.fullmatch(next(filter(_FIELD.match, above), "")))


def _is_title(above: str, line: str) -> bool:
    return line[:1].isalpha() and ":" not in above and not above.startswith("#")


def _needs_quotes(complaint: str, line: str, column: int) -> str | None:
    written = _VALUE.match(line)
    if not written or column < written.start("value"):
        return None
    first = "*" if "alias" in complaint else written["value"][0]
    if first in "“‘«":
        return "curly quotes do not protect a colon, as straight quotes do"
    if first in "\"'":
        return "text that starts with a quote ends at the next one"
    if first == "`":
        return "text cannot start with a backtick as it stands"
    if first in "*&!%@|>?-,]}" or (first in "[{" and "flow" not in complaint):
        return f"text cannot start with `{first}` as it stands"
    if "mapping values" in complaint:
        return "a colon followed by a space cannot stand in text as it is"
    return None
