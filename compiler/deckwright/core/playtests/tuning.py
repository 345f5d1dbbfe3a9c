"""What a game gives `tune`: the values of a mission that may vary, and the edits that set them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from deckwright.core.edits import Edit
from deckwright.core.located import Span
from deckwright.core.model import Document
from deckwright.core.reports import TextLine


@dataclass(eq=False, kw_only=True)
class Knob:
    """One value, which turns a step at a time through `values`."""

    name: str  # "Gnawers spawned after stage 1"
    sort: str  # what `--vary` calls it
    span: Span  # a `# tune` comment on its line marks it; `NOWHERE` if it is not written yet
    values: Sequence[Any]  # in order; a mark's range applies to those that are numbers
    current: Any
    effect: float  # a guess at what a step up adds to the log-odds of a win; 0 for no idea
    series: str | None = None  # the only one that it bears on; None if it bears on all
    cost: float = 1  # how far an author would rather leave it alone
    own_words: str = ""  # a field in which the author has worded it, and that would go stale

    def keep_within(self, low: int, high: int) -> None:
        """It may always stay as it is."""
        if isinstance(self.current, int):
            self.values = [one for one in self.values if low <= one <= high or one == self.current]


Changes = Mapping[Knob, Any]


@dataclass(frozen=True, kw_only=True)
class Tuning:
    """Either each knob bears on one series, and each series is tuned apart; or none does, and the
    series are tuned as one."""

    knobs: Sequence[Knob]
    edits: Callable[[Changes], Iterable[tuple[Document, Edit]]]
    sorts: Mapping[str, bool]  # all that the game has, and whether each varies by default
    target: float  # the usual win rate to aim for
    games: int  # the usual number that a search may take
    caveats: Sequence[TextLine] = ()  # how the mission as played falls short of the one written
    heading: Mapping[str, Any] = field(default_factory=dict)  # the same, for the JSON
