"""Using a stratagem, and making a manoeuvre or starting an action."""

from dataclasses import dataclass
from typing import ClassVar

from deckwright.boarding.documents.cards import Manoeuvre, RuleCard, Side
from deckwright.boarding.engine import log, triggers
from deckwright.boarding.engine.actions.sequence import moments_now
from deckwright.boarding.engine.actions.steps import act_in_step, start_step
from deckwright.boarding.engine.battle import Action, Battle
from deckwright.boarding.engine.clock import Progress
from deckwright.boarding.engine.effects import effects_on, is_barred_by
from deckwright.boarding.engine.eligibility import require_able, require_on_table
from deckwright.boarding.engine.errors import MISSION_RULES, Refused
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.held import by_id, sides
from deckwright.boarding.engine.kit import ANY_PHASE
from deckwright.boarding.engine.markers import markers_open_to, may_secure
from deckwright.boarding.engine.positions import engaged_with
from deckwright.boarding.engine.reactions import comes_off
from deckwright.boarding.engine.state import Event, Task, Use
from deckwright.boarding.engine.stratagems import (
    USING,
    pick_targets,
    use_stratagem,
    uses_of,
    why_not_for,
)
from deckwright.boarding.vocabulary.checking import timings_of_manoeuvre
from deckwright.boarding.vocabulary.lookup import features_named
from deckwright.boarding.vocabulary.permissions import CanMake
from deckwright.boarding.vocabulary.timings import MOMENTS, STEPS
from deckwright.boarding.vocabulary.touches import Secures
from deckwright.core.diagnostics import one_of
from deckwright.core.rules.terms import Bound, touches_in
from deckwright.core.spelling import plain_typing


@dataclass(frozen=True)
class UseStratagem(Action):
    """A side uses a stratagem, by its id. Its targets are picked through `choose`."""

    is_reaction: ClassVar[bool] = True

    side: Side
    stratagem: str

    def perform(self, battle: Battle) -> None:
        card = battle.kit.stratagems.get(_as_name(self.stratagem))
        if card is None:
            raise Refused("rule-stratagems", f"`{self.stratagem}` is no Boarding Actions stratagem")
        if reason := why_not_for(battle, card, self.side):
            raise Refused("rule-stratagems", reason)
        event = _take_moment(battle, card.when or (ANY_PHASE,), self.side, card, USING)
        use_stratagem(battle, self.side, card, event)


@dataclass(frozen=True)
class MakeManoeuvre(Action):
    """A unit makes a Tactical Manoeuvre or starts an action, by its id."""

    unit: str
    manoeuvre: str

    def perform(self, battle: Battle) -> None:
        unit, card = battle.unit(self.unit), battle.kit.manoeuvres.get(_as_name(self.manoeuvre))
        if card is None:
            raise Refused("rule-manoeuvres", f"`{self.manoeuvre}` is no manoeuvre")
        if reason := why_not_for(battle, card, unit.side):
            raise Refused(MISSION_RULES, reason)
        timings = timings_of_manoeuvre(card, battle.kit.ruleset)
        event = _take_moment(battle, timings, unit.side, card, _page_of(card))
        if not event.name.startswith("start-of"):
            battle.clock.progress = max(battle.clock.progress, Progress.MAIN)
        bound = require_ready(battle, unit, card)
        source = log.Source("manoeuvre", str(card.id))
        bound = pick_targets(battle, card, source, bound, _page_of_targets(card))
        require_securable(battle, unit, card, bound)
        if not comes_off(battle, Event("unit-tries-manoeuvre", unit.side, unit.id)):
            battle.state.log.append(log.Failed(unit.id))
            return
        if card.once_a:
            battle.state.uses.append(Use(card.address, unit.side, battle.clock.time))
        if not card.action:
            unit.deeds.manoeuvred = True
        battle.state.log.append(log.StartedManoeuvre(unit.id, card.id))
        if card.due:
            due = battle.clock.deadline(card.due, unit.side)
            battle.state.tasks.append(Task(card, unit.id, by_id(bound), due))
        else:
            triggers.complete(battle, Task(card, unit.id, by_id(bound), battle.clock.time))


