"""Using a stratagem, and making a manoeuvre or starting an action."""

from dataclasses import dataclass
from typing import Any, ClassVar

from deckwright.boarding.documents.cards import Manoeuvre, RuleCard, Side, Stratagem
from deckwright.boarding.engine import triggers
from deckwright.boarding.engine.battle import Action, Battle
from deckwright.boarding.engine.errors import MISSION_RULES, Refused
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.holding import sides, why_not_for
from deckwright.boarding.engine.sequence import moments_now
from deckwright.boarding.engine.state import Event, Progress, Task, Time, Use
from deckwright.boarding.vocabulary.actions import Grant
from deckwright.boarding.vocabulary.checking import MANOEUVRE_TIMING
from deckwright.boarding.vocabulary.modifiers import Discount
from deckwright.boarding.vocabulary.terrain import Secure
from deckwright.boarding.vocabulary.timings import MOMENTS
from deckwright.core.diagnostics import one_of
from deckwright.core.model import walk
from deckwright.core.rules.terms import Bound

USING = "rule-using-stratagems"


@dataclass(frozen=True)
class UseStratagem(Action):
    """A side uses a stratagem, by its id. Its targets are picked through `choose`."""

    is_reaction: ClassVar[bool] = True

    side: Side
    stratagem: str

    def perform(self, battle: Battle) -> None:
        card = battle.context.find(self.stratagem, Stratagem)
        if card is None:
            raise Refused("rule-stratagems", f"`{self.stratagem}` is no Boarding Actions stratagem")
        if reason := why_not_for(battle, card, self.side):
            raise Refused("rule-stratagems", reason)
        event = _moment_for(battle, card.when or ("any-phase",), self.side, card, USING)
        lends_an_order = any(str(term.grant) in card.choose for term in walk(card.do, Grant))
        bound = {**sides(self.side), **event.names()}
        bound = _picked(battle, card, bound, "rule-leaders" if lends_an_order else USING)
        if test := triggers.failing_test(battle, card, bound):
            raise Refused(USING, f"the test `{test.verb()}` of `{card.id}` does not hold")
        targets = tuple(thing for thing in bound.values() if isinstance(thing, BattleUnit))
        self._pay(battle, card, targets)
        battle.note("uses", self.side, card)
        card.run(battle, bound)

    def _pay(self, battle: Battle, card: Stratagem, targets: tuple[BattleUnit, ...]) -> None:
        earlier = self._uses(battle, card.address, card.once_a)
        offers = [
            (term, unit)
            for unit in targets
            for term, _ in battle.effects(Discount, unit)
            if unit.side == self.side
            and battle.context.get(term.stratagem, Stratagem).address == card.address
            and not self._uses(battle, (id(term), unit), term.once_a)
            and not (earlier and not (term.even_if_used and card.once_a == "phase"))
            and not any(unit in use.targets for use in earlier)
        ]
        if earlier and not offers:
            raise Refused(USING, f"`{card.id}` has already been used in this {card.once_a}")
        cost, now = card.cost, battle.state.time
        if offers:
            term, unit = min(offers, key=lambda offer: offer[0].costs)
            cost = term.costs
            battle.state.uses.append(Use((id(term), unit), self.side, now))
        if battle.cp(self.side) < cost:
            reason = f"`{card.id}` costs {cost} CP, and the {self.side} has {battle.cp(self.side)}"
            raise Refused("rule-command-points", reason)
        battle.gain_cp(self.side, -cost)
        battle.state.uses.append(Use(card.address, self.side, now, targets))

    def _uses(self, battle: Battle, what: object, period: str) -> list[Use]:
        now = _period(battle.state.time, period)
        mine = (use for use in battle.state.uses if (use.what, use.side) == (what, self.side))
        return [use for use in mine if _period(use.time, period) == now]


@dataclass(frozen=True)
class MakeManoeuvre(Action):
    """A unit makes a Tactical Manoeuvre or starts an action, by its id."""

    unit: str
    manoeuvre: str

    def perform(self, battle: Battle) -> None:
        unit, card = battle.unit(self.unit), battle.context.find(self.manoeuvre, Manoeuvre)
        if card is None:
            raise Refused("rule-manoeuvres", f"`{self.manoeuvre}` is no manoeuvre")
        rule = "rule-actions" if card.action else "rule-manoeuvres"
        if reason := why_not_for(battle, card, unit.side):
            raise Refused(MISSION_RULES, reason)
        event = _moment_for(battle, card.when or (MANOEUVRE_TIMING,), unit.side, card, rule)
        if not event.name.startswith("start-of"):
            battle.state.step = max(battle.state.step, Progress.MAIN)
        _require_ready(battle, unit, card, rule)
        bound = self._targets(battle, unit, card, rule)
        if not card.action:
            unit.done.append("manoeuvred")
        battle.note("starts", unit, card)
        if card.due:
            battle.state.tasks.append(Task(card, unit, bound, battle.deadline(card.due, bound)))
        else:
            triggers.complete(battle, Task(card, unit, bound, battle.state.time))

    def _targets(self, battle: Battle, unit: BattleUnit, card: Manoeuvre, rule: str) -> Bound:
        secured = [term.secure for term in walk(card.do, Secure)]
        rule = "rule-secure-site" if secured else MISSION_RULES if card.mission else rule
        bound: Bound = {**sides(unit.side), "unit": unit}
        if card.by and unit not in card.by.select(battle, bound):
            raise Refused(rule, f"`{unit.id}` is not one of the units that can make `{card.id}`")
        bound = _picked(battle, card, bound, rule)
        for marker in battle.things(
            (name for name in secured if str(name) not in card.for_each), bound
        ):
            if not battle.may_secure(marker, unit):
                raise Refused(MISSION_RULES, f"`{unit.id}` cannot secure that marker")
        return bound


def _require_ready(battle: Battle, unit: BattleUnit, card: Manoeuvre, rule: str) -> None:
    battle.require_on_table(unit)
    battle.require_able(unit, "manoeuvre")
    bars = {
        "is Battle-shocked": unit.shocked,
        "is engaged": bool(battle.engaged_with(unit)),
        "Advanced in this turn": "advanced" in unit.done,
        "Fell Back in this turn": "fell-back" in unit.done,
        "has already shot": "shot" in unit.done and not card.action,
    }
    for bar, holds in bars.items():
        if holds:
            raise Refused(rule, f"`{unit.id}` {bar}")
    if not card.action:
        battle.require_able(unit, "shoot")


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
                battle.state.step = Progress.END
            return event
    reason = f"the {side} can use `{card.id}` only at {one_of(timings)}, and it is {battle.moment}"
    raise Refused(rule, reason)


def _picked(battle: Battle, card: RuleCard, bound: Bound, rule: str) -> dict[str, Any]:
    picked = dict(bound)
    for name, selector in card.choose.items():
        picked[name] = battle.choices.pick(name, selector.select(battle, picked), rule)
    return picked


def _period(time: Time, period: str) -> object:
    return {"phase": (time.turn, time.slot // 10), "turn": time.turn, "round": time.turn // 2}.get(
        period
    )
