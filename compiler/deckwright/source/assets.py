"""Reads the pictures and fonts that documents name, from inside their pack only."""

import errno
import re
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from deckwright.core import codes as core_codes
from deckwright.core import limits
from deckwright.core.cache import NO_CACHE, Cache
from deckwright.core.diagnostics import ContentError
from deckwright.core.fields import File
from deckwright.core.rich import Asset
from deckwright.source.files import Files, Status, find, kind_of
from deckwright.source.listing import DOWNLOAD
from deckwright.source.media import codes

_FONTS = {b"\x00\x01\x00\x00": "ttf", b"true": "ttf", b"OTTO": "otf"}
_PICTURE_GLYPHS = ("CBDT", "sbix")  # a font of colour emoji may have no outlines
_NOT_THERE = (errno.ENOENT, errno.ENOTDIR, errno.EINVAL)  # the last: a name that Windows forbids
_NOT_RELATIVE = re.compile(r"/|[A-Za-z][A-Za-z0-9+.-]*:")


def asset_path(files: Files, file: File, folder: Path, root: Path) -> Path:
    """`folder` is the naming document's and `root` its pack's. Raises `ContentError`."""
    outside = ContentError(codes.ASSET_OUTSIDE_PACK.at(file.span, file=file))
    if _NOT_RELATIVE.match(file):
        raise outside
    with _opening(file):
        path = find(files, folder / file)
        if not path.is_relative_to(files.real(root)):
            raise outside
        status = _status(files, path)
        if status is None or status.kind != "file":
            hint = _suggestion(files, file, path)
            raise ContentError(codes.MISSING_ASSET.at(file.span, file=file, suggestion=hint))
    if status.size > limits.IMAGE_BYTES:
        limit, repair = f"{limits.IMAGE_BYTES // 10**6} MB", "save it smaller"
        raise ContentError(
            core_codes.OVER_LIMIT.at(file.span, what=f"`{file}`", limit=limit, repair=repair)
        )
    return path


def read_asset(files: Files, file: File, path: Path, cache: Cache = NO_CACHE) -> Asset:
    """A file is known by its content, whatever its name ends in. Raises `ContentError`."""
    with _opening(file):
        data = files.read(path)
    if ending := _FONTS.get(data[:4]):
        return _checked_font(file, Asset.of(data, f"font/{ending}"))
    if not data.startswith((b"<?xml", b"<svg")):  # our own icons need no Pillow
        from deckwright.source.media.raster import read_raster

        if picture := read_raster(file, data, cache):
            return picture
    if b"<svg" in data or file.lower().endswith(".svg"):
        from deckwright.source.media.vector import read_svg

        return read_svg(file, data)
    repair = "save a picture as PNG, JPEG, WebP or SVG, and a font as TTF or OTF"
    raise codes.damaged(file, "is not a picture or a font that can be printed", repair)


@contextmanager
def _opening(file: File) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        repair = "check its name and its permissions"
        raise codes.damaged(file, "cannot be opened", repair) from error


def _status(files: Files, path: Path) -> Status | None:
    try:
        return files.status(path)
    except OSError as error:
        if error.errno in _NOT_THERE:
            return None
        raise


def _suggestion(files: Files, file: File, path: Path) -> str:
    from difflib import get_close_matches

    if kind_of(files, path.parent / f".{path.name}.icloud"):
        return f"it is in iCloud: {DOWNLOAD}"
    is_misspelt = kind_of(files, path.parent) == "folder" and kind_of(files, path) is None
    beside = files.entries(path.parent) if is_misspelt else []
    names = {
        other.name.casefold(): other.name
        for other in beside
        if kind_of(files, other.path) == "file"
    }
    for match in get_close_matches(path.name.casefold(), names, n=1, cutoff=0.7):
        return f"did you mean `{file.removesuffix(path.name)}{names[match]}`?"
    return "give its path from the folder of the file that names it"


def _checked_font(file: File, asset: Asset) -> Asset:
    from fontTools.ttLib import TTFont

    from deckwright.core.fonts import read_font

    try:
        with TTFont(BytesIO(asset.data), lazy=True) as font:
            for tag in font.reader.tables:
                font.reader[tag]
            if not any(tag in font for tag in _PICTURE_GLYPHS):
                font.getGlyphSet()
        usable = bool(read_font(asset).family)
    except Exception:  # fontTools has no one error for a damaged font
        usable = False
    if not usable:
        repair = "fetch it again as TTF or OTF; an old font of symbols may need converting"
        raise codes.damaged(file, "is a damaged font, or has no Unicode characters", repair)
    return asset
