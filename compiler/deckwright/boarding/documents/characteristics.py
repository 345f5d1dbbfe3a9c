"""The values of a datasheet, read as they are printed there: `6"`, `3+`, `D6+1`, `Scouts 6"`."""

import re
from typing import Annotated, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field

from deckwright.boarding.documents.rolls import NOT_A_BONUS
from deckwright.core.diagnostics import suggest
from deckwright.core.fields import AlsoWritten, Verbatim
from deckwright.core.located import Scalar
from deckwright.core.reading import Reading, wrong_value
from deckwright.core.spelling import fold, plain_typing

Reroll = Literal["none", "ones", "failures"]

_DICE = re.compile(r"(?:([1-9]?)D([36])(?:\+(\d{1,2}))?|(\d{1,2}))")
_TRAIT = re.compile(r"(.+?)(?:-(\d?d[36](?:\+\d)?|\d{1,2})[+\"″”]?)?")


def _without(*marks: str) -> BeforeValidator:
    def strip(value: object) -> object:
        if not isinstance(value, str):
            return value
        bare = plain_typing(value)
        for mark in marks:
            bare = bare.removesuffix(mark).rstrip()
        return Scalar.like(value, bare)

    return BeforeValidator(strip)


def _none_for(*words: str) -> BeforeValidator:
    """Reads what a datasheet prints in place of a figure, such as `Melee`, as no figure."""
    return BeforeValidator(
        lambda value: None if isinstance(value, str) and fold(value) in words else value
    )


_INCH_MARKS = ('"', "″", "”", "''")

Inches = Annotated[int, _without(*_INCH_MARKS), AlsoWritten("string")]
Millimetres = Annotated[float, _without("mm"), AlsoWritten("string")]
Needed = Annotated[int, _without("+"), NOT_A_BONUS, AlsoWritten("string")]
WeaponRange = Annotated[
    Annotated[int, Field(ge=1, le=120), _without(*_INCH_MARKS)] | None,
    _none_for("melee", "mêlée", "-"),
    AlsoWritten("string"),
]
Skill = Annotated[
    Annotated[int, Field(ge=2, le=6), _without("+"), NOT_A_BONUS] | None,
    _none_for("n/a", "-"),
    AlsoWritten("string"),
]


class Dice(Verbatim):
    """A number that may be rolled for: `2`, `D3`, `2D6+1`."""

    __slots__ = ("dice", "plus", "sides")
    dice: int
    sides: int
    plus: int

    @classmethod
    def read(cls, value: str, reading: Reading) -> Self:
        typed = plain_typing(value).upper().replace(" ", "")
        match = _DICE.fullmatch(typed)
        if not match:
            problem = f"`{value[:40]}` is neither a number below 100 nor a roll"
            raise wrong_value(value, problem, "write it like `2`, `D3` or `2D6+1`")
        amount = cls.like(value, typed)
        amount.sides = int(match[2] or 0)
        amount.dice = int(match[1] or 1) if amount.sides else 0
        amount.plus = int(match[3] or match[4] or 0)
        return amount

    @classmethod
    def of(cls, text: str | int) -> Self:
        return cls.read(str(text), Reading())


class Trait(Verbatim):
    """One of the core game's named abilities, with its figure if it takes one."""

    __slots__ = ("amount", "name")
    name: str
    amount: Dice | None
    plain: ClassVar[tuple[str, ...]]
    with_figure: ClassVar[dict[str, str]]  # each with an example of its figure
    elsewhere: ClassVar[str]  # where any other ability goes

    @classmethod
    def read(cls, value: str, reading: Reading) -> Self:
        match = _TRAIT.fullmatch(fold(value[:80].strip("[]")))
        name, figure = match.groups() if match else ("", None)
        trait = cls.like(value, value.strip())
        trait.name = name
        trait.amount = Dice.of(figure) if figure else None
        example = cls.with_figure.get("anti" if name.startswith("anti-") else name)
        if name == "anti" or not (example or name in cls.plain):
            hint = suggest(name, (*cls.plain, *cls.with_figure.keys() - {"anti"}))
            hint = (
                hint if hint.startswith("did") else "; ".join(filter(None, (hint, cls.elsewhere)))
            )
            raise wrong_value(value, f"`{value[:80]}` is not an ability of the core game", hint)
        if example and not figure:
            raise wrong_value(value, f"`{trait}` needs its figure", f"such as `{trait} {example}`")
        if figure and not example:
            raise wrong_value(value, f"`{name}` takes no figure", f"write `{name}`")
        return trait


class WeaponAbility(Trait):
    """Such as `Assault`, `Sustained Hits 1` or `Anti-Infantry 4+`."""

    __slots__ = ()
    plain = (
        "assault",
        "blast",
        "devastating-wounds",
        "extra-attacks",
        "hazardous",
        "heavy",
        "ignores-cover",
        "indirect-fire",
        "lance",
        "lethal-hits",
        "one-shot",
        "pistol",
        "precision",
        "psychic",
        "torrent",
        "twin-linked",
    )
    elsewhere = "to have it printed all the same, put it under `other_abilities`"
    with_figure: ClassVar = {"anti": "4+", "melta": "2", "rapid-fire": "1", "sustained-hits": "1"}


class CoreAbility(Trait):
    """Such as `Deep Strike`, `Scouts 6"` or `Feel No Pain 5+`."""

    __slots__ = ()
    plain = ("deep-strike", "fights-first", "infiltrators", "leader", "lone-operative", "stealth")
    elsewhere = "any other goes under `abilities`"
    with_figure: ClassVar = {"deadly-demise": "1", "feel-no-pain": "5+", "scouts": "6"}
