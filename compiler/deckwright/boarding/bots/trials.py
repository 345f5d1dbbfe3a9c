"""Tries a card on copies of a battle, with dice that are not the battle's."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from deckwright.boarding.engine import triggers
from deckwright.boarding.engine.battle import Action, Battle
from deckwright.boarding.engine.decisions import Decision
from deckwright.boarding.engine.errors import Refused, Undecided
from deckwright.boarding.engine.options import Option

TRIAL_SEED = 2**70  # and those after it: no battle's dice


@dataclass(frozen=True)
class Meddle(Action):
    """Runs a part of the rules out of its turn. It is for copies only."""

    is_reaction: ClassVar[bool] = True

    part: Callable[[Battle], None]

    def perform(self, battle: Battle) -> None:
        self.part(battle)


def plainly(_battle: Battle, decision: Decision) -> str:
    """The answer of a player who does not care."""
    return decision.default or decision.options[0]


def played_out(battle: Battle, option: Option, trials: Iterable[int]) -> list[Battle]:
    """How things stand after a card, and after it completes. One trial does if it rolls no die."""
    ends = []
    for trial in trials:
        end = battle.copy(seed=TRIAL_SEED + trial)
        try:
            end.take(option.action, choose=option.choose, decide=plainly)
            for task in [task for task in end.state.tasks if task not in battle.state.tasks]:
                end.take(Meddle(partial(triggers.complete, task=task)), decide=plainly)
        except (Refused, Undecided):
            return []
        ends.append(end)
        if not end.dice.thrown:
            break
    return ends
