"""Steps and continuous effects that change the battlefield and its markers."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from deckwright.boarding.documents.characteristics import Needed
from deckwright.boarding.vocabulary.filters import Filter
from deckwright.boarding.vocabulary.lookup import (
    feature_named,
    features_named,
    hatchways_named,
    side_named,
)
from deckwright.boarding.vocabulary.names import HatchwayName, MarkerName, RegionName
from deckwright.boarding.vocabulary.needs import Need, OfSide, Player, WithNeeds, meaning_of
from deckwright.boarding.vocabulary.touches import (
    BarsRegions,
    Breaches,
    Closes,
    LimitsHatchways,
    LimitsSecuring,
    Links,
    Opens,
    Permits,
    RemovesMarkers,
    Secures,
)
from deckwright.boarding.vocabulary.world import BoardingWorld
from deckwright.core.rich import Rich
from deckwright.core.rules.checking import Scope
from deckwright.core.rules.terms import Action, AnySelector, Bound, Modifier, Name, Selector, Typed
from deckwright.core.rules.touches import Touch

if TYPE_CHECKING:
    from deckwright.boarding.vocabulary.wording import BoardingWords

Region = Annotated[Name, Typed("region")]
_HATCHWAYS = "Hatchways, `all`, or a region for those in and round it."


class Open(Action):
    """Opens hatchways, whoever may operate them."""

    open: tuple[HatchwayName, ...] = Field(min_length=1, description=_HATCHWAYS)

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        for hatchway in hatchways_named(world, self.open, bound):
            world.set_open(hatchway, True)

    def touches(self) -> Iterable[Touch]:
        yield Opens(self.open, surely=True)

    def phrase(self, words: "BoardingWords") -> Rich:
        return words.say("action.open", it=words.hatchways(self.open))


class Close(Action):
    """Closes hatchways, but for those that must stay open."""

    close: tuple[HatchwayName, ...] = Field(min_length=1, description=_HATCHWAYS)

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        for hatchway in hatchways_named(world, self.close, bound):
            world.set_open(hatchway, False)

    def touches(self) -> Iterable[Touch]:
        yield Closes(self.close)

    def phrase(self, words: "BoardingWords") -> Rich:
        return words.say("action.close", it=words.hatchways(self.close))


class Breach(Action):
    """Makes a gap in one of the layout's `walls`: an open hatchway that nothing can close."""

    breach: Annotated[Name, Typed("wall")] = Field(description="The wall.")

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        world.set_open(feature_named(world, self.breach, bound), True)

    def touches(self) -> Iterable[Touch]:
        yield Breaches(self.breach)


class Secure(WithNeeds, Action):
    """A marker stays yours until your opponent controls it at a moment that the ruleset names."""

    secure: MarkerName = Field(description="The marker.")

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        marker = feature_named(world, self.secure, bound)
        world.secure(marker, side_named("you", bound), bound.get("unit"))

    def touches(self) -> Iterable[Touch]:
        yield Secures(self.secure)

    def needs(self) -> Iterable[Need]:
        yield Player()

    def phrase(self, words: "BoardingWords") -> Rich:
        return words.say(
            "action.secure",
            secure=words.as_subject([self.secure]),
            lost=words.ruleset.manoeuvres.secured_until,
        )


class Remove(Action):
    """Takes objective markers off the battlefield."""

    remove: tuple[MarkerName, ...] = Field(min_length=1, description="The markers.")

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        for marker in features_named(world, self.remove, bound):
            world.remove_marker(marker)

    def touches(self) -> Iterable[Touch]:
        yield RemovesMarkers(self.remove)

    def phrase(self, words: "BoardingWords") -> Rich:
        return words.say("action.remove", it=words.things(self.remove))


