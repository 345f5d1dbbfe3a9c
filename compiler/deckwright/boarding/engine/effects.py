"""Which rules are in force, and what their continuous effects do to a unit."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

from deckwright.boarding.engine.errors import Undecided
from deckwright.boarding.engine.forces import BattleModel, BattleUnit
from deckwright.boarding.engine.held import Held, in_play
from deckwright.boarding.vocabulary.conditions import ATTACK
from deckwright.boarding.vocabulary.modifiers import HasAbility, HasKeyword, Modify
from deckwright.boarding.vocabulary.units import WEIGHED
from deckwright.boarding.vocabulary.world import AttackInPlay
from deckwright.core.rules.rule import bindings
from deckwright.core.rules.terms import Bound, Modifier
from deckwright.core.spelling import fold

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle

M = TypeVar("M", bound=Modifier)
MOST_LASTING = 500


def rules_in_force(battle: Battle) -> list[Held]:
    every = (*battle.kit.standing_rules, *battle.state.lasting)
    return [held for held in every if held.is_in_force(battle.units)]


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
) -> list[tuple[M, Bound]]:
    """The continuous effects of one type on a unit, or on one of its models.

    An effect with a test does not count while another's test is being weighed, so no two can
    depend on each other.
    """
    found: list[tuple[M, Bound]] = []
    for held in rules_in_force(battle):
        terms = [term for term in held.rule.apply if isinstance(term, wanted)]
        if terms and not (battle.world.is_weighing and (held.rule.while_ or held.rule.for_each)):
            bounds = _bounds(battle, held, unit, model, attack)
            found += ((term, bound) for bound in bounds for term in terms)
    return found


def _bounds(
    battle: Battle,
    held: Held,
    unit: BattleUnit | None,
    model: BattleModel | None,
    attack: AttackInPlay | None,
) -> list[Bound]:
    """Each way in which a rule's effects are for this unit now."""
    subject = held.subject
    if not subject:
        if held.unit not in (None, unit and unit.id) or held.side not in (None, unit and unit.side):
            return []
        if held.bearer and unit and model and not unit.is_first(model):
            return []
    start = {**in_play(held.names, battle.units), ATTACK: attack, WEIGHED: unit}
    with battle.world.weighing() as world:
        each = bindings(held.rule.for_each, world, start)
        mine = ({**one, WEIGHED: None} for one in each if not subject or one[subject] is unit)
        return [bound for bound in mine if held.rule.applies(world, bound)]


def bonus(
    battle: Battle,
    stat: str,
    unit: BattleUnit,
    model: BattleModel | None = None,
    attack: AttackInPlay | None = None,
) -> int:
    """The sum of what rules add to one of a unit's own rolls or characteristics."""
    effects = effects_on(battle, Modify, unit, model, attack)
    return sum(term.by for term, _ in effects if stat in term.modify)


def has_keyword(battle: Battle, unit: BattleUnit, keyword: str) -> bool:
    wanted = fold(keyword)
    if wanted in unit.muster.keywords or (wanted == "warlord" and unit.warlord):
        return True
    given = (fold(term.keyword) for term, _ in effects_on(battle, HasKeyword, unit))
    return wanted != "fly" and wanted in given


def has_ability(
    battle: Battle, unit: BattleUnit, ability: str, attack: AttackInPlay | None = None
) -> bool:
    """A core ability, which every model must have; or a Leader's that it has been lent."""
    if any(held.unit == unit.id and held.ability == ability for held in battle.state.lasting):
        return True
    if ability != "scouts" and unit.sheet.core_ability(ability):
        return True
    return bool(unit.models) and all(
        any(term.grant == ability for term, _ in effects_on(battle, HasAbility, unit, one, attack))
        for one in unit.models
    )
