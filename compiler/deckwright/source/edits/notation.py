"""Writes plain data as the YAML that a tidy author would type."""

import json
import re
import textwrap
from typing import Any
from unicodedata import normalize

from deckwright.core.edits import EditError
from deckwright.core.spelling import DASHES, SPACES
from deckwright.source.edits.outline import Alias

WIDTH = 100
_LINE_END = re.compile("\r\n|[\r\x85\u2028\u2029]")
_UNWRITABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_NEEDS_QUOTES = re.compile(
    rf"""^$|^[\s{SPACES}{DASHES}?:,\[\]{{}}&*!|>'"%@`]|^-(?![\w.])|^\.\.\.|^<<$|[#\t\n]|:\s|[\s:]$"""
)
_NEEDS_QUOTES_IN_BRACKETS = re.compile(r"[,\[\]{}:?]")


def as_text(value: Any) -> Any:
    """`value` as the reader will give it back: lists, mappings and text."""
    if isinstance(value, dict):
        return {as_text(key): as_text(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_text(item) for item in value]
    if isinstance(value, Alias):
        return value
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    text = normalize("NFC", _LINE_END.sub("\n", "" if value is None else str(value)))
    if _UNWRITABLE.search(text):
        raise EditError("this text has an invisible control character")
    return text


def scalar(text: str, style: str = "", in_brackets: bool = False) -> str:
    """On one line, and with the quotes of `style` if they can hold it."""
    is_bare = not _NEEDS_QUOTES.search(text) and not (
        in_brackets and _NEEDS_QUOTES_IN_BRACKETS.search(text)
    )
    if is_bare and style not in ("'", '"'):
        return text
    prefers_single = style == "'" or (style != '"' and ('"' in text or "\\" in text))
    if prefers_single and "\n" not in text:
        return "'" + text.replace("'", "''") + "'"
    return json.dumps(text, ensure_ascii=False)


def inline(value: Any, in_brackets: bool = False) -> str:
    if isinstance(value, Alias):
        return f"*{value.name}"
    if isinstance(value, dict):
        pairs = (f"{_key(key, True)}: {inline(item, True)}" for key, item in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(inline(item, True) for item in value) + "]"
    return scalar(value, in_brackets=in_brackets)


def _key(key: str, in_brackets: bool = False) -> str:
    return key if key == "<<" else scalar(key, in_brackets=in_brackets)


def suits_one_line(value: Any, column: int) -> bool:
    if isinstance(value, str):
        return "\n" not in value or not value.strip()
    if not value or isinstance(value, Alias):
        return True
    written = inline(value)
    is_list_of_mappings = isinstance(value, list) and any(isinstance(one, dict) for one in value)
    return not is_list_of_mappings and "\\n" not in written and column + len(written) <= WIDTH


def block(value: dict[str, Any] | list[Any], column: int) -> str:
    """A collection with one entry on each line. The first line is not indented."""
    if isinstance(value, dict):
        entries = [pair(key, item, column) for key, item in value.items()]
    else:
        entries = [item_of_list(item, column) for item in value]
    return ("\n" + " " * column).join(entries)


def pair(key: str, value: Any, column: int) -> str:
    if suits_one_line(value, column + len(key) + 2):
        return f"{_key(key)}: {inline(value)}"
    if isinstance(value, str):
        return f"{_key(key)}: {literal(value, column)}"
    return f"{_key(key)}:\n{' ' * (column + 2)}{block(value, column + 2)}"


def item_of_list(value: Any, column: int) -> str:
    if suits_one_line(value, column + 2):
        return f"- {inline(value)}"
    return "- " + (literal(value, column) if isinstance(value, str) else block(value, column + 2))


def literal(text: str, column: int, indent: int = 2) -> str:
    """A `|` block below a key or a dash at `column`."""
    rows = text.rstrip("\n").split("\n")
    starts_indented = text.lstrip("\n").startswith(" ")
    header = "|" + (str(indent) if starts_indented else "") + ("" if text.endswith("\n") else "-")
    return "\n".join([header, *(" " * (column + indent) + row if row else "" for row in rows)])


def folded_rows(text: str, column: int) -> list[str]:
    """The lines of a `>` block, in which a blank line stands for a line end."""
    rows: list[str] = []
    for paragraph in text.rstrip("\n").split("\n"):
        rows += textwrap.wrap(
            paragraph, WIDTH - column, break_long_words=False, break_on_hyphens=False
        )
        rows.append("")
    return rows[:-1]
