"""The log of a game: what happened, as typed records and in words."""

from typing import TYPE_CHECKING, NamedTuple

from deckwright.gears.engine.happenings import Happening
from deckwright.gears.engine.kit import Cause
from deckwright.gears.engine.pieces import FigureId, Spot

if TYPE_CHECKING:
    from deckwright.gears.engine.state import State


class _Line(NamedTuple):
    turn: int
    text: str


class Event(_Line):
    """A line of the log. Turns count from 1, and set-up is turn 0."""

    # Not a third item, since programs unpack an event into two.
    what: Happening | None = None
    cause: Cause | None = None


class Because:
    """A context in which all that happens has one cause."""

    __slots__ = ("_cause", "_state")

    def __init__(self, state: "State", cause: Cause) -> None:
        self._state, self._cause = state, cause

    def __enter__(self) -> None:
        self._state.cause, self._cause = self._cause, self._state.cause

    def __exit__(self, *_raised: object) -> None:
        self._state.cause = self._cause


def note(state: "State", what: Happening) -> None:
    state.events += 1
    if state.log is not None:
        names = {field: _shown(state, value) for field, value in vars(what).items()}
        event = Event(state.turn, what.template().format_map(names))
        event.what, event.cause = what, state.cause
        state.log.append(event)


def _shown(state: "State", value: object) -> object:
    if isinstance(value, FigureId):
        return state.figures[value].name
    if isinstance(value, Spot):
        if value.cover is None:
            return state.board.area_name(value.area)
        return f"cover {state.board.cover_name(value.cover)}"
    if isinstance(value, tuple):
        return ", ".join(str(_shown(state, item)) for item in value)
    return value
