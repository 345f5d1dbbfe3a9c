"""Which rules are in force, and what their continuous effects do to a unit."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from math import ceil
from typing import TYPE_CHECKING, TypeVar, cast

from deckwright.boarding.engine import log
from deckwright.boarding.engine.errors import Undecided
from deckwright.boarding.engine.forces import BattleModel, BattleUnit
from deckwright.boarding.engine.held import Held, in_play
from deckwright.boarding.vocabulary.characteristics import (
    Fix,
    Halve,
    IgnoresPenalties,
    Passes,
    Recasts,
)
from deckwright.boarding.vocabulary.modifiers import Cannot, HasKeyword, Modify
from deckwright.boarding.vocabulary.names import ATTACK
from deckwright.boarding.vocabulary.permissions import Can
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


def in_use(battle: Battle, wanted: type[Modifier]) -> bool:
    """Whether any rule in force has such an effect: a quick test that spares the rest."""
    if wanted in battle.kit.effect_classes:
        return True
    for held in battle.state.lasting:  # noqa: SIM110, since `any` takes twice as long
        if wanted in held.effects:
            return True
    return False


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
    name = unit.id if unit else None
    rules = battle.kit.continuous.get((wanted, name), [])
    for held in battle.state.lasting:
        if wanted in held.effects and held.may_reach(name, unit.side if unit else None):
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
    if held.models and model and model.id not in held.models:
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


def adjusted(
    battle: Battle,
    stat: str,
    own: int,
    unit: BattleUnit,
    model: BattleModel | None = None,
    attack: AttackInPlay | None = None,
) -> int:
    """One of a unit's own rolls or characteristics: replaced, then halved, then added to."""

    def terms(wanted: type[M], where: Callable[[M], bool]) -> list[M]:
        return [term for term, _ in effects_on(battle, wanted, unit, model, attack, where)]

    changes = terms(Modify, lambda term: stat in term.modify)
    if in_use(battle, Recasts):
        own = next((one.figure for one in reversed(terms(Fix, lambda t: t.fix == stat))), own)
        if terms(IgnoresPenalties, lambda term: stat in term.ignore_penalties):
            changes = [term for term in changes if term.by > 0]
        elif terms(Halve, lambda term: stat in term.halve):
            own = ceil(own / 2)
    own += sum(term.by for term in changes if not term.least)
    for term in changes:
        if term.least:
            own = max(own + term.by, min(own, term.least))
    return own


def is_barred_by(battle: Battle, unit: BattleUnit, deed: str, move: str) -> bool:
    """Whether a unit has Advanced, or Fallen Back, and no rule lets it act all the same."""
    if not (unit.deeds.advanced if move == "advance" else unit.deeds.fell_back):
        return False
    return not effects_on(
        battle, Can, unit, where=lambda one: deed in one.can and move in one.after
    )


def is_forbidden(battle: Battle, unit: BattleUnit, deed: str) -> bool:
    return any(deed in term.cannot for term, _ in effects_on(battle, Cannot, unit))


def passes_freely(
    battle: Battle, unit: BattleUnit, test: str, model: BattleModel | None = None
) -> bool:
    return bool(effects_on(battle, Passes, unit, model, where=lambda term: test in term.passes))


def has_keyword(battle: Battle, unit: BattleUnit, keyword: str) -> bool:
    wanted = _folded(keyword)
    if wanted in unit.muster.keywords or (wanted == "warlord" and unit.warlord):
        return True
    given = effects_on(battle, HasKeyword, unit, where=lambda term: fold(term.keyword) == wanted)
    return wanted != "fly" and bool(given)
