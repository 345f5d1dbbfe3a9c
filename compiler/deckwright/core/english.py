"""Counts and lists for diagnostics and the terminal. What is published goes through `Words`."""

from collections.abc import Iterable
from typing import Literal


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: Iterable[object], conjunction: Literal["and", "or"] = "and") -> str:
    """Such as "a, b and c". There must be at least one item."""
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last
