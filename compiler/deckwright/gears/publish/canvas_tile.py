"""A tile in the editor."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Any

from deckwright.core.canvas import Canvas, Stroke
from deckwright.core.context import Context
from deckwright.core.edits import Edit, EditError, Set
from deckwright.core.words import Words
from deckwright.gears.board import canvas
from deckwright.gears.board.board import Board
from deckwright.gears.board.canvas import Drawing
from deckwright.gears.board.grid import Edge
from deckwright.gears.board.marks import MOST_SQUARES, read_marks
from deckwright.gears.board.shapes import shape_of
from deckwright.gears.documents.tile import Tile

_BORDERS = {"wall": canvas.WALL, "cover": canvas.COVER, "elevation": canvas.ELEVATION}
_DOORWAYS = {"entrance": canvas.ENTRANCE, "exit": canvas.EXIT}
_TOKENS = {"space": canvas.SPACE, "hole": canvas.HOLE, "equipment": canvas.EQUIPMENT}
_ARROWS = {"^": (0, -1), ">": (1, 0), "v": (0, 1), "<": (-1, 0)}
_NAMES = {mark: name for name, mark in (_BORDERS | _DOORWAYS | _TOKENS).items()}


@dataclass(frozen=True)
class TileCanvas(Canvas):
    document: Tile
    context: Context

    def picture(self, words: Words) -> Mapping[str, Any]:
        plan, spots = self.document.plan, []
        if plan:
            marks = read_marks(plan)
            spots += [(marks.square_span((x, y)), (x + 0.5, y + 0.5)) for x, y in marks.squares]
            doors = (edge for edge, mark in marks.edges.items() if mark != canvas.WALL)
            spots += [(marks.edge_span(edge), (edge.x / 2, edge.y / 2)) for edge in doors]
        return {
            "type": "tile",
            "largest": MOST_SQUARES,
            "plan": plan_of(self.document),
            "spots": [(span.line, span.column, span.end_column, at) for span, at in spots],
        }

    def draw(self, stroke: Stroke) -> Sequence[Edit]:
        if self.document.plan is None:
            return [Set(("plan",), Drawing.first().text())]
        marks = read_marks(self.document.plan)
        return [Set(("plan",), _drawn_on(Drawing.of(marks), stroke).text_over(marks))]

    def answer(self, stroke: Stroke) -> Mapping[str, Any]:
        """What follows from the drawing, for each area."""
        shape = shape_of(self.document, self.context)
        board, letters = Board().with_level([shape]), shape.letters
        areas = {
            letters[area]: {
                "moves": sorted(letters[other] for other in board.steps[area]),
                "sees": [
                    letters[other]
                    for other in board.areas
                    if other != area and board.sight(area, None, other, None)
                ],
            }
            for area in board.areas
        }
        return {"areas": areas}


def plan_of(tile: Tile) -> dict[str, Any] | None:
    """Squares are given by their centre and edges by their middle, counted in squares."""
    if tile.plan is None:
        return None
    drawing = Drawing.of(read_marks(tile.plan))
    return {
        "across": drawing.across,
        "down": drawing.down,
        "squares": [
            {"at": (x + 0.5, y + 0.5), "area": marks[0], "tokens": [_NAMES[m] for m in marks[1:]]}
            for (x, y), marks in drawing.squares.items()
        ],
        "edges": [
            {"at": (x / 2, y / 2), "is": _NAMES.get(mark, "elevation"), "arrow": _ARROWS.get(mark)}
            for (x, y), mark in drawing.edges.items()
        ],
    }


def _drawn_on(drawing: Drawing, stroke: Stroke) -> Drawing:
    tool = stroke.tool
    squares = [(math.floor(x), math.floor(y)) for x, y in stroke.at if x % 1 == y % 1 == 0.5]
    edges = [Edge(round(2 * x), round(2 * y)) for x, y in stroke.at if {x % 1, y % 1} == {0, 0.5}]
    if tool == "size" and len(stroke.sizes) == 2:
        return drawing.resized(*map(round, stroke.sizes))
    if tool == "area" and stroke.name in set(ascii_lowercase):
        drawing.paint(squares, stroke.name)
    elif tool == "solid":
        drawing.paint(squares, None)
    elif tool in _BORDERS:
        drawing.border(edges, _BORDERS[tool])
    elif tool in _DOORWAYS:
        drawing.open_doorway(edges, _DOORWAYS[tool])
    elif tool == "arrow" and edges:
        drawing.turn_arrow(edges[0])
    elif tool in _TOKENS and squares:
        drawing.toggle(squares[0], _TOKENS[tool])
    elif tool == "erase":
        drawing.border(edges, None)
        for square in squares:
            drawing.clear(square)
    else:
        raise EditError("no-such-tool")
    return drawing
