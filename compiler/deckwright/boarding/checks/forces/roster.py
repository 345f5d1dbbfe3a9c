"""Checks a roster by the rules for mustering a Boarding Patrol."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from deckwright.boarding.checks.forces import codes
from deckwright.boarding.checks.forces.unit import counted_models
from deckwright.boarding.documents.detachment import Detachment
from deckwright.boarding.documents.forces import PATROL_POINTS, MusteringList, Roster
from deckwright.boarding.documents.patrol import (
    Patrol,
    Squad,
    is_detachment,
    is_faction,
    is_of_faction,
    muster,
)
from deckwright.boarding.documents.ruleset import MusteringRules, ruleset_of
from deckwright.boarding.documents.unit import Unit
from deckwright.boarding.documents.wargear import allowed_takers
from deckwright.boarding.vocabulary.touches import ChangesAttacks, is_unknown
from deckwright.core.codes import DUPLICATE_KEY, MISSING_KEY, WRONG_VALUE
from deckwright.core.context import Context
from deckwright.core.diagnostics import Diagnostic, one_of, suggest
from deckwright.core.english import counted
from deckwright.core.rich import Address
from deckwright.core.rules.terms import touches_in
from deckwright.core.rules.touches import Touch


def check_roster(roster: Roster, context: Context) -> None:
    patrol = context.derive(muster, roster)
    rules = ruleset_of(context).mustering
    context.report(*_detachment_problems(roster, patrol, rules, context))
    surplus = list(_surplus_units(patrol, context))
    context.report(*(surplus or _points_problems(roster, patrol)))
    context.report(*_repeated_ids(patrol))
    for squad in patrol.squads:
        context.report(*(list(_list_problems(squad, patrol, context)) or _wargear_problems(squad)))
    if wrong_warlord := list(_warlord_problems(roster, patrol)):
        context.report(*wrong_warlord)
    else:
        for squad in patrol.squads:
            context.report(*_enhancement_problems(squad, patrol, rules, context))


def _detachment_problems(
    roster: Roster, patrol: Patrol, rules: MusteringRules, context: Context
) -> Iterator[Diagnostic]:
    detachment, span = patrol.detachment, roster.at("detachment")
    if detachment is None:
        if not rules.detachment:
            return
        every = context.all("boarding/detachment", Detachment)
        own = [one.id for one in every if is_faction(one.faction, patrol.faction, context)]
        span, problem = roster.key_at("list"), "these rules require a patrol to take a detachment"
        repair = f"add `detachment:` with {one_of(own)}" if own else "write a `boarding/detachment`"
    elif not is_faction(detachment.faction, patrol.faction, context):
        problem = f"`{detachment.id}` is not a detachment of `{patrol.faction.id}`"
        repair = "choose another"
    elif (own_list := detachment.list) and (
        context.get(own_list, MusteringList).address != patrol.mustering_list.address
    ):
        span, problem = roster.at("list"), f"`{detachment.id}` has its own list, `{own_list}`"
        repair = "remove `list`"
    else:
        return
    yield codes.WRONG_DETACHMENT.at(span, problem=problem, repair=repair)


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
        enabling = {context.get(ref, Unit).address for ref in limit.for_each}
        times = sum(squad.unit.address in enabling for squad in patrol.squads) if enabling else 1
        if len(squads) > limit.most * times:
            each = f" ({limit.most} for each {one_of(limit.for_each)})" if enabling else ""
            yield _too_many(squads, limit.most * times, limit.units, each)


def _too_many(
    squads: Sequence[Squad], most: int, units: Sequence[str], each: str = ""
) -> Diagnostic:
    return codes.TOO_MANY_UNITS.at(
        squads[most].entry.unit.span,
        most=most,
        each=each,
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


def _enhancement_problems(
    squad: Squad, patrol: Patrol, rules: MusteringRules, context: Context
) -> Iterator[Diagnostic]:
    refusals = _enhancement_refusals(squad, patrol, rules, context)
    if refusal := next(refusals, None):
        span = squad.entry.at("enhancement")
        yield codes.ENHANCEMENT_NOT_ALLOWED.at(span, problem=refusal[0], repair=refusal[1])
    else:
        yield from _noted_weapon_problems(squad, rules)


def _enhancement_refusals(
    squad: Squad, patrol: Patrol, rules: MusteringRules, context: Context
) -> Iterator[tuple[str, str]]:
    """Each reason against a unit's enhancement, with its repair."""
    card = squad.enhancement
    if card is None:
        return
    if rules.bearers == "warlord" and not squad.entry.warlord:
        yield "only the Warlord may have an enhancement", "remove it"
    if not squad.unit.has_keyword("character"):
        who = "a Warlord who" if squad.entry.warlord else "a unit that"
        yield f"{who} is not a CHARACTER may have no enhancement", "remove it"
    if squad.unit.has_keyword("epic-hero"):
        yield "an EPIC HERO may have no enhancement", "remove it"
    if card.keyword and not any(map(squad.unit.has_keyword, card.keyword)):
        yield f"`{card.id}` needs the keyword {one_of(card.keyword)}", "choose another"
    if card.faction and not is_faction(card.faction, patrol.faction, context):
        yield f"`{card.id}` is only for `{card.faction}`", "choose another"
    if card.detachment and not is_detachment(card.detachment, patrol.detachment, context):
        yield f"`{card.id}` is only for the detachment `{card.detachment}`", "choose another"
    earlier = [
        other.enhancement.address
        for other in takewhile(lambda other: other is not squad, patrol.squads)
        if other.enhancement and (other.entry.warlord or rules.bearers != "warlord")
    ]
    if card.address in earlier:
        yield f"another unit of this patrol has `{card.id}` already", "choose another"
    if len(earlier) >= rules.enhancements:
        yield f"a patrol may have at most {counted(rules.enhancements, 'enhancement')}", "remove it"


def _noted_weapon_problems(squad: Squad, rules: MusteringRules) -> Iterator[Diagnostic]:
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
        for key in squad.unit.weapons
        if key in squad.models[0].carries
        and any(
            sorts & {"any", "ranged" if profile.is_ranged else "melee"}
            and not any(profile.ability(banned.name) for banned in rules.enhanced_weapon_lacks)
            for profile in squad.unit.profiles(key).values()
        )
    ]
    bearer = "the Warlord" if entry.warlord else "the bearer"
    if not fitting:
        problem = f"{bearer} carries no weapon that `{entry.enhancement}` can improve"
        span = entry.at("enhancement")
        yield codes.ENHANCEMENT_NOT_ALLOWED.at(span, problem=problem, repair="choose another")
    elif noted is None:
        about = f"note the weapon that it improves: {one_of(fitting)}"
        yield MISSING_KEY.at(entry.at("enhancement"), key="enhanced_weapon", about=about)
    elif noted not in fitting:
        problem = f"`{noted}` is not one of {bearer}'s weapons that it can improve"
        yield WRONG_VALUE.at(noted.span, problem=problem, repair=f"use {one_of(fitting)}")
