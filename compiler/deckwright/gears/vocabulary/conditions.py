"""Tests on the figures, the map and the turn."""

from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from pydantic import Field

from deckwright.core.diagnostics import suggest
from deckwright.core.fields import Id
from deckwright.core.rich import Rich
from deckwright.core.rules.terms import Bound
from deckwright.core.words import Noun
from deckwright.gears.documents.fields import MOST_PLAYERS, FigureName
from deckwright.gears.documents.location import PLAYER_COUNTS
from deckwright.gears.vocabulary import needs
from deckwright.gears.vocabulary.filters import CogFilter, EnemyFilter, FigureFilter, Filter
from deckwright.gears.vocabulary.needs import Need, Test
from deckwright.gears.vocabulary.places import Distance, Place
from deckwright.gears.vocabulary.scopes import check_in_mission
from deckwright.gears.vocabulary.voice import Voice
from deckwright.gears.vocabulary.world import (
    NO_ENEMY,
    Deed,
    DieFace,
    Figure,
    View,
    cogs_for,
    give_name,
    last_enemy,
)

if TYPE_CHECKING:
    from deckwright.core.rules.checking import Scope

Preference = Literal["nearest", "most-wounded"]


class _Finder(Test):
    """A test that looks for a figure, and may name the one that it finds."""

    sort: ClassVar[str]

    @property
    def description(self) -> CogFilter | EnemyFilter:
        found: CogFilter | EnemyFilter = vars(self)[self.sort]
        return found

    def noun(self, voice: Voice) -> Noun:
        raise NotImplementedError

    def gives_names(self) -> dict[str, str]:
        return {name: self.sort} if (name := vars(self)["called"]) else {}

    def check(self, scope: "Scope") -> None:
        if self.gives_names() and not scope.timings:
            scope.malformed(self.at("called"), "no step follows this test", "remove `called`")
        elif vars(self)["prefer"] != "nearest" and not self.gives_names():
            scope.malformed(self.at("prefer"), "no figure is picked here", "add `called`")

    def holds(self, world: View, bound: Bound) -> bool:
        found = self.description.found(world, bound)
        if name := vars(self)["called"]:
            nobody = None if self.sort == "cog" else NO_ENEMY
            give_name(bound, name, self._picked(found, world, bound) or nobody, acts=False)
        return bool(found)

    def _picked(self, found: list[Figure], world: View, bound: Bound) -> Figure | None:
        """Ties go to the active COG, and then round the table."""
        near = self.description.within
        origin = (near and bound[near.of]) or last_enemy(bound) or world.active
        board, by_movement = world.board, near and near.range is None
        distances = (board.moves if by_movement else board.ranges)[origin.area]
        by_health = vars(self)["prefer"] == "most-wounded"
        return min(
            found,
            key=lambda one: (one.health * by_health, distances[one.area], one.id < world.active.id),
            default=None,
        )

    def phrase(self, voice: Voice) -> Rich:
        description, noun = self.description, self.noun(voice)
        subject, qualities = description.split(voice, noun)
        if not qualities and self.sort == "cog" and not description.other_than:
            subject, qualities = noun, description.qualities(voice, noun, True)
        clause = voice.say(
            "condition.some",
            noun=description.with_deeds(voice, subject),
            qualities=qualities or [voice.say("in-play")],
        )
        if not self.gives_names() or voice.negated:
            return clause
        return voice.say(f"picking.{vars(self)['prefer']}", clause=clause, noun=noun)


def _called() -> Id | None:
    field: Id | None = Field(default=None, description="A name for the one found, to use in `do`.")
    return field


def _prefer() -> Preference:
    field: Preference = Field(default="nearest", description="Which is named, if several fit.")
    return field


class SomeCog(_Finder):
    """At least one COG fits: `{cog: {within: {range: 2, of: hunter}}, called: prey}`."""

    sort = "cog"

    cog: CogFilter = Field(description="Its state, or a fuller description.")
    called: Id | None = _called()
    prefer: Preference = _prefer()

    def need(self) -> Need:
        return needs.CogThatFits(needs.places_in(self))

    def noun(self, voice: Voice) -> Noun:
        return voice.noun("cog")


class SomeEnemy(_Finder):
    """At least one enemy in play fits: `{enemy: stalker}`."""

    sort = "enemy"

    enemy: EnemyFilter = Field(description="Its type, or a fuller description.")
    called: Id | None = _called()
    prefer: Preference = _prefer()

    def need_to_fail(self) -> Need:
        return needs.NoEnemyLeft("any", self.enemy)

    def noun(self, voice: Voice) -> Noun:
        return voice.enemy(self.enemy.type)


class EveryCog(Test):
    """Each standing COG fits one description or another:
    `{every_cog: [in-cover, {at_least: {range: 3, of: hunter}}]}`."""

    every_cog: tuple[Filter, ...] = Field(min_length=1, description="The descriptions.")

    def check(self, scope: "Scope") -> None:
        for description in self.every_cog:
            _check_is_a_quality(description, scope)
            if description.has or description.has_not:
                problem, repair = "`every_cog` takes no `has`", "use `{not: {cog: {has_not: ...}}}`"
                scope.malformed(description.at(), problem, repair)

    def holds(self, world: View, bound: Bound) -> bool:
        return all(
            cog.bleeding or any(one.fits(world, bound, cog) for one in self.every_cog)
            for cog in cogs_for(world, bound)
        )

    def phrase(self, voice: Voice) -> Rich:
        noun = voice.noun("cog")
        ways = [voice.words.listed(one.qualities(voice, noun, True)) for one in self.every_cog]
        return voice.say("condition.every_cog", ways=ways)


