"""Checks a roster by the rules for mustering a Boarding Patrol."""

from collections import Counter
from collections.abc import Iterator, Sequence

from deckwright.boarding.checks.forces import codes
from deckwright.boarding.checks.forces.unit import counted_models
from deckwright.boarding.documents.forces import PATROL_POINTS, Roster
from deckwright.boarding.documents.patrol import Patrol, Squad, is_faction, is_of_faction, muster
from deckwright.boarding.documents.unit import Unit
from deckwright.boarding.documents.wargear import allowed_takers
from deckwright.boarding.vocabulary.touches import ChangesAttacks, is_unknown
from deckwright.core.codes import DUPLICATE_KEY, MISSING_KEY, WRONG_VALUE
from deckwright.core.context import Context
from deckwright.core.diagnostics import Diagnostic, one_of, suggest
from deckwright.core.rich import Address
from deckwright.core.rules.terms import touches_in
from deckwright.core.rules.touches import Touch


def check_roster(roster: Roster, context: Context) -> None:
    patrol = context.derive(muster, roster)
    surplus = list(_surplus_units(patrol, context))
    context.report(*(surplus or _points_problems(roster, patrol)))
    context.report(*_repeated_ids(patrol))
    for squad in patrol.squads:
        context.report(*(list(_list_problems(squad, patrol, context)) or _wargear_problems(squad)))
    if wrong_warlord := list(_warlord_problems(roster, patrol)):
        context.report(*wrong_warlord)
    else:
        for squad in patrol.squads:
            context.report(*_enhancement_problems(squad, patrol, context))


def _points_problems(roster: Roster, patrol: Patrol) -> Iterator[Diagnostic]:
    excess = patrol.points - PATROL_POINTS
    if excess <= 0:
        return
    enough = [squad for squad in patrol.squads if squad.points >= excess]
    repair = "leave some units out"
    if enough:
        cheapest = min(enough, key=lambda squad: (squad.entry.warlord, squad.points))
        repair = f"without `{cheapest.id}` it would cost {patrol.points - cheapest.points}"
    yield codes.PATROL_OVER_POINTS.at(
        roster.key_at("units"),
        points=patrol.points,
        excess=excess,
        limit=PATROL_POINTS,
        repair=repair,
    )


def _list_problems(squad: Squad, patrol: Patrol, context: Context) -> Iterator[Diagnostic]:
    ref, mustering_list = squad.entry.unit, patrol.mustering_list
    if squad.allowance is None:
        hint = f"it allows {one_of(line.unit for line in mustering_list.units[:16])}"
        if is_of_faction(squad.unit, patrol.faction, context):
            yield codes.NOT_ON_LIST.at(
                ref.span, list=mustering_list.id, what=f"`{ref}`", repair=hint
            )
        else:
            repair = "every unit of a patrol is of one faction: remove this one"
            yield codes.WRONG_FACTION.at(
                ref.span, unit=ref, faction=patrol.faction.id, repair=repair
            )
    elif squad.size not in squad.allowance.points:
        yield codes.NOT_ON_LIST.at(
            squad.entry.at("models"),
            list=mustering_list.id,
            what=f"`{ref}` with {counted_models(squad.size)}",
            repair=f"use {one_of(sorted(squad.allowance.points))}",
        )


def _surplus_units(patrol: Patrol, context: Context) -> Iterator[Diagnostic]:
    """A unit that breaks several limits is reported for the first."""
    by_unit: dict[Address, list[Squad]] = {}
    for squad in patrol.squads:
        by_unit.setdefault(squad.unit.address, []).append(squad)
    surplus: set[str] = set()
    for first, *others in by_unit.values():
        if others and first.unit.has_keyword("epic-hero"):
            surplus.update(squad.id for squad in others)
            twice = codes.EPIC_HERO_TWICE.at(others[0].entry.unit.span, unit=first.entry.unit)
            yield twice.see_also(first.entry.unit.span, "first here")
        elif first.allowance and len(others) >= first.allowance.most:
            surplus.update(squad.id for squad in others[first.allowance.most - 1 :])
            yield _too_many([first, *others], first.allowance.most, [first.entry.unit])
    for limit in patrol.mustering_list.limits:
        limited = {context.get(ref, Unit).address for ref in limit.units}
        squads = [
            squad
            for squad in patrol.squads
            if squad.unit.address in limited and squad.id not in surplus
        ]
        if len(squads) > limit.most:
            yield _too_many(squads, limit.most, limit.units)


def _too_many(squads: Sequence[Squad], most: int, units: Sequence[str]) -> Diagnostic:
    return codes.TOO_MANY_UNITS.at(
        squads[most].entry.unit.span,
        most=most,
        units=one_of(units),
        count=len(squads),
        excess=len(squads) - most,
    )


