"""Checks that a datasheet agrees with itself, and a mustering list with its datasheets."""

from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches

from deckwright.boarding.checks.forces import codes
from deckwright.boarding.documents.forces import Allowance, Faction, MusteringList
from deckwright.boarding.documents.patrol import is_of_faction
from deckwright.boarding.documents.unit import Armoury, Unit, armed, units_called
from deckwright.boarding.documents.wargear import (
    fewest_models,
    has_fixed_size,
    standard_kit,
    type_of,
)
from deckwright.boarding.documents.weapon import Weapon
from deckwright.boarding.vocabulary.checking import check_ability
from deckwright.boarding.vocabulary.keywords import CORE_KEYWORDS
from deckwright.core.codes import (
    DUPLICATE_KEY,
    MISSING_KEY,
    UNKNOWN_REFERENCE,
    WRONG_VALUE,
    wrong_at,
)
from deckwright.core.context import Context
from deckwright.core.diagnostics import Diagnostic, suggest
from deckwright.core.fields import Id, Ref
from deckwright.core.model import walk
from deckwright.core.rich import Address
from deckwright.core.spelling import fold

_NEARLY = 0.85


def check_unit(unit: Unit, context: Context) -> None:
    context.report(*_weapon_problems(unit))
    context.report(*_model_problems(armed(unit, context)), *_leading_problems(unit, context))
    context.report(*_keyword_problems(unit, context))
    context.report(*(list(_unknown_names(unit, context)) or _option_problems(unit)))
    groups = (unit.abilities, unit.leader_abilities, unit.wargear)
    for ability in (ability for group in groups for ability in group.values()):
        check_ability(ability, context)


def check_armoury(armoury: Armoury, context: Context) -> None:
    context.report(*_weapon_problems(armoury))
    for ability in armoury.abilities.values():
        check_ability(ability, context)


def _weapon_problems(holder: Unit | Armoury) -> Iterator[Diagnostic]:
    for weapon in walk(holder.weapons, Weapon):
        if weapon.skill is None and not weapon.ability("torrent"):
            about = "give the Hit roll that it needs, such as `3+`; only a Torrent weapon has none"
            yield MISSING_KEY.at(weapon.at(), key="skill", about=about)


def check_list(mustering_list: MusteringList, context: Context) -> None:
    faction = context.get(mustering_list.faction, Faction)
    listed: dict[Address, Ref] = {}
    for line in mustering_list.units:
        unit = context.get(line.unit, Unit)
        if first := listed.get(unit.address):
            twice = DUPLICATE_KEY.at(line.unit.span, key=line.unit)
            context.report(twice.see_also(first.span, "first here"))
        elif not is_of_faction(unit, faction, context):
            repair = f"remove it, or give its datasheet `faction: {mustering_list.faction}`"
            context.report(
                codes.WRONG_FACTION.at(
                    line.unit.span, unit=line.unit, faction=faction.id, repair=repair
                )
            )
        listed.setdefault(unit.address, line.unit)
        context.report(*_size_problems(line, unit))
    for ref in (ref for limit in mustering_list.limits for ref in (*limit.units, *limit.for_each)):
        if context.get(ref, Unit).address not in listed:
            repair = "add it under `units`, or take it out of this limit"
            context.report(
                codes.NOT_ON_LIST.at(
                    ref.span, list=mustering_list.id, what=f"`{ref}`", repair=repair
                )
            )


def counted_models(count: int) -> str:
    return "1 model" if count == 1 else f"{count} models"


def _size_problems(line: Allowance, unit: Unit) -> Iterator[Diagnostic]:
    fewest = fewest_models(unit)
    for size in line.points:
        if size < fewest or (size > fewest and has_fixed_size(unit)):
            bound = "exactly" if has_fixed_size(unit) else "at least"
            repair = f"the `count`s of its datasheet make {bound} {counted_models(fewest)}"
            yield codes.IMPOSSIBLE_SIZE.at(
                line.at("points", size), unit=line.unit, size=counted_models(size), repair=repair
            )


def _model_problems(unit: Unit) -> Iterator[Diagnostic]:
    uncounted = [key for key, profile in unit.models.items() if profile.count is None]
    for key in uncounted[:-1]:
        about = f"say how many there are: only one type, such as `{uncounted[-1]}`, is the rest"
        yield MISSING_KEY.at(key.span, key="count", about=about)
    for key in unit.wargear:
        if key in unit.weapons:
            yield DUPLICATE_KEY.at(key.span, key=key)
    called: set[str] = set()
    for key in unit.weapons:
        for name in called.intersection(unit.profiles(key)):
            yield DUPLICATE_KEY.at(key.span, key=name)
        called.update(unit.profiles(key))


def _unknown_names(unit: Unit, context: Context) -> Iterator[Diagnostic]:
    armouries = [context.get(ref, Armoury) for ref in unit.armoury]
    items = (*unit.weapons, *unit.wargear, *(key for one in armouries for key in one.weapons))
    shared = [key for one in armouries for key in one.abilities]
    yield from _unknown(unit.shared_abilities, shared, "ability of its `armoury`")
    for profile in unit.models.values():
        yield from _unknown(profile.carries or (), items, "weapon or wargear")
    for option in unit.options:
        yield from _unknown((*option.take, *option.instead_of), items, "weapon or wargear")
        yield from _unknown(filter(None, [option.model]), unit.models, "type of model")


def _unknown(names: Iterable[Id], known: Collection[str], what: str) -> Iterator[Diagnostic]:
    for name in names:
        if name not in known:
            hint = suggest(name, known)
            yield UNKNOWN_REFERENCE.at(name.span, what=what, id=name, suggestion=hint)


def _option_problems(unit: Unit) -> Iterator[Diagnostic]:
    for option in unit.options:
        model = type_of(unit, option)
        kit = standard_kit(unit, unit.models[model])
        for item in option.instead_of:
            if item not in kit:
                problem = f"a `{model}` has no `{item}` to give up"
                repair = "add it to that model's `carries`, or name another `model`"
                yield wrong_at(item.span, problem, repair)


def _leading_problems(unit: Unit, context: Context) -> Iterator[Diagnostic]:
    if unit.leader_abilities and not unit.leads:
        about = "name the units that it could join, or its Leader abilities can reach nobody"
        yield MISSING_KEY.at(unit.key_at("leader_abilities"), key="leads", about=about)
    for led in unit.leads:
        found = units_called(led, context)
        if any(other.address == unit.address for other in found):
            yield WRONG_VALUE.at(led.span, problem="a unit cannot lead itself", repair="remove it")
        elif not (found or led.is_name):
            ids = [str(other.id) for other in context.all("boarding/unit", Unit)]
            for near in get_close_matches(led, ids, 1, _NEARLY):
                yield codes.UNLIKELY_UNIT.at(led.span, unit=led, near=near)


def _keyword_problems(unit: Unit, context: Context) -> Iterator[Diagnostic]:
    factions = (context.get(ref, Faction) for ref in unit.faction)
    known = {*CORE_KEYWORDS, *(fold(word) for faction in factions for word in faction.keywords)}
    for keyword in unit.keywords:
        if fold(keyword) == "warlord":
            problem = "the roster says who is the Warlord"
            repair = "remove it here, and give that unit `warlord: true` in the roster"
            yield wrong_at(keyword.span, problem, repair)
        elif fold(keyword) not in known:
            for near in get_close_matches(fold(keyword[:80]), sorted(known), 1, _NEARLY):
                yield codes.UNLIKELY_KEYWORD.at(keyword.span, keyword=keyword, near=near)
