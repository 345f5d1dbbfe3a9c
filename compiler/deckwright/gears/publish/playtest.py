"""A playtest and a replay, for people and as JSON."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby
from typing import Any, ClassVar

from deckwright.core.context import Context
from deckwright.core.english import counted
from deckwright.core.fields import as_id
from deckwright.core.playtests.trial import Account, Option, Request, Series, WrongRequest
from deckwright.core.reports import TextLine, Toned
from deckwright.core.rich import plain
from deckwright.core.scene import Scene
from deckwright.core.words import Words
from deckwright.gears.bots.games import Record, play
from deckwright.gears.bots.results import Results, never_mattered
from deckwright.gears.documents.mission import Mission
from deckwright.gears.drawing.playtest import charts
from deckwright.gears.engine.kit import Kit
from deckwright.gears.engine.packer import kit_of

NOTICE = (
    "This measures a bot, not people. Use it to compare versions of a mission and numbers of "
    "players, then try the mission at a table."
)
_BAR = 25
_EVENT_WIDTH = 66  # most fit, so their causes make a column
_WARN_OF_STALLS = 0.01


def trial_of(mission: Mission, context: Context) -> "Trial":
    kit = context.derive(kit_of, mission)
    words = context.words("en" if "en" in context.pack.languages else context.pack.languages[0])
    stage_names = [plain(words.text(stage.name)) for stage in mission.stages]
    return Trial(mission, plain(words.title(mission)), stage_names, kit)


@dataclass(frozen=True)
class Trial:
    """A mission that is ready to be played."""

    options: ClassVar[Sequence[Option]] = ("players", "difficulty")
    sides = 1
    measure = "Won"

    mission: Mission
    name: str
    stage_names: Sequence[str]
    kit: Kit

    def playtest(self, request: Request, seeds: range) -> "Playtest":
        counts = self._player_counts(request) or self.kit.player_counts
        results = [Results(players, len(self.stage_names)) for players in counts]
        return Playtest(self._at(request), request, seeds, results)

    def replay(self, request: Request, seed: int) -> Account:
        nearest_to_two = min(self.kit.player_counts, key=lambda players: abs(players - 2))
        (players,) = self._player_counts(request) or [nearest_to_two]
        trial = self._at(request)
        record = play(trial.kit, players, seed, request.bot, log=True)
        game = trial, request, seed, players, record
        return Account(_replay_json(*game), list(_replay_text(*game)))

    def _at(self, request: Request) -> "Trial":
        """At the difficulty asked for, which its name then tells."""
        try:
            kit = self.kit.at(request.difficulty)
        except LookupError as error:
            raise WrongRequest(str(error)) from None
        name = f"{self.name} ({kit.difficulty.id})" if kit.difficulty else self.name
        return replace(self, name=name, kit=kit)

    def _player_counts(self, request: Request) -> Sequence[int]:
        least, most = self.mission.min_players, self.kit.most_players
        if any(players > most for players in request.players):
            raise WrongRequest(f"this mission has only {counted(most, 'COG')} to play with")
        if any(players < least for players in request.players):
            raise WrongRequest(f"this mission is for {least} or more players")
        return request.players


@dataclass(frozen=True)
class Playtest:
    trial: Trial
    request: Request
    seeds: range
    results: list[Results]  # for each number of players

    @property
    def series(self) -> list[Series[Record]]:
        kit, bot = self.trial.kit, self.request.bot
        return [
            Series(
                counted(one.players, "player"),
                partial(play, kit, one.players, bot=bot),
                one.add,
                lambda record: record.result == "won",
            )
            for one in self.results
        ]

    def account(self) -> Account:
        played = self.trial, self.request, self.seeds, self.results
        return Account(_playtest_json(*played), _playtest_text(*played), self._charts)

    def _charts(self, words: Words) -> dict[str, Scene]:
        notice = words.say(
            "gears.playtest.notice",
            bot=self.request.bot,
            games=len(self.seeds),
            left_out=len(self.trial.kit.left_out),
        )
        return charts(words.title(self.trial.mission), self.results, notice, words)


def _heading_json(trial: Trial, request: Request) -> dict[str, Any]:
    left_out = [
        {"document": document, "file": request.file_name(span.file), "line": span.line}
        for document, span in trial.kit.left_out
    ]
    heading = {"left_out": left_out, "notice": NOTICE, "mission": request.mission}
    difficulty = trial.kit.difficulty
    return heading | {"bot": request.bot, "difficulty": str(difficulty.id) if difficulty else None}


def _playtest_json(
    trial: Trial, request: Request, seeds: range, results: list[Results]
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
        }
        for one in results
    ]
    unused = never_mattered(trial.kit, results)
    played = {"seed": seeds.start, "games": len(seeds), "results": rows, "never_mattered": unused}
    return _heading_json(trial, request) | played


def _replay_json(
    trial: Trial, request: Request, seed: int, players: int, record: Record
) -> dict[str, Any]:
    log = [{"turn": one.turn, "text": one.text, "cause": str(one.cause)} for one in record.log]
    ending = {"result": record.result, "turns": record.turns, "stage": record.stage + 1}
    return _heading_json(trial, request) | {"seed": seed, "players": players, **ending, "log": log}


def _playtest_text(
    trial: Trial, request: Request, seeds: range, results: list[Results]
) -> Sequence[TextLine]:
    played = f"{counted(len(seeds), 'game')} for each number of players"
    return (
        *_left_out(trial, request),
        [_strong(trial.name), f": {played}, seeds {seeds.start} to {seeds[-1]}, {request.bot} bot"],
        NOTICE,
        "",
        *_win_rates(results),
        *_falls(trial, results),
        *_stalls(results),
        *_unused(trial, results),
        *_next_step(request, results),
    )


def _replay_text(
    trial: Trial, request: Request, seed: int, players: int, record: Record
) -> Iterator[TextLine]:
    yield from _left_out(trial, request)
    yield [_strong(trial.name), f": seed {seed}, {counted(players, 'player')}, {request.bot} bot"]
    for turn, events in groupby(record.log, key=lambda event: event.turn):
        yield ""
        yield [_strong(f"Turn {turn}" if turn else "Set-up")]
        for event in events:
            yield [f"  {event.text:<{_EVENT_WIDTH}}", Toned(f"  [{event.cause}]", "faint")]
    ending = f"{record.result.capitalize()} in stage {record.stage + 1}"
    yield ""
    yield [_strong(f"{ending}, after {counted(record.turns, 'turn')}.")]


def _left_out(trial: Trial, request: Request) -> Iterator[TextLine]:
    if rules := trial.kit.left_out:
        count = f"{counted(len(rules), 'text-only rule')} {'was' if len(rules) == 1 else 'were'}"
        warning = f"{count} left out, so this is not quite the mission as written:"
        yield [Toned(warning, "warning")]
        for document, span in rules:
            yield f"  {document} ({request.file_name(span.file)}:{span.line})"
        yield ""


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


def _falls(trial: Trial, results: list[Results]) -> Iterator[TextLine]:
    if not any(one.falls for one in results):
        return
    names = [f"{n} {name}"[:28] for n, name in enumerate(trial.stage_names, 1)]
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


def _unused(trial: Trial, results: list[Results]) -> Iterator[TextLine]:
    if cards := never_mattered(trial.kit, results):
        locations = {card.key for card in trial.kit.locations}
        names = (f"the equipment of {card}" if card in locations else card for card in cards)
        yield [_strong("Never mattered"), f": {', '.join(names)}"]
    else:
        yield "Every card mattered in at least one game."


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
