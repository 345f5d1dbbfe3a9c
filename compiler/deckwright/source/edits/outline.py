"""Where each key, item and value of a document starts and ends, which the reader does not keep."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, Literal
from unicodedata import normalize

import yaml

from deckwright.core import limits
from deckwright.core.edits import EditError
from deckwright.core.spelling import fold
from deckwright.source.pasted import with_plain_punctuation, without_fences

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_SEPARATOR = re.compile(r"---(\s|$)|\.\.\.\s*$")
_SAYS_NOTHING = re.compile(r" *\t\s*(#.*)?|%YAML.*")
_GAP = re.compile(r"(?:\s|#.*)*")
_LABELS = re.compile(r"(?:[&!][^\s,\]}]*(?:\s|#.*)*)*")  # an anchor or a tag stays where it is


@dataclass
class Node:
    """`start` and `end` are offsets. Comments and blank lines after a value are not part of it."""

    kind: Literal["scalar", "mapping", "list", "alias"]
    start: int
    end: int
    text: str = ""
    style: str = ""  # a scalar's quote, `|` or `>`; "flow" for a collection in brackets
    entries: list["Entry"] = field(default_factory=list)
    original: "Node | None" = None  # what an alias copies

    @property
    def is_block(self) -> bool:
        return self.kind in ("mapping", "list") and self.style != "flow"

    def find(self, step: str | int) -> int | None:
        """The index of an entry. Keys are matched as the reader matches them."""
        if self.kind == "list":
            return step if isinstance(step, int) and 0 <= step < len(self.entries) else None
        keys = [entry.key.text if entry.key else "" for entry in self.entries]
        if str(step) in keys:
            return keys.index(str(step))
        return next((at for at, key in enumerate(keys) if fold(key) == fold(str(step))), None)

    def data(self, expand: bool = False) -> Any:
        """Plain data. An alias is an `Alias`, unless it is expanded."""
        if self.original:
            return self.original.data(expand) if expand else Alias(self.text)
        if self.kind == "scalar":
            return self.text
        if self.kind == "list":
            return [entry.value.data(expand) for entry in self.entries]
        mapping = {one.key.text: one.value.data(expand) for one in self.entries if one.key}
        merged = mapping.get("<<")
        others = merged if isinstance(merged, list) else [merged]
        if expand and all(isinstance(other, dict) for other in others):
            del mapping["<<"]
            for other in others:
                for key, value in (other or {}).items():
                    mapping.setdefault(key, value)
        return mapping


@dataclass
class Entry:
    """A key with its value, or an item. In a block list it starts at its dash."""

    start: int
    key: Node | None
    value: Node


@dataclass(frozen=True)
class Alias:
    name: str


def document_rows(lines: list[str]) -> list[range]:
    """The rows of each document of a file, from 0. A `---` belongs to the document below it."""
    plain = with_plain_punctuation(lines)
    starts = [0, *(row for row, line in enumerate(plain) if row and _SEPARATOR.match(line))]
    return list(map(range, starts, [*starts[1:], len(lines)]))


def outline(text: str) -> Node:
    """Of one document."""
    try:
        return _Outliner(text).root()
    except yaml.YAMLError as error:
        raise EditError("the file's YAML is broken here: mend it first") from error


class _Outliner:
    def __init__(self, text: str) -> None:
        lines = text.split("\n")
        self._starts = [0, *accumulate(len(line) + 1 for line in lines)]
        plain = with_plain_punctuation(without_fences(text).split("\n"))
        plain = ["" if _SAYS_NOTHING.fullmatch(line) else line for line in plain]
        if plain[0].startswith("..."):
            plain[0] = ""
        self._events: Iterator[Any] = yaml.parse("\n".join(plain), _Loader)
        # With each line as long as it was, so that an offset holds in both.
        self._text = "\n".join(
            new.ljust(len(old))[: len(old)] for new, old in zip(plain, lines, strict=True)
        )
        self._anchors: dict[str, Node] = {}

    def root(self) -> Node:
        event = next((one for one in self._events if isinstance(one, yaml.NodeEvent)), None)
        if not isinstance(event, yaml.MappingStartEvent):
            raise EditError("there is no document here")
        root = self._node(event, 0)
        if any(isinstance(one, yaml.NodeEvent) for one in self._events):
            raise EditError("a second document starts here")
        return root

    def _offset(self, mark: Any) -> int:
        return min(int(self._starts[mark.line] + mark.column), len(self._text))

    def _skip(self, pattern: re.Pattern[str], offset: int) -> int:
        found = pattern.match(self._text, offset)
        return found.end() if found else offset

    def _node(self, event: Any, depth: int) -> Node:
        if depth > limits.NESTING:
            raise EditError("this value is nested too deeply")
        start, end = self._offset(event.start_mark), self._offset(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise EditError(f"`*{event.anchor}` copies a value that is not there")
            return Node("alias", start, end, event.anchor, original=self._anchors[event.anchor])
        if event.anchor or event.tag:
            start = min(self._skip(_LABELS, start), end)
        if isinstance(event, yaml.ScalarEvent):
            if event.style in ("|", ">"):
                last = start + len(self._text[start:end].rstrip())
                end = end_of_line(self._text, last)
            node = Node("scalar", start, end, normalize("NFC", event.value), event.style or "")
        else:
            node = self._collection(event, start, depth)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _collection(self, event: Any, start: int, depth: int) -> Node:
        is_list = isinstance(event, yaml.SequenceStartEvent)
        node = Node("list" if is_list else "mapping", start, start)
        node.style = "flow" if event.flow_style else ""
        while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
            begins = self._offset(inner.start_mark)
            first = self._node(inner, depth + 1)
            if not is_list:
                entry = Entry(begins, first, self._node(next(self._events), depth + 1))
            else:
                entry = Entry(self._skip(_GAP, node.end) if node.is_block else begins, None, first)
            node.entries.append(entry)
            node.end = entry.value.end
        if not node.is_block:
            node.end = self._offset(inner.end_mark)
        return node


def end_of_line(text: str, offset: int) -> int:
    end = text.find("\n", offset)
    return len(text) if end < 0 else end


def start_of_line(text: str, offset: int) -> int:
    return text.rfind("\n", 0, offset) + 1


def column_of(text: str, offset: int) -> int:
    return offset - start_of_line(text, offset)
