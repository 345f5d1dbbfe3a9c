"""The Boarding Actions rules engine, for programs. `__all__` is public; all else is private.

`Content.battle` gives a `Battle`. Its `take` plays an action or raises `Refused`, whose `rule` is
the id of the rule's page; `refusal` asks without playing. `attack_odds` gives exact odds in the
position. Units go by their ids on the roster, models are `UNIT.1`, `UNIT.2` and so on, and points
are on the layout's grid.
"""

from collections.abc import Iterable

from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.forces import Roster
from deckwright.boarding.documents.mission import SIDES, Mission
from deckwright.boarding.documents.patrol import muster
from deckwright.boarding.engine.attacks import attack_odds
from deckwright.boarding.engine.battle import Action, Battle
from deckwright.boarding.engine.cards import MakeManoeuvre, UseStratagem
from deckwright.boarding.engine.deployment import Deploy
from deckwright.boarding.engine.errors import Refused, Undecided
from deckwright.boarding.engine.fighting import Charge, Consolidate, DeclareCharge, Fight
from deckwright.boarding.engine.forces import Force, units_of
from deckwright.boarding.engine.movement import Cross, Move, Operate
from deckwright.boarding.engine.odds import Odds, contest_odds
from deckwright.boarding.engine.rolls import Reroll, RollFor
from deckwright.boarding.engine.sequence import EndPhase, PlayOn, TestBattleShock
from deckwright.boarding.engine.shooting import FireOverwatch, Shoot
from deckwright.boarding.vocabulary.setting import setting_of
from deckwright.core.context import Context

__all__ = [
    "Action",
    "Battle",
    "Charge",
    "Consolidate",
    "Cross",
    "DeclareCharge",
    "Deploy",
    "EndPhase",
    "Fight",
    "FireOverwatch",
    "MakeManoeuvre",
    "Move",
    "Odds",
    "Operate",
    "PlayOn",
    "Refused",
    "Reroll",
    "RollFor",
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
    forces: dict[Side, Force] = {}
    taken: list[str] = []
    painted = set(painted)
    for side, roster in zip(SIDES, (attacker, defender), strict=True):
        patrol = context.derive(muster, context.get(roster, Roster))
        forces[side] = Force(tuple(units_of(patrol, side, context, taken)), side in painted)
        taken += (unit.id for unit in forces[side].units)
    field = setting_of(mission, context).battlefield
    return Battle(field, forces, context, mission=mission, seed=seed)
