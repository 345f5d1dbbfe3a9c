"""A playtest's battles, with the names by which its reports speak of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from deckwright.boarding.bots.playtest.pairings import Pairing
from deckwright.boarding.bots.playtest.results import Results
from deckwright.boarding.bots.playtest.rules import Written, rules_of
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.mission import Mission
from deckwright.boarding.vocabulary.scores import spelt_out
from deckwright.core.playtests.trial import Request
from deckwright.core.rich import Rich, capitalised, plain, rich
from deckwright.core.words import Words


class Line(NamedTuple):
    """One line of a kit's `scoring`."""

    number: int
    name: Rich
    sides: tuple[Side, ...]  # that can score it


@dataclass(frozen=True)
class Study:
    mission: Mission
    request: Request
    seeds: range
    pairings: Sequence[tuple[Pairing, Results]]
    overall: Results
    words: Words  # for the text and the JSON

    @cached_property
    def rules(self) -> list[Written]:
        return rules_of(pairing.kit for pairing, _ in self.pairings)

    @cached_property
    def lines(self) -> list[Line]:
        return scoring_lines(self.mission, self.words)

    @property
    def never_mattered(self) -> list[Written]:
        """Nothing is known of a playtest in which every battle stalled."""
        played = (rule for rule in self.rules if rule.is_played and self.overall.finished)
        unused = {rule.source: rule for rule in played if not self.overall.mattered[rule.source]}
        return list(unused.values())

    @property
    def never_scored(self) -> list[Line]:
        scored = {number for _, number in self.overall.scored_in}
        return [line for line in self.lines if line.number not in scored and self.overall.finished]

    @property
    def is_even_handed(self) -> bool:
        """Whether the sides had the same rosters and bots, so that a gap is the mission's."""
        attackers, defenders = (
            sorted(pairing.names[side] for pairing, _ in self.pairings)
            for side in ("attacker", "defender")
        )
        return attackers == defenders and len(set(self.request.bots)) == 1

    def name(self, rule: Written) -> str:
        return plain(rule_name(rule, self.words))


def scoring_lines(mission: Mission, words: Words) -> list[Line]:
    """Without those that are text only."""
    lines = []
    parts = (
        (index, score, part)
        for index, score in enumerate(mission.scoring, 1)
        for part in range(len(spelt_out(score)))
    )
    for number, (index, score, part) in enumerate(parts):
        name = words.text(score.name) or words.say("boarding.playtest.line", number=index)
        if score.use:
            name = words.say("boarding.playtest.standard", part=part)
        if score.has_data:
            lines.append(Line(number, name, score.sides))
    return lines


def rule_name(rule: Written, words: Words) -> Rich:
    if rule.name:
        return words.text(rule.name)
    if rule.kind == "mission":
        return words.say("boarding.rule.unnamed", number=int(rule.id) + 1)
    if rule.kind == "scoring":
        return words.say("boarding.playtest.line", number=int(rule.id) + 1)
    return capitalised(rich(rule.id.replace("-", " ")))
