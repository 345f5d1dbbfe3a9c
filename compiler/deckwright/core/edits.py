"""Changes to a document, as records. `source/edits/` makes them in the author's file."""

from dataclasses import dataclass
from typing import Any

# Keys and indices from the top of a document, as `Model.at` takes them.
Place = tuple[str | int, ...]


@dataclass(frozen=True)
class Set:
    """Gives a place a value of plain data. Missing keys are made, and what is equal is left."""

    path: Place
    value: Any


@dataclass(frozen=True)
class Remove:
    """Takes out a key or an item, if it is there."""

    path: Place


@dataclass(frozen=True)
class Insert:
    """Adds an item to a list, so that it is at `path`."""

    path: Place
    value: Any


@dataclass(frozen=True)
class RenameKey:
    path: Place
    key: str


@dataclass(frozen=True)
class Move:
    """Moves an item to another index of its list."""

    path: Place
    index: int


Edit = Set | Remove | Insert | RenameKey | Move


class EditError(Exception):
    """An edit that cannot be made. Its text says why."""
