"""What Gears gives `playtest`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from deckwright.core.english import counted
from deckwright.core.playtests.trial import Account, Option, Request, Series, WrongRequest
from deckwright.core.rich import joined
from deckwright.core.scene import Scene
from deckwright.core.words import Words
from deckwright.gears.bots.games import Record, play
from deckwright.gears.bots.results import Results
from deckwright.gears.drawing.playtest import charts
from deckwright.gears.publish.playtest.replay import replay_account
from deckwright.gears.publish.playtest.report import playtest_json, playtest_text
from deckwright.gears.publish.playtest.subject import Subject


@dataclass(frozen=True)
class Trial:
    """A mission that is ready to be played."""

    options: ClassVar[Sequence[Option]] = ("players", "difficulty")
    tolerated = ()
    sides = 1
    measure = "Won"

    subject: Subject

    def choices(self) -> dict[str, Sequence[str]]:
        return {
            "players": [str(players) for players in self.subject.kit.player_counts],
            "difficulty": [str(one.id) for one in self.subject.mission.difficulties],
        }

    def playtest(self, request: Request, seeds: range) -> "Playtest":
        subject = self.subject.at(request.difficulty)
        counts = self._player_counts(request) or subject.kit.player_counts
        results = [Results(players, len(subject.stage_names)) for players in counts]
        return Playtest(subject, request, seeds, results)

    def replay(self, request: Request, seed: int) -> Account:
        subject = self.subject.at(request.difficulty)
        nearest_to_two = min(subject.kit.player_counts, key=lambda players: abs(players - 2))
        (players,) = self._player_counts(request) or [nearest_to_two]
        return replay_account(subject, request, seed, players)

    def _player_counts(self, request: Request) -> Sequence[int]:
        least, most = self.subject.mission.min_players, self.subject.kit.most_players
        if any(players > most for players in request.players):
            raise WrongRequest(f"this mission has only {counted(most, 'COG')} to play with")
        if any(players < least for players in request.players):
            raise WrongRequest(f"this mission is for {least} or more players")
        return request.players


@dataclass(frozen=True)
class Playtest:
    subject: Subject
    request: Request
    seeds: range
    results: list[Results]  # for each number of players

    @property
    def series(self) -> list[Series[Record]]:
        kit, bot = self.subject.kit, self.request.bot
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
        played = self.subject, self.request, self.seeds, self.results
        return Account(playtest_json(*played), playtest_text(*played), self._charts)

    def _charts(self, words: Words) -> dict[str, Scene]:
        notice = words.say(
            "gears.playtest.notice",
            bot=self.request.bot,
            games=len(self.seeds),
            left_out=len(self.subject.kit.left_out),
        )
        if self.subject.stand_ins:
            notice = joined([notice, words.say("gears.playtest.stand-ins")], " ")
        return charts(words.title(self.subject.mission), self.results, notice, words)
