"""What Gears tables share."""

from typing import Literal

Align = Literal["left", "centre", "right"]


def name_then_figures(count: int, align: Align = "centre") -> tuple[Align, ...]:
    """The alignment of a column of names, followed by so many of figures."""
    return ("left", *[align] * count)