def require_ready(battle: Battle, unit: BattleUnit, card: Manoeuvre) -> Bound:
    """Gives the names with which the unit would make the manoeuvre."""
    require_on_table(unit)
    require_able(battle, unit, "manoeuvre")
    may_follow_set_up = card.action or battle.kit.ruleset.manoeuvres.after_set_up
    bars = {
        "is Battle-shocked": unit.shocked,
        "is engaged": bool(engaged_with(battle, unit)),
        "Advanced in this turn": is_barred_by(battle, unit, "manoeuvre", "advance"),
        "Fell Back in this turn": is_barred_by(battle, unit, "manoeuvre", "fall-back"),
        "has already shot": unit.deeds.shot,
        "was set up in this turn": unit.deeds.set_up and not may_follow_set_up,
    }
    for bar, holds in bars.items():
        if holds:
            raise Refused(_page_of(card), f"`{unit.id}` {bar}")
    if not card.action:
        require_able(battle, unit, "shoot")
    bound: Bound = {**sides(unit.side), "unit": unit}
    if card.once_a and uses_of(battle, unit.side, card.address, card.once_a):
        raise Refused(_page_of(card), f"`{card.id}` has already been made in this {card.once_a}")
    could_secure = any(touches_in(card.do, Secures)) and markers_open_to(battle, unit)
    if not could_secure:
        _require_maker(battle, unit, card, bound)
    return bound


def _require_maker(battle: Battle, unit: BattleUnit, card: Manoeuvre, bound: Bound) -> None:
    def is_for_it(term: CanMake) -> bool:
        return battle.kit.address(term.can_make) == card.address

    is_other = card.by and unit not in card.by.select(battle.world, bound)
    if is_other and not effects_on(battle, CanMake, unit, where=is_for_it):
        reason = f"`{unit.id}` is not one of the units that can make `{card.id}`"
        raise Refused(_page_of_targets(card), reason)


def require_securable(battle: Battle, unit: BattleUnit, card: Manoeuvre, bound: Bound) -> None:
    secured = (touch.marker for touch in touches_in(card.do, Secures))
    known = (name for name in secured if str(name) not in card.for_each)
    for marker in features_named(battle.world, known, bound):
        if not may_secure(battle, marker, unit):
            raise Refused(MISSION_RULES, f"`{unit.id}` cannot secure that marker")
        if marker not in markers_open_to(battle, unit):
            _require_maker(battle, unit, card, bound)


def moment_for(battle: Battle, timings: tuple[str, ...], side: Side) -> Event | None:
    """What a card with these timings would answer now."""
    phase, active = battle.phase, battle.active
    for event in moments_now(battle):
        if event.is_out_of_turn(phase, active):
            continue
        if any(event.matches(MOMENTS[timing], side) for timing in timings):
            return event
    return None


def _take_moment(
    battle: Battle, timings: tuple[str, ...], side: Side, card: RuleCard, rule: str
) -> Event:
    """Using a card at the end of a phase ends that phase for everything else."""
    event = moment_for(battle, timings, side)
    if event is None:
        when = f"only at {one_of(timings)}, and it is {battle.clock.moment}"
        raise Refused(rule, f"the {side} can use `{card.id}` {when}")
    if event.name in STEPS:
        start_step(battle)
    elif event.name.startswith("end-of"):
        act_in_step(battle)
        battle.clock.progress = Progress.END
    return event


def _page_of(card: Manoeuvre) -> str:
    return "rule-actions" if card.action else "rule-manoeuvres"


def _page_of_targets(card: Manoeuvre) -> str:
    if any(touches_in(card.do, Secures)):
        return "rule-secure-site"
    return MISSION_RULES if card.mission else _page_of(card)


def _as_name(card: str) -> str:
    return plain_typing(card).lower()
