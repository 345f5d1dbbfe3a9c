"""Using a stratagem, and making a manoeuvre or starting an action."""

from dataclasses import dataclass
from typing import Any, ClassVar

from deckwright.boarding.documents.cards import Manoeuvre, RuleCard, Side, Stratagem
from deckwright.boarding.engine import log, triggers
from deckwright.boarding.engine.actions.eligibility import require_able, require_on_table
from deckwright.boarding.engine.actions.sequence import moments_now
from deckwright.boarding.engine.battle import Action, Battle
from deckwright.boarding.engine.clock import Progress, Time
from deckwright.boarding.engine.decisions import pick_target
from deckwright.boarding.engine.effects import effects_on, has_keyword
from deckwright.boarding.engine.errors import MISSION_RULES, Refused
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.held import by_id, in_play, sides
from deckwright.boarding.engine.markers import may_secure
from deckwright.boarding.engine.positions import engaged_with, units_of
from deckwright.boarding.engine.scoring import gain_cp
from deckwright.boarding.engine.state import Event, Task, Use
from deckwright.boarding.vocabulary.checking import MANOEUVRE_TIMING
from deckwright.boarding.vocabulary.lookup import features_named
from deckwright.boarding.vocabulary.modifiers import Discount
from deckwright.boarding.vocabulary.timings import MOMENTS
from deckwright.boarding.vocabulary.touches import LendsAbility, Secures
from deckwright.core.diagnostics import one_of
from deckwright.core.rules.terms import Bound, touches_in
from deckwright.core.spelling import plain_typing

USING = "rule-using-stratagems"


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
        event = _moment_for(battle, card.when or ("any-phase",), self.side, card, USING)
        lends_an_order = any(
            str(one.ability) in card.choose for one in touches_in(card.do, LendsAbility)
        )
        bound = {**sides(self.side), **in_play(event.names(), battle.units)}
        bound = _picked(battle, card, bound, "rule-leaders" if lends_an_order else USING)
        if test := triggers.failing_test(battle, card, bound):
            raise Refused(USING, f"the test `{test.verb()}` of `{card.id}` does not hold")
        targets = tuple(thing for thing in bound.values() if isinstance(thing, BattleUnit))
        self._pay(battle, card, targets)
        battle.state.log.append(log.UsedStratagem(self.side, card.id))
        with battle.world.running(card) as world:
            card.run(world, bound)

    def _pay(self, battle: Battle, card: Stratagem, targets: tuple[BattleUnit, ...]) -> None:
        earlier = self._uses(battle, card.address, card.once_a)
        offers = [
            (term, unit)
            for unit in targets
            for term, _ in effects_on(battle, Discount, unit)
            if unit.side == self.side
            and battle.kit.address(term.stratagem) == card.address
            and not self._uses(battle, (term.at(), unit.id), term.once_a)
            and not (earlier and not (term.even_if_used and card.once_a == "phase"))
            and not any(unit.id in use.targets for use in earlier)
        ]
        if earlier and not offers:
            raise Refused(USING, f"`{card.id}` has already been used in this {card.once_a}")
        cost, now = card.cost, battle.clock.time
        if offers:
            term, unit = min(offers, key=lambda offer: offer[0].costs)
            cost = term.costs
            battle.state.uses.append(Use((term.at(), unit.id), self.side, now))
        if battle.cp(self.side) < cost:
            reason = f"`{card.id}` costs {cost} CP, and the {self.side} has {battle.cp(self.side)}"
            raise Refused("rule-command-points", reason)
        gain_cp(battle, self.side, -cost)
        battle.state.uses.append(
            Use(card.address, self.side, now, tuple(one.id for one in targets))
        )

    def _uses(self, battle: Battle, what: object, period: str) -> list[Use]:
        now = _period(battle.clock.time, period)
        mine = (use for use in battle.state.uses if (use.what, use.side) == (what, self.side))
        return [use for use in mine if _period(use.time, period) == now]


