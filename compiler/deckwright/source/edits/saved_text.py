"""A file's text, and the way back to bytes like those that it was saved as."""

import errno
import os
import re
import secrets
import shutil
from collections import Counter
from difflib import SequenceMatcher
from pathlib import Path

from deckwright.core.edits import EditError
from deckwright.source.decoding import decode

_ENCODINGS = ("utf-8", "cp1252", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_LINE_END = re.compile("(\r{1,3}\n|[\n\r\x85\u2028\u2029])")
_MARKS = "\ufeff\x1a"  # of byte order, and DOS's of the end of a file


class SavedText:
    """`text` is what the reader sees, with `\\n` line ends. Raises `ContentError` as it would."""

    def __init__(self, data: bytes, file: str) -> None:
        self.text = decode(data, file)
        self._lines = self.text.split("\n")
        for self._encoding in _ENCODINGS:
            whole = data.decode(self._encoding, "replace")
            self._mark = "\ufeff" if whole.startswith("\ufeff") else ""
            pieces = _LINE_END.split(whole.removeprefix(self._mark))
            self._saved_lines, self._ends = pieces[::2], [*pieces[1::2], ""]
            if [line.strip(_MARKS) for line in self._saved_lines] == self._lines:
                return
        raise EditError("this file's encoding cannot be written: save it as UTF-8")

    def with_text(self, text: str) -> bytes:
        """Each line keeps its end. Text that the encoding cannot hold makes the file UTF-8."""
        lines = text.split("\n")
        usual = Counter(self._ends[:-1] or ["\n"]).most_common(1)[0][0]
        ends = [usual] * len(lines)
        for old, new in _counterparts(self._lines, lines):
            ends[new] = self._ends[old] or usual
            if lines[new] == self._lines[old] and "\x1a" not in self._saved_lines[old]:
                lines[new] = self._saved_lines[old]
        ends[-1] = ""
        whole = self._mark + "".join(line + end for line, end in zip(lines, ends, strict=True))
        try:
            return whole.encode(self._encoding)
        except UnicodeEncodeError:
            return whole.encode()


def _counterparts(old: list[str], new: list[str]) -> list[tuple[int, int]]:
    """The rows of `old` and of `new` that are the same line, changed or not."""
    pairs: list[tuple[int, int]] = []
    for _, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        pairs += zip(range(start, end), range(new_start, new_end), strict=False)
    return pairs


def write_atomically(file: Path, data: bytes) -> None:
    """Whatever happens, the file is wholly as it was or wholly new. A link stays a link."""
    file = file.resolve()
    if file.exists() and not os.access(file, os.W_OK):
        raise PermissionError(errno.EACCES, "the file is read-only", str(file))
    staged = file.with_name(f".deckwright-{secrets.token_hex(4)}.tmp")
    try:
        with staged.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if file.exists():
            shutil.copymode(file, staged)
        staged.replace(file)
    finally:
        staged.unlink(missing_ok=True)
