"""The Boarding Actions rules engine, for programs. `__all__` is public; all else is private.

`Content.battle` gives a `Battle`. Its `take` plays an action or raises `Refused`, whose `rule` is
the id of the rule's page; `refusal` asks without playing. `attack_odds` gives exact odds in the
position. Units go by their ids on the roster, models are `UNIT.1`, `UNIT.2` and so on, and points
are on the layout's grid.
"""

from collections.abc import Iterable

from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.mission import SIDES, Mission
from deckwright.boarding.engine.actions.cards import MakeManoeuvre, UseStratagem
from deckwright.boarding.engine.actions.charging import Charge, DeclareCharge
from deckwright.boarding.engine.actions.deployment import BringBack, Deploy
from deckwright.boarding.engine.actions.fighting import Consolidate, Fight, PileIn, RollFight
from deckwright.boarding.engine.actions.movement import Cross, Move
from deckwright.boarding.engine.actions.operating import Operate
from deckwright.boarding.engine.actions.rolls import Reroll, RollFor
from deckwright.boarding.engine.actions.sequence import EndPhase, PlayOn, TestBattleShock
from deckwright.boarding.engine.actions.shooting import (
    FireOverwatch,
    RollOverwatch,
    RollShooting,
    Shoot,
)
from deckwright.boarding.engine.attacks import Aim, attack_odds
from deckwright.boarding.engine.battle import Action, Battle
from deckwright.boarding.engine.decisions import Decision
from deckwright.boarding.engine.errors import Refused, Undecided
from deckwright.boarding.engine.odds import Odds, contest_odds
from deckwright.boarding.engine.preparation import kit_of, musters_of
from deckwright.boarding.engine.state import State
from deckwright.boarding.vocabulary.setting import setting_of
from deckwright.core.context import Context

__all__ = [
    "Action",
    "Aim",
    "Battle",
    "BringBack",
    "Charge",
    "Consolidate",
    "Cross",
    "Decision",
    "DeclareCharge",
    "Deploy",
    "EndPhase",
    "Fight",
    "FireOverwatch",
    "MakeManoeuvre",
    "Move",
    "Odds",
    "Operate",
    "PileIn",
    "PlayOn",
    "Refused",
    "Reroll",
    "RollFight",
    "RollFor",
    "RollOverwatch",
    "RollShooting",
    "Shoot",
    "TestBattleShock",
    "Undecided",
    "UseStratagem",
    "attack_odds",
    "contest_odds",
]


def new_battle(
    mission: Mission,
    context: Context,
    *,
    attacker: str,
    defender: str,
    seed: int | None = None,
    painted: Iterable[Side] = (),
) -> Battle:
    """A battle at the start of deployment, between two rosters given by their ids.

    Without a `seed`, each action must be given the dice that it rolls.
    """
    musters = musters_of(zip(SIDES, (attacker, defender), strict=True), context)
    field = setting_of(mission, context).battlefield
    kit = kit_of(field, mission, musters, context, painted=painted)
    return Battle(kit, State.at_start(kit, seed))
