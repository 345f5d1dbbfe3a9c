"""Changes a YAML file by spans: its comments, order, quoting, encoding and line ends survive."""

from collections.abc import Iterable
from pathlib import Path

from deckwright.core.edits import Edit, EditError
from deckwright.source.edits.changes import edited
from deckwright.source.edits.saved_text import SavedText, write_atomically

__all__ = ["EditError", "SavedText", "edit_file", "edited", "edited_bytes", "write_atomically"]


def edited_bytes(data: bytes, file: Path, line: int, edits: Iterable[Edit]) -> bytes:
    """As `edited`, in the file's own encoding and line ends."""
    saved = SavedText(data, str(file))
    return saved.with_text(edited(saved.text, line, edits))


def edit_file(file: Path, line: int, edits: Iterable[Edit]) -> None:
    """Makes the edits in the document that `line` belongs to."""
    if file.suffix.lower() not in (".yaml", ".yml"):
        raise EditError(f"{file.name} is not a YAML file")
    before = file.read_bytes()
    if (after := edited_bytes(before, file, line, edits)) != before:
        write_atomically(file, after)
