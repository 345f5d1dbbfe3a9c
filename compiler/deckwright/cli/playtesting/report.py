"""A playtest and a replay, for people and as JSON."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import click

from deckwright.cli.excerpts import relative
from deckwright.cli.terminal import printable
from deckwright.core.english import counted
from deckwright.gears.bots.games import Record
from deckwright.gears.bots.results import Results, never_mattered
from deckwright.gears.engine import Kit

NOTICE = (
    "This measures a bot, not people. Use it to compare versions of a mission and numbers of "
    "players, then try the mission at a table."
)
_BAR = 25
_WARN_OF_STALLS = 0.01


@dataclass(frozen=True)
class Trial:
    """What was played."""

    key: str
    name: str
    stage_names: Sequence[str]
    kit: Kit
    bot: str
    call: str  # the command line that names the mission

    def as_json(self) -> dict[str, Any]:
        left_out = [
            {"document": document, "file": relative(span.file), "line": span.line}
            for document, span in self.kit.left_out
        ]
        return {"left_out": left_out, "notice": NOTICE, "mission": self.key, "bot": self.bot}


def playtest_json(trial: Trial, seeds: range, results: list[Results]) -> dict[str, Any]:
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
        }
        for one in results
    ]
    unused = never_mattered(trial.kit, results)
    played = {"seed": seeds.start, "games": len(seeds), "results": rows, "never_mattered": unused}
    return trial.as_json() | played


def replay_json(trial: Trial, seed: int, players: int, record: Record) -> dict[str, Any]:
    log = [{"turn": event.turn, "text": event.text} for event in record.log]
    ending = {"result": record.result, "turns": record.turns, "stage": record.stage + 1}
    return trial.as_json() | {"seed": seed, "players": players, **ending, "log": log}


def playtest_text(trial: Trial, seeds: range, results: list[Results]) -> str:
    played = f"{counted(len(seeds), 'game')} for each number of players"
    lines = (
        *_left_out(trial),
        f"{_bold(trial.name)}: {played}, seeds {seeds.start} to {seeds[-1]}, {trial.bot} bot",
        NOTICE,
        "",
        *_win_rates(results),
        *_falls(trial, results),
        *_stalls(results),
        *_unused(trial, results),
        *_next_step(trial, results),
    )
    return "\n".join(lines)


def replay_text(trial: Trial, seed: int, players: int, record: Record) -> str:
    played = f"seed {seed}, {counted(players, 'player')}, {trial.bot} bot"
    lines = [*_left_out(trial), f"{_bold(trial.name)}: {played}"]
    for turn, events in groupby(record.log, key=lambda event: event.turn):
        lines += ["", _bold(f"Turn {turn}" if turn else "Set-up")]
        lines += (f"  {printable(event.text)}" for event in events)
    ending = f"{record.result.capitalize()} in stage {record.stage + 1}"
    return "\n".join([*lines, "", _bold(f"{ending}, after {counted(record.turns, 'turn')}.")])


def _left_out(trial: Trial) -> Iterator[str]:
    if rules := trial.kit.left_out:
        count = f"{counted(len(rules), 'text-only rule')} {'was' if len(rules) == 1 else 'were'}"
        warning = f"{count} left out, so this is not quite the mission as written:"
        yield click.style(warning, fg="yellow", bold=True)
        for document, span in rules:
            yield printable(f"  {document} ({relative(span.file)}:{span.line})")
        yield ""


def _win_rates(results: list[Results]) -> Iterator[str]:
    yield _bold(f"Players  {'Won':<{_BAR + 6}} 95% interval  Turns (8 in 10)  Stalled")
    for one in results:
        low, high = one.interval
        spread = f"{low:.0%} to {high:.0%}"
        median = one.length(50)
        turns = "-" if median is None else f"{median} ({one.length(10)} to {one.length(90)})"
        won = f"{one.win_rate:>4.0%} {_bar(one.win_rate, _BAR)}"
        yield f"{one.players:>7}  {won}  {spread:<12}  {turns:<15}  {one.ends['stalled']:>7}"
    yield ""


def _falls(trial: Trial, results: list[Results]) -> Iterator[str]:
    if not any(one.falls for one in results):
        return
    names = [f"{n} {name}"[:28] for n, name in enumerate(trial.stage_names, 1)]
    width = max(map(len, ["Lost in stage", *names]))
    header = (f"{counted(one.players, 'player'):<13}" for one in results)
    yield _bold("  ".join([f"{'Lost in stage':<{width}}", *header]).rstrip())
    worst = max(games / one.games for one in results for games in one.falls.values())
    for stage, name in enumerate(names):
        shares = (one.falls[stage] / one.games for one in results)
        cells = (f"{share:>4.0%} {_bar(share / worst, 8)}" for share in shares)
        yield "  ".join([f"{printable(name):<{width}}", *cells])
    yield ""


def _stalls(results: list[Results]) -> Iterator[str]:
    stalled = [one for one in results if one.stalls]
    for one in stalled:
        stages = ", ".join(f"{n} in stage {stage + 1}" for stage, n in sorted(one.stalls.items()))
        seeds = ", ".join(map(str, one.seeds["stalled"]))
        yield f"Stalled with {counted(one.players, 'player')}: {stages} (seeds {seeds})."
    if any(one.ends["stalled"] > max(1, _WARN_OF_STALLS * one.games) for one in stalled):
        yield "A stalled game counts as not won. Replay one: the objective may be out of reach."
    if stalled:
        yield ""


def _unused(trial: Trial, results: list[Results]) -> Iterator[str]:
    if cards := never_mattered(trial.kit, results):
        locations = {card.key for card in trial.kit.locations}
        names = (f"the equipment of {card}" if card in locations else card for card in cards)
        yield f"{_bold('Never mattered')}: {', '.join(names)}"
    else:
        yield "Every card mattered in at least one game."


def _next_step(trial: Trial, results: list[Results]) -> Iterator[str]:
    """A game worth reading: a stalled one, else a lost one."""
    for end in ("stalled", "lost", "won"):
        if one := next((one for one in results if end in one.seeds), None):
            bot = " --bot random" if trial.bot == "random" else ""
            flags = f"--players {one.players}{bot} --replay {one.seeds[end][0]}"
            yield printable(f"To read a {end} game: {trial.call} {flags}")
            return


def _bar(share: float, width: int) -> str:
    filled = round(share * width)
    return "█" * filled + click.style("·" * (width - filled), dim=True)


def _bold(text: str) -> str:
    return click.style(printable(text), bold=True)
