"""A tile's plan as the editor draws on it. It may be unplayable on the way: `check` says why."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product

from deckwright.core.edits import EditError
from deckwright.gears.board.grid import HEADINGS, Edge, Square
from deckwright.gears.board.marks import MOST_SQUARES, Marks

WALL, COVER, ELEVATION, ENTRANCE, EXIT = "|", "=", "~", "e", "x"
SPACE, HOLE, EQUIPMENT = "*", "@", "$"
_ACROSS = {"": "   ", WALL: "---", COVER: "===", "^": "~^~", "v": "~v~", ELEVATION: "~~~"}
_SIDE_OF_A_NEW_TILE = 5


@dataclass
class Drawing:
    across: int
    down: int
    squares: dict[Square, str]  # floor only: its letter, then its other marks
    edges: dict[Edge, str]

    @classmethod
    def of(cls, marks: Marks) -> "Drawing":
        squares = {
            square: "".join(sorted(drawn.replace(" ", ""), key=lambda mark: not mark.isalpha()))
            for square, drawn in marks.squares.items()
        }
        return cls(marks.across, marks.down, squares, dict(marks.edges))

    @classmethod
    def first(cls) -> "Drawing":
        """The plainest tile that can be played."""
        side, middle = _SIDE_OF_A_NEW_TILE, _SIDE_OF_A_NEW_TILE // 2
        doors = {Edge(side, 0): EXIT, Edge(side, 2 * side): ENTRANCE}
        drawing = cls(side, side, dict.fromkeys(product(range(side), range(side)), "a"), doors)
        drawing.toggle((middle, middle), HOLE)
        drawing._wall_in(drawing.squares)
        return drawing

    def paint(self, squares: Iterable[Square], letter: str | None) -> None:
        """None makes them solid. Floor that was solid loses the walls that this gave it."""
        squares = [square for square in squares if self._holds(square)]
        for square in squares:
            if letter is None:
                self.squares.pop(square, None)
                continue
            if square not in self.squares:
                for edge in self._inner_edges(square):
                    self.edges.pop(edge, None)
            self.squares[square] = letter + self.squares.get(square, "")[1:]
        self._wall_in(squares)

    def border(self, edges: Iterable[Edge], mark: str | None) -> None:
        """Between two squares of floor. None takes away what is there, and walls up a doorway."""
        for edge in edges:
            if self._is_inner(edge):
                self.edges.pop(edge, None)
                self.edges |= {edge: mark} if mark else {}
            elif mark in (None, WALL) and edge in self.edges:
                self.edges[edge] = WALL

    def turn_arrow(self, edge: Edge) -> None:
        """One way, then the other, then none."""
        if not self._is_inner(edge):
            raise EditError("needs-floor")
        first, second = "^v" if edge.is_across else "><"
        self.edges[edge] = {first: second, second: ELEVATION}.get(self.edges.get(edge, ""), first)

    def open_doorway(self, edges: Iterable[Edge], mark: str) -> None:
        """There is one entrance and one exit, so the old one is walled up."""
        on_the_rim = [
            edge
            for edge in edges
            if any(square in self.squares for square in edge.squares)
            and not all(map(self._holds, edge.squares))
        ]
        if not on_the_rim:
            raise EditError("needs-rim")
        self.edges |= {edge: WALL for edge, drawn in self.edges.items() if drawn == mark}
        self.edges |= dict.fromkeys(on_the_rim, mark)

    def toggle(self, square: Square, mark: str) -> None:
        drawn = self.squares.get(square)
        if drawn is None:
            raise EditError("needs-floor")
        if mark not in drawn and len(drawn) == 3:
            raise EditError("square-full")
        if mark == EQUIPMENT:
            self.squares = {at: marks.replace(mark, "") for at, marks in self.squares.items()}
        self.squares[square] = drawn.replace(mark, "") if mark in drawn else drawn + mark

    def clear(self, square: Square) -> None:
        if square in self.squares:
            self.squares[square] = self.squares[square][0]

    def resized(self, across: int, down: int) -> "Drawing":
        """The last row and column are repeated or cut off. Doorways stay on their side."""
        if not (1 <= across <= MOST_SQUARES and 1 <= down <= MOST_SQUARES):
            raise EditError("tile-size")
        drawing = Drawing(across, down, {}, {})
        for x, y in product(range(across), range(down)):
            nearest = min(x, self.across - 1), min(y, self.down - 1)
            if drawn := self.squares.get(nearest):
                drawing.squares[x, y] = drawn if nearest == (x, y) else drawn[0]
        for edge, mark in self.edges.items():
            if self._is_inner(edge) and drawing._is_inner(edge):
                drawing.edges[edge] = mark
            elif mark in (ENTRANCE, EXIT):
                x = 2 * across if edge.x == 2 * self.across else min(edge.x, 2 * across - 1)
                y = 2 * down if edge.y == 2 * self.down else min(edge.y, 2 * down - 1)
                drawing.edges[Edge(x, y)] = mark
        drawing._wall_in(drawing.squares)
        return drawing

    def text(self) -> str:
        return "".join(row.rstrip() + "\n" for row in self._rows())

    def text_over(self, marks: Marks) -> str:
        """The plan that `marks` was read from, with only those characters changed that must."""
        old = Drawing.of(marks)
        if (old.across, old.down) != (self.across, self.down):
            return self.text()
        lines = marks.plan.split("\n")
        for row, (before, after) in enumerate(zip(old._rows(), self._rows(), strict=True)):
            if before == after:
                continue
            line = list(lines[marks.top + row].ljust(marks.left + len(after)))
            for column in range(0, len(after), 4):
                for start, end in ((column, column + 1), (column + 1, column + 4)):
                    if before[start:end] != after[start:end]:
                        line[marks.left + start : marks.left + end] = after[start:end]
                # A `#` that joined two solid squares cannot stay beside floor.
                if line[marks.left + column] == "#":
                    line[marks.left + column] = after[column]
            lines[marks.top + row] = "".join(line).rstrip()
        return "\n".join(lines)

    def _rows(self) -> list[str]:
        rows = []
        for y in range(2 * self.down + 1):
            cells = (self._cell(x, y) for x in range(2 * self.across + 1))
            rows.append("".join(cells))
        return rows

    def _cell(self, x: int, y: int) -> str:
        """By its place in half squares."""
        mark = self.edges.get(Edge(x, y), "")
        if x % 2 and y % 2:
            drawn = self.squares.get((x // 2, y // 2), "#")
            return f"{drawn[2:]:1}{drawn[:2]:2}"
        if x % 2:
            return _ACROSS.get(mark, f"-{mark.upper()}-")
        if y % 2:
            return mark.upper() or " "
        around = (self.edges.get(Edge(x + dx, y + dy)) for dx, dy in HEADINGS)
        return "+" if {WALL, ENTRANCE, EXIT}.intersection(around) else "."

    def _holds(self, square: Square) -> bool:
        return 0 <= square[0] < self.across and 0 <= square[1] < self.down

    def _is_inner(self, edge: Edge) -> bool:
        return all(square in self.squares for square in edge.squares)

    def _inner_edges(self, square: Square) -> list[Edge]:
        edges = (Edge.of(square, heading) for heading in HEADINGS)
        return [edge for edge in edges if all(map(self._holds, edge.squares))]

    def _wall_in(self, squares: Iterable[Square]) -> None:
        """Draws the walls that the rim and solid squares imply."""
        for edge in {Edge.of(square, way) for square in squares for way in HEADINGS}:
            floors = sum(square in self.squares for square in edge.squares)
            is_on_the_rim = not all(map(self._holds, edge.squares))
            if floors == 1 and is_on_the_rim:
                self.edges.setdefault(edge, WALL)
            elif floors == 1 or is_on_the_rim:
                self.edges[edge] = WALL
            elif floors == 0:
                self.edges.pop(edge, None)
