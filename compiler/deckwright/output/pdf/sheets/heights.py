"""Estimates how tall blocks are, so that Typst measures only those near a limit. To measure them
all takes two thirds of a booklet's time and memory."""

import math
from collections.abc import Iterable, Sequence

from deckwright.output.pdf.line_counts import POINT
from deckwright.output.pdf.typesetter import Data

_DOUBT = 1.2  # a test holds the estimate within this factor of Typst's measure
_LEADING = 0.24  # this and the gaps are in ems, as blocks.typ has them
_GAP = 0.8


def is_taller(items: Sequence[Data], limit: float) -> bool | None:
    """Whether they fill more than so many millimetres; None if that is in doubt."""
    estimate = height(items)
    if estimate < limit / _DOUBT:
        return False
    if math.isnan(estimate):  # those that can be estimated may be enough by themselves
        estimate = height(item for item in items if not math.isnan(_block(item)[0]))
    return True if estimate > limit * _DOUBT else None


def height(items: Iterable[Data]) -> float:
    """In millimetres. NaN if there is a block that only Typst can measure."""
    blocks = [_block(item) for item in items]
    return sum(own for own, _ in blocks) + sum(gap for _, gap in blocks[:-1])


def _block(item: Data) -> tuple[float, float]:
    """Its height, and the gap below it."""
    match item["type"]:
        case "heading" | "paragraph":
            return _text(item["text"]), _GAP * _em(item["text"])
        case "definition":
            return _text(item["text"]) + _em(item["text"]) / 2, 0.55 * _em(item["text"])
        case "items" if item["items"]:
            em = _em(item["items"][0])
            return sum(_text(line, 0.45) for line in item["items"]) - 0.45 * em, _GAP * em
        case "table":
            padding, blank = (0.84 if item["ruled"] else 0.56), item["blank"]
            rows = (_row(row, padding, blank) for row in (*item["header"], *item["rows"]))
            return _text(item["caption"], 0.35) + sum(rows), 2.5
        case "figure" if not item["ruler"]:
            return item["size"][1] + _text(item["title"], 0.6) + _text(item["caption"], 0.6), 2.5
        case "whole":
            return height(item["blocks"]), 2.5
    return math.nan, 0.0


def _row(cells: list[Data], padding: float, blank: float) -> float:
    em = max((_em(cell["text"]) for cell in cells), default=0.0)
    least = blank * em if all(cell["is_blank"] for cell in cells) else em
    heights = [least, *(_text(cell["text"]) for cell in cells)]
    return math.nan if any(map(math.isnan, heights)) else max(heights) + padding * em


def _text(text: Data | None, gap: float = 0.0) -> float:
    if not (text and text["runs"]):
        return 0.0
    lines: float = math.nan if text["may_be_longer"] else text["lines"]
    return (lines + (lines - 1) * _LEADING + gap) * _em(text)


def _em(text: Data) -> float:
    return float(text["size"]) * POINT
