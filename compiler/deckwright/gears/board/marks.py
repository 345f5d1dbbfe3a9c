"""Cuts a tile's plan into marks: what is drawn on each edge and in each square."""

from dataclasses import dataclass, field
from typing import NoReturn

from deckwright.core import codes as core_codes
from deckwright.core.diagnostics import ContentError, Diagnostic
from deckwright.core.fields import Verbatim
from deckwright.core.located import Span
from deckwright.core.spelling import DASHES, SPACES
from deckwright.gears.board import codes
from deckwright.gears.board.grid import Edge, Square

MOST_SQUARES = 12  # each way
_MOST_PROBLEMS = 12

# What word processors and forums make of a plan, one character for one.
_LOOK_ALIKES = str.maketrans(
    dict.fromkeys(SPACES + "\u2002", " ")
    | dict.fromkeys(DASHES + "─━_", "-")
    | dict.fromkeys("│┃¦", "|")
    | dict.fromkeys("┌┐└┘├┤┬┴┼", "+")
    | dict.fromkeys("═║", "=")
    | {"·": ".", "∗": "*", "˜": "~", "ˆ": "^", "←": "<", "→": ">", "↑": "^", "↓": "v"}
    | {"█": "#"}
)
_CORNERS = "+."
_ACROSS = {"   ": " ", "---": "|", "===": "=", "~~~": "~"} | {
    f"{side}{mark}{side}": mark
    for marks, sides in (("ex", "- "), ("^v", "~ "))
    for mark in marks
    for side in sides
}
_DOWN = " |=~<>ex"
_EXTRAS = "*@$"
_ACROSS_HINT = (
    "between two corners write `---` (wall), `===` (cover), `~~~`, `~^~` or `~v~` (elevation), "
    "`-E-` (entrance), `-X-` (exit) or three spaces"
)
_DOWN_HINT = (
    "between two squares write `|` (wall), `=` (cover), `~`, `<` or `>` (elevation), "
    "`E` (entrance), `X` (exit) or a space; or has this line slipped sideways?"
)
_SQUARE_HINT = (
    "a square holds its area's letter, with `*` (cover space), `@` (hole) or `$` (equipment); "
    "or `#` if it is solid"
)


@dataclass
class Marks:
    """A plan's marks, with a wall always written `|`. It knows where each stands in the file."""

    plan: Verbatim
    top: int
    left: int
    across: int
    down: int
    edges: dict[Edge, str] = field(default_factory=dict)
    squares: dict[Square, str] = field(default_factory=dict)  # floor only: three characters each

    def span(self, row: int, column: int, length: int = 1) -> Span:
        return self.plan.at_character(self.top + row, self.left + column, length)

    def edge_span(self, edge: Edge) -> Span:
        if edge.is_across:
            return self.span(edge.y, 2 * edge.x - 1, 3)
        return self.span(edge.y, 2 * edge.x)

    def square_span(self, square: Square, mark: str | None = None) -> Span:
        row, column = 2 * square[1] + 1, 4 * square[0] + 1
        if mark is None:
            return self.span(row, column, 3)
        return self.span(row, column + self.squares[square].index(mark))


def read_marks(plan: Verbatim) -> Marks:
    """Raises `ContentError` unless every character is understood."""
    marks, lines = _frame(plan)
    problems: list[Diagnostic] = []
    for row, line in enumerate(lines):
        read = _read_squares if row % 2 else _read_corners
        # After one wrong character, the rest of its line has often just slipped.
        if problem := read(marks, row, line):
            problems.append(problem)
    if problems:
        raise ContentError(*problems[:_MOST_PROBLEMS])
    return marks


