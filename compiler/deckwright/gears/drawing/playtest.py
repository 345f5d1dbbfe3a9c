"""A playtest as three charts: win rates, how games end, and how long they take."""

from collections.abc import Iterator, Sequence

from deckwright.core.playtests.charts import BarCharts, Colours, Outcome, Spread
from deckwright.core.rich import Rich
from deckwright.core.scene import Pattern, Scene, Style
from deckwright.core.words import Words
from deckwright.gears.bots.results import Results
from deckwright.gears.drawing import palette

_COLOURS = Colours(
    palette.PAPER, palette.INK, palette.MUTED, palette.FLOORS[1], palette.LEDGE_LIGHT
)
_LOSSES = ("#f3c9a5", "#e08a4b", "#b3412a", "#6e1a14")
_PATTERNS: tuple[Pattern | None, ...] = (None, "hatch", "dots", "backhatch", "rows")


def charts(
    mission: Rich, results: Sequence[Results], notice: Rich, words: Words
) -> dict[str, Scene]:
    def title(key: str) -> Rich:
        return words.say(f"gears.playtest.{key}", mission=mission)

    rows = [words.say("gears.setup.players", players=one.players) for one in results]
    draw = BarCharts(rows, notice, _COLOURS, words)
    outcomes = list(_outcomes(results[0].stages, words))
    return {
        "win-rate": draw.rates(
            title("win-rate"), [(one.ends["won"], one.games) for one in results]
        ),
        "endings": draw.shares(title("endings"), outcomes, [_endings(one) for one in results]),
        "length": draw.spreads(title("length"), [_length(one) for one in results]),
    }


def _outcomes(stages: int, words: Words) -> Iterator[Outcome]:
    """Won, lost in each stage, and stalled. Neighbours differ in grey too."""
    yield Outcome(words.say("gears.playtest.won"), [Style(fill=palette.LEDGE)])
    for stage in range(stages):
        styles = [Style(fill=_LOSSES[stage % len(_LOSSES)])]
        if pattern := _PATTERNS[stage // len(_LOSSES)]:
            styles.append(Style(fill=palette.PAPER, pattern=pattern, pattern_size=1.5))
        yield Outcome(words.say("gears.playtest.lost-in", stage=stage + 1), styles)
    stalled = Style(fill=palette.MUTED, pattern="crosshatch", pattern_size=1.5)
    yield Outcome(words.say("gears.playtest.stalled"), [stalled])


def _endings(results: Results) -> list[int]:
    falls = (results.falls[stage] for stage in range(results.stages))
    return [results.ends["won"], *falls, results.ends["stalled"]]


def _length(results: Results) -> Spread | None:
    short, median, long = (results.length(rank) for rank in (10, 50, 90))
    if short is None or median is None or long is None:
        return None
    return Spread(short, median, long)
