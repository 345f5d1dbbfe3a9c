"""The least change of a document's text that replaces, adds, removes or moves one entry."""

import re
from typing import Any

from deckwright.source.edits import notation
from deckwright.source.edits.outline import Entry, Node, column_of, end_of_line, start_of_line

_HEADER = re.compile(r"[|>][-+\d]*")


def replaced(text: str, parent: Node, entry: Entry, value: Any, one_line: bool = False) -> str:
    node, column = entry.value, column_of(text, entry.start)
    if node.style in ("|", ">") and isinstance(value, str) and value.strip() and not one_line:
        return _with_block_text(text, node, value, column)
    stays_block = node.is_block and isinstance(value, dict | list) and bool(value)
    fits = notation.suits_one_line(value, column_of(text, node.start)) and not stays_block
    if fits or one_line or not parent.is_block:
        return _with_inline(text, parent, entry, value)
    if stays_block and (entry.key is None or column_of(text, node.start) > column):
        block = notation.block(value, column_of(text, node.start))
        return text[: node.start] + block + text[node.end :]
    if entry.key is None and not isinstance(value, str):
        below = notation.block(value, column + 2)
        return f"{text[: entry.start]}- {below}{text[node.end :]}"
    # The value goes below its key, and a comment after it stays on the key's line.
    before, line_end = text[: node.start].rstrip(), end_of_line(text, node.end)
    if isinstance(value, str):
        header, _, below = notation.literal(value, column).partition("\n")
        before += f" {header}"
    else:
        below = " " * (column + 2) + notation.block(value, column + 2)
    return f"{before}{text[node.end : line_end]}\n{below}{text[line_end:]}"


def _with_inline(text: str, parent: Node, entry: Entry, value: Any) -> str:
    node = entry.value
    if isinstance(value, str):
        written = notation.scalar(value, node.style, not parent.is_block)
    else:
        written = notation.inline(value)
    if node.start == node.end:
        written = f" {written}"
    if node.is_block and entry.key:
        colon = text.index(":", entry.key.end) + 1
        comments = text[colon : node.start].rstrip()
        return f"{text[:colon]} {written}{comments}{text[end_of_line(text, node.end) :]}"
    return text[: node.start] + written + text[node.end :]


def _with_block_text(text: str, node: Node, value: str, column: int) -> str:
    """Keeps the block's header, its indent, and each line that says what it said."""
    header, *lines = text[node.start : node.end].split("\n")
    old_rows = node.text.split("\n")
    first = next((line for line in lines if line.strip()), " " * (column + 2))
    first_row = next((row for row in old_rows if row.strip()), "")
    indent = _indent(first) - _indent(first_row)
    is_folded = node.style == ">"
    rows = notation.folded_rows(value, indent) if is_folded else value.rstrip("\n").split("\n")
    if value.lstrip("\n").startswith(" ") and not re.match(r".[-+]?\d", header):
        header = _HEADER.sub(lambda old: f"{old[0]}{indent - column}", header, count=1)
    written = [" " * indent + row if row else "" for row in rows]
    if not is_folded:
        for at, (line, old, new) in enumerate(zip(lines, old_rows, rows, strict=False)):
            if old == new:
                written[at] = line
    return text[: node.start] + "\n".join([header, *written]) + text[node.end :]


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def listed(text: str, node: Node) -> str:
    """Makes a block the one item of a list, with its comments."""
    end = end_of_line(text, node.end)
    indented = re.sub(r"\n(?=.)", "\n  ", text[node.start : end])
    return f"{text[: node.start]}- {indented}{text[end:]}"


def inserted(text: str, parent: Node, index: int, key: str | None, value: Any) -> str:
    """In a collection that is not empty."""
    entries = parent.entries
    if not parent.is_block:
        written = notation.inline([value] if key is None else {key: value})[1:-1]
        if index < len(entries):
            return _put(text, entries[index].start, f"{written}, ")
        return _put(text, entries[-1].value.end, f", {written}")
    column = column_of(text, entries[0].start)
    if key is None:
        written = notation.item_of_list(value, column)
    else:
        written = notation.pair(key, value, column)
    if index == 0:
        return _put(text, _with_comments(text, entries[0]), f"{written}\n{' ' * column}")
    after = end_of_line(text, entries[index - 1].value.end)
    return _put(text, after, f"\n{' ' * column}{written}")


def _put(text: str, offset: int, written: str) -> str:
    return text[:offset] + written + text[offset:]


def removed(text: str, parent: Node, index: int) -> str:
    """From a collection that has other entries."""
    entries = parent.entries
    start, end = entries[index].start, entries[index].value.end
    if not parent.is_block:
        if index + 1 < len(entries):
            comma = re.compile(r"\s*,\s*").match(text, end)
            return text[:start] + text[comma.end() if comma else entries[index + 1].start :]
        before = entries[index - 1].value.end
        return text[: start if "#" in text[before:start] else before] + text[end:]
    line_start, line_end = start_of_line(text, start), end_of_line(text, end)
    if text[line_start:start].strip():  # it shares its line with a dash
        return text[:start] + text[line_end:].lstrip()
    if line_end == len(text):
        return text[: line_start - 1]
    return text[:line_start] + text[line_end + 1 :]


def moved(text: str, parent: Node, old: int, new: int) -> str:
    """In a block list, an item takes its comments with it."""
    slots = [
        (_with_comments(text, entry), end_of_line(text, entry.value.end))
        if parent.is_block
        else (entry.start, entry.value.end)
        for entry in parent.entries
    ]
    items = [text[start:end] for start, end in slots]
    items.insert(new, items.pop(old))
    for (start, end), item in reversed(list(zip(slots, items, strict=True))):
        text = text[:start] + item + text[end:]
    return text


def _with_comments(text: str, entry: Entry) -> int:
    """Where the comments start that stand right above an entry, and in line with it."""
    indent = text[start_of_line(text, entry.start) : entry.start]
    start = entry.start
    while not indent.strip() and (line := start_of_line(text, start)):
        above = start_of_line(text, line - 1)
        if not text.startswith(f"{indent}#", above):
            break
        start = above + len(indent)
    return start