@dataclass(frozen=True)
class MakeManoeuvre(Action):
    """A unit makes a Tactical Manoeuvre or starts an action, by its id."""

    unit: str
    manoeuvre: str

    def perform(self, battle: Battle) -> None:
        unit, card = battle.unit(self.unit), battle.kit.manoeuvres.get(_as_name(self.manoeuvre))
        if card is None:
            raise Refused("rule-manoeuvres", f"`{self.manoeuvre}` is no manoeuvre")
        rule = "rule-actions" if card.action else "rule-manoeuvres"
        if reason := why_not_for(battle, card, unit.side):
            raise Refused(MISSION_RULES, reason)
        event = _moment_for(battle, card.when or (MANOEUVRE_TIMING,), unit.side, card, rule)
        if not event.name.startswith("start-of"):
            battle.clock.progress = max(battle.clock.progress, Progress.MAIN)
        _require_ready(battle, unit, card, rule)
        bound = self._targets(battle, unit, card, rule)
        if not card.action:
            unit.deeds.manoeuvred = True
        battle.state.log.append(log.StartedManoeuvre(unit.id, card.id))
        if card.due:
            due = battle.clock.deadline(card.due, unit.side)
            battle.state.tasks.append(Task(card, unit.id, by_id(bound), due))
        else:
            triggers.complete(battle, Task(card, unit.id, by_id(bound), battle.clock.time))

    def _targets(self, battle: Battle, unit: BattleUnit, card: Manoeuvre, rule: str) -> Bound:
        secured = [touch.marker for touch in touches_in(card.do, Secures)]
        rule = "rule-secure-site" if secured else MISSION_RULES if card.mission else rule
        bound: Bound = {**sides(unit.side), "unit": unit}
        if card.by and unit not in card.by.select(battle.world, bound):
            raise Refused(rule, f"`{unit.id}` is not one of the units that can make `{card.id}`")
        bound = _picked(battle, card, bound, rule)
        known = (name for name in secured if str(name) not in card.for_each)
        for marker in features_named(battle.world, known, bound):
            if not may_secure(battle, marker, unit):
                raise Refused(MISSION_RULES, f"`{unit.id}` cannot secure that marker")
        return bound


def why_not_for(battle: Battle, card: RuleCard, side: Side) -> str | None:
    """Why a side does not have a card in this battle, if it does not."""
    if reason := battle.kit.why_not_for(card, side):
        return reason
    if faction := battle.kit.faction_of(card):
        units = units_of(battle, side)
        if not units or not all(has_keyword(battle, unit, faction) for unit in units):
            return f"`{card.id}` is only for the faction `{card.faction}`"
    return None


def _as_name(card: str) -> str:
    return plain_typing(card).lower()


def _require_ready(battle: Battle, unit: BattleUnit, card: Manoeuvre, rule: str) -> None:
    require_on_table(unit)
    require_able(battle, unit, "manoeuvre")
    bars = {
        "is Battle-shocked": unit.shocked,
        "is engaged": bool(engaged_with(battle, unit)),
        "Advanced in this turn": unit.deeds.advanced,
        "Fell Back in this turn": unit.deeds.fell_back,
        "has already shot": unit.deeds.shot and not card.action,
    }
    for bar, holds in bars.items():
        if holds:
            raise Refused(rule, f"`{unit.id}` {bar}")
    if not card.action:
        require_able(battle, unit, "shoot")


def _moment_for(
    battle: Battle, timings: tuple[str, ...], side: Side, card: RuleCard, rule: str
) -> Event:
    """Using a card at the end of a phase ends that phase for everything else."""
    # A rule may let a unit move out of turn; a card answers only a move in the phase that it names.
    is_movement = battle.phase == "movement"
    for event in moments_now(battle):
        if event.name == "unit-moves" and not (is_movement and event.side == battle.active):
            continue
        if any(event.matches(MOMENTS[timing], side) for timing in timings):
            if event.name.startswith("end-of"):
                battle.clock.progress = Progress.END
            return event
    reason = (
        f"the {side} can use `{card.id}` only at {one_of(timings)}, and it is {battle.clock.moment}"
    )
    raise Refused(rule, reason)


def _picked(battle: Battle, card: RuleCard, bound: Bound, rule: str) -> dict[str, Any]:
    picked = dict(bound)
    with battle.world.running(card) as world:
        for name, selector in card.choose.items():
            candidates = selector.select(world, picked)
            picked[name] = pick_target(battle, bound["you"], name, candidates, rule)
    return picked


def _period(time: Time, period: str) -> object:
    return {"phase": (time.turn, time.slot // 10), "turn": time.turn, "round": time.turn // 2}.get(
        period
    )
