"""Reads the marks of a plan."""

import unicodedata
from string import ascii_lowercase

from deckwright.boarding.board import codes
from deckwright.boarding.board.grid import ZONES_ACROSS, ZONES_DOWN, Edge, Point
from deckwright.boarding.board.plans.plan_text import ZONE_WIDTH, PlanText
from deckwright.boarding.board.plans.sketch import Sketch, Stretch
from deckwright.core.diagnostics import ContentError, Diagnostic

_DIGITS = frozenset("123456789")
_LETTERS = frozenset(ascii_lowercase)
_STRETCHES: dict[str, Stretch] = {"H": "closed", "h": "closed", "O": "open", "o": "open"}
_MARKS = frozenset(" .+-|~") | _DIGITS | _LETTERS | set(_STRETCHES)
_MEANT = {
    "|": "│┃║¦!I/\\",
    "---": "─━═_=",
    "+": "┼├┤┬┴┌┐└┘╬*#",
    ".": "·•,:",
    "x": "X×",
    "O": "0",
}
_TAKES = {
    "on a vertex": "a vertex takes `.`, `+`, `x` or a marker's digit",
    "on an edge across": "between two vertices write `---`, `-H-`, `-O-`, a digit or nothing",
    "on an edge down": "an edge down takes `|`, `H`, `O` or a digit; a letter goes inside a zone",
    "inside a zone": "a zone takes letters and digits; a wall goes straight below a vertex",
    "on the seam": "the seam is not a zone and no piece crosses it: it takes `~` or a digit",
    "beyond the last board": "remove it, or move this line to the left",
}


class _Misplaced(Exception):
    """All that follows it in its line is probably out of step too."""

    def __init__(self, column: int, place: str, length: int = 1) -> None:
        self.column, self.place, self.length = column, place, length


def read_plan(text: PlanText) -> Sketch:
    """Raises `ContentError` with every wrong line."""
    reader = _Reader(text)
    for line in range(len(text.rows)):
        reader.read_line(line)
    if reader.problems:
        raise ContentError(*reader.problems)
    return reader.sketch


class _Reader:
    def __init__(self, text: PlanText) -> None:
        self.text = text
        self.sketch = Sketch()
        self.problems: list[Diagnostic] = []
        self.line = 0
        self.marks = ""

    def read_line(self, line: int) -> None:
        self.line = line
        row = self.text.rows[line]
        unknown = [column for column, mark in enumerate(row.marks) if mark not in _MARKS]
        if unknown:
            firsts = {row.marks[column]: column for column in reversed(unknown)}
            self.problems += map(self._unknown, sorted(firsts.values())[:3])
            return
        self.marks = row.marks.ljust(self.text.width + ZONE_WIDTH)
        try:
            for column in range(0, self.text.width, ZONE_WIDTH):
                self._read_grid_line(column)
                if column + 1 < self.text.width:
                    self._read_between(column + 1)
            if beyond := self.marks[self.text.width :].lstrip():
                raise _Misplaced(len(self.marks) - len(beyond), "beyond the last board")
        except _Misplaced as misplaced:
            self.problems.append(self._misplaced(misplaced))

    @property
    def _is_seam_line(self) -> bool:
        return self.line / 2 % (ZONES_DOWN + 1) > ZONES_DOWN

    def _read_grid_line(self, column: int) -> None:
        """The character of a vertex, or of the edge below it."""
        mark, x, y = self.marks[column], column // ZONE_WIDTH, self.line // 2
        if mark == " ":
            return
        if mark in _DIGITS:
            self._marker(column, (x, self.line / 2))
        elif self._is_seam_line:
            if mark != "~":
                raise _Misplaced(column, "on the seam")
        elif self.line % 2:
            if mark != "|" and mark not in _STRETCHES:
                raise _Misplaced(column, "on an edge down")
            span = self.text.span(self.line, column)
            self.sketch.walls[Edge(y, x, down=True)] = _STRETCHES.get(mark, "wall"), span
        elif mark == "x":
            self.sketch.wall_ends[x, y] = self.text.span(self.line, column)
        elif mark not in ".+":
            raise _Misplaced(column, "on a vertex")

    def _read_between(self, start: int) -> None:
        """The three characters of an edge across, a zone or a seam."""
        x, y = start // ZONE_WIDTH, self.line // 2
        on_seam = self._is_seam_line or x % (ZONES_ACROSS + 1) == ZONES_ACROSS
        if not on_seam and self.line % 2 == 0:
            self._read_edge(start, Edge(y, x, down=False))
            return
        for column, mark in enumerate(self.marks[start : start + 3], start):
            if mark in _DIGITS:
                self._marker(column, (x + 0.5, self.line / 2))
            elif mark in _LETTERS and not on_seam:
                span = self.text.span(self.line, column)
                self.sketch.regions.setdefault(mark, {})[x, y] = span
            elif mark != " " and not (on_seam and mark == "~"):
                raise _Misplaced(column, "on the seam" if on_seam else "inside a zone")

    def _read_edge(self, start: int, edge: Edge) -> None:
        marks = self.marks[start : start + 3]
        left, middle, right = marks[0], marks[1], marks[2]
        if left == right == "-" and (middle == "-" or middle in _STRETCHES or middle in _DIGITS):
            span = self.text.span(self.line, start, 3)
            self.sketch.walls[edge] = _STRETCHES.get(middle, "wall"), span
        elif not (left == right == " " and (middle == " " or middle in _DIGITS)):
            first = start + len(marks) - len(marks.lstrip())
            raise _Misplaced(first, "on an edge across", len(marks.strip()))
        if middle in _DIGITS:
            self._marker(start + 1, edge.middle)

    def _marker(self, column: int, at: Point) -> None:
        name, span = self.marks[column], self.text.span(self.line, column)
        if name in self.sketch.markers:
            problem = f"marker `{name}` is on the plan twice"
            twice = codes.NAME_TAKEN.at(span, problem=problem, repair="give each its own digit")
            self.problems.append(twice.see_also(self.sketch.markers[name][1], "the first one"))
        else:
            self.sketch.markers[name] = at, span

    def _unknown(self, column: int) -> Diagnostic:
        mark = self.text.rows[self.line].marks[column]
        meant = next((plain for plain, alike in _MEANT.items() if mark in alike), None)
        if meant:
            repair = f"did you mean `{meant}`?"
        elif mark.lower() in _LETTERS:
            repair = f"a region's letter is in lower case: `{mark.lower()}`"
        else:
            repair = "the marks are `. + x --- | H O ~`, digits from 1 and lower-case letters"
        visible = mark.isprintable() and not unicodedata.combining(mark)
        shown = f"`{mark}`" if visible else f"the character U+{ord(mark):04X}"
        span = self.text.span(self.line, column)
        return codes.PLAN_UNKNOWN_MARK.at(span, mark=shown, repair=repair)

    def _misplaced(self, misplaced: _Misplaced) -> Diagnostic:
        row, column = self.text.rows[self.line], misplaced.column
        repair = _TAKES[misplaced.place]
        if any(dash in row.typed for dash in "–—"):
            repair = "a word processor may have joined hyphens into a dash: type `---` again"
        elif self.marks[column] in ".+|" and (shift := (column + 1) % ZONE_WIDTH - 1) in (-1, 1):
            repair = f"move it one character to the {'left' if shift > 0 else 'right'}"
        return codes.PLAN_MISPLACED_MARK.at(
            self.text.span(self.line, column, misplaced.length),
            mark=self.marks[column : column + misplaced.length],
            place=misplaced.place,
            repair=repair,
        )
