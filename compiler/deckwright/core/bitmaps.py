"""Saves photos and other pictures made of pixels, at the size at which they are shown."""

import json
import math
from collections.abc import Callable
from functools import lru_cache, partial
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from deckwright.core.cache import NO_CACHE, Cache
from deckwright.core.rich import Asset

if TYPE_CHECKING:
    from PIL.Image import Image

INCH = 25.4  # millimetres
PRINT_DOTS = 300  # to the inch
_FLAT_COLOURS = 64  # with no more, it is line art, which JPEG would smudge
_MOST_LOSSLESS_PIXELS = 1_000_000
_LIGHT_BYTES = 200_000
_SCREEN_PIXELS = 900


class Window(NamedTuple):
    """A part of a picture, in shares of its width and height."""

    x: float = 0
    y: float = 0
    width: float = 1
    height: float = 1


WHOLE = Window()


def saved(image: "Image") -> Asset:
    """An RGB or RGBA picture in the format that suits it, with nothing but its pixels."""
    image.info.clear()
    is_small = image.width * image.height <= _MOST_LOSSLESS_PIXELS
    is_clear = image.mode == "RGBA"
    data = BytesIO()
    if (is_clear and is_small) or image.getcolors(_FLAT_COLOURS):
        image.save(data, form := "png")
    elif is_clear:
        image.save(data, form := "webp", quality=90, method=0)
    else:
        # No `optimize`: Pillow then fails on a picture that needs over a byte a pixel.
        image.save(data, form := "jpeg", quality=88, subsampling="4:4:4")
        if data.tell() > max(_LIGHT_BYTES, image.width * image.height / 2):
            # So much detail hides what a lower quality loses.
            image.save(data := BytesIO(), form, quality=80)
    return Asset.of(data.getvalue(), f"image/{form}", image.size)


def kept(cache: Cache, make: Callable[[], Asset], *recipe: object) -> Asset:
    """As `Cache.made`, for a picture."""
    fresh = lru_cache(make)
    data = cache.made(lambda: fresh().data, "picture", *recipe)
    about = cache.made(
        lambda: json.dumps([fresh().media_type, *fresh().size]).encode(), "about", *recipe
    )
    media_type, width, height = json.loads(about)
    return Asset.of(data, media_type, (width, height))


def for_screen(picture: Asset, cache: Cache = NO_CACHE) -> Asset:
    return scaled(picture, _SCREEN_PIXELS, _SCREEN_PIXELS, cache=cache)


def scaled(
    picture: Asset,
    width: float,
    height: float,
    window: Window = WHOLE,
    ground: str | None = None,
    cache: Cache = NO_CACHE,
) -> Asset:
    """The window, shrunk to fit so many pixels. On a `ground` it is no longer transparent, which
    makes a cut-out photo a fifth of the size. An SVG is left as it is."""
    if not picture.is_bitmap:
        return picture
    recipe = picture, math.ceil(width), math.ceil(height), window, ground
    return kept(cache, partial(_scaled, *recipe), *recipe)


@lru_cache(maxsize=256)  # each language asks again
def _scaled(picture: Asset, width: int, height: int, window: Window, ground: str | None) -> Asset:
    from PIL import Image

    image: Image.Image = Image.open(BytesIO(picture.data))
    across, down = window.width * image.width, window.height * image.height
    scale = min(1, width / across, height / down)
    is_flattened = ground is not None and image.mode == "RGBA"
    if scale == 1 and window == WHOLE and not is_flattened:
        return picture
    image.draft(None, (math.ceil(image.width * scale), math.ceil(image.height * scale)))
    left, top = window.x * image.width, window.y * image.height
    right = min(image.width, left + window.width * image.width)
    bottom = min(image.height, top + window.height * image.height)
    size = (max(1, round(across * scale)), max(1, round(down * scale)))
    image = image.resize(size, Image.Resampling.LANCZOS, (left, top, right, bottom))
    if is_flattened:
        image = Image.alpha_composite(Image.new("RGBA", size, ground), image).convert("RGB")
    return saved(image)
