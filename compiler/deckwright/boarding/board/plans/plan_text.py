"""The text of a plan, as people paste it, made into rows of marks of a known size."""

from collections import Counter
from dataclasses import dataclass

from deckwright.boarding.board import codes
from deckwright.boarding.board.grid import ZONES_ACROSS, ZONES_DOWN
from deckwright.core import codes as core_codes
from deckwright.core import limits
from deckwright.core.diagnostics import ContentError, Diagnostic
from deckwright.core.english import counted
from deckwright.core.located import Scalar, Span
from deckwright.core.spelling import plain_typing

ZONE_WIDTH = 4
# A board and the seam after it. The last board has no seam.
BOARD_WIDTH = ZONE_WIDTH * (ZONES_ACROSS + 1)
BOARD_HEIGHT = 2 * (ZONES_DOWN + 1)
_SEAM_WIDTH = ZONE_WIDTH - 1
_LONGEST_LINE = 4 * BOARD_WIDTH * limits.BOARDS_EACH_WAY


@dataclass(frozen=True)
class Row:
    """One line, without invisible characters, and with plain dashes and spaces."""

    marks: str
    typed: str
    number: int  # in the plan as typed
    columns: tuple[int, ...]  # of each mark, as typed


@dataclass(frozen=True)
class PlanText:
    source: Scalar
    rows: tuple[Row, ...]
    across: int
    down: int

    @property
    def width(self) -> int:
        return self.across * BOARD_WIDTH - _SEAM_WIDTH

    def span(self, line: int, column: int, length: int = 1) -> Span:
        row = self.rows[line]
        last = min(column + length, len(row.columns)) - 1
        start = row.columns[min(column, last)]
        return self.source.at_character(row.number, start, row.columns[last] + 1 - start)


def read_text(plan: Scalar, key: Span) -> PlanText:
    """Raises `ContentError` unless the plan is a whole number of boards."""
    lines = [line.rstrip() for line in plan.rstrip().split("\n")]
    first = next((number for number, line in enumerate(lines) if plain_typing(line)), 0)
    longest = max(map(len, lines))
    if len(lines) - first > limits.BOARDS_EACH_WAY * BOARD_HEIGHT or longest > _LONGEST_LINE:
        raise ContentError(_too_large(key))
    for number, line in enumerate(lines):
        if "\t" in line:
            raise ContentError(codes.PLAN_TAB.at(plan.at_character(number, line.index("\t"))))
    rows = [_row(line, number) for number, line in enumerate(lines[first:], first)]
    while rows and not rows[-1].marks:
        rows.pop()
    down = _boards_down(rows, plan, key)
    _refuse_shifted_top(rows, plan)
    return PlanText(plan, tuple(rows), _boards_across(rows, key), down)


def _row(line: str, number: int) -> Row:
    marks = (" " if mark.isspace() else plain_typing(mark) for mark in line)
    visible = [(column, mark) for column, mark in enumerate(marks) if mark]
    text = "".join(mark for _, mark in visible).rstrip()
    return Row(text, line, number, tuple(column for column, _ in visible[: len(text)]))


def _boards_down(rows: list[Row], plan: Scalar, key: Span) -> int:
    """Half of a symmetric plan may end with its seam."""
    ends_in_seam = bool(rows) and set(rows[-1].marks) <= set("~ 123456789")
    boards, over = divmod(len(rows) + 1, BOARD_HEIGHT)
    if boards and (over == 0 or (over == 1 and ends_in_seam)):
        return boards
    problem = f"this plan has {counted(len(rows), 'line')}; one board takes {BOARD_HEIGHT - 1}"
    problem += f" and two take {2 * BOARD_HEIGHT - 1}"
    if plan.style in ("", ">") and plan.span.end_line > plan.span.line:
        repair = "start it with `plan: |`, which keeps its lines as they are"
    else:
        repair = _break_in_the_rhythm(rows, plan) or (
            f"a board is {ZONES_DOWN + 1} lines of vertices with a line of zones, "
            "even an empty one, between each two; the seam is one more line"
        )
    raise ContentError(codes.PLAN_SIZE.at(key, problem=problem, repair=repair))


def _break_in_the_rhythm(rows: list[Row], plan: Scalar) -> str:
    """Lines of vertices and lines of zones take turns; says where they first do not."""
    for line, row in enumerate(rows):
        has_vertices = sum(mark in ".+" for mark in row.marks) > 2
        if has_vertices == (line % 2 == 1) and plan.style == "|":
            number = plan.at_character(row.number, 0).line
            if has_vertices:
                return f"a line of zones, even an empty one, must come before line {number}"
            return f"line {number} should be a line of vertices"
    return ""


def _refuse_shifted_top(rows: list[Row], plan: Scalar) -> None:
    """YAML measures a block from its first line, so that one alone can shift all the others."""
    top, *others = (row.marks for row in rows[::2])
    shift = len(others[0]) - len(top)
    if shift > 0 and all(
        len(row) == len(top) + shift == len(row.lstrip()) + shift for row in others
    ):
        problem = "the first line of this plan starts to the left of the others"
        repair = f"move it {counted(shift, 'character')} to the right"
        span = plan.at_character(rows[0].number, 0)
        raise ContentError(codes.PLAN_SIZE.at(span, problem=problem, repair=repair))


def _boards_across(rows: list[Row], key: Span) -> int:
    lengths = Counter(len(row.marks) for row in rows[::2] if row.marks)
    whole = [length for length in lengths if (length + _SEAM_WIDTH) % BOARD_WIDTH == 0]
    if not whole:
        usual = lengths.most_common(1)[0][0]
        problem = f"this plan is {usual} characters wide; one board takes "
        problem += f"{BOARD_WIDTH - _SEAM_WIDTH} and two take {2 * BOARD_WIDTH - _SEAM_WIDTH}"
        repair = (
            f"a board has {ZONES_ACROSS + 1} vertices across, with 3 characters between each two"
        )
        raise ContentError(codes.PLAN_SIZE.at(key, problem=problem, repair=repair))
    across = (max(whole) + _SEAM_WIDTH) // BOARD_WIDTH
    if across > limits.BOARDS_EACH_WAY:
        raise ContentError(_too_large(key))
    return across


def _too_large(key: Span) -> Diagnostic:
    limit = f"{limits.BOARDS_EACH_WAY} boards each way"
    return core_codes.OVER_LIMIT.at(key, what="this plan", limit=limit, repair="")
