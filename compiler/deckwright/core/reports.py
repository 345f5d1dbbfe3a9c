"""What a game tells a command about one document: JSON values, and the same in lines of text."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from deckwright.core.blocks import Figure, Table
from deckwright.core.context import Context
from deckwright.core.diagnostics import Code, Diagnostic
from deckwright.core.edits import Edit
from deckwright.core.located import Span
from deckwright.core.model import Document
from deckwright.core.rich import Rich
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
class Change:
    """One place of a map, and what stands there before and after a repair."""

    at: tuple[float, float]
    was: str
    becomes: str
    span: Span
    is_twin: bool = False  # it follows from a change in the other half
    opens_a_room: bool = False


@dataclass(frozen=True, kw_only=True)
class Fit:
    """The smallest change that lets the box build a layout."""

    fits: bool  # once the changes are made, if there are any
    summary: str
    changes: Sequence[Change] = ()
    edits: Sequence[Edit] = ()
    lines: Sequence[TextLine] = ()


@dataclass(frozen=True, kw_only=True)
class Billing(Generic[D]):
    """How a kind of layout is built from terrain sets."""

    # From those sets, by id and count, or from the layout's own if there are none.
    bill: Callable[[D, Context, Mapping[str, int]], Bill]
    fit: Callable[[D, Context], Fit]
    sets: Callable[[Context], Sequence[Document]]  # that there are to choose from
    shortage_codes: Sequence[Code]  # what `check` says under these does not hold for other sets


class Need(NamedTuple):
    """Something to bring. Missions that need the same thing give it the same key."""

    key: str
    name: Rich
    number: int
    rank: str = ""  # sorts it among those of all the missions


@dataclass(frozen=True, kw_only=True)
class Needs:
    """What one table needs for one mission, and what is noted of a game there."""

    groups: Mapping[Rich, Sequence[Need]]  # by heading
    note: Rich
    results: Table  # the columns of the organiser's form, with no rows
