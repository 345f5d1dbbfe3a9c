"""Turns a file's bytes into text with `\\n` line ends, whatever saved it."""

import re
from collections.abc import Iterator

from deckwright.core import limits
from deckwright.core.diagnostics import ContentError, Diagnostic
from deckwright.core.located import Span
from deckwright.source import codes

_WINDOWS = "cp1252"
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_LINE_END = re.compile("\r{1,3}\n|[\r\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_NO_LETTER = re.compile(rb"[\0-\x08\x0b\x0c\x0e-\x1f\x81\x8d\x8f\x90\x9d]")  # in Windows-1252
_ACCENTED_WORD = re.compile(r"[a-zA-Z]{0,30}[^\0-\x7f\xa0](?:[a-zA-Z]|[^\0-\x7f\xa0]){0,30}")
_GARBLED = re.compile("Ã[\xa0-\xbf‰€‡]|Å[’“]|â€[™œ“”¦˜]|Â[\xa0«»°]")


def decode(data: bytes, file: str) -> str:
    """Raises `ContentError` unless it is text, in Unicode or Windows-1252."""
    return read_text(data, file)[0]


def read_text(data: bytes, file: str) -> tuple[str, list[Diagnostic]]:
    """As `decode`, with warnings of letters that may not be the author's."""
    import chardet

    encoding = chardet.detect(
        data.rstrip(b"\x1a"),  # DOS's mark of the end of a file
        include_encodings=(*_UNICODE, _WINDOWS),
        no_match_encoding=None,
        max_bytes=limits.FILE_BYTES,
        compat_names=False,
    )["encoding"]
    if encoding is None:
        problem = "this is not plain text in UTF-8, UTF-16 or Windows-1252"
        repair = "save it as plain text in UTF-8, or give it its true ending"
        before = _NO_LETTER.split(data, maxsplit=1)[0].decode(errors="replace")
        raise _refusal(file, before, problem, repair)
    try:
        text = data.decode(encoding).lstrip("\ufeff").rstrip("\x1a")
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(encoding, "replace")
        problem = "this character is damaged, or is not in the encoding of the rest"
        raise _refusal(file, before, problem, "type it again, and save as UTF-8") from error
    if "\r" in text or not text.isascii():
        # Files that were joined end to end keep their byte order marks.
        text = _LINE_END.sub("\n", text).replace("\n\ufeff", "\n")
    if control := _CONTROL.search(text):
        problem = f"there is an invisible control character here (U+{ord(control[0]):04X})"
        raise _refusal(file, text[: control.start()], problem, "delete it, or type the line again")
    return text, [] if text.isascii() else list(_doubts(text, encoding, file))


def _doubts(text: str, encoding: str, file: str) -> Iterator[Diagnostic]:
    # In a few words, nothing tells Windows-1252 from its Polish or Russian cousins.
    if encoding == _WINDOWS and (word := _ACCENTED_WORD.search(text)):
        yield codes.NOT_UNICODE.at(_span(file, text[: word.start()], len(word[0])), word=word[0])
    if found := _GARBLED.search(text):
        meant = found[0].encode(_WINDOWS).decode()
        yield codes.GARBLED_TEXT.at(_span(file, text[: found.start()]), found=found[0], meant=meant)
    elif (position := text.find("\ufffd")) >= 0:
        span = _span(file, text[:position])
        yield codes.GARBLED_TEXT.at(span, found="\ufffd", meant="an accented letter")


def _span(file: str, before: str, length: int = 1) -> Span:
    line, column = before.count("\n") + 1, len(before) - before.rfind("\n")
    return Span(file, line, column, line, column + length)


def _refusal(file: str, before: str, problem: str, repair: str) -> ContentError:
    return ContentError(codes.BAD_ENCODING.at(_span(file, before), problem=problem, repair=repair))
