"""An attempt to operate a hatchway: who may make it, and the roll-off."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from deckwright.boarding.board.features import Feature
from deckwright.boarding.engine import log
from deckwright.boarding.engine.abilities import toughness_of
from deckwright.boarding.engine.decisions import PASS, RESISTED_BY, Resist, decide
from deckwright.boarding.engine.effects import effects_on
from deckwright.boarding.engine.eligibility import require_able, require_on_table
from deckwright.boarding.engine.errors import MISSION_RULES, Refused
from deckwright.boarding.engine.forces import BattleModel, BattleUnit
from deckwright.boarding.engine.hatchways import (
    are_opposite,
    hatchway_rules,
    set_open,
    unit_holding_open,
)
from deckwright.boarding.engine.odds import contest_bonus
from deckwright.boarding.engine.positions import enemies_of, engaged_with, on_table, sees_feature
from deckwright.boarding.engine.reactions import comes_off
from deckwright.boarding.engine.state import Event
from deckwright.boarding.engine.statuses import has_state
from deckwright.boarding.engine.triggers import announce
from deckwright.boarding.vocabulary.modifiers import OperatesEarly
from deckwright.boarding.vocabulary.permissions import Contest, HatchwayReach

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle

OPERATING = "rule-operating-hatchways"


def attempt(
    battle: Battle, unit: BattleUnit, door: Feature, tests: Iterable[int], *, resisted: bool = True
) -> None:
    """It is known to be allowed. `tests` are the rolls that the mission asks for."""
    unit.deeds.operated |= {door}
    was_open = has_state(battle, door, "open")
    if (
        not comes_off(battle, Event("unit-tries-hatchway", unit.side, unit.id, place=door))
        or not unit.is_on_table
        or any(battle.dice.roll() < needed for needed in tests)
        or (resisted and _is_held(battle, unit, door, "closing" if was_open else "opening"))
    ):
        battle.state.log.append(log.Failed(unit.id))
        return
    set_open(battle, door, not was_open)
    if not was_open:
        unit.deeds.opened |= {door}
    announce(
        battle, "unit-closes-hatchway" if was_open else "unit-opens-hatchway", unit, place=door
    )


def attempt_if_able(battle: Battle, unit: BattleUnit, door: Feature) -> None:
    """For a rule, which does nothing where a player would be refused."""
    try:
        require_on_table(unit)
        tests = require_operable(battle, unit, door, early=None)
    except Refused:
        return
    attempt(battle, unit, door, tests)


def require_operable(
    battle: Battle, unit: BattleUnit, door: Feature, *, early: bool | None
) -> list[int]:
    """Gives the rolls that the mission asks for. `early` is None at a moment that a rule gives."""
    if early is not None:
        _require_timely(battle, unit, early=early)
    if not models_at(battle, unit, door):
        raise Refused(OPERATING, f'`{unit.id}` is not within 1" of the hatchway')
    if engaged_with(battle, unit):
        raise Refused(OPERATING, f"`{unit.id}` is engaged")
    if door in unit.deeds.operated:
        raise Refused(OPERATING, f"`{unit.id}` has already tried this hatchway in this turn")
    if len(unit.deeds.operated) == battle.kit.ruleset.hatchways.a_turn:
        raise Refused(OPERATING, f"`{unit.id}` can operate no more hatchways in this turn")
    require_able(battle, unit, "operate")
    if door.type == "wall":
        raise Refused(MISSION_RULES, f"`{door.id}` is a wall, not a hatchway")
    rules, is_open = hatchway_rules(battle, door, unit), has_state(battle, door, "open")
    for rule in rules:
        if rule.operated_by not in (None, unit.side):
            who = "nobody" if rule.operated_by == "nobody" else f"only the {rule.operated_by}"
            raise Refused(MISSION_RULES, f"{who} can operate this hatchway")
        if rule.stay == ("open" if is_open else "closed"):
            raise Refused(MISSION_RULES, f"this hatchway stays {rule.stay}")
    if split := is_open and unit_holding_open(battle, door):
        raise Refused(OPERATING, f"the hatchway would close between models of `{split.id}`")
    return [rule.test for rule in rules if rule.test]


def models_at(
    battle: Battle, unit: BattleUnit, door: Feature, *, resisting: bool = False
) -> list[BattleModel]:
    """Those within reach of it: to operate it, or, with `resisting`, to stop an enemy."""
    hatchway, space = battle.table.doors[door], battle.space
    deed = "resist" if resisting else "operate"

    def reaches_from_afar(model: BattleModel) -> bool:
        effects = effects_on(battle, HatchwayReach, unit, model, where=lambda term: deed in term.to)
        reach = max((term.hatchway_reach.inches for term, _ in effects), default=0)
        is_near = reach > 0 and space.within(model.base, hatchway.opening, reach)
        return is_near and sees_feature(battle, unit, door)

    models = unit.models
    return [
        one
        for one in models
        if space.in_hatchway_range(one.base, hatchway) or reaches_from_afar(one)
    ]


def _require_timely(battle: Battle, unit: BattleUnit, *, early: bool) -> None:
    if not (early or unit.deeds.operated_early):
        return
    ways = {term.operate_early for term, _ in effects_on(battle, OperatesEarly, unit)}
    if early and not ways:
        raise Refused(OPERATING, f"`{unit.id}` can operate a hatchway only after units move")
    if not early and "also" not in ways:
        reason = f"`{unit.id}` operated a hatchway before units moved, so it cannot after"
        raise Refused("rule-enhancements", reason)


def _is_held(battle: Battle, unit: BattleUnit, door: Feature, deed: str) -> bool:
    """Whether an enemy resists, and wins."""
    enemies = [
        enemy
        for enemy in enemies_of(battle, unit)
        if models_at(battle, enemy, door, resisting=True)
    ]
    edge = _contests(battle, unit, deed) if enemies else []
    if not enemies or any(term.unopposed for term in edge):
        return False
    if battle.kit.ruleset.hatchways.resisted_by == "any-model":
        friends = (one for one in on_table(battle) if one.side == unit.side)
        ours = max(_toughest(battle, one, models_at(battle, one, door)) for one in friends)
        theirs = {
            one.id: _toughest(battle, one, models_at(battle, one, door, resisting=True))
            for one in enemies
        }
    else:
        ours = _toughest(battle, unit, unit.models)
        facing = (enemy for enemy in enemies if _faces(battle, unit, enemy, door))
        theirs = {enemy.id: _toughest(battle, enemy, enemy.models) for enemy in facing}
    options = (*sorted(theirs, key=theirs.__getitem__, reverse=True), PASS)
    decision = Resist(
        side=enemies[0].side,
        name=RESISTED_BY,
        options=options,
        default=options[0],
        unit=unit.id,
        hatchway=door,
    )
    holder = decide(battle, decision) or PASS
    if holder == PASS:
        return False
    their_edge = _contests(battle, battle.units[holder], "resisting")
    return not battle.dice.roll_off(
        contest_bonus(ours) + sum(term.by for term in edge),
        contest_bonus(theirs[holder]) + sum(term.by for term in their_edge),
        (any(term.may_reroll for term in edge), any(term.may_reroll for term in their_edge)),
    )


def _contests(battle: Battle, unit: BattleUnit, deed: str) -> list[Contest]:
    effects = effects_on(battle, Contest, unit, where=lambda term: deed in term.contest)
    return [term for term, _ in effects]


def _toughest(battle: Battle, unit: BattleUnit, models: Iterable[BattleModel]) -> int:
    return max((toughness_of(battle, unit, model) for model in models), default=0)


def _faces(battle: Battle, unit: BattleUnit, enemy: BattleUnit, door: Feature) -> bool:
    return any(
        are_opposite(battle, door, ours.base, theirs.base)
        for ours in models_at(battle, unit, door)
        for theirs in models_at(battle, enemy, door, resisting=True)
    )
