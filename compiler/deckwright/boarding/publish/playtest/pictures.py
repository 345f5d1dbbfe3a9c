"""A playtest as charts and maps, in one language."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from deckwright.boarding.bots.playtest.pairings import Pairing
from deckwright.boarding.documents.mission import SIDES
from deckwright.boarding.drawing import heat, palette
from deckwright.boarding.drawing.heading import headed
from deckwright.boarding.drawing.map import map_scene
from deckwright.boarding.publish.mission_map import battlefield_of, mission_options
from deckwright.boarding.publish.playtest.study import Study, scoring_lines
from deckwright.core.context import Context
from deckwright.core.playtests.charts import BarCharts, Colours, Outcome
from deckwright.core.rich import Rich, joined
from deckwright.core.scene import Scene, Style
from deckwright.core.words import Words

_COLOURS = Colours(
    palette.PAPER, palette.INK, palette.SOFT_INK, palette.RIM, palette.SIDE_TINTS["attacker"]
)
# The Defender's bars are hatched, so that the sides differ in grey too.
_STYLES = {
    "attacker": [Style(fill=palette.SIDE_COLOURS["attacker"])],
    "defender": [
        Style(fill=palette.SIDE_COLOURS["defender"]),
        Style(fill=palette.SIDE_TINTS["defender"], pattern="hatch", pattern_size=1.6),
    ],
    "drawn": [Style(fill=palette.GRID_LINE)],
    "nobody": [Style(fill=palette.GRID_LINE)],
    "stalled": [Style(fill=palette.SOFT_INK, pattern="crosshatch", pattern_size=1.5)],
}


def pictures(study: Study, context: Context, words: Words) -> dict[str, Scene]:
    """By name. One that would have nothing to show is left out."""
    draw = _Pictures(study, context, words)
    scenes = dict(draw.wins())
    if study.overall.finished:
        scenes.update((*draw.scores(), *draw.markers(), *draw.maps()))
    return scenes


class _Pictures:
    def __init__(self, study: Study, context: Context, words: Words) -> None:
        self.study, self.context, self.words = study, context, words
        self.results = study.overall
        self.notice = self.say(
            "notice",
            bot=study.request.bot.replace(",", "-"),
            battles=self.results.battles,
            left_out=sum(not rule.is_played for rule in study.rules),
        )

    def say(self, key: str, **arguments: object) -> Rich:
        mission = self.words.title(self.study.mission)
        return self.words.say(f"boarding.playtest.{key}", mission=mission, **arguments)

    def wins(self) -> Iterator[tuple[str, Scene]]:
        rows = [(self._pairing(pairing), results) for pairing, results in self.study.pairings]
        if len(rows) > 1:
            rows.append((self.say("all"), self.results))
        ends = "attacker", "drawn", "stalled", "defender"
        counts = [[results.ends[end] for end in ends] for _, results in rows]
        charts = self._charts([name for name, _ in rows])
        yield "endings", charts.shares(self.say("endings"), self._outcomes(ends), counts)

        rates = [(name, results.wins("attacker")) for name, results in rows]
        for side in SIDES:
            rate = self.results.wins_when("attacker", first=side)
            rates.append((self.say("first", side=side), rate))
        if known := [(name, rate) for name, rate in rates if rate.battles]:
            charts = self._charts([name for name, _ in known])
            yield "win-rate", charts.rates(self.say("win-rate"), [rate for _, rate in known])

    def scores(self) -> Iterator[tuple[str, Scene]]:
        results, mission, sides = self.results, self.study.mission, self._outcomes(SIDES)
        if lines := scoring_lines(mission, self.words):
            vp = [[results.mean(results.by_line[s, one.number]) for s in SIDES] for one in lines]
            charts = self._charts([line.name for line in lines])
            yield "vp-by-line", charts.amounts(self.say("vp-by-line"), sides, vp)
        rounds = range(1, mission.rounds + 2)
        vp = [[results.mean(results.by_round[side, n]) for side in SIDES] for n in rounds]
        charts = self._charts([*(self.say("round", round=n) for n in rounds[:-1]), self.say("end")])
        yield "vp-by-round", charts.amounts(self.say("vp-by-round"), sides, vp)

    def markers(self) -> Iterator[tuple[str, Scene]]:
        if markers := sorted(self.results.markers.items()):
            holders = SIDES[0], None, SIDES[1]
            turns = [[counts.turns[side] for side in holders] for _, counts in markers]
            charts = self._charts([self.say("marker", marker=name) for name, _ in markers])
            outcomes = self._outcomes([side or "nobody" for side in holders])
            yield "markers", charts.shares(self.say("markers"), outcomes, turns)

    def maps(self) -> Iterator[tuple[str, Scene]]:
        results, mission, words = self.results, self.study.mission, self.words
        field = battlefield_of(mission, self.context)
        bare = replace(mission_options(mission, self.context), codes=False, names=False)
        most = max((n for side in SIDES for n in results.fell[side].values()), default=0)
        for side in SIDES:
            shares = {cell: results.mean(n) for cell, n in results.went[side].items()}
            went = heat.went(shares, side, field.grid, words)
            fell = heat.fell(results.fell[side], most, side, field.grid, words)
            for topic, drawn in (("went", went), ("fell", fell)):
                note = joined([self.say(f"{topic}.note"), self.notice])
                options = replace(bare, under=drawn.shapes, description=note)
                scene = heat.with_key(map_scene(field, words, options), drawn.key)
                yield f"{topic}-{side}", headed(scene, self.say(topic, side=side), note)

    def _charts(self, rows: Sequence[Rich]) -> BarCharts:
        return BarCharts(rows, self.notice, _COLOURS, self.words)

    def _outcomes(self, names: Sequence[str]) -> list[Outcome]:
        return [Outcome(self.say("outcome", name=name), _STYLES[name]) for name in names]

    def _pairing(self, pairing: Pairing) -> Rich:
        names = {str(side): self.words.title(one) for side, one in pairing.rosters.items()}
        return self.say("pairing", **names)
