"""What a rule's names stand for while it runs. `check` has proven each name's type."""

from collections.abc import Iterable, Sequence

from deckwright.boarding.board.features import Feature
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.vocabulary.names import ATTACK, Across, Within
from deckwright.boarding.vocabulary.world import BoardingWorld, Thing, UnitInPlay
from deckwright.core.rules.terms import Bound, Name, Selector


def side_named(name: str, bound: Bound) -> Side:
    side: Side = bound.get(name, str(name))
    return side


def unit_named(name: str, bound: Bound) -> UnitInPlay:
    unit: UnitInPlay = bound[name]
    return unit


def feature_named(world: BoardingWorld, name: str, bound: Bound) -> Feature:
    feature: Feature = bound[name] if name in bound else world.table.named[name]
    return feature


def things_named(world: BoardingWorld, names: Iterable[str], bound: Bound) -> list[Thing]:
    """`all` is every hatchway. A state is no thing, and is left out."""
    found: list[Thing] = []
    for name in names:
        if name == "all":
            found += world.table.features("hatchway")
        elif thing := bound.get(name) or world.table.named.get(name):
            found.append(thing)
    return list(dict.fromkeys(found))


def features_named(world: BoardingWorld, names: Iterable[str], bound: Bound) -> list[Feature]:
    return [thing for thing in things_named(world, names, bound) if isinstance(thing, Feature)]


def regions_named(world: BoardingWorld, names: Iterable[str], bound: Bound) -> list[Feature]:
    """A state stands for the regions that have it."""
    table = world.table
    found: list[Feature] = []
    for name in names:
        if name == "all" or name in bound or name in table.named:
            found += (one for one in features_named(world, [name], bound) if one in table.regions)
        else:
            found += (one for one in table.features("region") if world.has_state(one, name))
    return list(dict.fromkeys(found))


def hatchways_named(world: BoardingWorld, names: Sequence[str], bound: Bound) -> list[Feature]:
    """A region stands for the hatchways in and round it."""
    found = [one for one in features_named(world, names, bound) if one in world.table.doors]
    for region in regions_named(world, names, bound):
        found += world.table.hatchways_of(region)
    return list(dict.fromkeys(found))


def victims_named(world: BoardingWorld, names: Sequence[str], bound: Bound) -> list[UnitInPlay]:
    """A region, or a state, stands for the units there."""
    named, regions = things_named(world, names, bound), regions_named(world, names, bound)
    return [
        unit
        for unit in world.units
        if unit.is_on_table
        and (unit in named or any(world.table.is_in(unit.bases, region) for region in regions))
    ]


def things_meant(world: BoardingWorld, whom: Name | Selector, bound: Bound) -> Sequence[Thing]:
    if isinstance(whom, Selector):
        return whom.select(world, bound)
    return things_named(world, [whom], bound)


def units_meant(world: BoardingWorld, whom: Name | Selector, bound: Bound) -> Sequence[UnitInPlay]:
    return [one for one in things_meant(world, whom, bound) if not isinstance(one, Feature)]


def is_within(world: BoardingWorld, thing: Thing, within: Within, bound: Bound) -> bool:
    ends = things_meant(world, within.of, bound)
    return any(world.is_near(thing, end, within.inches, straight=within.straight) for end in ends)


def is_across(world: BoardingWorld, unit: UnitInPlay, across: Across, bound: Bound) -> bool:
    if across.from_:
        near = unit_named(across.from_, bound).bases
    else:
        near = [bound[ATTACK].base] if bound.get(ATTACK) else []
    doors = features_named(world, [across.hatchway or "all"], bound)
    each = all if across.wholly else any
    return bool(near and unit.bases) and any(
        each(world.are_opposite(door, ours, theirs) for ours in near for theirs in unit.bases)
        for door in doors
    )