class FigureIs(Test):
    """A named figure fits: `{figure: hunter, is: unwounded}`."""

    figure: FigureName = Field(description="The figure.")
    is_: FigureFilter = Field(alias="is", description="Its state, or a fuller description.")

    def check(self, scope: "Scope") -> None:
        _check_is_a_quality(self.is_, scope)
        given = _given(self.is_)
        if given & {"has", "has_not"} and len(given) > 1:
            problem = "`has` and `has_not` each need a test of their own here"
            scope.malformed(self.is_.at(), problem, "list two tests")

    def need(self) -> Need:
        if (types := self.is_.type) and _given(self.is_) == {"type"}:
            return needs.OfType(self.figure, types if isinstance(types, tuple) else (types,))
        return super().need()

    def holds(self, world: View, bound: Bound) -> bool:
        figure = bound[self.figure]
        return bool(figure) and self.is_.fits(world, bound, figure)

    def phrase(self, voice: Voice) -> Rich:
        of_a_cog = self.figure not in voice.enemies
        qualities = self.is_.qualities(voice, voice.named(self.figure), of_a_cog)
        about = voice.about(self.figure)
        if deeds := self.is_.deeds(voice, voice.named(self.figure), str(about["person"])):
            return voice.say("condition.deed", deeds=deeds, **about)
        if of_a_cog and self.is_.health_at_most and len(qualities) == 1:
            return voice.say("condition.cards", cards=self.is_.health_at_most, **about)
        return voice.say("condition.figure", qualities=qualities, **about)


def _given(description: Filter) -> set[str]:
    return {name for name, value in description if value not in (None, (), ("any",))} - {"since"}


def _check_is_a_quality(description: Filter, scope: "Scope") -> None:
    given = _given(description)
    if not given or "other_than" in given:
        problem = "this must say what state the figure is in, or where it is"
        scope.malformed(description.at(), problem, "leave out `any` and `other_than`")


class ThisTurn(Test):
    """A COG has moved, or attacked, since this turn began."""

    this_turn: Deed = Field(description="What has happened.")

    def holds(self, world: View, bound: Bound) -> bool:
        return world.has_happened_this_turn(self.this_turn)


class Hole(Test):
    """There is an unsealed emergence hole in a place: `{hole: {of: hunter}}`."""

    hole: Place = Field(description="The place.")

    def need_to_fail(self) -> Need:
        return needs.NoHoleLeft(self.hole)

    def holds(self, world: View, bound: Bound) -> bool:
        return any(area in world.holes for area in self.hole.areas(world, bound))

    def phrase(self, voice: Voice) -> Rich:
        return voice.say("condition.hole", there=self.hole.inside(voice))


class DroppedWeapon(Test):
    """A dropped weapon lies near a figure: `{dropped_weapon: {range: 2, of: hunter}}`."""

    dropped_weapon: Distance = Field(description="How near.")

    def holds(self, world: View, bound: Bound) -> bool:
        near = self.dropped_weapon
        return any(near.excess(world, bound, drop.area) <= 0 for drop in world.dropped)


class Players(Test):
    """The game has one of these player counts."""

    players: tuple[Annotated[int, Field(ge=1, le=MOST_PLAYERS)], ...] = Field(
        min_length=1, description="The counts."
    )

    def need(self) -> Need:
        return needs.PlayerCount(frozenset(self.players))

    def need_to_fail(self) -> Need:
        return needs.PlayerCount(frozenset(PLAYER_COUNTS).difference(self.players))

    def holds(self, world: View, bound: Bound) -> bool:
        return len(world.cogs) in self.players

    def phrase(self, voice: Voice) -> Rich:
        counts = sorted(set(self.players))
        return voice.say("condition.players", counts=counts, most=counts[-1])


class AtDifficulty(Test):
    """The mission is being played at one of these difficulties."""

    difficulty: tuple[Id, ...] = Field(min_length=1, description="Their ids.")

    def check(self, scope: "Scope") -> None:
        if check_in_mission(self, scope):
            ids = [one.id for one in scope.setting.mission.difficulties]
            for name in set(self.difficulty).difference(ids):
                repair = suggest(name, ids) or "list it under the mission's `difficulties`"
                scope.malformed(name.span, f"no difficulty is called `{name}`", repair)

    def holds(self, world: View, bound: Bound) -> bool:
        return world.difficulty in self.difficulty

    def phrase(self, voice: Voice) -> Rich:
        names = [voice.difficulty(name) for name in self.difficulty]
        return voice.say("condition.difficulty", names=names)


class Roll(Test):
    """One attack die, rolled now, shows this."""

    roll: DieFace = Field(description="What it must show.")

    def check(self, scope: "Scope") -> None:
        if not scope.timings:
            problem = "a die cannot be rolled continuously"
            scope.malformed(self.key_at("roll"), problem, "test it under `if`, with a `when`")

    def holds(self, world: View, bound: Bound) -> bool:
        return world.roll_die() == self.roll


class Overkill(Test):
    """The attack being made is an overkill attack."""

    timings = frozenset({"while", "omen", "after-attack", "after-kill"})
    reads_the_attack = True

    overkill: Literal[True] = Field(description="Write `overkill` alone.")

    def need(self) -> Need:
        return needs.OverkillAttack()

    def holds(self, world: View, bound: Bound) -> bool:
        return bool(world.attack and world.attack.overkill)
