"""Which rules are in force, and what their continuous effects do to a unit."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar, cast

from deckwright.boarding.engine import log
from deckwright.boarding.engine.errors import Undecided
from deckwright.boarding.engine.forces import BattleModel, BattleUnit
from deckwright.boarding.engine.held import Held, in_play
from deckwright.boarding.vocabulary.conditions import ATTACK
from deckwright.boarding.vocabulary.modifiers import HasKeyword, Modify
from deckwright.boarding.vocabulary.units import WEIGHED
from deckwright.boarding.vocabulary.world import AttackInPlay
from deckwright.core.rules.rule import bindings
from deckwright.core.rules.terms import Bound, Modifier
from deckwright.core.spelling import fold

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle

M = TypeVar("M", bound=Modifier)
MOST_LASTING = 500
_folded = lru_cache(maxsize=256)(fold)


def start_lasting(battle: Battle, held: Held) -> None:
    if len(battle.state.lasting) >= MOST_LASTING:
        raise Undecided(f"over {MOST_LASTING} effects would last at once", "end them sooner")
    battle.state.lasting.append(held)


def effects_on(
    battle: Battle,
    wanted: type[M],
    unit: BattleUnit | None,
    model: BattleModel | None = None,
    attack: AttackInPlay | None = None,
    where: Callable[[M], bool] | None = None,
) -> list[tuple[M, Bound]]:
    """The continuous effects of one class on a unit, or on one of its models.

    An effect with a test does not count while another's test is being weighed, so no two can
    depend on each other.
    """
    name, side = (unit.id, unit.side) if unit else (None, None)
    rules = battle.kit.continuous.get((wanted, name), [])
    for held in battle.state.lasting:
        if wanted in held.effects and held.may_reach(name, side):
            rules = [*rules, held]
    found: list[tuple[M, Bound]] = []
    for held in rules:
        terms = list(filter(where, cast("list[M]", held.effects[wanted])))
        bounds = _bounds(battle, held, unit, model, attack) if terms else ()
        if bounds:
            found += ((term, bound) for bound in bounds for term in terms)
            _note(battle, held)
    return found


def _bounds(
    battle: Battle,
    held: Held,
    unit: BattleUnit | None,
    model: BattleModel | None,
    attack: AttackInPlay | None,
) -> list[Bound]:
    """Each way in which a rule's effects are for this unit now."""
    subject, has_tests = held.subject, held.rule.while_ or held.rule.for_each
    if not held.is_in_force(battle.units) or (has_tests and battle.world.is_weighing):
        return []
    if held.bearer and not subject and unit and model and not unit.is_first(model):
        return []
    start = {**in_play(held.names, battle.units), ATTACK: attack}
    if not has_tests:
        return [start]
    with battle.world.weighing() as world:
        each = bindings(held.rule.for_each, world, {**start, WEIGHED: unit})
        mine = ({**one, WEIGHED: None} for one in each if not subject or one[subject] is unit)
        return [bound for bound in mine if held.rule.applies(world, bound)]


def _note(battle: Battle, held: Held) -> None:
    if battle.world.is_acting:
        entry = log.EffectCounted(held.source, held.side)
        if entry not in battle.state.counted:
            battle.state.counted.add(entry)
            battle.state.log.append(entry)


def bonus(
    battle: Battle,
    stat: str,
    unit: BattleUnit,
    model: BattleModel | None = None,
    attack: AttackInPlay | None = None,
) -> int:
    """The sum of what rules add to one of a unit's own rolls or characteristics."""
    effects = effects_on(battle, Modify, unit, model, attack, lambda term: stat in term.modify)
    return sum(term.by for term, _ in effects)


def has_keyword(battle: Battle, unit: BattleUnit, keyword: str) -> bool:
    wanted = _folded(keyword)
    if wanted in unit.muster.keywords or (wanted == "warlord" and unit.warlord):
        return True
    given = effects_on(battle, HasKeyword, unit, where=lambda term: fold(term.keyword) == wanted)
    return wanted != "fly" and bool(given)
