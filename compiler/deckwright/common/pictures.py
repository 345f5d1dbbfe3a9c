"""Asks for a pack's file as a picture or as a font, and refuses the other."""

from deckwright.core import codes
from deckwright.core.context import Context
from deckwright.core.diagnostics import ContentError
from deckwright.core.fields import File
from deckwright.core.model import Art
from deckwright.core.rich import Asset


def picture(file: File | Art, context: Context) -> Asset:
    return _asset(file, context, "image/", "a picture", "use a PNG, JPEG or SVG file")


def font(file: File, context: Context) -> Asset:
    return _asset(file, context, "font/", "a font", "use a TTF or OTF file")


def _asset(file: File | Art, context: Context, media: str, what: str, repair: str) -> Asset:
    asset = context.asset(file)
    if not asset.media_type.startswith(media):
        problem = f"`{file.file if isinstance(file, Art) else file}` is not {what}"
        raise ContentError(codes.wrong_at(asset.span, problem, repair))
    return asset