def _frame(plan: Verbatim) -> tuple[Marks, list[str]]:
    """The plan's size, and its lines without their margin and all of one length."""
    lines = [line.rstrip() for line in plan.translate(_LOOK_ALIKES).split("\n")]
    drawn = [row for row, line in enumerate(lines) if line]
    if len(drawn) < 3 or plan.style == ">":
        _refuse(plan.span, "is not a drawing of several lines", "write it below `plan: |`")
    for row, line in enumerate(lines):
        if "\t" in line:
            _refuse(plan.at_character(row, line.index("\t")), "has a tab", "use spaces")
    top = drawn[0]
    lines = lines[top : drawn[-1] + 1]
    left = len(lines[0]) - len(lines[0].lstrip(" "))
    width = len(lines[0]) - left
    marks = Marks(plan, top, left, width // 4, len(lines) // 2)
    if max(marks.across, marks.down) > MOST_SQUARES:
        limit = f"{MOST_SQUARES} squares each way"
        repair = "split it into several tiles, and leave no blank lines in it"
        span = marks.span(0, 0, width)
        raise ContentError(core_codes.OVER_LIMIT.at(span, what="this", limit=limit, repair=repair))
    if len(lines) >= 5 and not any(lines[1::2]):
        _refuse(marks.span(1, 0), "has a blank line after each line", "remove the blank lines")
    if width < 5 or width % 4 != 1:
        repair = "draw the top edge in full, with a corner every fourth character: `+---+---+`"
        _refuse(marks.span(0, 0, width), "does not start with a whole line of corners", repair)
    if len(lines) % 2 == 0:
        repair = "lines of corners and lines of squares take turns; add the missing one"
        _refuse(marks.span(_out_of_turn(lines, left), 0, width), "lacks a line", repair)
    for row, line in enumerate(lines):
        if line[:left].strip():
            repair = "start it below the first line's corner"
            _refuse(plan.at_character(top + row, 0, left), "has a line that sticks out", repair)
    return marks, [line[left:].ljust(width) for line in lines]


def _out_of_turn(lines: list[str], left: int) -> int:
    """The first line of the wrong sort, or else the last line."""
    wrong = (
        row
        for row, line in enumerate(lines)
        if any(corner in line[left:] for corner in _CORNERS) == bool(row % 2)
    )
    return next(wrong, len(lines) - 1)


def _refuse(span: Span, problem: str, repair: str) -> NoReturn:
    raise ContentError(codes.TILE_PLAN_SHAPE.at(span, problem=problem, repair=repair))


def _read_corners(marks: Marks, row: int, line: str) -> Diagnostic | None:
    for x in range(marks.across + 1):
        corner, drawn = line[4 * x], line[4 * x + 1 : 4 * x + 4]
        # A corner may be left out, or be part of what runs through it.
        if corner not in _CORNERS + " -|=~":
            repair = "every fourth character of this line is a corner, `+` or `.`"
            return _wrong(marks, row, 4 * x, corner, "on a corner", repair)
        if x == marks.across:
            break
        if drawn.lower() not in _ACROSS:
            return _wrong(marks, row, 4 * x + 1, drawn, "on an edge", _ACROSS_HINT)
        if drawn.strip():
            marks.edges[Edge(2 * x + 1, row)] = _ACROSS[drawn.lower()]
    return _overhang(marks, row, line)


def _read_squares(marks: Marks, row: int, line: str) -> Diagnostic | None:
    for x in range(marks.across + 1):
        edge, drawn = line[4 * x], line[4 * x + 1 : 4 * x + 4]
        solid = "#" in line[max(0, 4 * x - 1) : 4 * x + 2].replace(edge, "", 1)
        if edge.lower() not in _DOWN and not (edge == "#" and solid):
            return _wrong(marks, row, 4 * x, edge, "on an edge", _DOWN_HINT)
        if edge not in " #":
            marks.edges[Edge(2 * x, row)] = edge.lower()
        if x < marks.across and (problem := _read_square(marks, (x, row // 2), drawn)):
            return problem
    return _overhang(marks, row, line)


def _read_square(marks: Marks, square: Square, drawn: str) -> Diagnostic | None:
    if set(drawn.strip()) == {"#"}:
        return None
    row, column = 2 * square[1] + 1, 4 * square[0] + 1
    for offset, mark in enumerate(drawn):
        is_extra = mark in _EXTRAS and mark not in drawn[:offset]
        if not (_is_letter(mark) or is_extra or mark == " "):
            repair = _slipped(offset) if mark in "|=~<>" and offset != 1 else _SQUARE_HINT
            return _wrong(marks, row, column + offset, mark, "in this square", repair)
    letters = [mark for mark in drawn if _is_letter(mark)]
    if len(letters) != 1:
        count = "more than one letter" if letters else "no letter"
        return codes.SQUARE_WITHOUT_AREA.at(marks.square_span(square), count=count)
    marks.squares[square] = drawn.lower()
    return None


def _slipped(offset: int) -> str:
    """For the mark of an edge, at the first or the last character of a square."""
    return f"an edge stands below a corner: {'add' if offset else 'remove'} a space before it"


def _is_letter(mark: str) -> bool:
    return mark.isascii() and mark.isalpha()


def _overhang(marks: Marks, row: int, line: str) -> Diagnostic | None:
    width = 4 * marks.across + 1
    if len(line) == width:
        return None
    return codes.TILE_PLAN_SHAPE.at(
        marks.span(row, width, len(line) - width),
        problem="has a line that is longer than its first",
        repair="a tile is a rectangle: fill what is not floor with `#`",
    )


def _wrong(marks: Marks, row: int, column: int, drawn: str, place: str, repair: str) -> Diagnostic:
    shown = f"`{drawn}`" if drawn.isprintable() else "an invisible character"
    span = marks.span(row, column, len(drawn))
    return codes.UNKNOWN_TILE_MARK.at(span, mark=shown, place=place, repair=repair)
