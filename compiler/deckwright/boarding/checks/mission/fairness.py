"""Finds what a mission gives one side and not the other."""

from collections import Counter
from collections.abc import Hashable, Iterator

from deckwright.boarding.checks.mission import codes
from deckwright.boarding.documents.mission import Mission
from deckwright.boarding.vocabulary.in_force import own_cards
from deckwright.boarding.vocabulary.setting import setting_of
from deckwright.boarding.vocabulary.touches import is_unknown
from deckwright.core.context import Context
from deckwright.core.diagnostics import Diagnostic
from deckwright.core.fields import Id, Ref
from deckwright.core.model import Model
from deckwright.core.rules.terms import Name, touches_in
from deckwright.core.rules.touches import Touch
from deckwright.core.text import Text

_SWAPPED = {"attacker": "defender", "defender": "attacker"}
_NO_PART_OF_PLAY = ("id", "name", "flavour", "art", "copies", "overflow", "silence", "text")


def one_sided(mission: Mission, context: Context) -> Iterator[Diagnostic]:
    """Each side must have a twin of whatever the other has. Which places a twin names is not
    compared: the map has its own check."""
    places = set(setting_of(mission, context).names)
    groups: dict[str, list[Model]] = {
        "this rule": list(mission.rules),
        "this scoring": list(mission.scoring),
        "this `must_start`": list(mission.must_start),
        "this card": list(own_cards(mission, context)),
    }
    everything = [item for items in groups.values() for item in items]

    def may_be_made_up_for(side: str | None, item: Model | None = None) -> bool:
        """What is opaque may be the twin of anything that the other side has."""
        others = [
            one for one in everything if one is not item and not (side and _side_of(one) == side)
        ]
        is_itself_opaque = item is not None and _is_opaque(item)
        return any(_is_opaque(one) or (is_itself_opaque and _side_of(one)) for one in others)

    lead = mission.starting_vp.get("attacker", 0) - mission.starting_vp.get("defender", 0)
    if lead and not may_be_made_up_for("attacker" if lead > 0 else "defender"):
        yield codes.ONE_SIDED_RULE.at(mission.key_at("starting_vp"), what="`starting_vp`")
    for what, items in groups.items():
        twins = Counter(_shape(item, places, _SWAPPED) for item in items)
        for item in items:
            shape = _shape(item, places, {})
            twins[shape] -= 1
            if twins[shape] < 0 and not may_be_made_up_for(_side_of(item), item):
                key = next((key for key in ("side", "to") if getattr(item, key, None)), None)
                yield codes.ONE_SIDED_RULE.at(item.at(key) if key else item.at(), what=what)


def _is_opaque(item: Model) -> bool:
    """Whether it is text only, or has a term that may touch anything."""
    return not getattr(item, "has_data", True) or any(map(is_unknown, touches_in(item, Touch)))


def _side_of(item: Model) -> str | None:
    return getattr(item, "side", None) or getattr(item, "to", None)


def _shape(value: object, places: set[str], swap: dict[str, str]) -> Hashable:
    """A value without its words and names, and perhaps with the sides swapped."""
    if isinstance(value, Model):
        fields = (item for key, item in value if key not in _NO_PART_OF_PLAY)
        return type(value), *(_shape(item, places, swap) for item in fields)
    if isinstance(value, dict | tuple):
        items = value.values() if isinstance(value, dict) else value
        return frozenset(Counter(_shape(item, places, swap) for item in items).items())
    if isinstance(value, str):
        if value in _SWAPPED:
            return swap.get(value, value)
        is_coined = isinstance(value, Id | Ref | Name) and value not in ("you", "opponent")
        return None if is_coined or value in places else value
    return None if isinstance(value, Text) else repr(value)
