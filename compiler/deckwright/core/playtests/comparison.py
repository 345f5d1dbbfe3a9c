"""Two versions of a mission, played on the same seeds."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from deckwright.core.playtests.statistics import Score, paired_difference
from deckwright.core.playtests.trial import Account, Series, WrongRequest
from deckwright.core.reports import TextLine, Toned

_Games = dict[int, bool | None]  # whether each seed was won


@dataclass
class Comparison:
    """Play its `series` in place of the two playtests' own."""

    ours: Sequence[Series[Any]]
    theirs: Sequence[Series[Any]]
    _games: dict[str, tuple[_Games, _Games]] = field(init=False)

    def __post_init__(self) -> None:
        shared = {one.name for one in self.theirs}
        self._games = {one.name: ({}, {}) for one in self.ours if one.name in shared}
        if not self._games:
            raise WrongRequest("the two missions cannot be played in the same way")

    @property
    def series(self) -> list[Series[Any]]:
        return [
            replace(one, count=partial(_count, one, self._games[one.name][side]))
            if one.name in self._games
            else one
            for side, version in enumerate((self.ours, self.theirs))
            for one in version
            if one.name in self._games or not side
        ]

    def account(self, against: str, measure: str) -> Account:
        rows = [
            {
                "series": name,
                "this": Score.of(ours.values()).record(),
                "against": Score.of(theirs.values()).record(),
                **_difference(ours, theirs),
            }
            for name, (ours, theirs) in self._games.items()
        ]
        return Account({"mission": against, "results": rows}, list(self._table(against, measure)))

    def _table(self, against: str, measure: str) -> Iterator[TextLine]:
        width = max(map(len, [measure, *self._games]))
        yield [Toned(f"Against {against}", "strong"), ", on the same seeds"]
        yield [Toned(f"{measure:<{width}}  This   That  Points (95% interval)", "strong")]
        for name, (ours, theirs) in self._games.items():
            found = _difference(ours, theirs)
            this, that = (Score.of(games.values()).rate for games in (ours, theirs))
            low, high = (round(100 * bound) for bound in found["interval"])
            points = f"{round(100 * found['difference']):+} ({low:+} to {high:+})"
            verdict = found["verdict"].replace("-", " ")
            is_shown = found["verdict"] in ("higher", "lower")
            row = f"{name:<{width}}  {this:>4.0%}  {that:>5.0%}  {points:<18}"
            yield [row, Toned(verdict, "strong") if is_shown else verdict]


def _count(series: Series[Any], games: _Games, seed: int, result: object) -> None:
    series.count(seed, result)
    games[seed] = series.won(result)


def _difference(ours: _Games, theirs: _Games) -> Mapping[str, Any]:
    difference, (low, high) = paired_difference([(ours[seed], theirs[seed]) for seed in ours])
    differing = [seed for seed in ours if ours[seed] != theirs[seed]]
    verdict = "higher" if low > 0 else "lower" if high < 0 else "within-chance"
    return {
        "difference": round(difference, 4),
        "interval": [round(low, 4), round(high, 4)],
        "verdict": verdict if differing else "same-results",
        "seeds": differing[:5],
    }
