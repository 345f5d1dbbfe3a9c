"""A mission that is ready to be played many times, or once."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from deckwright.boarding.bots.playtest.pairings import (
    Pairing,
    all_rosters,
    name_of,
    pairing_of,
    roster_pairs,
)
from deckwright.boarding.bots.playtest.results import Results
from deckwright.boarding.bots.playtest.summary import Summary, attacker_won, summary_of
from deckwright.boarding.checks.forces import codes
from deckwright.boarding.documents.mission import SIDES, Mission
from deckwright.boarding.publish.playtest.pictures import pictures
from deckwright.boarding.publish.playtest.replay import replay_account
from deckwright.boarding.publish.playtest.report_json import playtest_json
from deckwright.boarding.publish.playtest.report_text import playtest_text
from deckwright.boarding.publish.playtest.study import Study
from deckwright.core.context import Context
from deckwright.core.playtests.trial import Account, Request, Series
from deckwright.core.words import Words


@dataclass(frozen=True)
class Trial:
    mission: Mission
    context: Context

    options = SIDES
    sides = len(SIDES)
    measure = "Attacker won"
    # A patrol that breaks the rules of mustering can still fight.
    tolerated = (
        codes.ENHANCEMENT_NOT_ALLOWED,
        codes.EPIC_HERO_TWICE,
        codes.NOT_ON_LIST,
        codes.PATROL_OVER_POINTS,
        codes.TOO_MANY_UNITS,
        codes.WRONG_DETACHMENT,
        codes.WRONG_FACTION,
        codes.WRONG_WARLORD,
    )

    def choices(self) -> dict[str, Sequence[str]]:
        names = [name_of(roster, self.context) for roster in all_rosters(self.context)]
        return dict.fromkeys(SIDES, names)

    def playtest(self, request: Request, seeds: range) -> "Playtest":
        mission, context = self.mission, self.context
        pairs = roster_pairs(request.attacker, request.defender, context)
        pairings = [(pairing_of(mission, pair, context), Results(mission)) for pair in pairs]
        study = Study(mission, request, seeds, pairings, Results(mission), self._words)
        return Playtest(study, context)

    def replay(self, request: Request, seed: int) -> Account:
        """Of the first pairing that a playtest would have."""
        pair = roster_pairs(request.attacker, request.defender, self.context)[0]
        pairing = pairing_of(self.mission, pair, self.context)
        return replay_account(self.mission, pairing, request, seed, self.context, self._words)

    @property
    def _words(self) -> Words:
        """The terminal speaks English, and names things as the pack does."""
        return self.context.words("en")


@dataclass(frozen=True)
class Playtest:
    study: Study
    context: Context

    @property
    def series(self) -> list[Series[Summary]]:
        return [self._series(*one) for one in self.study.pairings]

    def account(self) -> Account:
        study = self.study
        files = partial(pictures, study, self.context)
        return Account(playtest_json(study), list(playtest_text(study)), files)

    def _series(self, pairing: Pairing, results: Results) -> Series[Summary]:
        def count(seed: int, summary: Summary) -> None:
            results.add(seed, summary)
            self.study.overall.add(seed, summary)

        play = partial(summary_of, pairing.kit, bots=tuple(self.study.request.bots))
        return Series(" v ".join(pairing.names.values()), play, count, attacker_won)
