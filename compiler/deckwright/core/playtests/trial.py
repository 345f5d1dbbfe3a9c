"""What a game gives `playtest`: a mission that is ready to be played, and reports of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from deckwright.core.reports import TextLine
from deckwright.core.scene import Scene
from deckwright.core.words import Words

R = TypeVar("R")


@dataclass(frozen=True)
class Series(Generic[R]):
    """Games that differ only in their seeds."""

    play: Callable[[int], R]  # it and its result pickle, and it depends on the seed alone
    count: Callable[[int, R], None]  # is given each seed with its result, in order


@dataclass(frozen=True, kw_only=True)
class Request:
    """What was asked for, and how to speak of it."""

    mission: str  # its key in the JSON
    bot: str
    players: Sequence[int]  # the numbers of players; none for the game's default
    command: str  # the command line that names the mission
    file_name: Callable[[str], str]  # a source file, as the reader would write it
    difficulty: str | None = None  # by its id; None for the mission's usual one


class WrongRequest(Exception):
    """The mission cannot be played in the way that was asked."""


class Account(NamedTuple):
    """The same findings as JSON values and as text."""

    record: Mapping[str, Any]
    lines: Sequence[TextLine]


class Playtest(Protocol):
    """Its account and charts are of the games that its series have counted."""

    @property
    def series(self) -> Sequence[Series[Any]]: ...

    def account(self) -> Account: ...

    def charts(self, words: Words) -> Mapping[str, Scene]: ...


class Trial(Protocol):
    """A mission that is ready to be played. Both methods may raise `WrongRequest`."""

    def playtest(self, request: Request, seeds: range) -> Playtest: ...

    def replay(self, request: Request, seed: int) -> Account: ...
