"""The Fight phase: who goes next, piling in, attacks rolled or stated, and consolidating."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from deckwright.boarding.documents.mission import other
from deckwright.boarding.engine import log
from deckwright.boarding.engine.abilities import has_ability, is_lost
from deckwright.boarding.engine.actions.shooting import declared
from deckwright.boarding.engine.attack_sequence import roll_attacks
from deckwright.boarding.engine.attacks import Aim, Strike
from deckwright.boarding.engine.battle import Action, Battle
from deckwright.boarding.engine.clock import Progress
from deckwright.boarding.engine.eligibility import reach, require_on_table
from deckwright.boarding.engine.errors import Refused
from deckwright.boarding.engine.extra_attacks import fight_on
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.placement import Routes
from deckwright.boarding.engine.positions import on_table, opponents
from deckwright.boarding.engine.reactions import pick_unit
from deckwright.boarding.engine.short_moves import SHORT_MOVE as SHORT_MOVE
from deckwright.boarding.engine.short_moves import make_short_move
from deckwright.boarding.engine.state import LastFighter
from deckwright.boarding.engine.stated_casualties import inflict
from deckwright.boarding.engine.statuses import has_state
from deckwright.boarding.engine.targeting import FIGHTING, barred_by_rule, refusal_of, strikes_at
from deckwright.boarding.engine.triggers import announce


@dataclass(frozen=True)
class PileIn(Action):
    """Picks a unit to fight and piles it in. `RollFight` or `Fight` then makes its attacks."""

    unit: str
    routes: Routes

    def perform(self, battle: Battle) -> None:
        if unit := pick_to_fight(battle, self.unit):
            _pile_in(battle, unit, self.routes)


@dataclass(frozen=True)
class RollFight(Action):
    """A unit declares its melee attacks, and rolls them. Each model that can fight must."""

    unit: str
    aims: Sequence[Aim] = ()

    def perform(self, battle: Battle) -> None:
        if not (unit := pick_to_fight(battle, self.unit)):
            return
        strikes = declared(battle, unit, self.aims, ranged=False)
        fighting = {strike.model.id for strike in strikes}
        if len(fighting) < len(unit.models):
            for strike in melee_strikes(battle, unit):
                if strike.model.id not in fighting:
                    raise Refused(FIGHTING, f"`{strike.model.id}` can fight, so it must")
        for target in dict.fromkeys(strike.target.id for strike in strikes):
            battle.state.log.append(log.Fought(unit.id, target))
        roll_attacks(battle, unit, strikes)
        _finish(battle, unit)


@dataclass(frozen=True)
class Fight(Action):
    """A unit piles in, if it is given routes, and fights one enemy unit, or none.

    It rolls nothing.
    """

    unit: str
    target: str | None = None
    slain: Sequence[str] = ()
    wounded: Mapping[str, int] = field(default_factory=dict)
    pile_in: Routes = field(default_factory=dict)

    def perform(self, battle: Battle) -> None:
        if not (unit := pick_to_fight(battle, self.unit)):
            return
        if self.pile_in:
            _pile_in(battle, unit, self.pile_in)
        self._strike(battle, unit)
        _finish(battle, unit)

    def _strike(self, battle: Battle, unit: BattleUnit) -> None:
        casualty = next(iter((*self.slain, *self.wounded)), None)
        name = self.target or casualty
        if name is None:
            return
        target = battle.unit(name)
        if target not in opponents(battle, unit):
            reason = f"`{target.id}` is not in Engagement Range of `{unit.id}`"
            raise Refused("rule-engagement-range", reason)
        battle.state.log.append(log.Fought(unit.id, target.id))
        strikes = [strike for strike in melee_strikes(battle, unit) if strike.target is target]
        every = list(strikes_at(battle, unit, target, ranged=False))
        if every and not strikes and (refused := barred_by_rule(every[0])):
            raise refused
        inflict(battle, unit, target, strikes, self.slain, self.wounded)


@dataclass(frozen=True)
class Consolidate(Action):
    """The unit that has just fought moves up to 3 inches, into Engagement Range of what it sees."""

    is_reaction: ClassVar[bool] = True  # it is part of the fight, which may still be answered

    unit: str
    routes: Routes

    def perform(self, battle: Battle) -> None:
        unit, last = battle.unit(self.unit), battle.state.last_fighter
        if not (last and last.unit == unit.id and unit.deeds.fought) or unit.deeds.consolidated:
            raise Refused(FIGHTING, f"`{unit.id}` can consolidate only once, just after it fights")
        require_on_table(unit)
        unit.deeds.consolidated = True
        make_short_move(battle, unit, self.routes, "consolidate")


def next_to_fight(battle: Battle) -> list[BattleUnit]:
    """The units of which one must fight next.

    Chargers and units with Fights First go before the rest. In each group the players alternate,
    starting with the one whose turn it is not.
    """
    state, last = battle.state, battle.state.last_fighter
    ready = _ready(battle)
    for name in (last and last.unit, state.fights_next):
        if called := [unit for unit in ready if unit.id == name]:
            return called
    first = [unit for unit in ready if _fights_first(battle, unit)]
    side = battle.active and other(battle.active)
    if last and last.among_first == bool(first):
        side = other(battle.units[last.unit].side)
    return [unit for unit in first or ready if unit.side == side] or first or ready


def melee_strikes(battle: Battle, unit: BattleUnit) -> list[Strike]:
    """Each that a model of the unit could make from where it stands."""
    return [
        strike
        for target in opponents(battle, unit)
        for strike in strikes_at(battle, unit, target, ranged=False)
        if not refusal_of(strike)
    ]


def _ready(battle: Battle) -> list[BattleUnit]:
    return [unit for unit in on_table(battle) if has_state(battle, unit, "yet-to-fight")]


def _fights_first(battle: Battle, unit: BattleUnit) -> bool:
    if unit.deeds.charged:
        return not is_lost(battle, unit, "fights-first")
    return has_ability(battle, unit, "fights-first")


def pick_to_fight(battle: Battle, name: str) -> BattleUnit | None:
    """Picks a unit to fight, unless it has been. None if what answers the pick destroys it."""
    unit, state = battle.unit(name), battle.state
    if battle.phase != "fight":
        reason = f"units fight in the Fight phase, not {battle.clock.moment}"
        raise Refused("rule-battle-round", reason)
    require_on_table(unit)
    reach(battle, Progress.MAIN, "rule-battle-round")
    if not has_state(battle, unit, "yet-to-fight"):
        why = "has already fought" if unit.deeds.fought else "is not engaged, and did not charge"
        raise Refused(FIGHTING, f"`{unit.id}` {why}")
    if not unit.deeds.did("picked-to-fight"):
        allowed = next_to_fight(battle)
        if unit not in allowed:
            raise Refused(FIGHTING, f"`{allowed[0].id}` fights before `{unit.id}`")
        among_first = any(_fights_first(battle, one) for one in _ready(battle))
        state.last_fighter, state.fights_next = LastFighter(unit.id, among_first), None
    return unit if pick_unit(battle, unit, "fight") else None


def _finish(battle: Battle, unit: BattleUnit) -> None:
    unit.deeds.fought = True
    fight_on(battle)
    announce(battle, "unit-has-fought", unit)


def _pile_in(battle: Battle, unit: BattleUnit, routes: Routes) -> None:
    if unit.deeds.piled_in:
        raise Refused(FIGHTING, f"`{unit.id}` has already piled in")
    unit.deeds.piled_in = True
    make_short_move(battle, unit, routes, "pile-in")
