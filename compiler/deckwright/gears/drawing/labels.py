"""Labels that keep within a width."""

from deckwright.core.fonts import rich_width
from deckwright.core.rich import Rich, joined
from deckwright.core.scene import Label, Point
from deckwright.gears.drawing import palette

_LEADING = 1.12


def fitted(at: Point, text: Rich, size: float, width: float, colour: str = palette.INK) -> Label:
    """One line, made smaller if need be."""
    return Label(at, text, min(size, width / (rich_width(text, 1) or 1)), colour)


def stacked(at: Point, text: Rich, size: float, width: float) -> list[Label]:
    """One line about `at`; or two, if one would be too wide."""
    parts = [(run.saying(word),) for run in text for word in run.text.split(" ") if word]
    if rich_width(text, size) <= width or len(parts) < 2 or len(text) > 1:
        return [fitted(at, text, size, width)]
    lines = min(
        ((joined(parts[:cut]), joined(parts[cut:])) for cut in range(1, len(parts))),
        key=lambda pair: max(rich_width(line, 1) for line in pair),
    )
    size = min(fitted(at, line, size, width).size for line in lines)
    return [
        Label((at[0], at[1] + (index - 0.5) * size * _LEADING), line, size, palette.INK)
        for index, line in enumerate(lines)
    ]
