"""How cards and sheets are put on paper."""

from dataclasses import dataclass
from typing import Literal

Paper = Literal["a4", "letter"]
Backs = Literal["none", "long-edge", "short-edge", "fold"]

PAPER_SIZES: dict[Paper, tuple[float, float]] = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}


@dataclass(frozen=True, kw_only=True)
class PrintOptions:
    """Lengths are in millimetres."""

    paper: Paper = "a4"
    backs: Backs = "none"  # a card's own back is printed even so, as a card beside it
    back_offset: tuple[float, float] = (0.0, 0.0)  # right and down, as seen on the back
    save_ink: bool = False
    print_shop: bool = False  # one card a page, with bleed, each followed by its back
    check_only: bool = False  # find the problems and make no file

    @property
    def is_duplex(self) -> bool:
        return self.backs in ("long-edge", "short-edge")