def _repeated_ids(patrol: Patrol) -> Iterator[Diagnostic]:
    uses = Counter(squad.id for squad in patrol.squads)
    for squad in patrol.squads:
        if (name := squad.entry.id) and (squad.id != name or uses[name] > 1):
            yield DUPLICATE_KEY.at(name.span, key=name)


def _wargear_problems(squad: Squad) -> Iterator[Diagnostic]:
    unit = squad.unit
    offered = {item for option in unit.options for item in option.take}
    taken = Counter(item for model in squad.models for item in model.options)
    for item, wanted in squad.entry.wargear.items():
        if item not in offered:
            problem = f"`{item}` is not an option for `{squad.entry.unit}`"
            repair = suggest(item, offered) or "its datasheet has no options"
        elif taken[item] < wanted:
            options = [option for option in unit.options if item in option.take]
            most = sum(allowed_takers(option, squad.size) for option in options)
            takers = f"only {counted_models(taken[item])}" if taken[item] else "no model"
            problem = f"in this unit of {squad.size}, {takers} may take `{item}`"
            repair = f"write `{item}: {taken[item]}`" if taken[item] else "remove it"
            if taken[item] < most and len(squad.entry.wargear) > 1:
                repair += ", or give up another option"
        else:
            continue
        yield codes.WARGEAR_NOT_ALLOWED.at(item.span, problem=problem, repair=repair)


def _warlord_problems(roster: Roster, patrol: Patrol) -> Iterator[Diagnostic]:
    warlords = [squad for squad in patrol.squads if squad.entry.warlord]
    characters = [squad for squad in patrol.squads if squad.unit.has_keyword("character")]
    names = list(dict.fromkeys(squad.entry.unit for squad in characters))
    if not warlords:
        repair = f"give `warlord: true` to {one_of(names) if names else 'one of its units'}"
        problem = "this patrol has no Warlord"
        yield codes.WRONG_WARLORD.at(roster.key_at("units"), problem=problem, repair=repair)
    elif len(warlords) > 1:
        first, second = (squad.entry.key_at("warlord") for squad in warlords[:2])
        problem = "this patrol has a Warlord already"
        twice = codes.WRONG_WARLORD.at(second, problem=problem, repair="keep one of them")
        yield twice.see_also(first, "here")
    elif characters and not warlords[0].unit.has_keyword("character"):
        yield codes.WRONG_WARLORD.at(
            warlords[0].entry.key_at("warlord"),
            problem="the Warlord must be a CHARACTER when the patrol has one",
            repair=f"move `warlord: true` to {one_of(names)}",
        )


def _enhancement_problems(squad: Squad, patrol: Patrol, context: Context) -> Iterator[Diagnostic]:
    entry, card = squad.entry, squad.enhancement
    problem, repair = "", "remove it"
    if card and not entry.warlord:
        problem = "only the Warlord may have an enhancement"
    elif card and not squad.unit.has_keyword("character"):
        problem = "a Warlord who is not a CHARACTER may have no enhancement"
    elif card and squad.unit.has_keyword("epic-hero"):
        problem = "an EPIC HERO may have no enhancement"
    elif card and card.faction and not is_faction(card.faction, patrol.faction, context):
        problem, repair = f"`{card.id}` is only for `{card.faction}`", "choose another"
    if problem:
        span = entry.at("enhancement")
        yield codes.ENHANCEMENT_NOT_ALLOWED.at(span, problem=problem, repair=repair)
    else:
        yield from _noted_weapon_problems(squad)


def _noted_weapon_problems(squad: Squad) -> Iterator[Diagnostic]:
    entry, noted = squad.entry, squad.entry.enhanced_weapon
    changes = touches_in(squad.enhancement, ChangesAttacks)
    sorts = {change.sort for change in changes if change.noted_weapon}
    if not sorts:
        if noted and not any(map(is_unknown, touches_in(squad.enhancement, Touch))):
            problem = "this unit has no enhancement that improves one weapon"
            yield WRONG_VALUE.at(noted.span, problem=problem, repair="remove `enhanced_weapon`")
        return
    fitting = [
        key
        for key, weapon in squad.unit.weapons.items()
        if key in squad.models[0].carries
        and sorts & {"any", "ranged" if weapon.is_ranged else "melee"}
    ]
    if not fitting:
        problem = f"the Warlord carries no weapon that `{entry.enhancement}` can improve"
        span = entry.at("enhancement")
        yield codes.ENHANCEMENT_NOT_ALLOWED.at(span, problem=problem, repair="choose another")
    elif noted is None:
        about = f"note the weapon that it improves: {one_of(fitting)}"
        yield MISSING_KEY.at(entry.at("enhancement"), key="enhanced_weapon", about=about)
    elif noted not in fitting:
        problem = f"`{noted}` is not one of the Warlord's weapons that it can improve"
        yield WRONG_VALUE.at(noted.span, problem=problem, repair=f"use {one_of(fitting)}")
