"""What a game tells a command about one document: JSON values, and the same in lines of text."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from deckwright.core.blocks import Figure
from deckwright.core.context import Context
from deckwright.core.diagnostics import Code, Diagnostic
from deckwright.core.model import Document
from deckwright.core.words import Words

D = TypeVar("D", bound=Document)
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
    shortages: Sequence[Diagnostic] = ()  # of other sets than its own, which `check` has tried


@dataclass(frozen=True, kw_only=True)
class Billing(Generic[D]):
    """How a kind of layout is built from terrain sets."""

    # From those sets, by id and count, or from the layout's own if there are none.
    bill: Callable[[D, Context, Mapping[str, int]], Bill]
    sets: Callable[[Context], Sequence[Document]]  # that there are to choose from
    shortage_codes: Sequence[Code]  # what `check` says under these does not hold for other sets
