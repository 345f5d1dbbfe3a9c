"""Picking units, and testing one, by the same fields."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field

from deckwright.boarding.board.features import Feature
from deckwright.boarding.board.grid import Box
from deckwright.boarding.documents.mission import SIDES
from deckwright.boarding.vocabulary.filters import (
    Filter,
    check_states,
    has_states,
    state_predicates,
)
from deckwright.boarding.vocabulary.keywords import check_keywords
from deckwright.boarding.vocabulary.lookup import (
    is_across,
    is_within,
    regions_named,
    side_named,
    things_meant,
    unit_named,
)
from deckwright.boarding.vocabulary.names import (
    ATTACK,
    Across,
    AtRandom,
    Is,
    IsNot,
    RegionName,
    UnitName,
    WhichMarker,
    WhichThing,
    WhichUnit,
    Within,
)
from deckwright.boarding.vocabulary.needs import InRegions, InState, Need, OfSide, Player, WithNeeds
from deckwright.boarding.vocabulary.world import BoardingWorld, Dealing, LeaderAbility, UnitInPlay
from deckwright.core.fields import Word
from deckwright.core.rich import Rich, joined
from deckwright.core.rules.checking import Scope
from deckwright.core.rules.terms import Bound, Condition, Name, Selector, Term, Typed
from deckwright.core.words import Noun

if TYPE_CHECKING:
    from deckwright.boarding.vocabulary.wording import BoardingWords

WEIGHED = "@weighed"  # the key of the unit whose continuous effects the referee is looking for
_DEALINGS: dict[str, Dealing] = {
    "targeted_by": "targeted",
    "hit_by": "hit",
    "lost_models_to": "bloodied",
    "charged_by": "charged",
}
_RELATIONS = frozenset({*_DEALINGS, "engaged_with", "except_", "visible_to", "sees"})


def _dealt(what: str) -> Any:
    return Field(default=None, description=f"A unit that must have {what} in this phase.")


class _AboutUnits(Term):
    unit: Any
    keyword: tuple[Word, ...] = Field(default=(), description="Keywords that it must all have.")
    any_keyword: tuple[Word, ...] = Field(
        default=(), description="Keywords, of which it must have at least one."
    )
    no_keyword: tuple[Word, ...] = Field(
        default=(), description="Keywords, of which it must have none."
    )
    is_: Is = ()
    is_not: IsNot = ()
    in_: tuple[RegionName, ...] = Field(
        default=(),
        alias="in",
        description="Regions, in one of which a base must be at least partly. A state stands for "
        "the regions that have it.",
    )
    wholly_in: tuple[RegionName, ...] = Field(
        default=(), description="Regions, wholly within one of which it must be."
    )
    in_entry_zone: Annotated[Name, Typed("side", "unit")] | None = Field(
        default=None,
        description="It must be wholly within one entry zone: a player's, or the one a unit is in.",
    )
    within: Within | None = Field(default=None, description="How near to something it must be.")
    in_range_of: WhichMarker | None = Field(
        default=None, description="An objective marker that it must be in range of."
    )
    engaged_with: WhichUnit | None = Field(
        default=None, description="A unit that it must be in Engagement Range of."
    )
    across: Across | None = Field(
        default=None, description="A hatchway that it must be on the far side of."
    )
    visible_to: WhichUnit | None = Field(default=None, description="A unit that must see it.")
    sees: WhichThing | None = Field(default=None, description="Something that it must see.")
    targeted_by: WhichUnit | None = _dealt("picked it as the target of attacks")
    hit_by: WhichUnit | None = _dealt("hit it")
    lost_models_to: WhichUnit | None = _dealt("destroyed one of its models")
    charged_by: WhichUnit | None = _dealt("declared a charge against it")
    except_: WhichUnit | None = Field(
        default=None, alias="except", description="Units that it must not be."
    )

    def fits(self, unit: UnitInPlay, world: BoardingWorld, bound: Bound) -> bool:
        return (
            self._has_keywords(unit, world)
            and self._is_placed(unit, world, bound)
            and (self.model_fields_set.isdisjoint(_RELATIONS) or self._relates(unit, world, bound))
        )

    def _has_keywords(self, unit: UnitInPlay, world: BoardingWorld) -> bool:
        has = partial(world.has_keyword, unit)
        return (
            all(map(has, self.keyword))
            and (not self.any_keyword or any(map(has, self.any_keyword)))
            and not any(map(has, self.no_keyword))
        )

    def _is_placed(self, unit: UnitInPlay, world: BoardingWorld, bound: Bound) -> bool:
        table = world.table
        if self.in_ and not any(
            table.is_in(unit.bases, region) for region in regions_named(world, self.in_, bound)
        ):
            return False
        if self.wholly_in and not any(
            table.is_wholly_in(unit.bases, table.boxes(region))
            for region in regions_named(world, self.wholly_in, bound)
        ):
            return False
        if self.in_entry_zone and not any(
            table.is_wholly_in(unit.bases, (zone,))
            for zone in _entry_zones(world, self.in_entry_zone, bound)
        ):
            return False
        if self.in_range_of and not any(
            isinstance(marker, Feature) and world.in_range(unit, marker)
            for marker in things_meant(world, self.in_range_of, bound)
        ):
            return False
        if self.within and not is_within(world, unit, self.within, bound):
            return False
        return not self.across or is_across(world, unit, self.across, bound)

    def _relates(self, unit: UnitInPlay, world: BoardingWorld, bound: Bound) -> bool:
        def is_so(whom: Name | Selector | None, test: Callable[[Any], bool]) -> bool:
            return whom is None or any(map(test, things_meant(world, whom, bound)))

        def was(dealing: Dealing) -> Callable[[UnitInPlay], bool]:
            return lambda other: world.has_dealt(other, dealing, unit)

        return (
            all(is_so(getattr(self, field), was(dealing)) for field, dealing in _DEALINGS.items())
            and is_so(self.engaged_with, lambda other: world.are_engaged(unit, other))
            and not (self.except_ and unit in things_meant(world, self.except_, bound))
            and is_so(self.visible_to, lambda viewer: world.sees(viewer, unit))
            and is_so(self.sees, lambda thing: world.sees(unit, thing))
        )

    def places(self, words: "BoardingWords", it: Noun) -> Iterator[Rich]:
        """Each can follow "is"."""
        if self.in_:
            yield words.say("place.in", regions=words.things(self.in_, "or"))
        if self.wholly_in:
            yield words.say("place.wholly-in", regions=words.things(self.wholly_in, "or"))
        if self.in_entry_zone:
            is_side = words.types[self.in_entry_zone] == "side"
            key = "place.in-entry-zone" if is_side else "place.in-same-zone"
            yield words.say(key, **words.side(self.in_entry_zone))
        if self.within:
            yield words.within(self.within)
        if self.in_range_of:
            yield words.say("place.in-range-of", of=words.whom(self.in_range_of))
        if self.visible_to:
            yield words.say("place.visible-to", it=it, viewer=words.whom(self.visible_to))
        if self.engaged_with:
            yield words.say("place.engaged-with", of=words.whom(self.engaged_with))
        if across := self.across:
            yield words.say(
                "place.across", hatchway=across.hatchway, of=across.from_, wholly=across.wholly
            )

    def dealings(self, words: "BoardingWords", it: Noun) -> Iterator[Rich]:
        for field in ("sees", *_DEALINGS):
            if whom := getattr(self, field):
                yield words.say(f"relation.{field}", it=it, other=words.whom(whom))

    def own_needs(self) -> Iterator[Need]:
        for regions in (self.in_, self.wholly_in):
            if regions:
                yield InRegions(regions, is_unit=True)

    def check(self, scope: Scope) -> None:
        check_states((*self.is_, *self.is_not), "unit", scope)
        check_keywords((*self.keyword, *self.any_keyword, *self.no_keyword), scope.context)
        if self.across and not self.across.from_ and ATTACK not in scope.names:
            problem = "nothing says which side of the hatchway is the near one"
            scope.malformed(self.key_at("across"), problem, "add `from`, with a unit")


def _entry_zones(world: BoardingWorld, name: Name, bound: Bound) -> Sequence[Box]:
    owner = bound.get(name, str(name))
    if isinstance(owner, str):
        return world.entry_zones(side_named(name, bound))
    zones = (zone for side in SIDES for zone in world.entry_zones(side))
    return [zone for zone in zones if world.table.is_wholly_in(owner.bases, (zone,))]


class Units(_AboutUnits, Filter):
    """Units on the battlefield. `is` knows the declared `states`, and these statuses: `leader`,
    `warlord`, `on-battlefield`, `engaged`, `battle-shocked`, `below-starting-strength`,
    `below-half-strength`, `commanded` (it has been lent a Leader's ability) and `blooded` (it has
    destroyed a unit); of this turn, `stationary`, `advanced`, `fell-back`, `set-up`, `deep-struck`,
    `opened-hatchway`, `charged` and `yet-to-shoot`; and of this phase, `picked-to-move`,
    `picked-to-shoot`, `picked-to-charge`, `picked-to-fight`, `fired-overwatch` and `yet-to-fight`.
    A unit that has yet to arrive is picked only with `is: in-reserve`, but continuous effects reach
    it."""

    exact_fields = frozenset({"unit", "in_"})
    type = "unit"
    role = "selector"

    unit: Literal["friendly", "enemy", "any", "attacker", "defender"] = Field(
        description="Whose units."
    )
    joinable_by: UnitName | None = Field(
        default=None, description="A Leader that could normally join it."
    )
    or_in_reserve: bool = Field(default=False, description="Units in reserve are found too.")
    closest_to: UnitName | None = Field(
        default=None, description="Of those that pass the other fields, the closest to this unit."
    )
    random: AtRandom = False

    def matches(self, world: BoardingWorld, bound: Bound) -> Sequence[UnitInPlay]:
        def counts(unit: UnitInPlay) -> bool:
            if unit.placed:
                return unit.is_on_table
            is_wanted = self.or_in_reserve or "in-reserve" in self.is_
            return (is_wanted and not unit.is_destroyed) or unit is bound.get(WEIGHED)

        units = filter(counts, world.units)
        return [unit for unit in units if self.admits(unit, world, bound)]

    def candidates(self, world: BoardingWorld, bound: Bound) -> list[Any]:
        units = super().candidates(world, bound)
        if not self.closest_to:
            return units
        start = unit_named(self.closest_to, bound)
        away = {unit: world.distance(start, unit) for unit in units if unit is not start}
        return [unit for unit, far in away.items() if far == min(away.values())]

    def admits(self, unit: UnitInPlay, world: BoardingWorld, bound: Bound) -> bool:
        side = {"friendly": "you", "enemy": "opponent"}.get(self.unit, self.unit)
        if side != "any" and unit.side != side_named(side, bound):
            return False
        if self.joinable_by and not world.could_join(unit_named(self.joinable_by, bound), unit):
            return False
        return self.fits(unit, world, bound)

    def needs(self) -> Iterable[Need]:
        yield OfSide(self.unit)
        if self.unit in ("friendly", "enemy"):
            yield Player()
        yield from self.shared_needs()
        yield from self.own_needs()

    def said_in_head(self) -> Sequence[str]:
        return ("leader",)

    def noun(self, words: Any) -> Noun:
        key = "leader" if "leader" in self.is_ else "unit"
        if key == "unit" and words.has_many_units and self.unit in ("friendly", "enemy"):
            key = f"{self.unit}-unit"
        noun: Noun = words.noun(key)
        return noun

    def head(self, words: "BoardingWords", count: int) -> Noun:
        it = words.noun("leader" if "leader" in self.is_ else "unit").counted(count)
        keywords = words.keywords(self.keyword)
        if self.any_keyword:
            some = words.each_keyword(self.any_keyword)
            keywords = words.say("selector.keywords", all=keywords, any=some)
        text = words.say("selector.unit", it=it, whose=self.unit, keywords=keywords)
        if self.no_keyword:
            none = words.each_keyword(self.no_keyword)
            text = words.say("selector.excluding", head=text, keywords=none)
        if isinstance(self.except_, Name):
            text = words.say("selector.other-than", head=text, other=self.except_)
        return words.as_noun(text, it)

    def predicates(self, words: "BoardingWords", it: Noun) -> Iterator[Rich]:
        return self.dealings(words, it)

    def qualifiers(self, words: "BoardingWords", it: Noun) -> Iterator[Rich]:
        return self.places(words, it)

    def relative_clause(self, words: "BoardingWords", *, after_another: bool) -> Rich:
        clauses = []
        if self.joinable_by:
            leader = self.joinable_by
            clauses.append(words.say("selector.joinable-by", leader=leader, second=after_another))
        if isinstance(self.except_, Selector):
            clauses.append(words.say("selector.except", others=words.whom(self.except_, 2)))
        if self.or_in_reserve:
            clauses.append(words.say("selector.or-in-reserve"))
        if self.closest_to:
            clauses.append(words.say("selector.closest-to", of=self.closest_to))
        return joined(clauses)


class UnitIs(_AboutUnits, WithNeeds, Condition):
    """Holds when a named unit passes every field given."""

    role = "condition"

    unit: UnitName = Field(description="The unit.")

    def holds(self, world: BoardingWorld, bound: Bound) -> bool:
        unit = unit_named(self.unit, bound)
        return has_states(world, unit, self) and self.fits(unit, world, bound)

    def needs(self) -> Iterable[Need]:
        yield from map(InState, self.is_)
        yield from self.own_needs()

    def check(self, scope: Scope) -> None:
        super().check(scope)
        if not any(value for name, value in self if name != "unit"):
            repair = "add a field such as `is`, `keyword` or `in`"
            scope.malformed(self.key_at("unit"), "this tests nothing about the unit", repair)

    def phrase(self, words: "BoardingWords") -> Rich:
        it = words.named(self.unit)
        with words.affirming():
            places = list(self.places(words, it))
        predicates = [
            words.say(f"status.{key}", keywords=words.each_keyword(keywords))
            for key, keywords in (
                ("has-keywords", self.keyword),
                ("has-any-keyword", self.any_keyword),
                ("has-no-keyword", self.no_keyword),
            )
            if keywords
        ]
        predicates += (words.say("status.is", it=it, what=place) for place in places)
        predicates += (*state_predicates(words, it, self), *self.dealings(words, it))
        if self.except_:
            other = words.whom(self.except_)
            predicates.append(words.say("status.is", it=it, what=other, negated=not words.negated))
        return words.say("condition.unit", it=it, predicates=predicates)

    def as_selector(self, whose: str) -> Units:
        """The units of a side that would pass it."""
        fields = {name: value for name, value in self if value}
        return Units.model_construct(**{**fields, "unit": whose})


class LeaderAbilities(WithNeeds, Selector):
    """The "while leading" abilities of a Leader, to `grant`."""

    type = "ability"

    leader_ability_of: UnitName = Field(description="The Leader.")

    def select(self, world: BoardingWorld, bound: Bound) -> Sequence[LeaderAbility]:
        return unit_named(self.leader_ability_of, bound).leader_abilities

    def needs(self) -> Iterable[Need]:
        return ()
