"""What a game tells a command about one document: JSON values, and the same in lines of text."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from deckwright.core.blocks import Figure
from deckwright.core.context import Context
from deckwright.core.diagnostics import Code, Diagnostic
from deckwright.core.words import Words

Tone = Literal["title", "strong", "faint", "warning", "alarm"]


class Toned(NamedTuple):
    """Text that stands out, or back. Whatever shows it chooses how."""

    text: str
    tone: Tone


TextLine = str | Sequence[str | Toned]


@dataclass(frozen=True, kw_only=True)
class Analysis:
    """How evenly a mission treats its sides."""

    record: Mapping[str, Any]
    lines: Sequence[TextLine]
    figures: Callable[[Context, Words], Iterable[Figure]]  # each finding on the map


@dataclass(frozen=True, kw_only=True)
class Bill:
    """The pieces that build a layout."""

    record: Mapping[str, Any]
    summary: str
    lines: Sequence[TextLine]
    frozen: Callable[[], str]  # the layout as YAML, with its pieces listed
    # When it was built from other sets than its own, what those lack stands in for
    # whatever `check` found under the codes in `supersedes`.
    shortages: Sequence[Diagnostic] = ()
    supersedes: Sequence[Code] = ()
