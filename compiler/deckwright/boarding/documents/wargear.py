"""Turns a datasheet, a size and some options into the models that stand on the table."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from deckwright.boarding.documents.unit import ModelProfile, Unit, WargearOption
from deckwright.core.fields import Id


@dataclass(frozen=True)
class Fighter:
    """One model, with the keys of the weapons and wargear that it carries."""

    type: str  # its key under the datasheet's `models`
    profile: ModelProfile
    carries: tuple[str, ...]
    options: tuple[str, ...] = ()  # those of them that it took as options


def fewest_models(unit: Unit) -> int:
    return sum(profile.count or 0 for profile in unit.models.values()) or 1


def has_fixed_size(unit: Unit) -> bool:
    return all(profile.count is not None for profile in unit.models.values())


def standard_kit(unit: Unit, profile: ModelProfile) -> tuple[str, ...]:
    if profile.carries is not None:
        return profile.carries
    optional = {item for option in unit.options for item in option.take}
    return tuple(item for item in (*unit.weapons, *unit.wargear) if item not in optional)


def type_of(unit: Unit, option: WargearOption) -> Id:
    """The type of model that may take an option."""
    return option.model or next(reversed(unit.models))


def allowed_takers(option: WargearOption, size: int) -> int:
    if option.for_every:
        return (option.most or 1) * (size // option.for_every)
    return option.most or size


def equip(unit: Unit, size: int, wargear: Mapping[str, int] | None = None) -> list[Fighter]:
    """The unit's models in the datasheet's order. What no model may take is left out."""
    wanted = wargear or {}
    # A CHARACTER's options are for its first model. Elsewhere they are shared out, if they can be.
    if not unit.has_keyword("character"):
        fighters = _equipped(unit, size, wanted, spread=True)
        if sum(len(fighter.options) for fighter in fighters) == sum(wanted.values()):
            return fighters
    return _equipped(unit, size, wanted, spread=False)


def _equipped(unit: Unit, size: int, wargear: Mapping[str, int], *, spread: bool) -> list[Fighter]:
    rest = max(0, size - sum(profile.count or 0 for profile in unit.models.values()))
    fighters = [
        Fighter(key, profile, standard_kit(unit, profile))
        for key, profile in unit.models.items()
        for _ in range(rest if profile.count is None else profile.count)
    ]
    wanted = dict(wargear)
    for option in unit.options:
        takers = [
            index
            for index, fighter in enumerate(fighters)
            if fighter.type == type_of(unit, option)
            and all(item in fighter.carries for item in option.instead_of)
        ]
        if spread:
            takers.sort(key=lambda index: len(fighters[index].options))
        del takers[allowed_takers(option, size) :]
        for item in option.take:
            while wanted.get(item) and takers:
                index = takers.pop(0)
                fighters[index] = _given(fighters[index], item, option)
                wanted[item] -= 1
    return fighters


def _given(fighter: Fighter, item: str, option: WargearOption) -> Fighter:
    kept = (old for old in fighter.carries if old not in option.instead_of)
    return replace(fighter, carries=(item, *kept), options=(*fighter.options, item))
