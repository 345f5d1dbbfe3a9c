"""A detachment: the rules, the list and the changes to datasheets that a patrol takes with it."""

from typing import Annotated

from pydantic import Field

from deckwright.boarding.documents.cards import States
from deckwright.boarding.documents.characteristics import CoreAbility
from deckwright.boarding.documents.unit import Ability, Unit
from deckwright.core.context import Context
from deckwright.core.fields import Id, Ref, To, Word
from deckwright.core.model import Document, Model
from deckwright.core.rules.rule import Rule
from deckwright.core.spelling import fold
from deckwright.core.text import Text


class DetachmentRule(Rule):
    """A rule of the patrol's player, who is `you` in it. Its `apply` is for that player's units."""

    name: Text | None = Field(default=None, description="Its printed name; its key by default.")
    flavour: Text | None = Field(default=None, description="A line of story, printed in italics.")
    also: tuple[Rule, ...] = Field(
        default=(), max_length=6, description="More rules, each with its own `when` or `while`."
    )


class Gains(Model):
    """What a datasheet gains. An ability takes the place of one of the same name."""

    core: tuple[CoreAbility, ...] = Field(default=(), description="Such as `[Stealth]`.")
    abilities: dict[Id, Ability] = Field(default={}, description="Written as on a datasheet.")
    keywords: tuple[Word, ...] = Field(default=(), description="Such as `[battleline]`.")


class Losses(Model):
    """What a datasheet loses."""

    core: tuple[Word, ...] = Field(
        default=(), description="Core abilities, without their figures: `[Feel No Pain]`."
    )
    abilities: tuple[Id, ...] = Field(
        default=(), description="Its own abilities or Leader abilities, by their keys."
    )
    keywords: tuple[Word, ...] = Field(default=(), description="Such as `[grenades]`.")


class DatasheetChange(Model):
    """How some datasheets differ in this detachment."""

    units: tuple[Annotated[Ref, To("boarding/unit")], ...] = Field(
        default=(), description="The units that it changes; by default, all."
    )
    loses: Losses = Field(default=Losses(), description="What they lose.")
    gains: Gains = Field(default=Gains(), description="What they gain.")


class Detachment(Document):
    """One way for a faction to board. Its stratagems and enhancements name it in `detachment`."""

    faction: Annotated[Ref, To("boarding/faction")] = Field(description="Its faction.")
    story: Text | None = Field(default=None, description="Who they are, and how they fight.")
    rules: dict[Id, DetachmentRule] = Field(
        default={}, max_length=20, description="Its rules, usually one. Each prints as a card."
    )
    states: States = Field(default={})
    list: Annotated[Ref, To("boarding/mustering-list")] | None = Field(
        default=None, description="Its mustering list. Without one, each roster names its own."
    )
    changes: tuple[DatasheetChange, ...] = Field(
        default=(), max_length=100, description="Its changes to datasheets."
    )


def changed(unit: Unit, detachment: Detachment, context: Context) -> Unit:
    """The datasheet as it is in a detachment."""
    for change in detachment.changes:
        named = {context.get(ref, Unit).address for ref in change.units}
        if not named or unit.address in named:
            unit = _with_change(unit, change.loses, change.gains)
    return unit


def _with_change(unit: Unit, loses: Losses, gains: Gains) -> Unit:
    def kept(abilities: dict[Id, Ability]) -> dict[Id, Ability]:
        return {key: rule for key, rule in abilities.items() if key not in loses.abilities}

    old_core = {*map(fold, loses.core), *(ability.name for ability in gains.core)}
    old_keywords = {*map(fold, (*loses.keywords, *gains.keywords))}
    return unit.but(
        core=(*(ability for ability in unit.core if ability.name not in old_core), *gains.core),
        keywords=(
            *(word for word in unit.keywords if fold(word) not in old_keywords),
            *gains.keywords,
        ),
        abilities={**kept(unit.abilities), **gains.abilities},
        leader_abilities=kept(unit.leader_abilities),
        leads=() if "leader" in map(fold, loses.core) else unit.leads,
    )
