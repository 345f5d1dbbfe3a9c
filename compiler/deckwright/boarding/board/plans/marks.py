"""Finds and changes single marks of a plan, and leaves every other character as it was typed."""

from collections.abc import Mapping
from itertools import count, islice
from typing import Literal

from deckwright.boarding.board.grid import Point
from deckwright.boarding.board.plans.plan_text import ZONE_WIDTH, PlanText
from deckwright.core.located import Span
from deckwright.core.spelling import plain_typing

# What stands on an edge, or on a vertex.
Mark = Literal["wall", "closed", "open", "nothing", "pillar", "wall-end"]

_ACROSS = {"wall": "---", "closed": "-H-", "open": "-O-", "nothing": "   "}
_SINGLE = {"wall": "|", "closed": "H", "open": "O", "nothing": " ", "pillar": "+", "wall-end": "x"}


def mark_span(text: PlanText, at: Point) -> Span:
    """Where a vertex or the edge with that middle is drawn, or would be."""
    row = text.rows[round(2 * at[1])]
    columns = _columns(row.typed, at)
    return text.source.at_character(row.number, columns[0], columns[-1] + 1 - columns[0])


def has_wall_end(text: PlanText, vertex: Point) -> bool:
    return text.rows[round(2 * vertex[1])].marks.startswith("x", round(ZONE_WIDTH * vertex[0]))


def redrawn(text: PlanText, marks: Mapping[Point, Mark]) -> str:
    """The plan with these marks, each at a vertex or the middle of an edge. Markers stay."""
    lines = text.source.split("\n")
    for at, mark in marks.items():
        number = text.rows[round(2 * at[1])].number
        old = lines[number]
        columns = _columns(old, at)
        line = list(old.ljust(columns[-1] + 1))
        for column, new in zip(columns, (_ACROSS if at[0] % 1 else _SINGLE)[mark], strict=True):
            if not line[column].isdigit() and plain_typing(line[column]) != new.strip():
                line[column] = new
        was_padded = old != old.rstrip()
        lines[number] = "".join(line) if was_padded else "".join(line).rstrip()
    return "\n".join(lines)


def _columns(line: str, at: Point) -> list[int]:
    """Of the mark's characters, counting the invisible ones that a pasted line may hold."""
    visible = (
        column
        for column in count()
        if column >= len(line) or line[column].isspace() or plain_typing(line[column])
    )
    middle, reach = round(ZONE_WIDTH * at[0]), 1 if at[0] % 1 else 0
    return list(islice(visible, middle - reach, middle + reach + 1))
