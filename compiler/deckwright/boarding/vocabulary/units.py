"""Picking units, and testing one, by the same fields."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field

from deckwright.boarding.vocabulary.filters import (
    Filter,
    check_states,
    has_states,
    state_predicates,
)
from deckwright.boarding.vocabulary.keywords import check_keywords
from deckwright.boarding.vocabulary.lookup import (
    feature_named,
    is_within,
    regions_named,
    side_named,
    unit_named,
)
from deckwright.boarding.vocabulary.names import (
    AtRandom,
    Is,
    IsNot,
    RegionName,
    UnitName,
    Within,
)
from deckwright.boarding.vocabulary.needs import InRegions, InState, Need, OfSide, Player, WithNeeds
from deckwright.boarding.vocabulary.world import BoardingWorld, LeaderAbility, UnitInPlay
from deckwright.core.fields import Word
from deckwright.core.rich import Rich
from deckwright.core.rules.checking import Scope
from deckwright.core.rules.terms import Bound, Condition, Name, Selector, Term, Typed
from deckwright.core.words import Noun

if TYPE_CHECKING:
    from deckwright.boarding.vocabulary.wording import BoardingWords

WEIGHED = "@weighed"  # the key of the unit whose continuous effects the referee is looking for


class _AboutUnits(Term):
    unit: Any
    keyword: tuple[Word, ...] = Field(default=(), description="Keywords that it must have.")
    is_: Is = ()
    is_not: IsNot = ()
    in_: tuple[RegionName, ...] = Field(
        default=(),
        alias="in",
        description="Regions, in one of which a base must be at least partly. A state stands for "
        "the regions that have it.",
    )
    within: Within | None = Field(default=None, description="How near to something it must be.")
    in_range_of: Annotated[Name, Typed("marker")] | None = Field(
        default=None, description="An objective marker that it must be in range of."
    )
    visible_to: UnitName | None = Field(default=None, description="A unit that must see it.")

    def fits(self, unit: UnitInPlay, world: BoardingWorld, bound: Bound) -> bool:
        if not all(world.has_keyword(unit, keyword) for keyword in self.keyword):
            return False
        if self.in_ and not any(
            world.table.is_in(unit.bases, region)
            for region in regions_named(world, self.in_, bound)
        ):
            return False
        if self.within and not is_within(world, unit, self.within, bound):
            return False
        if self.in_range_of and not world.in_range(
            unit, feature_named(world, self.in_range_of, bound)
        ):
            return False
        return not self.visible_to or world.sees(unit_named(self.visible_to, bound), unit)

    def places(self, words: "BoardingWords", it: Noun) -> Iterator[Rich]:
        if self.in_:
            yield words.say("place.in", regions=words.things(self.in_, "or"))
        if self.within:
            yield words.say("place.within", inches=self.within.inches, of=self.within.of)
        if self.in_range_of:
            yield words.say("place.in-range-of", of=self.in_range_of)
        if self.visible_to:
            yield words.say("place.visible-to", it=it, viewer=self.visible_to)

    def check(self, scope: Scope) -> None:
        check_states((*self.is_, *self.is_not), "unit", scope)
        check_keywords(self.keyword, scope.context)


class Units(_AboutUnits, Filter):
    """Units on the battlefield. `is` knows `leader`, `warlord`, `engaged`, `battle-shocked`,
    `below-half-strength`, `charged`, `yet-to-shoot`, `yet-to-fight`, `commanded` (it has been lent
    a Leader's ability), and the mission's states. A unit that has yet to arrive is picked only with
    `is: in-reserve`, but continuous effects reach it."""

    exact_fields = frozenset({"unit", "in_"})
    type = "unit"
    role = "selector"

    unit: Literal["friendly", "enemy", "any", "attacker", "defender"] = Field(
        description="Whose units."
    )
    joinable_by: UnitName | None = Field(
        default=None, description="A Leader that could normally join it."
    )
    random: AtRandom = False

    def matches(self, world: BoardingWorld, bound: Bound) -> Sequence[UnitInPlay]:
        def counts(unit: UnitInPlay) -> bool:
            if unit.placed:
                return unit.is_on_table
            return "in-reserve" in self.is_ or unit is bound.get(WEIGHED)

        units = filter(counts, world.units)
        return [unit for unit in units if self.admits(unit, world, bound)]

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
        if self.in_:
            yield InRegions(self.in_, is_unit=True)

    def said_in_head(self) -> Sequence[str]:
        return ("leader",)

    def noun(self, words: Any) -> Noun:
        key = "leader" if "leader" in self.is_ else "unit"
        if key == "unit" and words.picks_from_both_sides and self.unit in ("friendly", "enemy"):
            key = f"{self.unit}-unit"
        noun: Noun = words.noun(key)
        return noun

    def head(self, words: "BoardingWords", count: int) -> Noun:
        it = words.noun("leader" if "leader" in self.is_ else "unit").counted(count)
        keywords = words.keywords(self.keyword)
        return words.as_noun(
            words.say("selector.unit", it=it, whose=self.unit, keywords=keywords), it
        )

    def qualifiers(self, words: "BoardingWords", it: Noun) -> Iterator[Rich]:
        return self.places(words, it)

    def relative_clause(self, words: "BoardingWords", *, after_another: bool) -> Rich:
        if not self.joinable_by:
            return ()
        return words.say("selector.joinable-by", leader=self.joinable_by, second=after_another)


class UnitIs(_AboutUnits, WithNeeds, Condition):
    """Holds when a named unit passes every field given."""

    role = "condition"

    unit: UnitName = Field(description="The unit.")

    def holds(self, world: BoardingWorld, bound: Bound) -> bool:
        unit = unit_named(self.unit, bound)
        return has_states(world, unit, self) and self.fits(unit, world, bound)

    def needs(self) -> Iterable[Need]:
        yield from map(InState, self.is_)
        if self.in_:
            yield InRegions(self.in_, is_unit=True)

    def check(self, scope: Scope) -> None:
        super().check(scope)
        if not any(value for name, value in self if name != "unit"):
            repair = "add a field such as `is`, `keyword` or `in`"
            scope.malformed(self.key_at("unit"), "this tests nothing about the unit", repair)

    def phrase(self, words: "BoardingWords") -> Rich:
        it = words.named(self.unit)
        predicates = [words.say("status.is", it=it, what=at) for at in self.places(words, it)]
        if self.keyword:
            keywords = [words.keywords([keyword]) for keyword in self.keyword]
            predicates.insert(0, words.say("status.has-keywords", keywords=keywords))
        predicates += state_predicates(words, it, self)
        return words.say("condition.unit", it=it, predicates=predicates)


class LeaderAbilities(WithNeeds, Selector):
    """The "while leading" abilities of a Leader, to `grant`."""

    type = "ability"

    leader_ability_of: UnitName = Field(description="The Leader.")

    def select(self, world: BoardingWorld, bound: Bound) -> Sequence[LeaderAbility]:
        return unit_named(self.leader_ability_of, bound).leader_abilities

    def needs(self) -> Iterable[Need]:
        return ()
