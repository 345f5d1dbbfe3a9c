"""Parses a phrasebook's templates: a small part of ICU MessageFormat, with our markup.

{name}  {name.form}  **bold**  *italic*  [[id]]  [[id|words]]  \\{
{count, plural, =0 {no dice} one {# die} other {# dice}}
{mode, select, ranged {shoots} none {waits} other {fights}}
{unit, gender, f {visée} other {visé}}
"""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from deckwright.core import limits
from deckwright.core.reading import Home
from deckwright.core.text import Version

_TOKEN = re.compile(
    r"\\(.)|\[\[([^\]|]+)(?:\|([^\]]+))?\]\]|(\*\*|[*#{}])|([^\\\[*#{}]+|.)", re.DOTALL
)
_SLOT = re.compile(r"\s*([\w-]+)(?:\.([\w-]+))?\s*(?:(\})|,\s*(plural|select|gender)\s*,)")
_CASE = re.compile(r"\s*(?:(\})|([=\w-]+)\s*\{)")


@dataclass
class Phrasebook:
    """All of one language's phrasebook documents, merged."""

    language: str
    phrases: dict[str, str] = field(default_factory=dict)
    homes: dict[str, Home] = field(default_factory=dict)  # where each phrase was written
    nouns: dict[str, Version] = field(default_factory=dict)
    forms: dict[str, str] = field(default_factory=dict)
    contractions: dict[str, str] = field(default_factory=dict)
    elisions: dict[str, str] = field(default_factory=dict)
    vowels: str = ""


class PhraseError(ValueError):
    """A template that cannot be parsed or filled; the message says why."""


@dataclass(frozen=True)
class Slot:
    name: str
    form: str | None = None


@dataclass(frozen=True)
class Cases:
    name: str
    by: str
    cases: "dict[str, Template]"


@dataclass(frozen=True)
class Emphasis:
    mark: str


@dataclass(frozen=True)
class Mention:
    id: str
    words: str


Template = tuple[str | Slot | Cases | Emphasis | Mention, ...]


@lru_cache(maxsize=8192)
def parse_phrase(source: str) -> Template:
    return _parse(source, 0, depth=0, counted=None)[0]


def _parse(source: str, position: int, depth: int, counted: str | None) -> tuple[Template, int]:
    if depth > limits.NESTING:
        raise PhraseError(f"is nested more than {limits.NESTING} deep")
    nodes: list[str | Slot | Cases | Emphasis | Mention] = []
    while token := _TOKEN.match(source, position):
        escaped, mention, words, mark, literal = token.groups()
        position = token.end()
        if mark == "}":
            if not depth:
                raise PhraseError("has a `}` that closes nothing")
            return tuple(nodes), position
        if mark == "{":
            slot, position = _parse_slot(source, position, depth, counted)
            nodes.append(slot)
        elif mark == "#":
            nodes.append(Slot(counted) if counted else "#")
        elif mark:
            nodes.append(Emphasis(mark))
        else:
            nodes.append(Mention(mention, words or "") if mention else escaped or literal)
    if depth:
        raise PhraseError("has a `{` that is never closed")
    return tuple(nodes), position


def _parse_slot(
    source: str, position: int, depth: int, counted: str | None
) -> tuple[Slot | Cases, int]:
    head = _SLOT.match(source, position)
    if not head:
        raise PhraseError("has a `{` that starts neither `{name}` nor `{name, plural, ...}`")
    name, form, closed, by = head.groups()
    position = head.end()
    if closed:
        return Slot(name, form), position
    cases = {}
    while (case := _CASE.match(source, position)) and not case[1]:
        inner = name if by == "plural" else counted
        cases[case[2]], position = _parse(source, case.end(), depth + 1, inner)
    if not case:
        raise PhraseError(f"does not close its choice by `{name}`")
    return Cases(name, by, cases), case.end()
