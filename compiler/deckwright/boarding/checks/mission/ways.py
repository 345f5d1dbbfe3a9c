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
from deckwright.boarding.vocabulary.filters import Filter
from deckwright.boarding.vocabulary.in_force import Holder, in_force
from deckwright.boarding.vocabulary.setting import setting_of
from deckwright.boarding.vocabulary.terrain import Breach, HatchwayRule, Inaccessible, Link, Open
from deckwright.core.context import Context
from deckwright.core.model import walk
from deckwright.core.rules.rule import Steps
from deckwright.core.rules.terms import Modifier

M = TypeVar("M", bound=Modifier)


@dataclass(frozen=True)
class Ways:
    barred: frozenset[Edge]  # hatchways that start closed and that the side's units cannot open
    locked: frozenset[Edge]  # of those, the ones that no rule opens for it either
    sealed: frozenset[Edge]  # of those, the ones that the other side cannot open either
    inaccessible: tuple[Region, ...]
    links: tuple[tuple[Region, Region], ...]  # from and to; a two-way link is here twice
    breachable: frozenset[Edge]  # named walls that it, or a rule for both sides, can breach
    uncertain: bool  # a rule in text only could change any of this


def ways_of(mission: Mission, side: Side, context: Context) -> Ways:
    field = setting_of(mission, context).battlefield
    rules = context.derive(in_force, mission)

    def locked(who: Side) -> frozenset[Edge]:
        opened = {
            edge
            for term, rule in rules.terms(Open, who)
            for edge in hatchways_named(_stands_for(term.open, rule), field)
        }
        return _barred(mission, who, field) - opened

    bars = (name for term in _always(mission, side, Inaccessible) for name in term.inaccessible)
    walls = {
        name
        for term, rule in rules.terms(Breach, side)
        for name in _stands_for([term.breach], rule)
    }
    links = [
        (field.region(start), field.region(end))
        for term, rule in rules.terms(Link, side)
        for first, second in (term.link, term.link[::-1])[: 1 if term.one_way else 2]
        for start in _regions(first, rule, field)
        for end in _regions(second, rule, field)
    ]
    return Ways(
        barred=_barred(mission, side, field),
        locked=locked(side),
        sealed=locked(side) & locked(other(side)),
        inaccessible=tuple(filter(None, map(field.region, bars))),
        links=tuple((start, end) for start, end in links if start and end and start != end),
        breachable=frozenset(w.edge for w in field.named_walls if walls & {w.name, "all"}),
        uncertain=rules.has_text,
    )


def hatchways_named(names: Iterable[str], field: Battlefield) -> Iterator[Edge]:
    """The hatchways that some names of the layout, or `all`, stand for."""
    for name in names:
        region = field.region(name)
        for hatchway in field.hatchways:
            is_of_region = region is not None and not region.zones.isdisjoint(hatchway.edge.sides)
            if not hatchway.breach and (name in ("all", hatchway.name) or is_of_region):
                yield hatchway.edge


def _always(mission: Mission, side: Side, wanted: type[M]) -> list[M]:
    return [
        term
        for rule in mission.rules
        if rule.side in (None, side) and not rule.while_ and not rule.for_each
        for term in rule.apply
        if isinstance(term, wanted)
    ]


def _barred(mission: Mission, side: Side, field: Battlefield) -> frozenset[Edge]:
    barred = {
        edge
        for term in _always(mission, side, HatchwayRule)
        if term.operated_by not in (None, side) or term.stay == "closed"
        for edge in hatchways_named(term.hatchways, field)
    }
    return frozenset(barred - field.open_edges)


def _stands_for(names: Iterable[str], rule: Holder) -> Iterator[str]:
    """Names of the layout for those of a rule: `all` where its selector lists none."""
    selectors = [
        item
        for steps in walk(rule, Steps)
        for item in (*steps.choose.items(), *steps.for_each.items())
    ]
    for name in names:
        own = [selector for key, selector in selectors if key == name]
        for selector in own:
            yield from (isinstance(selector, Filter) and selector.listed_names()) or ["all"]
        if not own:
            yield name


def _regions(name: str, rule: Holder, field: Battlefield) -> list[str]:
    names = list(_stands_for([name], rule))
    return [region.name for region in field.regions] if "all" in names else names
