"""Finds the models of a unit in an army list, and what each of them carries."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice

from deckwright.importers.additions import name_key
from deckwright.importers.list_file import Profile, Selection


@dataclass(frozen=True)
class Item:
    """A weapon with its profiles, or wargear with its one ability."""

    name: str
    profiles: tuple[tuple[str, Profile], ...]  # each with the name of its mode

    @property
    def is_weapon(self) -> bool:
        return self.profiles[0][1].is_weapon


@dataclass
class Miniature:
    name: str
    profile: Profile
    is_officer: bool  # the Warlord, or a CHARACTER among others
    carries: list[Item] = field(default_factory=list)


def is_unit(selection: Selection) -> bool:
    return any(profile.is_model for one in selection.tree() for profile in one.profiles)


def is_warlord(selection: Selection) -> bool:
    names = (entry.name for one in selection.tree() for entry in (one, *one.categories))
    return "warlord" in map(str.lower, names)


def is_character(selection: Selection) -> bool:
    names = (category.name for one in selection.tree() for category in one.categories)
    return "character" in map(str.lower, names)


def model_selections(unit: Selection) -> list[Selection]:
    """A lone model is its own unit. It may have companions, as a squad has members."""
    inner = [one for one in unit.tree() if one is not unit and one.number and _is_model(one)]
    own = {profile.name for profile in unit.profiles if profile.is_model}
    are_companions = all(
        any(profile.is_model and profile.name not in own for profile in one.profiles)
        for one in inner
    )
    is_armed = any(map(weapons_of, (unit, *upgrades_of(unit, inner))))
    # Catalogues are loose with `type`, so two signs of the three are asked for.
    is_one_of_them = own and (unit.type == "model") + are_companions + is_armed >= 2
    return [unit, *inner] if is_one_of_them or not inner else inner


def miniatures_of(unit: Selection, known: Mapping[str, Item]) -> list[Miniature]:
    """`known` are the list's weapons by name, since a file may give a profile only once."""
    selections = model_selections(unit)
    profiles = [profile for one in unit.tree() for profile in one.profiles if profile.is_model]
    miniatures = []
    for selection in selections:
        own = [profile for profile in selection.profiles if profile.is_model]
        profile = _likeliest(own or profiles, selection.name, unit.name)
        group = [
            Miniature(selection.name, profile, is_warlord(selection) or is_character(selection))
            for _ in range(selection.number or 1)
        ]
        _hand_out(selection, group, selections, known, wargear=selection is not unit)
        miniatures += group
    if selections[0] is not unit:
        _hand_out(unit, miniatures[::-1], selections, known, wargear=False)
    return miniatures


def upgrades_of(holder: Selection, models: Sequence[Selection]) -> Iterator[Selection]:
    """At any depth, but for those of the models inside it."""
    for child in holder.selections:
        if not any(child is model for model in models):
            yield child
            yield from upgrades_of(child, models)


def weapons_of(selection: Selection) -> list[Item]:
    """`➤ Gun - low` and `➤ Gun - high` are one weapon, as are a spear's shot and its thrust."""
    by_name: dict[str, list[tuple[str, Profile]]] = {}
    for profile in selection.profiles:
        if profile.is_weapon:
            whole = profile.name.lstrip("➤►▶> ")
            parts = re.fullmatch(r"(.+?)(?: [-–—] (.+)|[-–—:] (.+)| \((.+)\))", whole)
            name, mode = (parts[1], parts[parts.lastindex or 1]) if parts else (whole, "")
            by_name.setdefault(name, []).append((mode, profile))
    return [
        Item(name if len(modes) > 1 else modes[0][1].name.lstrip("➤►▶> "), tuple(modes))
        for name, modes in by_name.items()
    ]


def abilities_of(selection: Selection) -> list[Profile]:
    return [
        profile for profile in selection.profiles if not (profile.is_model or profile.is_weapon)
    ]


def _is_model(selection: Selection) -> bool:
    if selection.type == "model":
        return True
    has_members = any(one.type == "model" for one in selection.tree())
    return not has_members and any(profile.is_model for profile in selection.profiles)


def _likeliest(profiles: Sequence[Profile], model: str, unit: str) -> Profile:
    """By name: `Boss w/ axe` has the profile `Boss`, and a `Gunner` that of its unit."""

    def words(name: str) -> set[str]:
        return {word.rstrip("sz") for word in name_key(name).split("-")}

    def likeness(profile: Profile) -> tuple[float, ...]:
        own, bare = words(profile.name), words(re.split(r" w/| with ", model)[0])
        return (
            own == words(model),
            len(own) if own <= words(model) else 0,
            len(own & bare) / len(own | bare),
            len(own & words(unit)) / len(own),
        )

    return max(profiles, key=likeness)


def _hand_out(
    holder: Selection,
    group: Sequence[Miniature],
    models: Sequence[Selection],
    known: Mapping[str, Item],
    *,
    wargear: bool,
) -> None:
    """Three of one gun and two of another go to five different models."""
    for miniature in group:
        miniature.carries += weapons_of(holder)
    takers = cycle(group)
    for upgrade in upgrades_of(holder, models):
        items = weapons_of(upgrade)
        if not (upgrade.profiles or upgrade.selections) and name_key(upgrade.name) in known:
            items = [known[name_key(upgrade.name)]]
        several = re.match(r"([2-9])x? ", upgrade.name)
        if several and len(items) == 1 and not items[0].name.startswith(several[1]):
            items *= int(several[1])
        if wargear:
            items += (Item(one.name, (("", one),)) for one in abilities_of(upgrade))
        for miniature in islice(takers, upgrade.number if items else 0):
            miniature.carries += items
