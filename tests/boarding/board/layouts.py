"""Writes layouts for tests, and builds them."""

from pathlib import Path
from textwrap import dedent

from deckwright.boarding.board.build import build_battlefield
from deckwright.boarding.board.grid import Edge, Grid, Sizes
from deckwright.boarding.board.pieces import PieceType, TerrainKit
from deckwright.boarding.documents.layout import Layout

CASES = Path(__file__).with_name("cases")
SIZES = Sizes(97, 12.5, 5.5, 25, 33, 14, 25, 40)
TYPES = (
    PieceType("A1", (False, False), False),
    PieceType("A2", (False, False), True),
    PieceType("A3", (True, False), False),
    PieceType("A4", (True, False), True),
    PieceType("B1", (False,), False),
    PieceType("B2", (True,), False),
    PieceType("B3", (True,), True),
)
HEAD = "kind: boarding/layout\nid: it\n"
PLENTY = "terrain: {boarding-set: 20}\n"


def kit(*counts):
    stock = tuple((one.code, count) for one, count in zip(TYPES, counts, strict=True))
    return TerrainKit(SIZES, TYPES, stock)


def all_edges(across=1, down=1):
    grid = Grid(across, down, SIZES)
    width, height = grid.last
    edges = (Edge(y, x, d) for y in range(height + 1) for x in range(width + 1) for d in (0, 1))
    return [edge._replace(down=bool(edge.down)) for edge in edges if grid.has_edge(edge)]


def plan_rows(marks=(), *, walls=(), across=1, down=1):
    """`marks` are by `(line, column)`; `walls` by edge, each `-`, `H` or `O`."""
    rows = [list(("    " if line % 2 else ".   ") * 8 * across) for line in range(14 * down - 1)]
    placed = {}
    for edge, mark in dict(walls).items():
        if edge.down:
            placed[2 * edge.y + 1, 4 * edge.x] = mark.replace("-", "|")
        else:
            placed[2 * edge.y, 4 * edge.x + 1] = f"-{mark}-"
    for (line, column), text in (placed | dict(marks)).items():
        rows[line][column : column + len(text)] = text
    return ["".join(row).rstrip(" ") for row in rows]


def with_plan(rows, more=""):
    """A layout whose plan starts on line 4, at column 3."""
    return HEAD + "plan: |\n" + "".join(f"  {row}\n" for row in rows) + dedent(more).lstrip("\n")


def planned(marks=(), more="", **options):
    return with_plan(plan_rows(marks, **options), more)


def listed(*pieces, more=""):
    """Each piece is written as `A3 2,1 4,1`. The first is on line 4."""
    lines = ["  - {{code: {}, from: [{}], to: [{}]}}\n".format(*one.split()) for one in pieces]
    return HEAD + ("pieces:\n" + "".join(lines) if lines else "pieces: []\n") + dedent(more)


def built(project):
    """The battlefield of a project's last layout."""
    battlefield = project.apply(build_battlefield, project.documents(Layout)[-1])
    assert battlefield, project.diagnostics()
    return battlefield


def only(result):
    (diagnostic,) = result.diagnostics
    return diagnostic
