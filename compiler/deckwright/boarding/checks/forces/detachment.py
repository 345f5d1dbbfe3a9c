"""Checks a detachment's rules, its list and its changes to datasheets."""

from collections.abc import Collection, Iterable, Iterator

from deckwright.boarding.checks.forces import codes
from deckwright.boarding.documents.detachment import DatasheetChange, Detachment
from deckwright.boarding.documents.forces import Faction, MusteringList
from deckwright.boarding.documents.patrol import is_faction, is_of_faction
from deckwright.boarding.documents.unit import Unit, armed
from deckwright.boarding.vocabulary.checking import (
    check_ability,
    check_in_setting,
    check_state_names,
)
from deckwright.core.codes import wrong_at
from deckwright.core.context import Context
from deckwright.core.diagnostics import Diagnostic, suggest
from deckwright.core.fields import Verbatim
from deckwright.core.spelling import fold


def check_detachment(detachment: Detachment, context: Context) -> None:
    faction = context.get(detachment.faction, Faction)
    ref = detachment.list
    if ref and not is_faction(context.get(ref, MusteringList).faction, faction, context):
        repair = "a detachment and its list are of one faction"
        context.report(
            codes.WRONG_FACTION.at(ref.span, unit=ref, faction=faction.id, repair=repair)
        )
    if check_state_names(detachment.states, context):
        states = dict.fromkeys(map(str, detachment.states), "state")
        for rule in detachment.rules.values():
            for part in (rule, *rule.also):
                check_in_setting(part, context, None, states)
    for change in detachment.changes:
        context.report(*_change_problems(change, faction, context))
        for ability in change.gains.abilities.values():
            check_ability(ability, context)


def _change_problems(
    change: DatasheetChange, faction: Faction, context: Context
) -> Iterator[Diagnostic]:
    for ref in change.units:
        if not is_of_faction(context.get(ref, Unit), faction, context):
            yield codes.WRONG_FACTION.at(ref.span, unit=ref, faction=faction.id, repair="remove it")
    named = [context.get(ref, Unit) for ref in change.units]
    units = [
        armed(unit, context)
        for unit in named or context.all("boarding/unit", Unit)
        if named or is_of_faction(unit, faction, context)
    ]
    if not units:
        return
    core = {ability.name for unit in units for ability in unit.core}
    core |= {"leader" for unit in units if unit.is_leader}
    abilities = {key for unit in units for key in (*unit.abilities, *unit.leader_abilities)}
    yield from _not_there(change.loses.core, core)
    yield from _not_there(change.loses.abilities, abilities)
    yield from _not_there(change.loses.keywords, {word for one in units for word in one.keywords})


def _not_there(lost: Iterable[Verbatim], held: Collection[str]) -> Iterator[Diagnostic]:
    for name in lost:
        if fold(name) not in map(fold, held):
            problem = f"none of these units has `{name}` to lose"
            repair = suggest(fold(name), held) or "remove it"
            yield wrong_at(name.span, problem, repair)
