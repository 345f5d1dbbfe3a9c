"""What pages and sheets are made of."""

from dataclasses import dataclass
from typing import Literal

from deckwright.core.cards import Card
from deckwright.core.rich import Address, Rich
from deckwright.core.scene import Scene


@dataclass(frozen=True)
class Heading:
    text: Rich
    id: str  # its anchor: from an id, never from words
    level: Literal[1, 2] = 1  # below the title of the page or sheet


@dataclass(frozen=True)
class Paragraph:
    text: Rich
    role: Literal["plain", "story", "note"] = "plain"


@dataclass(frozen=True)
class Items:
    items: tuple[Rich, ...]
    numbered: bool = False


@dataclass(frozen=True)
class Definitions:
    """Terms, each with its text: named rules, a glossary."""

    entries: tuple[tuple[Rich, Rich], ...]


@dataclass(frozen=True)
class Callout:
    """Blocks set apart under a title, such as a ruling."""

    title: Rich
    blocks: "tuple[Block, ...]"
    role: Literal["plain", "example"] = "plain"  # an example stands out less


@dataclass(frozen=True, kw_only=True)
class Table:
    header: tuple[Rich, ...]
    rows: tuple[tuple[Rich, ...], ...]
    caption: Rich = ()
    align: tuple[Literal["left", "centre", "right"], ...] = ()
    fill_in: bool = False  # a form: on paper it is ruled, with room to write in empty cells


@dataclass(frozen=True, kw_only=True)
class Figure:
    """A drawing. As a part of its own it is also written to `maps/LANG/ID.svg`."""

    id: str
    scene: Scene
    title: Rich = ()
    caption: Rich = ()
    # On paper: as wide as the text or less, on a page of its own, or at 1:1 over as many pages
    # as that takes.
    fit: Literal["text", "page", "true-size"] = "text"


@dataclass(frozen=True)
class Cards:
    """Cards to read in the text. On the site, more than a few get a filter by their facets."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Columns:
    """Side by side on paper, all as wide; one below the other on a phone."""

    columns: "tuple[tuple[Block, ...], ...]"


@dataclass(frozen=True)
class PageBreak:
    pass


@dataclass(frozen=True)
class ChecklistItem:
    text: Rich
    lights: tuple[str, ...] = ()  # ids of groups in the figure


@dataclass(frozen=True, kw_only=True)
class Checklist:
    """Steps to tick off. Each lights its groups in the page's figure of that id.

    The figure's groups `top-ruler` and `left-ruler` stay in view when the site shows a part of it.
    """

    id: str
    figure: str
    steps: tuple[ChecklistItem, ...]


@dataclass(frozen=True, kw_only=True)
class TallyLine:
    """One way to score: `points` each time, at most `most` times in a round or in the game."""

    id: str
    text: Rich
    points: int
    sides: tuple[str, ...]
    rounds: tuple[int, ...] = ()  # empty for a line scored once, at the end of the game
    most: int | None = 1  # None for any number of times
    taken_from_other: bool = False  # this side gains only what the other has to lose
    group: str | None = None  # the rows of one table, which share its `most` and its `cap`
    capped: bool = True  # counts towards the tally's cap
    cap: int | None = None  # the most that a side gets from it, or its group, in the game
    # Stands for what is scored, wherever the line moves and whatever it is worth. A saved score
    # knows the line by this, or else by its id.
    meaning: str = ""


@dataclass(frozen=True, kw_only=True)
class Counter:
    """A number that each side keeps by hand, such as CP."""

    id: str
    name: Rich
    start: int = 0
    each_round: int = 0  # gained in every round, the first too; shared out among its turns


@dataclass(frozen=True, kw_only=True)
class Tally:
    """A score sheet: a tracker on the site, a track to fill in on paper.

    A side's total is its `start` and its capped lines, less what the other side took, held
    between 0 and `cap`; its other lines then come on top.
    """

    id: str
    sides: tuple[tuple[str, Rich], ...]  # id and name
    rounds: int
    lines: tuple[TallyLine, ...]
    unit: Rich  # what the points are called
    start: tuple[int, ...] = ()  # each side's points before play
    cap: int | None = None
    counters: tuple[Counter, ...] = ()
    turns: int = 1  # in a round; if there is one for each side, the sides take turns
    first: str | None = None  # the side that goes first, unless the players settle that
    has_slip: bool = False  # on paper: who played, at which table, in which round, and who won


@dataclass(frozen=True, kw_only=True)
class Stage:
    id: str  # what a saved game knows it by
    front: "tuple[Block, ...]"
    back: "tuple[Block, ...]"  # read once its objective is met
    next: str | None  # None for victory


@dataclass(frozen=True)
class Stages:
    """A mission's stages. The site follows the one in play; paper has them all, front and back."""

    stages: tuple[Stage, ...]


@dataclass(frozen=True)
class Choice:
    """One input of a look-up. Its options are known by their index."""

    label: Rich
    options: tuple[Rich, ...]
    default: int = 0


@dataclass(frozen=True, kw_only=True)
class LookUp:
    """A calculator whose every answer is worked out at build time.

    `answers` has one entry for each combination of options, the last choice varying fastest.
    An entry has a value for each of the first so many `results`.
    """

    id: str
    choices: tuple[Choice, ...]
    results: tuple[Rich, ...]
    answers: tuple[tuple[str, ...], ...]
    fallback: Table  # the commonest answers, for paper and for readers without script


@dataclass(frozen=True)
class Include:
    """The blocks of another document's page, in place, such as a rule's worked diagram."""

    document: Address


Block = (
    Heading
    | Paragraph
    | Items
    | Definitions
    | Callout
    | Table
    | Figure
    | Cards
    | Columns
    | PageBreak
    | Checklist
    | Tally
    | Stages
    | LookUp
    | Include
)
