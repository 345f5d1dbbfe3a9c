"""Joins two people's changes to one text, line by line."""

from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple


class _Hunk(NamedTuple):
    start: int
    end: int
    lines: tuple[str, ...]


def merged(base: str, mine: str, theirs: str) -> str | None:
    """None where both changed the same lines, or added lines at the same place."""
    lines = base.split("\n")
    hunks = sorted({*_hunks(lines, mine), *_hunks(lines, theirs)})
    for first, second in pairwise(hunks):
        if second.start < first.end or first.start == second.start:
            return None
    for start, end, new in reversed(hunks):
        lines[start:end] = new
    return "\n".join(lines)


def _hunks(base: list[str], text: str) -> list[_Hunk]:
    lines = text.split("\n")
    return [
        _Hunk(start, end, tuple(lines[new_start:new_end]))
        for tag, start, end, new_start, new_end in SequenceMatcher(None, base, lines).get_opcodes()
        if tag != "equal"
    ]
