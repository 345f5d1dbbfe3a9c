"""What `tune` found, for people and as JSON."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from deckwright.core.english import listed
from deckwright.core.playtests.trial import Request
from deckwright.core.playtests.tuner import FRESH, Outcome
from deckwright.core.playtests.tuning import Knob
from deckwright.core.reports import TextLine, Toned

_NOTICE = "This tunes the mission for a bot, not for people. Try it at a table."


@dataclass(frozen=True, kw_only=True)
class TuningReport:
    request: Request
    measure: str
    target: float
    within: float
    seed: int
    games: int
    outcomes: Sequence[Outcome]
    varied: Sequence[str]
    left_alone: Sequence[str]  # the sorts that could vary too
    diff: Sequence[str]

    def verdict(self, outcome: Outcome) -> str:
        if outcome.after.decided and abs(outcome.after.rate - self.target) <= self.within + 1e-9:
            return "reached"
        return "out-of-reach" if outcome.is_at_limit else "missed"

    def record(self) -> dict[str, Any]:
        return {
            "notice": _NOTICE,
            "mission": self.request.mission,
            "bot": self.request.bot,
            "target": self.target,
            "within": self.within,
            "seed": self.seed,
            "fresh_seed": self.seed + FRESH,
            "games": self.games,
            "varied": self.varied,
            "reached": all(self.verdict(one) == "reached" for one in self.outcomes),
            "results": [
                {
                    "series": one.goal,
                    "verdict": self.verdict(one),
                    "before": one.before.record(),
                    "after": one.after.record(),
                    "changes": [self._change(knob, value) for knob, value in one.changes.items()],
                }
                for one in self.outcomes
            ],
            "diff": "".join(f"{line}\n" for line in self.diff),
        }

    def lines(self) -> Iterator[TextLine]:
        aim = f"{self.target:.0%} within {100 * self.within:g} points"
        about = f": aiming for {aim}, by {listed(self.varied)}; {self.games:,} games"
        yield [Toned(self.request.mission, "strong"), about]
        yield from (_NOTICE, "")
        yield from self._table()
        yield ""
        for line in self.diff:
            yield (
                line if line[:1] == " " else [Toned(line, "strong" if line[0] == "+" else "faint")]
            )
        yield from [""] * bool(self.diff)
        yield from self._advice()

    def _change(self, knob: Knob, value: object) -> dict[str, Any]:
        file, line = knob.span[:2]
        place = {
            "file": self.request.file_name(file) if file else None,
            "line": line if file else None,
        }
        return {"what": knob.name, "sort": knob.sort, "from": knob.current, "to": value, **place}

    def _table(self) -> Iterator[TextLine]:
        names = [one.goal if len(self.outcomes) > 1 else "" for one in self.outcomes]
        width = max(map(len, [self.measure, *names]))
        fresh = f"Tuned, on {self.outcomes[0].after.games} fresh seeds"
        yield [Toned(f"{self.measure:<{width}}  {'As written':<20}{fresh}", "strong")]
        for name, one in zip(names, self.outcomes, strict=True):
            verdict = self.verdict(one).replace("-", " ")
            yield [
                f"{name:<{width}}  {one.before.spread():<20}{one.after.spread():<20}",
                verdict if verdict == "reached" else Toned(verdict, "warning"),
            ]
            for knob, value in one.changes.items():
                yield [Toned(f"{'':<{width}}    {knob.name}: {knob.current} to {value}", "faint")]

    def _advice(self) -> Iterator[TextLine]:
        def where(verdict: str) -> str | None:
            goals = [one.goal for one in self.outcomes if self.verdict(one) == verdict]
            return (f" for {listed(goals)}" if len(self.outcomes) > 1 else "") if goals else None

        if (goals := where("out-of-reach")) is not None:
            limit = f"{self.target:.0%} is out of reach{goals}: that is as near as the search came."
            yield [Toned(limit, "warning")]
            more = ",".join([*self.varied, *self.left_alone])
            yield f"Let more vary: --vary {more}" if self.left_alone else "Change it by hand first."
        if (goals := where("missed")) is not None:
            missed = f"The target was not confirmed{goals}: the games ran out, or were unlucky."
            yield [Toned(missed, "warning"), " Give more --games, or tune again from here."]
        worded = (knob for one in self.outcomes for knob in one.changes if knob.own_words)
        for name, field in dict.fromkeys((knob.name, knob.own_words) for knob in worded):
            yield [
                Toned(f"Your own `{field}` is printed for {name}: change it to match.", "warning")
            ]
