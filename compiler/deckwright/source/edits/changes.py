"""Makes edits in a file's text. Each result is read back, and refused unless it is as meant."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from deckwright.core.edits import Edit, EditError, Insert, Move, Place, Remove, RenameKey, Set
from deckwright.core.spelling import fold
from deckwright.source.edits import notation, splices
from deckwright.source.edits.outline import Node, document_rows, outline

_NOT_THERE = "that value is no longer there"


def edited(text: str, line: int, edits: Iterable[Edit]) -> str:
    """`text` after the edits, in order, of the document that `line` belongs to."""
    lines = text.split("\n")
    rows = next((rows for rows in document_rows(lines) if line - 1 in rows), None)
    if rows is None:
        raise EditError("there is no document here")
    # A block's last line end is part of its value, so each document is given one.
    document = _Document("\n".join(lines[rows.start : rows.stop]) + "\n")
    for edit in edits:
        document.make(edit)
    return "\n".join([*lines[: rows.start], document.text[:-1], *lines[rows.stop :]])


class _Document:
    def __init__(self, text: str) -> None:
        self.text = text
        self._root = outline(text)

    def make(self, edit: Edit) -> None:
        if not edit.path:
            raise EditError("an edit needs a key")
        self._own(edit.path[:-1])
        match edit:
            case Set(path, value):
                self._set(path, notation.as_text(value))
            case Insert(path, value):
                self._insert(path, notation.as_text(value))
            case Remove(path):
                self._remove(path)
            case RenameKey(path, key):
                self._rename(path, notation.as_text(key))
            case Move(path, index):
                self._move(path, index)

    def _node(self, path: Place) -> Node | None:
        node = self._root
        for step in path:
            if (index := node.find(step)) is None:
                return None
            node = node.entries[index].value
        return node

    def _entry(self, path: Place) -> tuple[Node, int]:
        parent = self._node(path[:-1])
        index = parent.find(path[-1]) if parent else None
        if parent is None or index is None:
            raise EditError(_NOT_THERE)
        return parent, index

    def _own(self, path: Place) -> None:
        """Writes out any alias or merged key on the way, so that its original stays as it is."""
        for length in range(1, len(path) + 1):
            way = path[:length]
            node, parent = self._node(way), self._node(way[:-1])
            if node and node.original:
                self._replace(way, node.data(expand=True))
            elif node is None and parent and parent.find("<<") is not None:
                merged = parent.data(expand=True)
                if way[-1] in merged:
                    self._set(way, merged[way[-1]])

    def _set(self, path: Place, value: Any) -> None:
        node, parent, step = self._node(path), self._node(path[:-1]), path[-1]
        if node is not None:
            self._revise(path, node, value)
        elif isinstance(step, int) and not (parent and parent.kind == "mapping"):
            self._insert(path, value)
        elif parent is None or parent.kind != "mapping" or not parent.entries:
            self._set(path[:-1], {str(step): value})
        else:
            count = len(parent.entries)
            self._change(
                path[:-1],
                parent.data() | {str(step): value},
                lambda: splices.inserted(self.text, parent, count, str(step), value),
            )

    def _revise(self, path: Place, node: Node, value: Any) -> None:
        """Changes only those parts of a value that differ."""
        old = node.data(expand=True)
        if _same(old, value):
            return
        if node.kind == "mapping" and isinstance(value, dict) and old.keys() & value.keys():
            for key, item in value.items():
                if not _same(old.get(key), item):
                    self._set((*path, key), item)
            for key in old.keys() - value.keys():
                if fold(key) not in map(fold, value):
                    self._remove((*path, key))
        elif node.kind == "list" and isinstance(value, list) and old and value:
            for edit in _list_edits(path, old, value):
                self.make(edit)
        else:
            self._replace(path, value)

    def _replace(self, path: Place, value: Any) -> None:
        parent, index = self._entry(path)
        entry = parent.entries[index]
        node = entry.value
        if node.is_block and entry.key and _same(value, [node.data()]):
            self._change(path, value, lambda: splices.listed(self.text, node))
        else:
            self._change(path, value)

    def _insert(self, path: Place, value: Any) -> None:
        parent, index = self._node(path[:-1]), path[-1]
        old = parent.data() if parent else ""
        items = old if isinstance(old, list) else [old] if old else []  # one item needs no list
        if not isinstance(index, int) or not 0 <= index <= len(items):
            raise EditError(_NOT_THERE)
        items.insert(index, value)
        if parent is None or parent.kind != "list" or not parent.entries:
            self._set(path[:-1], items)
        else:
            self._change(
                path[:-1], items, lambda: splices.inserted(self.text, parent, index, None, value)
            )

    def _remove(self, path: Place) -> None:
        if self._node(path) is None:
            return
        parent, index = self._entry(path)
        rest = parent.data()
        del rest[index if parent.kind == "list" else _key(parent, index)]
        if rest:
            self._change(path[:-1], rest, lambda: splices.removed(self.text, parent, index))
        else:
            self._change(path[:-1], rest)

    def _rename(self, path: Place, new: str) -> None:
        parent, index = self._entry(path)
        key = parent.entries[index].key
        if key is None or parent.find(new) not in (None, index):
            raise EditError(f"`{new}` is there already")
        renamed = {new if old == key.text else old: item for old, item in parent.data().items()}
        written = notation.scalar(new, key.style, not parent.is_block)
        self._change(
            path[:-1], renamed, lambda: self.text[: key.start] + written + self.text[key.end :]
        )

    def _move(self, path: Place, new: int) -> None:
        parent, index = self._entry(path)
        if parent.kind != "list" or not 0 <= new < len(parent.entries):
            raise EditError(_NOT_THERE)
        items = parent.data()
        items.insert(new, items.pop(index))
        self._change(path[:-1], items, lambda: splices.moved(self.text, parent, index, new))

    def _change(self, path: Place, value: Any, *attempts: Callable[[], str]) -> None:
        """Takes the first text that gives `path` its value and changes nothing else."""
        meant = self._with(self._root, path, value)
        for attempt in (*attempts, *self._rewritings(path, value)):
            with suppress(EditError):
                text = attempt()
                root = outline(text)
                if _same(root.data(), meant):
                    self.text, self._root = text, root
                    return
        raise EditError("this change cannot be made without harm to the rest: make it in the text")

    def _rewritings(self, path: Place, value: Any) -> Iterator[Callable[[], str]]:
        """The value written afresh; then, for YAML too unusual for that, its parent."""
        for length in range(len(path), max(len(path) - 2, 0), -1):
            parent, index = self._entry(path[:length])
            entry = parent.entries[index]
            whole = self._with(entry.value, path[length:], value)
            for one_line in (False, True):
                yield partial(splices.replaced, self.text, parent, entry, whole, one_line)

    def _with(self, node: Node, path: Place, value: Any) -> Any:
        """The node's data, with `value` at `path`."""
        if not path:
            return value
        data, index = node.data(), node.find(path[0])
        assert index is not None
        inner = self._with(node.entries[index].value, path[1:], value)
        data[index if node.kind == "list" else _key(node, index)] = inner
        return data


def _key(mapping: Node, index: int) -> str:
    key = mapping.entries[index].key
    return key.text if key else ""


def _list_edits(path: Place, old: list[Any], new: list[Any]) -> Iterator[Edit]:
    """Leaves alone the items at both ends that are the same."""
    start, old_end, new_end = 0, len(old), len(new)
    while start < min(old_end, new_end) and _same(old[start], new[start]):
        start += 1
    while start < min(old_end, new_end) and _same(old[old_end - 1], new[new_end - 1]):
        old_end, new_end = old_end - 1, new_end - 1
    for index in range(start, new_end):
        yield (Set if index < old_end else Insert)((*path, index), new[index])
    for _ in range(new_end, old_end):
        yield Remove((*path, new_end))


def _same(one: Any, other: Any) -> bool:
    """Equal, but for the line ends that close a block of text."""
    if isinstance(one, str) and isinstance(other, str):
        return one.rstrip("\n") == other.rstrip("\n")
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(_same(one[key], other[key]) for key in one)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(_same, one, other))
    return bool(one == other)
