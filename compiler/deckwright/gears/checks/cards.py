"""Checks a COG's loadout, and an AI card against the others of its pack."""

from collections.abc import Hashable, Sequence

from deckwright.core.context import Context
from deckwright.core.fields import Ref
from deckwright.core.model import Model, walk
from deckwright.core.rules.rule import Steps
from deckwright.core.rules.terms import Name
from deckwright.core.text import Text
from deckwright.gears.checks import codes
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


def check_twins(cards: Sequence[AiCard], context: Context) -> None:
    """Compares each of a pack's AI cards with those before it."""
    by_number: dict[int, AiCard] = {}
    by_rule: dict[Hashable, AiCard] = {}
    for card in cards:
        if card.number and (other := by_number.setdefault(card.number, card)) is not card:
            taken = codes.AI_NUMBER_TAKEN.at(card.at("number"), other=other.id, number=card.number)
            context.report(taken.see_also(other.at("number"), "the other card"))
        elif not card.is_blank and (other := by_rule.setdefault(_rule_of(card), card)) is not card:
            twins = codes.TWIN_AI_CARDS.at(card.at("id"), twin=other.id)
            context.report(twins.see_also(other.at("id"), "its twin"))


def _rule_of(card: AiCard) -> Hashable:
    """Equal for two cards that differ only in name, number, and the names that they bind."""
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
