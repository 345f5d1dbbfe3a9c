"""Tiles for tests: from a drawing, or made at random."""

from textwrap import dedent

from deckwright.core.fields import Verbatim
from deckwright.core.located import NOWHERE
from deckwright.gears.board.plan import read_plan
from deckwright.gears.board.shapes import Shape


def shape(plan, id="t"):
    return Shape(id, read_plan(Verbatim.at(dedent(plan), NOWHERE, "|")))


def tile_yaml(plan, id="t"):
    lines = "".join(f"  {line}\n" for line in dedent(plan).strip("\n").split("\n"))
    return f"kind: gears/tile\nid: {id}\nplan: |\n{lines}"


def random_plan(random, across, down):
    """Squares are areas of their own, so that any walls make a sound tile."""
    rows = [[" "] * (4 * across + 1) for _ in range(2 * down + 1)]

    def draw(x, y, mark):
        if y % 2:
            rows[y][2 * x] = mark
        else:
            rows[y][2 * x - 1 : 2 * x + 2] = {"|": "---", "=": "==="}.get(mark, f"-{mark}-")

    for y in range(down + 1):
        rows[2 * y][::4] = "+" * (across + 1)
    for x in range(across):
        for y in range(down):
            rows[2 * y + 1][4 * x + 2] = chr(ord("a") + y * across + x)
            for edge, inside in (((2 * x, 2 * y + 1), x), ((2 * x + 1, 2 * y), y)):
                mark = random.choice("     ||=") if inside else " "
                if mark != " ":
                    draw(*edge, mark)
                if mark == "=":
                    rows[2 * y + 1][4 * x + 3] = "*"
    rim = [(2 * x + 1, y) for x in range(across) for y in (0, 2 * down)]
    rim += [(x, 2 * y + 1) for y in range(down) for x in (0, 2 * across)]
    entrance, way_out = random.sample(rim, 2)
    draw(*entrance, "E")
    draw(*way_out, "X")
    # An exit on the top edge is two squares wide where it can be, and those are one area.
    x, y = way_out
    if not y and x + 2 < 2 * across and (x + 2, 0) != entrance and rows[1][2 * x + 2] != "|":
        draw(x + 2, 0, "X")
        rows[1][2 * x + 4] = rows[1][2 * x]
    return "\n".join("".join(row) for row in rows)
