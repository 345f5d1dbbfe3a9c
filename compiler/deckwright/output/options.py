"""How cards and sheets are put on paper."""

from dataclasses import dataclass
from typing import Literal

Paper = Literal["a4", "letter"]
Backs = Literal["none", "long-edge", "short-edge", "fold"]

PAPER_SIZES: dict[Paper, tuple[float, float]] = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}

SHOP_BLEED = 3.0  # unless another is asked for
SAFE_AREA = 3.0  # that every card keeps


@dataclass(frozen=True, kw_only=True)
class PrintOptions:
    """Lengths are in millimetres."""

    paper: Paper = "a4"
    backs: Backs = "none"  # a card's own back is printed even so, as a card beside it
    back_offset: tuple[float, float] = (0.0, 0.0)  # right and down, as seen on the back
    save_ink: bool = False
    print_shop: bool = False  # one card a page, with bleed, each followed by its back
    bleed: float | None = None  # of a print shop's pages, and of pictures
    safe_area: float = SAFE_AREA  # from a card's edge, with no text
    check_only: bool = False  # find the problems and make no file

    @property
    def page_bleed(self) -> float:
        """Cards on a sheet lie edge to edge, and have none."""
        if not self.print_shop:
            return 0.0
        return SHOP_BLEED if self.bleed is None else self.bleed

    @property
    def is_duplex(self) -> bool:
        return self.backs in ("long-edge", "short-edge")
