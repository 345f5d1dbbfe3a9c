"""Reads a picture made of pixels: upright, in sRGB, of a size to keep, and with no metadata."""

import math
import warnings
from contextlib import suppress
from dataclasses import replace
from functools import partial
from hashlib import sha256
from io import BytesIO

from PIL import Image, ImageOps, PngImagePlugin, UnidentifiedImageError

from deckwright.core import codes as core_codes
from deckwright.core import limits
from deckwright.core.bitmaps import kept, saved
from deckwright.core.cache import NO_CACHE, Cache
from deckwright.core.diagnostics import ContentError
from deckwright.core.fields import File
from deckwright.core.rich import Asset
from deckwright.source.media import codes

_FORMATS = ("PNG", "JPEG", "WEBP", "AVIF", "GIF", "BMP", "TIFF")
# A picture is divided by a whole number, which is quick, and keeps at least so many pixels. One
# that fills A4 at 300 to the inch is just too small to be halved.
_PIXELS_KEPT = 2_200_000
# Editors leave their history in a PNG, and Pillow would refuse over 1 MB of it.
PngImagePlugin.MAX_TEXT_CHUNK = limits.IMAGE_BYTES


def read_raster(file: File, data: bytes, cache: Cache = NO_CACHE) -> Asset | None:
    """None if it is no such picture. One that is too large is never unpacked."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(BytesIO(data), formats=_FORMATS)
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise Image.DecompressionBombError
            return kept(cache, partial(_unpacked, image), sha256(data).hexdigest())
    except UnidentifiedImageError:
        return None
    except Image.DecompressionBombError as error:
        limit = f"{limits.IMAGE_PIXELS:,} pixels"
        repair = "scale it down; 750 x 1050 pixels is enough for a whole card"
        over = core_codes.OVER_LIMIT.at(file.span, what=f"`{file}`", limit=limit, repair=repair)
        raise ContentError(over) from error
    except Exception as error:  # Pillow has no one error for a damaged picture
        repair = "open it in a picture editor and export it again"
        raise codes.damaged(file, "is damaged or cut short", repair) from error


def _unpacked(image: Image.Image) -> Asset:
    pixels = image.width * image.height
    image = _upright(_reduced(image))
    factor = math.sqrt(pixels / (image.width * image.height))
    return replace(saved(_in_srgb(image)), size=(image.width * factor, image.height * factor))


def _reduced(image: Image.Image) -> Image.Image:
    if (factor := _factor(image)) > 1:
        image.draft(None, (image.width // factor or 1, image.height // factor or 1))
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip
        image = image.convert("I").point(lambda grey: grey / 256).convert("L")
    elif image.has_transparency_data and image.mode != "RGBA":
        image = image.convert("RGBA")
    elif image.mode not in ("L", "RGB", "RGBA", "CMYK"):
        image = image.convert("RGB")
    image.load()
    return image.reduce(_factor(image)) if _factor(image) > 1 else image


def _factor(image: Image.Image) -> int:
    return math.isqrt(image.width * image.height // _PIXELS_KEPT)


def _upright(image: Image.Image) -> Image.Image:
    with suppress(Exception):  # a camera's damaged notes are no reason to refuse its photo
        ImageOps.exif_transpose(image, in_place=True)
    return image


def _in_srgb(image: Image.Image) -> Image.Image:
    """Its colour profile goes with the rest of its metadata, so it is applied first."""
    is_clear = image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255)
    mode = "RGBA" if is_clear else "RGB"
    if profile := image.info.get("icc_profile"):
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            image = (
                ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
            )
    return image.convert(mode)
