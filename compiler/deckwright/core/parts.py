"""Publication parts: what a game makes of a document, and all that a renderer sees."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeVar

from deckwright.core.blocks import Block, Figure
from deckwright.core.cache import NO_CACHE, Cache
from deckwright.core.cards import Card
from deckwright.core.context import PackInfo
from deckwright.core.diagnostics import Diagnostic
from deckwright.core.located import Span
from deckwright.core.rich import Address, Rich
from deckwright.core.theme import Theme
from deckwright.core.words import Words

P = TypeVar("P")
Chapter = Literal["rules", "missions", "cards", "terrain", "forces", "tools", "glossary", "rulings"]


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """A PDF of its own: `sheets/LANG/ID.pdf`."""

    id: str
    design: str  # a design of the theme: a game's name
    title: Rich
    blocks: tuple[Block, ...]
    subtitle: Rich = ()
    columns: Literal[1, 2, 3] = 1
    landscape: bool = False
    most_pages: int | None = None  # the text shrinks to fit, and past its floor that is an error
    ruleset: Rich = ()  # which rules it follows; the pipeline fills it in


@dataclass(frozen=True, kw_only=True)
class Page:
    """A document's page on the site and in its pack's booklet; one at most, and links lead to it.

    A document that makes cards and no page gets one that shows them.
    """

    game: str
    chapter: Chapter
    title: Rich
    blocks: tuple[Block, ...]
    summary: Rich = ()  # a line for lists and search results
    group: Rich = ()  # a heading within the chapter, such as a phase
    order: float = 0  # groups come in the order of their first pages; ties keep the source order
    listed: bool = True  # False for one that is read through `Include` or a link only
    other_names: tuple[str, ...] = ()  # that the search also finds it by
    ruleset: Rich = ()  # which rules it follows; the pipeline fills it in


Part = Card | Figure | Sheet | Page | Theme


class Published(NamedTuple):
    """What one document gives in one language."""

    name: Rich
    parts: tuple[Part, ...]
    ruleset: Rich


@dataclass(frozen=True, kw_only=True)
class Entry:
    """One document's parts in one language."""

    address: Address
    kind: str
    name: Rich
    parts: tuple[Part, ...]
    selected: bool  # under PATH; the others are there for the site and for their themes
    prefix: str = ""  # goes before a part's id in a file's name, where two packs share the id
    span: Span = field(compare=False)  # for a problem in generated wording
    ruleset: Rich = ()  # which rules it follows
    borrower: str | None = None  # the pack that prints this one of a used pack's, in its own theme

    @property
    def is_printed(self) -> bool:
        return self.selected or self.borrower is not None


@dataclass(frozen=True, kw_only=True)
class Publication:
    """Everything to render in one language. Used packs come first."""

    language: str
    words: Words  # for the renderers' own phrases
    packs: tuple[PackInfo, ...]
    entries: tuple[Entry, ...]
    cache: Cache = field(default=NO_CACHE, compare=False)

    def parts(self, wanted: type[P], *, everywhere: bool = False) -> Iterator[tuple[Entry, P]]:
        """The parts of one type under PATH, or `everywhere`."""
        for entry in self.entries:
            if entry.selected or everywhere:
                yield from ((entry, part) for part in entry.parts if isinstance(part, wanted))


@dataclass
class Rendered:
    """What a renderer returns: files by their path below the output folder, and problems."""

    files: dict[str, bytes] = field(default_factory=dict)
    diagnostics: list[Diagnostic] = field(default_factory=list)

    def add(self, other: "Rendered") -> None:
        self.files |= other.files
        self.diagnostics += other.diagnostics