class HatchwayRule(Modifier):
    """Limits who operates some hatchways, and how."""

    hatchways: tuple[HatchwayName, ...] = Field(min_length=1, description=_HATCHWAYS)
    operated_by: Literal["attacker", "defender", "nobody"] | None = Field(
        default=None, description="The only side whose units can operate them."
    )
    stay: Literal["open", "closed"] | None = Field(
        default=None, description="Once they are so, no unit changes it; if open, no rule either."
    )
    test: Needed | None = Field(
        default=None, ge=2, le=6, description="The D6 roll needed to operate one, such as `4+`."
    )

    def touches(self) -> Iterable[Touch]:
        yield LimitsHatchways(self.hatchways, self.operated_by, self.stay, self.test)

    def check(self, scope: Scope) -> None:
        if not (self.operated_by or self.stay or self.test):
            repair = "add `operated_by`, `stay` or `test`"
            scope.malformed(self.key_at("hatchways"), "this says nothing of the hatchways", repair)

    def phrase(self, words: "BoardingWords") -> Rich:
        it = words.hatchways(self.hatchways)
        if self.hatchways == ("all",):
            it = words.as_noun(words.say("name.hatchways"), it)
        fields = {"operated-by": self.operated_by, "test": self.test, "stay": self.stay}
        predicates = [
            words.say(f"modifier.hatchways.{key}", it=it, value=value)
            for key, value in fields.items()
            if value
        ]
        return words.say("modifier.hatchways", it=it, predicates=predicates, who=words.holder)


class Inaccessible(Modifier):
    """No base may be set up in some regions or move into them."""

    inaccessible: tuple[RegionName, ...] = Field(min_length=1, description="The regions.")

    def touches(self) -> Iterable[Touch]:
        yield BarsRegions(self.inaccessible)

    def phrase(self, words: "BoardingWords") -> Rich:
        regions = words.things(self.inaccessible, "or")
        return words.say("modifier.inaccessible", it=words.subject_unit, regions=regions)


class Link(Modifier):
    """A unit wholly within one region may, instead of moving, be set up wholly within another."""

    link: tuple[Region, Region] = Field(description="The two regions.")
    one_way: bool = Field(default=False, description="Only from the first to the second.")

    def touches(self) -> Iterable[Touch]:
        start, end = self.link
        yield Links(start, end)
        if not self.one_way:
            yield Links(end, start)

    def check(self, scope: Scope) -> None:
        if self.link[0] == self.link[1]:
            scope.malformed(self.link[1].span, "this links a region to itself", "name another")

    def phrase(self, words: "BoardingWords") -> Rich:
        start, end = self.link
        return words.say(
            "modifier.link", it=words.subject_unit, start=start, end=end, one_way=self.one_way
        )


class FightsAcross(Modifier):
    """Models in one of two regions can fight units in the other, though they are not engaged."""

    fight_across: tuple[Region, Region] = Field(description="The two regions.")

    def touches(self) -> Iterable[Touch]:
        yield Permits("fight-across")

    def check(self, scope: Scope) -> None:
        if self.fight_across[0] == self.fight_across[1]:
            scope.malformed(self.fight_across[1].span, "this is the same region", "name another")

    def phrase(self, words: "BoardingWords") -> Rich:
        start, end = self.fight_across
        return words.say("modifier.fight-across", it=words.subject_unit, start=start, end=end)


class Securable(Modifier):
    """Changes which units can secure some objective markers. With neither field, none can."""

    securable: tuple[MarkerName, ...] = Field(min_length=1, description="The markers.")
    only_by: AnySelector | None = Field(
        default=None,
        description="Of the units that the manoeuvre allows, those that can: `{unit: defender}`. "
        "A bare `{unit: any}` lets any unit.",
    )
    also_by: AnySelector | None = Field(
        default=None, description="Units that can, though the manoeuvre keeps it for others."
    )

    @property
    def is_for_any(self) -> bool:
        by = self.only_by
        return by is not None and meaning_of(by) == [OfSide("any")]

    @property
    def limits(self) -> bool:
        return not self.is_for_any and bool(self.only_by or not self.also_by)

    @property
    def newcomers(self) -> Selector | None:
        return self.only_by if self.is_for_any else self.also_by

    def touches(self) -> Iterable[Touch]:
        if self.limits:
            yield LimitsSecuring(self.securable, self.only_by)
        if self.newcomers:
            yield Permits("secure")

    def check(self, scope: Scope) -> None:
        for field in ("only_by", "also_by"):
            if (units := getattr(self, field)) and units.type != "unit":
                problem = "only a unit secures a marker"
                scope.malformed(self.at(field), problem, "write it like `{unit: defender}`")

    def phrase(self, words: "BoardingWords") -> Rich:
        it = words.things(self.securable)
        clauses = []
        if self.limits:
            by = self.only_by.described(words, 2) if isinstance(self.only_by, Filter) else None
            clauses.append(words.say("modifier.securable", it=it, by=by, who=words.holder))
        if self.newcomers:
            by = words.described(self.newcomers)
            clauses.append(words.say("modifier.securable-by", it=it, by=by, who=words.holder))
        return words.series(clauses)
