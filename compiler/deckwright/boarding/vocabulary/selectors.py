"""Picking regions, objective markers, hatchways and breachable walls."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field

from deckwright.boarding.board.features import Feature
from deckwright.boarding.documents.ranges import Range
from deckwright.boarding.vocabulary.filters import Filter
from deckwright.boarding.vocabulary.lookup import (
    feature_named,
    hatchways_named,
    is_within,
    regions_named,
    side_named,
    unit_named,
    units_meant,
)
from deckwright.boarding.vocabulary.names import (
    AtRandom,
    Is,
    IsNot,
    MarkerName,
    RegionName,
    SideName,
    UnitName,
    WhichUnit,
    Within,
)
from deckwright.boarding.vocabulary.needs import InRegions, InRounds, Need, OfLayout
from deckwright.boarding.vocabulary.world import BoardingWorld
from deckwright.core.fields import Word
from deckwright.core.rich import Rich
from deckwright.core.rules import codes
from deckwright.core.rules.checking import Scope, check_terms
from deckwright.core.rules.terms import Bound, Name, Selector, Typed
from deckwright.core.words import Noun

if TYPE_CHECKING:
    from deckwright.boarding.vocabulary.wording import BoardingWords

_SomeRegions = Annotated[tuple[Annotated[Name, Typed("region")], ...], Field(min_length=1)]


def _type_of(whom: Name | Selector, scope: Scope) -> str:
    return whom.type if isinstance(whom, Selector) else scope.names.get(whom, "unit")


def _is_seen(
    world: BoardingWorld, thing: Feature, by: Name | Selector | None, bound: Bound
) -> bool:
    return by is None or any(world.sees(unit, thing) for unit in units_meant(world, by, bound))


class _Features(Filter):
    """Its verb lists the things to pick among, or says `any`."""

    def listed_names(self) -> Sequence[Word]:
        names: tuple[Word, ...] = getattr(self, self.type)
        return () if "any" in names or "all" in names else tuple(dict.fromkeys(names))

    def among(self, world: BoardingWorld, bound: Bound) -> list[Feature]:
        names = self.listed_names()
        if names:
            return [feature_named(world, name, bound) for name in names]
        return world.table.features(self.type)

    def needs(self) -> Iterable[Need]:
        yield OfLayout(self.listed_names())
        yield from self.shared_needs()

    def check(self, scope: Scope) -> None:
        super().check(scope)
        for word in self.listed_names():
            name = Name.like(word, word)
            name.types = (self.type,)
            check_terms(name, scope, self.verb())
        within: Within | None = getattr(self, "within", None)
        if within and _type_of(within.of, scope) not in ("unit", "side", "region", "state"):
            scope.malformed(within.at("of"), "one end of a distance must be a unit", "name a unit")
        is_absent = self.type not in scope.names.values() and self.type != "hatchway"
        if scope.setting and is_absent and not self.listed_names():
            found = f"absent: this mission has no {self.type}"
            hint = (
                "name one under the layout's `walls`"
                if self.type == "wall"
                else "add one to the layout"
            )
            scope.context.report(
                codes.WRONG_TARGET.at(
                    self.at(self.type),
                    term=self.verb(),
                    wanted=f"a {self.type}",
                    name="any",
                    found=found,
                    suggestion=hint,
                )
            )


class Regions(_Features):
    """Regions of the layout."""

    type = "region"

    region: tuple[Word, ...] = Field(min_length=1, description="Their names, or `any`.")
    holding: UnitName | None = Field(default=None, description="A unit that must be in it.")
    is_: Is = ()
    is_not: IsNot = ()
    random: AtRandom = False

    def matches(self, world: BoardingWorld, bound: Bound) -> Sequence[Feature]:
        unit = unit_named(self.holding, bound) if self.holding else None
        regions = self.among(world, bound)
        return [region for region in regions if not unit or world.table.is_in(unit.bases, region)]

    def relative_clause(self, words: "BoardingWords", *, after_another: bool) -> Rich:
        if not self.holding:
            return ()
        return words.say("selector.holding", unit=self.holding, second=after_another)


class RegionsByRound(Filter):
    """The regions that a table lists for the present battle round."""

    type = "region"

    by_round: dict[Range, _SomeRegions] = Field(
        min_length=1, description="Rounds and their regions: `{2: l, 3: [l, m], 4+: [l, m, n]}`."
    )
    is_: Is = ()
    is_not: IsNot = ()
    random: AtRandom = False

    def matches(self, world: BoardingWorld, bound: Bound) -> Sequence[Feature]:
        rows = (names for rounds, names in self.by_round.items() if rounds.has(world.round))
        return regions_named(world, [name for names in rows for name in names], bound)

    def needs(self) -> Iterable[Need]:
        yield OfLayout()
        yield InRounds(tuple(self.by_round))
        yield from self.shared_needs()

    def qualifiers(self, words: "BoardingWords", it: Noun) -> Iterator[Rich]:
        rows = [
            (words.say("round-row", **words.numbers(rounds)), words.things(names).text)
            for rounds, names in self.by_round.items()
        ]
        if words.tables is not None:
            words.tables[self.at()] = rows
            yield words.say("selector.by-table", it=it)
            return
        said = [words.say("selector.round-row", rounds=at, regions=some) for at, some in rows]
        yield words.say("selector.by-round", it=it, rows=words.series(said))


class Markers(_Features):
    """Objective markers. `is` knows `secured` and `removed`; a removed one is found only so."""

    type = "marker"

    marker: tuple[Word, ...] = Field(min_length=1, description="Their names, or `any`.")
    held_by: SideName | None = Field(default=None, description="Who must control it.")
    secured_by: SideName | None = Field(default=None, description="Who must have secured it.")
    in_range_of: WhichUnit | None = Field(default=None, description="A unit that must be in range.")
    within: Within | None = Field(default=None, description="How near to a unit it must be.")
    visible_to: WhichUnit | None = Field(default=None, description="A unit that must see it.")
    in_: tuple[RegionName, ...] = Field(
        default=(), alias="in", description="Regions, in one of which its centre must be."
    )
    paired_with: MarkerName | None = Field(
        default=None, description="The other marker of its pair, by the mission's `marker_pairs`."
    )
    is_: Is = ()
    is_not: IsNot = ()
    random: AtRandom = False

    def matches(self, world: BoardingWorld, bound: Bound) -> Sequence[Feature]:
        return [marker for marker in self.among(world, bound) if self._fits(marker, world, bound)]

    def _fits(self, marker: Feature, world: BoardingWorld, bound: Bound) -> bool:
        if world.has_state(marker, "removed") and "removed" not in self.is_:
            return False
        if self.held_by and world.controller(marker) != side_named(self.held_by, bound):
            return False
        if self.secured_by and world.securer(marker) != side_named(self.secured_by, bound):
            return False
        if self.in_range_of and not any(
            world.in_range(unit, marker) for unit in units_meant(world, self.in_range_of, bound)
        ):
            return False
        if self.within and not is_within(world, marker, self.within, bound):
            return False
        if not _is_seen(world, marker, self.visible_to, bound):
            return False
        if self.paired_with:
            partner = feature_named(world, self.paired_with, bound)
            pairs = world.mission.marker_pairs if world.mission else ()
            if marker == partner or not any({marker.id, partner.id} <= set(pair) for pair in pairs):
                return False
        regions = regions_named(world, self.in_, bound)
        return not self.in_ or any(world.table.holds(region, marker) for region in regions)

    def needs(self) -> Iterable[Need]:
        yield from super().needs()
        if self.in_:
            yield InRegions(self.in_, is_unit=False)

    def noun(self, words: Any) -> Noun:
        noun: Noun = words.noun("marker-again")
        return noun

    def check(self, scope: Scope) -> None:
        super().check(scope)
        if self.paired_with and not (scope.setting and scope.setting.mission.marker_pairs):
            repair = "list the pairs under the mission's `marker_pairs`"
            scope.malformed(self.key_at("paired_with"), "no markers are paired", repair)

    def qualifiers(self, words: "BoardingWords", it: Noun) -> Iterator[Rich]:
        if self.held_by:
            yield words.say("selector.held-by", it=it, **words.side(self.held_by))
        if self.secured_by:
            yield words.say("selector.secured-by", it=it, **words.side(self.secured_by))
        if self.in_:
            yield words.say("selector.placed-in", it=it, regions=words.things(self.in_, "or"))
        if self.paired_with:
            yield words.say("selector.paired-with", it=it, other=self.paired_with)
        if self.in_range_of:
            yield words.say("place.in-range-of", of=words.whom(self.in_range_of))
        if self.within:
            yield words.within(self.within)
        if self.visible_to:
            yield words.say("place.visible-to", it=it, viewer=words.whom(self.visible_to))


class Hatchways(_Features):
    """Hatchways. `is` knows `open` and `closed`."""

    type = "hatchway"

    hatchway: tuple[Word, ...] = Field(min_length=1, description="Their names, or `any`.")
    of: tuple[RegionName, ...] = Field(
        default=(), description="Regions, in or round one of which it must be."
    )
    within: Within | None = Field(default=None, description="How near to a unit it must be.")
    visible_to: WhichUnit | None = Field(default=None, description="A unit that must see it.")
    opened_by: UnitName | None = Field(
        default=None, description="A unit that must have opened it in this turn."
    )
    crossed_by: UnitName | None = Field(
        default=None, description="A unit whose last move in this turn must have gone through it."
    )
    beside: UnitName | None = Field(
        default=None, description="A unit whose models must all be on one side of it."
    )
    is_: Is = ()
    is_not: IsNot = ()
    random: AtRandom = False

    def matches(self, world: BoardingWorld, bound: Bound) -> Sequence[Feature]:
        of_regions = hatchways_named(world, self.of, bound)
        return [
            hatchway
            for hatchway in self.among(world, bound)
            if (not self.of or hatchway in of_regions) and self._fits(hatchway, world, bound)
        ]

    def _fits(self, door: Feature, world: BoardingWorld, bound: Bound) -> bool:
        if self.opened_by and door not in world.hatchways_opened(bound[self.opened_by]):
            return False
        if self.crossed_by and door not in world.hatchways_crossed(bound[self.crossed_by]):
            return False
        if self.within and not is_within(world, door, self.within, bound):
            return False
        pairs = combinations(unit_named(self.beside, bound).bases if self.beside else (), 2)
        is_split = any(world.are_opposite(door, *pair) for pair in pairs)
        return not is_split and _is_seen(world, door, self.visible_to, bound)

    def predicates(self, words: "BoardingWords", it: Noun) -> Iterator[Rich]:
        for field in ("opened_by", "crossed_by", "beside"):
            if unit := getattr(self, field):
                yield words.say(f"relation.{field}", it=it, other=unit)

    def qualifiers(self, words: "BoardingWords", it: Noun) -> Iterator[Rich]:
        if self.of:
            yield words.say("selector.of-region", regions=words.things(self.of, "or"))
        if self.within:
            yield words.within(self.within)
        if self.visible_to:
            yield words.say("place.visible-to", it=it, viewer=words.whom(self.visible_to))


class Walls(_Features):
    """The layout's named `walls`. One that is breached is found only with `is: breached`."""

    type = "wall"

    wall: tuple[Word, ...] = Field(min_length=1, description="Their names, or `any`.")
    within: Within | None = Field(
        default=None, description="How near to a unit the place of the breach must be."
    )
    is_: Is = ()
    is_not: IsNot = ()
    random: AtRandom = False

    def matches(self, world: BoardingWorld, bound: Bound) -> Sequence[Feature]:
        return [
            wall
            for wall in self.among(world, bound)
            if ("breached" in self.is_ or not world.has_state(wall, "breached"))
            and (not self.within or is_within(world, wall, self.within, bound))
        ]

    def noun(self, words: Any) -> Noun:
        noun: Noun = words.noun("wall-again")
        return noun

    def qualifiers(self, words: "BoardingWords", it: Noun) -> Iterator[Rich]:
        if self.within:
            yield words.within(self.within)
