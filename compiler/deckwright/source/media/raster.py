"""Checks PNG and JPEG pictures."""

import struct
from pathlib import Path
from tempfile import TemporaryDirectory

from deckwright.core import codes as core_codes
from deckwright.core import limits
from deckwright.core.diagnostics import ContentError
from deckwright.core.fields import File
from deckwright.source.media import codes

SIGNATURES = {b"\x89PNG\r\n\x1a\n": "png", b"\xff\xd8\xff": "jpeg"}
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_JPEG_SCAN = 0xDA
_TRIAL = b'#set page(width: 1pt, height: 1pt, margin: 0pt)\n#place(image("/picture"))'


def raster_format(data: bytes) -> str | None:
    return next((name for start, name in SIGNATURES.items() if data.startswith(start)), None)


def check_raster(file: File, data: bytes) -> None:
    """The size is read from the header first, so that a huge picture is never unpacked."""
    try:
        width, height = _png_size(data) if raster_format(data) == "png" else _jpeg_size(data)
    except (struct.error, ValueError) as error:
        raise _damaged(file) from error
    if width * height > limits.IMAGE_PIXELS:
        raise ContentError(
            core_codes.OVER_LIMIT.at(
                file.span,
                what=f"`{file}`, at {width} x {height},",
                limit=f"{limits.IMAGE_PIXELS:,} pixels",
                repair="scale it down; 750 x 1050 pixels is enough for a whole card",
            )
        )
    if not _can_be_printed(data):
        raise _damaged(file)


def _png_size(data: bytes) -> tuple[int, int]:
    if b"IEND" not in data:
        raise ValueError("cut short")
    return struct.unpack_from(">II", data, 16)


def _jpeg_size(data: bytes) -> tuple[int, int]:
    position, width, height = 2, 0, 0
    while True:
        marker, length = struct.unpack_from(">xBH", data, position)
        if marker == _JPEG_SCAN:
            data.index(b"\xff\xd9", position)  # decoders fill a picture cut short with grey
            return width, height
        if marker in _JPEG_FRAMES:
            height, width = struct.unpack_from(">HH", data, position + 5)
        position += 1 if marker == 0xFF else 2 + length


def _can_be_printed(data: bytes) -> bool:
    import typst

    no_fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False)
    with TemporaryDirectory() as folder:
        Path(folder, "picture").write_bytes(data)
        try:
            typst.compile(_TRIAL, root=folder, font_paths=no_fonts)  # type: ignore[type-var]
        except typst.TypstError:
            return False
    return True


def _damaged(file: File) -> ContentError:
    repair = "open it in a picture editor and export it again"
    problem = "is damaged or cut short"
    return ContentError(
        codes.DAMAGED_ASSET.at(file.span, file=file, problem=problem, repair=repair)
    )
