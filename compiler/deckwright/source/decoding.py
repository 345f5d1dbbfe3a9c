"""Turns a file's bytes into text with `\\n` line ends, whatever saved it."""

import codecs
import re
from collections.abc import Iterator

from deckwright.core.diagnostics import ContentError, Diagnostic
from deckwright.core.located import Span
from deckwright.source import codes

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAVE_AS_UTF8 = "save the file as UTF-8"
_LINE_END = re.compile("\r{1,3}\n|[\r\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_UTF8_LETTER = re.compile(rb"\xc3[\x80-\xbf]|\xc5[\x92\x93]|\xe2\x80[\x90-\xa6]")
# What a Mac's or DOS's accented letters become when they are taken for Windows-1252.
_FOREIGN_LETTER = re.compile("[a-zß-ÿ][‚ƒ„†‡ˆ‰ŠŽ˜ÕÏ]|[‚ƒ†‡ˆ‰˜][a-z]|\\b[a-zA-Z]Õ|\\bŽ[a-z]{3}.*Ž")
_GARBLED = re.compile("Ã[\xa0-\xbf‰€‡]|Å[’“]|â€[™œ“”¦˜]|Â[\xa0«»°]")


def decode(data: bytes, file: str) -> str:
    """Reads UTF-8, UTF-16 or Windows-1252, and refuses bytes that could only be guessed at."""
    text = _decode(data, file).lstrip("\ufeff").rstrip("\x1a")
    if "\r" in text or not text.isascii():
        # Files that were joined end to end keep their byte order marks.
        text = _LINE_END.sub("\n", text).replace("\n\ufeff", "\n")
    if control := _CONTROL.search(text):
        problem = f"there is an invisible control character here (U+{ord(control[0]):04X})"
        raise _refusal(file, text, control.start(), problem, "delete it, or type the line again")
    return text


def garbled(text: str, file: str) -> Iterator[Diagnostic]:
    """Warns of text that an earlier save has damaged."""
    if text.isascii():
        return
    if found := _GARBLED.search(text):
        meant = found[0].encode("cp1252").decode()
        yield codes.GARBLED_TEXT.at(_span(file, text, found.start()), found=found[0], meant=meant)
    elif (position := text.find("\ufffd")) >= 0:
        span = _span(file, text, position)
        yield codes.GARBLED_TEXT.at(span, found="\ufffd", meant="an accented letter")


def _decode(data: bytes, file: str) -> str:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")):
        problem = "this is a word processor's or a spreadsheet's file, not plain text"
        raise _refusal(file, "", 0, problem, "save it as plain text, or give it its true ending")
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and len(data) % 2 == 0 and data[:200].count(0) > len(data[:200]) // 4:
        encoding = "utf-16-be" if data[0:200:2].count(0) > data[1:200:2].count(0) else "utf-16-le"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding or "utf-8", "replace")
        if encoding:
            problem = "this UTF-16 file is damaged"
            raise _refusal(file, before, len(before), problem, _SAVE_AS_UTF8) from error
        if _UTF8_LETTER.search(data) or data.startswith(codecs.BOM_UTF8):
            problem = "this file mixes UTF-8 with another encoding"
            repair = f"type this character again, and {_SAVE_AS_UTF8}"
            raise _refusal(file, before, len(before), problem, repair) from error
    text = data.decode("cp1252", "replace")
    if odd := re.search("\ufffd", text) or _FOREIGN_LETTER.search(text):
        problem = "this file's encoding is not UTF-8, UTF-16 or Windows-1252"
        raise _refusal(file, text, odd.start(), problem, _SAVE_AS_UTF8)
    return text


def _span(file: str, text: str, position: int) -> Span:
    line = text.count("\n", 0, position) + 1
    column = position - text.rfind("\n", 0, position)
    return Span(file, line, column, line, column + 1)


def _refusal(file: str, text: str, position: int, problem: str, repair: str) -> ContentError:
    span = _span(file, text, position)
    return ContentError(codes.BAD_ENCODING.at(span, problem=problem, repair=repair))
