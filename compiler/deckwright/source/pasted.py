"""Restores the YAML punctuation that a word processor changes. Authors' text is left alone."""

import re

from deckwright.core.spelling import DASHES, SPACES

_PASTED = re.compile(f"[{SPACES}{DASHES}]")
_PLAIN = str.maketrans(dict.fromkeys(SPACES, " ") | dict.fromkeys(DASHES, "-"))
_BLANK = f"[ {SPACES}]"
_INDENT = re.compile(f"{_BLANK}*")
_BULLETS = re.compile(f"(?:[-{DASHES}]{_BLANK}+)*")
_KEY = re.compile(rf"[\w.{DASHES}-]+{_BLANK}*:(?:{_BLANK}+|$)")
_QUOTED_OR_PUNCTUATION = re.compile(rf"""("(?:\\.|[^"\\])*"|(?<!\w)'[^']*')|[:,\[{{]{_BLANK}+""")
_BLOCK = re.compile(r"[|>][-+\d]*\s*(#.*)?")
_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_SEPARATOR = re.compile(rf"-*[{DASHES}][-{DASHES}]*\s*")


def with_plain_punctuation(lines: list[str]) -> list[str]:
    """The same lines, with each character where it was, so that columns stay true."""
    restored = []
    text_indent = None  # while inside a value of several lines, the indent of its key
    for line in lines:
        indent = _length(_INDENT, line, 0)
        if indent == len(line) or (text_indent is not None and indent > text_indent):
            restored.append(" " * indent + line[indent:])
        elif _SEPARATOR.fullmatch(line):
            restored.append("---")
        else:
            key_start = indent + _length(_BULLETS, line, indent)
            value_start = key_start + _length(_KEY, line, key_start)
            value = line[value_start:].rstrip(SPACES)
            if value.startswith(("{", "[")):
                value = _QUOTED_OR_PUNCTUATION.sub(
                    lambda it: it[1] or it[0].translate(_PLAIN), value
                )
            elif _BLOCK.fullmatch(value.translate(_PLAIN)):
                value = value.translate(_PLAIN)
            restored.append(line[:value_start].translate(_PLAIN) + value)
            is_text = value and not value.startswith(("{", "[", "#", "&"))
            text_indent = (key_start if value_start > key_start else indent) if is_text else None
    return restored


def without_fences(text: str) -> str:
    """Blanks the lines of backticks that come with text copied from a forum or a manual."""
    return _FENCE.sub("", text) if text.lstrip().startswith("```") else text


def has_pasted_marks(text: str) -> bool:
    return not text.isascii() and _PASTED.search(text) is not None


def _length(pattern: re.Pattern[str], line: str, start: int) -> int:
    match = pattern.match(line, start)
    return len(match[0]) if match else 0
