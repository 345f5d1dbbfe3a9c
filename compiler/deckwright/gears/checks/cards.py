"""Checks a COG's loadout, and an AI card against the others of its pack."""

from collections.abc import Hashable

from deckwright.core.context import Context
from deckwright.core.fields import Ref
from deckwright.core.model import Model, walk
from deckwright.core.rich import Address
from deckwright.core.rules.rule import Steps
from deckwright.core.rules.terms import Name
from deckwright.core.text import Text
from deckwright.gears import codes
from deckwright.gears.documents.ai import AiCard
from deckwright.gears.documents.cog import Cog
from deckwright.gears.documents.weapon import Weapon

_SLOTS = {False: (3, "three weapons"), True: (1, "one sort of grenade")}


def check_loadout(cog: Cog, context: Context) -> None:
    for is_grenade, (slots, most) in _SLOTS.items():
        carried = [ref for ref in cog.weapons if context.get(ref, Weapon).grenade == is_grenade]
        if len(carried) > slots:
            extra = carried[slots]
            context.report(codes.OVERLOADED.at(extra.span, most=most, weapon=extra))


def check_twins(card: AiCard, context: Context) -> None:
    # Derived from one card, so that the pack is indexed once and not once for each card.
    first = next(iter(context.all("gears/ai", AiCard)), card)
    earlier = context.derive(_earlier_alike, first)
    if other := earlier.get((card.address, "number")):
        taken = codes.AI_NUMBER_TAKEN.at(card.at("number"), other=other.id, number=card.number)
        context.report(taken.see_also(other.at("number"), "the other card"))
    elif other := earlier.get((card.address, "rule")):
        twins = codes.TWIN_AI_CARDS.at(card.at("id"), twin=other.id)
        context.report(twins.see_also(other.at("id"), "its twin"))


def _earlier_alike(_any: AiCard, context: Context) -> dict[tuple[Address, str], AiCard]:
    """For each card of this pack, an earlier one with the same number, or the same rule."""
    first_with: dict[Hashable, AiCard] = {}
    earlier = {}
    for card in context.all("gears/ai", AiCard):
        if card.address.pack != context.pack.id:
            continue
        for aspect, value in (("number", card.number), ("rule", _rule_of(card))):
            if value and (first := first_with.setdefault((aspect, value), card)) is not card:
                earlier[card.address, aspect] = first
    return earlier


def _rule_of(card: AiCard) -> Hashable:
    """Equal for two cards that differ only in name, number, and the names that they bind."""
    if card.is_blank:
        return None
    bound = [name for steps in walk(card, Steps) for name in (*steps.for_each, *steps.choose)]
    names: dict[str, int] = {name: index for index, name in enumerate(bound)}
    said = (card.for_each, card.if_, card.do, card.otherwise) if card.has_data else card.text
    return _essence((card.owner, said, card.if_none), names)


def _essence(value: object, names: dict[str, int]) -> Hashable:
    if isinstance(value, Model):
        return type(value), _essence(tuple(vars(value).values()), names)
    if isinstance(value, dict):
        return tuple((names.get(key, key), _essence(item, names)) for key, item in value.items())
    if isinstance(value, tuple):
        return tuple(_essence(item, names) for item in value)
    if isinstance(value, Text):
        return " ".join(value.versions[0].source.casefold().split())
    if isinstance(value, Ref):
        return value.rpartition(":")[2]
    return names.get(value, value) if isinstance(value, Name) else repr(value)
