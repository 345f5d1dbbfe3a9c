"""What a mission's rules do to one side's way across the battlefield.

A bar counts only if it holds for the whole battle, and a way counts if it can ever open. So a
place that cannot be reached by these ways can never be reached, unless `uncertain`.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from deckwright.boarding.board.battlefield import Battlefield, Region
from deckwright.boarding.board.grid import Edge
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.mission import Mission, other
from deckwright.boarding.vocabulary.in_force import Holder, in_force
from deckwright.boarding.vocabulary.needs import OfLayout, needed
from deckwright.boarding.vocabulary.setting import setting_of
from deckwright.boarding.vocabulary.touches import (
    BarsRegions,
    Breaches,
    LimitsHatchways,
    Links,
    Opens,
    PassesWalls,
    own_touches,
)
from deckwright.core.context import Context
from deckwright.core.model import walk
from deckwright.core.rules.rule import Steps
from deckwright.core.rules.touches import Touch

T = TypeVar("T", bound=Touch)


@dataclass(frozen=True)
class Ways:
    barred: frozenset[Edge]  # hatchways that start closed and that the side's units cannot open
    locked: frozenset[Edge]  # of those, the ones that no rule opens for it either
    sealed: frozenset[Edge]  # of those, the ones that the other side cannot open either
    inaccessible: tuple[Region, ...]
    links: tuple[tuple[Region, Region], ...]  # from and to; a two-way link is here twice
    breachable: frozenset[Edge]  # named walls that it, or a rule for both sides, can breach
    uncertain: bool  # a rule in text only, an unknown touch or a way through walls could change it


def ways_of(mission: Mission, side: Side, context: Context) -> Ways:
    field = setting_of(mission, context).battlefield
    rules = context.derive(in_force, mission)

    def locked(who: Side) -> frozenset[Edge]:
        opened = {
            edge
            for touch, rule in rules.touches(Opens, who)
            for edge in hatchways_named(_stands_for(touch.hatchways, rule, field), field)
        }
        return _barred(mission, who, field) - opened

    bars = (name for touch in _always(mission, side, BarsRegions) for name in touch.regions)
    walls = {
        name
        for touch, rule in rules.touches(Breaches, side)
        for name in _stands_for([touch.wall], rule, field)
    }
    links = [
        (field.region(start), field.region(end))
        for touch, rule in rules.touches(Links, side)
        for start in _regions(touch.start, rule, field)
        for end in _regions(touch.end, rule, field)
    ]
    return Ways(
        barred=_barred(mission, side, field),
        locked=locked(side),
        sealed=locked(side) & locked(other(side)),
        inaccessible=tuple(filter(None, map(field.region, bars))),
        links=tuple((start, end) for start, end in links if start and end and start != end),
        breachable=frozenset(w.edge for w in field.named_walls if walls & {w.name, "all"}),
        uncertain=rules.is_uncertain or bool(rules.touches(PassesWalls, side)),
    )


def hatchways_named(names: Iterable[str], field: Battlefield) -> Iterator[Edge]:
    """The hatchways that some names of the layout, or `all`, stand for."""
    for name in names:
        region = field.region(name)
        for hatchway in field.hatchways:
            is_of_region = region is not None and not region.zones.isdisjoint(hatchway.edge.sides)
            if not hatchway.breach and (name in ("all", hatchway.name) or is_of_region):
                yield hatchway.edge


def _always(mission: Mission, side: Side, wanted: type[T]) -> list[T]:
    return [
        touch
        for rule in mission.rules
        if rule.side in (None, side) and not rule.while_ and not rule.for_each
        for touch in own_touches(rule.apply, wanted)
    ]


def _barred(mission: Mission, side: Side, field: Battlefield) -> frozenset[Edge]:
    barred = {
        edge
        for touch in _always(mission, side, LimitsHatchways)
        if touch.operated_by not in (None, side) or touch.stay == "closed"
        for edge in hatchways_named(touch.hatchways, field)
    }
    return frozenset(barred - field.open_edges)


def _stands_for(
    names: Iterable[str], rule: Holder, field: Battlefield, seen: frozenset[str] = frozenset()
) -> Iterator[str]:
    """Names of the layout for those of a rule: `all` where it may stand for any."""
    selectors = [
        item
        for steps in walk(rule, Steps)
        for item in (*steps.choose.items(), *steps.for_each.items())
    ]
    for name in names:
        own = [selector for key, selector in selectors if key == name and name not in seen]
        for selector in own:
            listed = [one for need in needed(selector, OfLayout) for one in need.among]
            yield from _stands_for(listed, rule, field, seen | {name}) if listed else ["all"]
        if not own:
            yield name if name in field.named else "all"


def _regions(name: str, rule: Holder, field: Battlefield) -> list[str]:
    names = list(_stands_for([name], rule, field))
    return [region.name for region in field.regions] if "all" in names else names
