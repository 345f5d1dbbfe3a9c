"""Who has a card, what it can target, and paying for a stratagem."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from deckwright.boarding.documents.cards import RuleCard, Side, Stratagem
from deckwright.boarding.engine import log
from deckwright.boarding.engine.clock import BEFORE_BATTLE, Time
from deckwright.boarding.engine.decisions import pick_target
from deckwright.boarding.engine.effects import effects_on, has_keyword
from deckwright.boarding.engine.errors import Refused
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.held import in_play, sides
from deckwright.boarding.engine.positions import units_of
from deckwright.boarding.engine.scoring import gain_cp
from deckwright.boarding.engine.state import Event, Use
from deckwright.boarding.engine.triggers import failing_test
from deckwright.boarding.vocabulary.filters import Filter
from deckwright.boarding.vocabulary.modifiers import Discount
from deckwright.boarding.vocabulary.touches import LendsAbility, Rerolls
from deckwright.core.rules.terms import Bound, touches_in

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle

USING = "rule-using-stratagems"


class Price(NamedTuple):
    cp: int
    uses: tuple[Use, ...]


def why_not_for(battle: Battle, card: RuleCard, side: Side) -> str | None:
    """Why a side does not have a card in this battle, if it does not."""
    if reason := battle.kit.why_not_for(card, side):
        return reason
    if faction := battle.kit.faction_of(card):
        units = units_of(battle, side)
        if not units or not all(has_keyword(battle, unit, faction) for unit in units):
            return f"`{card.id}` is only for the faction `{card.faction}`"
    return None


def use_stratagem(
    battle: Battle, side: Side, card: Stratagem, event: Event, among: list[Bound] | None = None
) -> None:
    """Its timing is known to be right. With `among`, only those targets are offered."""
    lent = (str(touch.ability) for touch in touches_in(card.do, LendsAbility))
    rule = "rule-leaders" if any(name in card.choose for name in lent) else USING
    source = log.Source("stratagem", str(card.id))
    bound = pick_targets(battle, card, source, _given(battle, side, event, card), rule, among)
    price = _price(battle, side, card, bound)
    if isinstance(price, Refused):
        raise price
    gain_cp(battle, side, -price.cp)
    battle.state.uses += price.uses
    battle.state.log.append(log.UsedStratagem(side, card.id))
    if card.not_again_until:
        until = battle.clock.deadline(card.not_again_until, side)
        battle.state.barred_until[card.address, side] = until
    own = dict.fromkeys(unit.id for unit in _targets(bound) if unit.side == side)
    if all(battle.world.comes_off(Event("unit-gets-stratagem", side, unit)) for unit in own):
        with battle.world.running(card, source) as world:
            card.run(world, bound)


def _targets(bound: Bound) -> list[BattleUnit]:
    return list(dict.fromkeys(one for one in bound.values() if isinstance(one, BattleUnit)))


def ways_to_use(battle: Battle, side: Side, card: Stratagem, event: Event) -> list[Bound]:
    """Each set of targets on which a side can use a stratagem whose timing is right."""
    roll = battle.state.last_roll
    if roll and roll.rerolled and event.name == "roll" and any(touches_in(card.do, Rerolls)):
        return []
    if why_not_for(battle, card, side):
        return []
    every = target_sets(battle, card, _given(battle, side, event, card))
    return [bound for bound in every if isinstance(_price(battle, side, card, bound), Price)]


def target_sets(battle: Battle, card: RuleCard, bound: Bound, done: int = 0) -> Iterator[Bound]:
    """Each way to fill in `choose`. It rolls nothing: what a die picks is listed in full."""
    if done == len(card.choose):
        yield bound
        return
    name, selector = list(card.choose.items())[done]
    find = selector.candidates if isinstance(selector, Filter) else selector.select
    for candidate in card.options(name, find(battle.world, bound), bound):
        yield from target_sets(battle, card, {**bound, name: candidate}, done + 1)


def pick_targets(
    battle: Battle,
    card: RuleCard,
    source: log.Source,
    bound: Bound,
    rule: str,
    among: list[Bound] | None = None,
) -> dict[str, Any]:
    picked = dict(bound)
    with battle.world.running(card, source) as world:
        for name, selector in card.choose.items():
            candidates = card.options(name, selector.select(world, picked), picked)
            if among:
                allowed = [one for one in candidates if any(way[name] == one for way in among)]
                candidates = allowed or candidates
            picked[name] = pick_target(battle, bound["you"], name, candidates, rule)
            among = among and [way for way in among if way[name] == picked[name]]
    return picked


def _given(battle: Battle, side: Side, event: Event, card: Stratagem) -> Bound:
    return {**sides(side), **in_play(event.names(card), battle.units)}


def _price(battle: Battle, side: Side, card: Stratagem, bound: Bound) -> Price | Refused:
    if test := failing_test(battle, card, bound):
        return Refused(USING, f"the test `{test.verb()}` of `{card.id}` does not hold")
    if battle.clock.time < battle.state.barred_until.get((card.address, side), BEFORE_BATTLE):
        return Refused(USING, f"`{card.id}` cannot be used again yet")
    targets = _targets(bound)
    earlier = uses_of(battle, side, card.address, card.once_a)

    def is_for_it(term: Discount) -> bool:
        return battle.kit.address(term.stratagem) == card.address

    offers = [
        (term, unit)
        for unit in targets
        for term, _ in effects_on(battle, Discount, unit, where=is_for_it)
        if unit.side == side
        and not uses_of(battle, side, (term.at(), unit.id), term.once_a)
        and not (earlier and not (term.even_if_used and card.once_a == "phase"))
        and not any(unit.id in use.targets for use in earlier)
    ]
    if earlier and not offers:
        return Refused(USING, f"`{card.id}` has already been used in this {card.once_a}")
    now = battle.clock.time
    price = Price(card.cost, (Use(card.address, side, now, tuple(one.id for one in targets)),))
    if offers:
        term, unit = min(offers, key=lambda offer: offer[0].costs)
        price = Price(term.costs, (Use((term.at(), unit.id), side, now), *price.uses))
    if battle.cp(side) < price.cp:
        reason = f"`{card.id}` costs {price.cp} CP, and the {side} has {battle.cp(side)}"
        return Refused("rule-command-points", reason)
    return price


def uses_of(battle: Battle, side: Side, what: object, period: str) -> list[Use]:
    now = _period(battle.clock.time, period)
    mine = (use for use in battle.state.uses if use.side == side and use.what == what)
    return [use for use in mine if _period(use.time, period) == now]


def _period(time: Time, period: str) -> object:
    return {"phase": (time.turn, time.slot // 10), "turn": time.turn, "round": time.turn // 2}.get(
        period
    )
