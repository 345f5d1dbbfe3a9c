"""What a game gives `playtest`: a mission that is ready to be played, and reports of it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from deckwright.core.diagnostics import Code
from deckwright.core.playtests.attachments import Attachment
from deckwright.core.reports import TextLine
from deckwright.core.words import Words

R = TypeVar("R")

# The options that only some games take. Each is a flag, and a field of `Request`.
Option = Literal["players", "difficulty", "attacker", "defender"]


@dataclass(frozen=True)
class Series(Generic[R]):
    """Games that differ only in their seeds."""

    name: str  # "2 players"; no other series of its playtest has the same
    play: Callable[[int], R]  # it and its result pickle, and it depends on the seed alone
    count: Callable[[int, R], None]  # is given each seed with its result, in order
    won: Callable[[R], bool | None]  # what a win rate counts; None leaves the game out of it


@dataclass(frozen=True, kw_only=True)
class Request:
    """What was asked for, and how to speak of it. What is not given is the game's to choose."""

    mission: str  # its key in the JSON
    bots: Sequence[str]  # one for each of the trial's sides
    command: str  # the command line that names the mission, without options
    file_name: Callable[[str], str]  # a source file, as the reader would write it
    players: Sequence[int] = ()  # the numbers of players
    difficulty: str | None = None  # by its id
    attacker: str | None = None  # a roster's id
    defender: str | None = None

    @property
    def bot(self) -> str:
        """As `--bot` takes it."""
        return ",".join(dict.fromkeys(self.bots))


class WrongRequest(Exception):
    """The mission cannot be played in the way that was asked."""


class Account(NamedTuple):
    """The same findings as JSON values and as text, and what can be written beside them."""

    record: Mapping[str, Any]
    lines: Sequence[TextLine]
    files: Callable[[Words], Mapping[str, Attachment]] | None = None  # by name, with no suffix
    script: Callable[[str], str] | None = None  # a replay as the YAML of a document of that id


class Playtest(Protocol):
    """Its account is of the games that its series have counted."""

    @property
    def series(self) -> Sequence[Series[Any]]: ...

    def account(self) -> Account: ...


class Trial(Protocol):
    """A mission that is ready to be played.

    Both methods may raise `WrongRequest` or `ContentError`. They may read more documents through
    the context that made the trial: an error in one stops the playtest before any game.
    """

    @property
    def options(self) -> Collection[Option]: ...

    @property
    def sides(self) -> int:
        """How many bots play."""

    @property
    def measure(self) -> str:
        """What a series' win rate is, as a column's heading: "Won"."""

    @property
    def tolerated(self) -> Collection[Code]:
        """Errors that do not stop a game, and are shown as warnings."""

    def choices(self) -> Mapping[str, Sequence[str]]:
        """What each of its options can be, for a menu."""

    def playtest(self, request: Request, seeds: range) -> Playtest: ...

    def replay(self, request: Request, seed: int) -> Account: ...
