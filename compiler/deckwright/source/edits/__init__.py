"""Changes a YAML file by spans: its comments, order, quoting, encoding and line ends survive."""

from collections.abc import Iterable
from pathlib import Path

from deckwright.core.edits import Edit, EditError
from deckwright.source.edits.changes import edited
from deckwright.source.edits.saved_text import SavedText, write_atomically

__all__ = ["EditError", "SavedText", "edit_file", "edited", "write_atomically"]


def edit_file(file: Path, line: int, edits: Iterable[Edit]) -> None:
    """Makes the edits in the document that `line` belongs to."""
    if file.suffix.lower() not in (".yaml", ".yml"):
        raise EditError(f"{file.name} is not a YAML file")
    saved = SavedText(file.read_bytes(), str(file))
    text = edited(saved.text, line, edits)
    if text != saved.text:
        write_atomically(file, saved.with_text(text))
