"""Tells what a file is by what it holds, since downloads get renamed."""

import io
import zipfile
import zlib
from pathlib import Path

from deckwright.core import limits
from deckwright.core.diagnostics import ContentError, Diagnostic
from deckwright.importers.codes import refused
from deckwright.importers.list_file import EXPORT_AGAIN, ListFile, from_json, from_xml
from deckwright.importers.tables import Table, read_table
from deckwright.source.decoding import read_text

_ENDINGS = (".ros", ".rosz", ".json", ".csv")
_WHAT_IS_READ = "give an army list (.ros, .rosz or .json), or Wahapedia's CSV files"


def files_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = [file for file in sorted(path.iterdir()) if file.suffix.lower() in _ENDINGS]
    if not found:
        raise refused(str(path), "it is a folder with nothing that can be read", _WHAT_IS_READ)
    return found


def read_file(path: Path) -> tuple[ListFile | Table, list[Diagnostic]]:
    """What the file holds, and any doubts about its encoding."""
    file = str(path)
    if not path.is_file():
        raise refused(file, "it is not an ordinary file", _WHAT_IS_READ)
    with path.open("rb") as stream:
        data = _bounded(stream.read(limits.FILE_BYTES + 1), file)
    if data.startswith(b"PK"):
        data = _unzipped(data, file)
    try:
        text, doubts = read_text(data, file)
    except ContentError as error:
        cause = error.diagnostics[0]
        problem = f"it is damaged, or is not text: {cause.message}"
        raise refused(file, problem, _WHAT_IS_READ, cause.span.line) from error
    text = text.lstrip() if text.lstrip().startswith(("<", "{", "[")) else text
    if not text.strip():
        raise refused(file, "it is empty", EXPORT_AGAIN)
    if text.startswith("<"):
        return from_xml(text, file), doubts
    if text.startswith(("{", "[")):
        return from_json(text, file), doubts
    if table := read_table(text, file):
        return table, doubts
    raise refused(file, "it is neither an army list nor part of Wahapedia's export", _WHAT_IS_READ)


def _bounded(data: bytes, file: str) -> bytes:
    if len(data) > limits.FILE_BYTES:
        problem = f"it holds over {limits.FILE_BYTES // 1_000_000} MB, which is too large"
        raise refused(file, problem, _WHAT_IS_READ)
    return data


def _unzipped(data: bytes, file: str) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            packed = [
                one
                for one in archive.infolist()
                if not (one.is_dir() or one.filename.startswith("__MACOSX/"))
            ]
            if len(packed) != 1:
                repair = f"{_WHAT_IS_READ}; save a workbook as CSV"
                raise refused(file, "it is a zip, but not of one army list", repair)
            # Other methods unpack a whole block at once, however large it proves to be.
            if packed[0].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise refused(file, "it is packed in a way that no army builder uses", EXPORT_AGAIN)
            with archive.open(packed[0]) as stream:
                return _bounded(stream.read(limits.FILE_BYTES + 1), file)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError) as error:
        raise refused(file, "its zip is damaged", EXPORT_AGAIN) from error
