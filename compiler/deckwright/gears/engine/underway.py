"""A turn that has begun and not ended, kept so that a copy of the game can take it up."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from deckwright.gears.engine.state import State

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game


@dataclass
class Underway:
    """How far the rules have got within a turn is on Python's stack, which cannot be copied.
    A copy gets to the same point by playing the turn again, with the same luck and answers."""

    play: Callable[["Game"], None]
    start: State  # never changed
    answers: list[Any] = field(default_factory=list)
    repeated: int = 0  # how many of them this playing of it has given

    def __reduce__(self) -> tuple[type["Underway"], tuple[object, ...]]:
        return Underway, (self.play, self.start, self.answers)

    def copy(self) -> "Underway":
        return Underway(self.play, self.start, self.answers.copy())

    @property
    def is_repeating(self) -> bool:
        return self.repeated < len(self.answers)

    def repeat(self, state: State) -> Any:
        self.repeated += 1
        return state.counterpart(self.answers[self.repeated - 1])

    def record(self, answer: object) -> None:
        self.answers.append(tuple(answer) if isinstance(answer, list) else answer)
        self.repeated += 1
