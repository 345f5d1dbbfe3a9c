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


def rows_height(rows: Iterable[Sequence[Data]], blank: float, *, ruled: bool) -> float | None:
    """Of a table, from the texts in its rows. None if only Typst can measure it."""
    total = sum(_row(texts, 0.84 if ruled else 0.56, blank) for texts in rows)
    return None if math.isnan(total) else total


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
        case "table" if item["height"] is not None:
            return _text(item["caption"], 0.35) + item["height"], 2.5
        case "figure" if not item["ruler"]:
            return item["size"][1] + _text(item["title"], 0.6) + _text(item["caption"], 0.6), 2.5
        case "whole":
            return height(item["blocks"]), 2.5
    return math.nan, 0.0


def _row(texts: Sequence[Data], padding: float, blank: float) -> float:
    em = _em(texts[0]) if texts else 0.0
    heights = [_text(text) for text in texts if text["runs"]] or [blank * em]
    return math.nan if any(map(math.isnan, heights)) else max(heights) + padding * em


def _text(text: Data | None, gap: float = 0.0) -> float:
    if not (text and text["runs"]):
        return 0.0
    lines: float = math.nan if text["may_be_longer"] else text["lines"]
    return (lines + (lines - 1) * _LEADING + gap) * _em(text)


def _em(text: Data) -> float:
    return float(text["size"]) * POINT
