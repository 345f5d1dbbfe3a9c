"""A plan's characters, to be changed one thing at a time."""

from collections.abc import Iterable
from string import digits

from deckwright.boarding.board.grid import ZONES_ACROSS, ZONES_DOWN, Edge, Point, Vertex, Zone
from deckwright.boarding.board.plans.plan_text import (
    BOARD_HEIGHT,
    BOARD_WIDTH,
    ZONE_WIDTH,
    PlanText,
)
from deckwright.boarding.board.plans.sketch import Stretch
from deckwright.core.edits import EditError

_ACROSS = {"wall": "---", "closed": "-H-", "open": "-O-", None: "   "}
_DOWN = {"wall": "|", "closed": "H", "open": "O", None: " "}


class Marks:
    """Lines that do not change stay as they were typed."""

    def __init__(self, across: int, down: int, typed: PlanText | None = None) -> None:
        self._width = across * BOARD_WIDTH - (ZONE_WIDTH - 1)
        self._height = down * BOARD_HEIGHT - 1
        self._typed = typed
        # One line more than the boards take, for the seam below half of a plan.
        self._rows = [
            [self._blank(line, column) for column in range(self._width)]
            for line in range(self._height + 1)
        ]
        for line, row in enumerate(typed.rows if typed else ()):
            self._rows[line] = list(row.marks.ljust(self._width))

    def text(self) -> str:
        rows = ["".join(row).rstrip() for row in self._rows]
        typed = self._typed.rows if self._typed else ()
        if len(typed) <= self._height and not set(rows[-1]) & set(digits):
            rows.pop()
        for line, row in enumerate(typed):
            if rows[line] == row.marks:
                rows[line] = self._typed.source.split("\n")[row.number] if self._typed else ""
        return "\n" * (typed[0].number if typed else 0) + "\n".join(rows) + "\n"

    def set_edge(self, edge: Edge, stretch: Stretch | None) -> None:
        line, column = _place_of(edge.middle)
        if edge.down:
            self._rows[line][column] = _DOWN[stretch]
        else:
            self._rows[line][column - 1 : column + 2] = _ACROSS[stretch]

    def set_vertex(self, vertex: Vertex, mark: str) -> None:
        """Only a wall end takes the place of a marker."""
        line, column = _place_of(vertex)
        if mark == "x" or not self._rows[line][column].isdigit():
            self._rows[line][column] = mark

    def has_digit(self, digit: str) -> bool:
        return any(digit in row for row in self._rows)

    def lift_digit(self, digit: str, walled: Iterable[Vertex]) -> None:
        for line, row in enumerate(self._rows):
            if digit in row:
                column = row.index(digit)
                row[column] = self._blank(line, column)
                if row[column] == "." and (column // ZONE_WIDTH, line // 2) in walled:
                    row[column] = "+"
                elif row[column] == " " and row[column - 1 : column] == ["-"]:
                    row[column] = "-"

    def put_digit(self, digit: str, at: Point) -> bool:
        """False where the plan has no room for it."""
        line, column = _place_of(at)
        is_on_the_grid = (2 * at[0]) % 1 == (2 * at[1]) % 1 == 0
        if len(digit) != 1 or digit not in digits[1:] or not is_on_the_grid:
            return False
        if line >= len(self._rows) or column >= self._width:
            return False
        is_in_a_square = at[0] % 1 == at[1] % 1 == 0.5
        columns = (column, column + 1, column - 1) if is_in_a_square else (column,)
        return self._put(digit, line, columns, " .+-~")

    def set_letter(self, letter: str, zone: Zone, is_there: bool) -> None:
        line, middle = _place_of((zone[0] + 0.5, zone[1] + 0.5))
        columns = (middle, middle - 1, middle + 1)
        for column in columns:
            if self._rows[line][column] == letter:
                self._rows[line][column] = " "
        if is_there and not self._put(letter, line, columns, " "):
            raise EditError("zone-full")

    def _put(self, mark: str, line: int, columns: Iterable[int], over: str) -> bool:
        column = next((column for column in columns if self._rows[line][column] in over), None)
        if column is not None:
            self._rows[line][column] = mark
        return column is not None

    @staticmethod
    def _blank(line: int, column: int) -> str:
        if line % BOARD_HEIGHT > 2 * ZONES_DOWN:
            return "~"
        if column % BOARD_WIDTH == ZONE_WIDTH * ZONES_ACROSS + ZONE_WIDTH // 2:
            return "~"
        return "." if line % 2 == 0 and column % ZONE_WIDTH == 0 else " "


def _place_of(point: Point) -> tuple[int, int]:
    """Its line and column."""
    return round(2 * point[1]), round(ZONE_WIDTH * point[0])
