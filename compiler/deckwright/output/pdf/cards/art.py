"""Which part of a picture a card shows, and whether it has the pixels for that."""

from collections.abc import Iterator

from deckwright.core.bitmaps import INCH, PRINT_DOTS, WHOLE, Window
from deckwright.core.diagnostics import Diagnostic
from deckwright.core.rich import Asset
from deckwright.output import codes
from deckwright.output.pdf.cards.slots import Box, Face, Image

_LEAST_KEPT = 0.8  # of a picture that is cropped unasked
_USUAL_FOCUS = (0.5, 0.4)  # heads are near the top
_FEWEST_DOTS = 150  # to the inch


def framed(art: Asset, frame: Box, ground: str) -> Image:
    """Art as its author asks; else cropped where that costs little, and otherwise whole."""
    fit, focus = art.framing
    filled = filling(art, frame, focus or _USUAL_FOCUS)
    kept = filled.window.width * filled.window.height
    if fit == "fill" or (fit is None and (focus or kept >= _LEAST_KEPT)):
        return filled._replace(ground=ground)
    if filled.window.height < 1:  # it is too tall, so it stands in the middle
        width, height = frame.width * filled.window.height, frame.height
    else:
        width, height = frame.width, frame.height * filled.window.width
    box = Box(frame.x + (frame.width - width) / 2, frame.y, width, height)
    return Image(art, box, "contain", WHOLE, ground)


def filling(picture: Asset, frame: Box, focus: tuple[float, float] = (0.5, 0.5)) -> Image:
    """The picture cropped to the frame, with its focus as near the middle as can be."""
    wideness = picture.size[0] * frame.height / (picture.size[1] * frame.width) or 1
    width, height = min(1, 1 / wideness), min(1, wideness)
    x = max(0, min(focus[0] - width / 2, 1 - width))
    y = max(0, min(focus[1] - height / 2, 1 - height))
    return Image(picture, frame, "cover", Window(x, y, width, height))


def coarse_pictures(face: Face) -> Iterator[Diagnostic]:
    for picture, box, _, window, _ in face.images:
        if isinstance(picture, Asset) and picture.is_bitmap:
            inches = box.width / window.width / INCH
            if picture.size[0] < _FEWEST_DOTS * inches:
                size = "{:.0f} x {:.0f}".format(*picture.size)
                wanted = round(PRINT_DOTS * inches + 49, -2)
                yield codes.COARSE_PICTURE.at(picture.span, size=size, width=f"{wanted:.0f}")
