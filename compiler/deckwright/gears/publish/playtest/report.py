"""A playtest's findings, for people and as JSON."""

from collections.abc import Iterator, Sequence
from typing import Any

from deckwright.core.english import counted
from deckwright.core.fields import as_id
from deckwright.core.playtests.trial import Request
from deckwright.core.reports import TextLine, Toned
from deckwright.gears.bots.results import Results, never_mattered
from deckwright.gears.publish.playtest.losses import losses_json, losses_text
from deckwright.gears.publish.playtest.subject import NOTICE, Subject

_BAR = 25
_WARN_OF_STALLS = 0.01


def playtest_json(
    subject: Subject, request: Request, seeds: range, results: list[Results]
) -> dict[str, Any]:
    rows = [
        {
            "players": one.players,
            "won": one.ends["won"],
            "lost": one.ends["lost"],
            "stalled": one.ends["stalled"],
            "win_rate": round(one.win_rate, 4),
            "interval": [round(bound, 4) for bound in one.interval],
            "turns": {"short": one.length(10), "median": one.length(50), "long": one.length(90)},
            "lost_in_stage": [one.falls[stage] for stage in range(one.stages)],
            "stalled_in_stage": [one.stalls[stage] for stage in range(one.stages)],
            "seeds": {end: one.seeds.get(end, []) for end in ("won", "lost", "stalled")},
            "losses": losses_json(one.losses),
        }
        for one in results
    ]
    unused = _never_mattered(subject, results)
    played = {"seed": seeds.start, "games": len(seeds), "results": rows, "never_mattered": unused}
    return subject.heading(request) | played


def playtest_text(
    subject: Subject, request: Request, seeds: range, results: list[Results]
) -> Sequence[TextLine]:
    played = f"{counted(len(seeds), 'game')} for each number of players"
    return (
        *subject.caveats(request),
        [
            _strong(subject.name),
            f": {played}, seeds {seeds.start} to {seeds[-1]}, {request.bot} bot",
        ],
        NOTICE,
        "",
        *_win_rates(results),
        *_falls(subject, results),
        *losses_text(subject.kit, results),
        *_stalls(results),
        *_unused(subject, results),
        *_next_step(request, results),
    )


def _win_rates(results: list[Results]) -> Iterator[TextLine]:
    yield [_strong(f"Players  {'Won':<{_BAR + 6}} 95% interval  Turns (8 in 10)  Stalled")]
    for one in results:
        low, high = one.interval
        spread = f"{low:.0%} to {high:.0%}"
        median = one.length(50)
        turns = "-" if median is None else f"{median} ({one.length(10)} to {one.length(90)})"
        won = f"{one.win_rate:>4.0%} ", *_bar(one.win_rate, _BAR)
        yield [
            f"{one.players:>7}  ",
            *won,
            f"  {spread:<12}  {turns:<15}  {one.ends['stalled']:>7}",
        ]
    yield ""


def _falls(subject: Subject, results: list[Results]) -> Iterator[TextLine]:
    if not any(one.falls for one in results):
        return
    names = [f"{n} {name}"[:28] for n, name in enumerate(subject.stage_names, 1)]
    width = max(map(len, ["Lost in stage", *names]))
    header = (f"{counted(one.players, 'player'):<13}" for one in results)
    yield [_strong("  ".join([f"{'Lost in stage':<{width}}", *header]).rstrip())]
    worst = max(games / one.games for one in results for games in one.falls.values())
    for stage, name in enumerate(names):
        shares = (one.falls[stage] / one.games for one in results)
        cells = ((f"  {share:>4.0%} ", *_bar(share / worst, 8)) for share in shares)
        yield [f"{name:<{width}}", *(part for cell in cells for part in cell)]
    yield ""


def _stalls(results: list[Results]) -> Iterator[TextLine]:
    stalled = [one for one in results if one.stalls]
    for one in stalled:
        stages = ", ".join(f"{n} in stage {stage + 1}" for stage, n in sorted(one.stalls.items()))
        seeds = ", ".join(map(str, one.seeds["stalled"]))
        yield f"Stalled with {counted(one.players, 'player')}: {stages} (seeds {seeds})."
    if any(one.ends["stalled"] > max(1, _WARN_OF_STALLS * one.games) for one in stalled):
        yield "A stalled game counts as not won. Replay one: the objective may be out of reach."
    if stalled:
        yield ""


def _unused(subject: Subject, results: list[Results]) -> Iterator[TextLine]:
    if cards := _never_mattered(subject, results):
        locations = {card.key for card in subject.kit.locations}
        names = (f"the equipment of {card}" if card in locations else card for card in cards)
        yield [_strong("Never mattered"), f": {', '.join(names)}"]
    elif not never_mattered(subject.kit, results):
        yield "Every card mattered in at least one game."


def _never_mattered(subject: Subject, results: list[Results]) -> list[str]:
    """Nothing is to be learnt from a card of ours that the author has never seen."""
    ours = {str(one.document.id) for one in subject.stand_ins if one.listed is None}
    return [card for card in never_mattered(subject.kit, results) if card not in ours]


def _next_step(request: Request, results: list[Results]) -> Iterator[TextLine]:
    """A game worth reading: a stalled one, else a lost one."""
    for end in ("stalled", "lost", "won"):
        if one := next((one for one in results if end in one.seeds), None):
            bot = " --bot random" if request.bot == "random" else ""
            level = f" --difficulty {as_id(request.difficulty)}" if request.difficulty else ""
            flags = f"--players {one.players}{bot}{level} --replay {one.seeds[end][0]}"
            yield f"To read a {end} game: {request.command} {flags}"
            return


def _bar(share: float, width: int) -> tuple[str, Toned]:
    filled = round(share * width)
    return "█" * filled, Toned("·" * (width - filled), "faint")


def _strong(text: str) -> Toned:
    return Toned(text, "strong")
