"""The figures of a model or a weapon in an army list. A slip is read as well as it can be."""

import re
from typing import NamedTuple, TypeVar

from pydantic_core import PydanticCustomError

from deckwright.boarding.documents.characteristics import Dice, Trait, WeaponAbility
from deckwright.core.reading import Reading
from deckwright.core.spelling import plain_typing
from deckwright.importers.list_file import Profile
from deckwright.importers.markup import literal, title
from deckwright.importers.yaml_text import Fields, given

V = TypeVar("V", bound=Dice | Trait)
_NO_FIGURE = ("", "-", "n/a", "none")


class _Scale(NamedTuple):
    name: str
    least: int
    most: int
    mark: str = ""  # a pattern for what may follow the number
    dash: int | None = None  # what `-` stands for, if anything


_INCHES = "[\"″”]|''"
_SCALES = {
    "M": _Scale("Move", 0, 30, _INCHES, dash=0),
    "T": _Scale("Toughness", 1, 20),
    "SV": _Scale("Save", 2, 7, r"\+", dash=7),
    "INSV": _Scale("invulnerable save", 2, 6, r"\+"),
    "W": _Scale("Wounds", 1, 40),
    "LD": _Scale("Leadership", 2, 12, r"\+"),
    "OC": _Scale("Objective Control", 0, 20, dash=0),
    "RANGE": _Scale("Range", 1, 120, _INCHES),
    "BS": _Scale("Ballistic Skill", 2, 6, r"\+"),
    "WS": _Scale("Weapon Skill", 2, 6, r"\+"),
    "S": _Scale("Strength", 1, 30),
    "AP": _Scale("Armour Penetration", -6, 0, dash=0),
}


class Figures:
    """Reads the profiles of one unit, and notes what it had to mend or could not know."""

    def __init__(self) -> None:
        self.slips: dict[str, None] = {}
        self.unknown_abilities: dict[str, None] = {}

    def slip(self, problem: str) -> None:
        self.slips[problem] = None

    def model(self, profile: Profile) -> Fields:
        return given(
            move=self._number(profile, "M", 6),
            toughness=self._number(profile, "T", 4),
            save=f"{self._number(profile, 'SV', 7)}+",
            invulnerable=f"{self._number(profile, 'INSV', 6)}+" if _has(profile, "INSV") else None,
            wounds=self._number(profile, "W", 1),
            leadership=f"{self._number(profile, 'LD', 7)}+",
            control=self._number(profile, "OC", 1),
        )

    def weapon(self, profile: Profile) -> Fields:
        typed = re.split(r"[,;\n]", plain_typing(profile.figures.get("KEYWORDS", "")))
        names = [name.strip("[]*^. ") for name in typed]
        abilities = {
            title(name): read_as(WeaponAbility, name)
            for name in names
            if name.lower() not in _NO_FIGURE
        }
        unknown = [name for name, ability in abilities.items() if not ability]
        self.unknown_abilities |= dict.fromkeys(unknown)
        is_torrent = any(ability and ability.name == "torrent" for ability in abilities.values())
        skill = "WS" if "WS" in profile.figures else "BS"
        has_skill = _has(profile, skill) or not is_torrent
        return given(
            range=None if is_melee(profile) else self._number(profile, "RANGE", 12),
            attacks=self._dice(profile, "A", "Attacks"),
            skill=f"{self._number(profile, skill, 4)}+" if has_skill else None,
            strength=self._number(profile, "S", 4),
            ap=self._number(profile, "AP", 0),
            damage=self._dice(profile, "D", "Damage"),
            abilities=[name for name, ability in abilities.items() if ability],
            other_abilities=[literal(name) for name in unknown],
        )

    def _number(self, profile: Profile, key: str, otherwise: int) -> int:
        scale, typed = _SCALES[key], plain_typing(profile.figures.get(key, ""))
        if typed == "-" and scale.dash is not None:
            return scale.dash
        found = re.search(r"\d{1,4}", typed)
        number = int(found[0]) if found else otherwise
        if (roll := read_as(Dice, typed)) and roll.dice:
            number = roll.plus + (roll.dice * (roll.sides + 1) + 1) // 2  # its average
        number = max(scale.least, min(-number if scale.least < 0 else number, scale.most))
        if not re.fullmatch(rf"{number} ?({scale.mark})?", typed):
            self._misread(profile, scale.name, typed, number)
        return number

    def _dice(self, profile: Profile, key: str, name: str) -> int | str:
        typed = profile.figures[key]
        amount = read_as(Dice, typed)
        if not amount:
            part = re.search(r"(?i)[1-9]?D[36](\+\d\b)?|\d\d?", typed)
            amount = Dice.of(part[0] if part else 1)
            self._misread(profile, name, typed, amount)
        return str(amount) if amount.dice else amount.plus

    def _misread(self, profile: Profile, name: str, typed: str, read: object) -> None:
        written = f"`{typed[:40]}`" if typed else "blank"
        self.slip(f"the {name} of {profile.name} is {written}, and is read as {read}")


def is_melee(profile: Profile) -> bool:
    if reach := profile.figures.get("RANGE"):
        return reach.lower() == "melee" or ("WS" in profile.figures and not _has(profile, "RANGE"))
    return "WS" in profile.figures


def read_as(wanted: type[V], text: str) -> V | None:
    """The value as a datasheet would read it; None where `check` would refuse it."""
    try:
        return wanted.read(text, Reading())  # type: ignore[return-value]
    except PydanticCustomError:
        return None


def _has(profile: Profile, key: str) -> bool:
    return plain_typing(profile.figures.get(key, "")).lower() not in _NO_FIGURE
