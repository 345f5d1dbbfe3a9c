"""Tests on the figures, the map and the turn."""

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from deckwright.core.rich import Rich
from deckwright.core.rules.terms import Bound
from deckwright.core.words import Noun
from deckwright.gears.documents.fields import MOST_PLAYERS, FigureName
from deckwright.gears.documents.location import PLAYER_COUNTS
from deckwright.gears.vocabulary import needs
from deckwright.gears.vocabulary.filters import CogFilter, EnemyFilter, Filter
from deckwright.gears.vocabulary.needs import Need, Test
from deckwright.gears.vocabulary.places import Distance, Place
from deckwright.gears.vocabulary.voice import Voice
from deckwright.gears.vocabulary.world import (
    Deed,
    DieFace,
    View,
)

if TYPE_CHECKING:
    from deckwright.core.rules.checking import Scope


def _there_is(voice: Voice, description: Filter, noun: Noun) -> Rich:
    subject, qualities = description.split(voice, noun)
    return voice.say("condition.some", noun=subject, qualities=qualities or [voice.say("in-play")])


class SomeCog(Test):
    """At least one COG fits: `{cog: {within: {range: 2, of: hunter}, seen_by: hunter}}`."""

    cog: CogFilter = Field(description="Its state, or a fuller description.")

    def need(self) -> Need:
        return needs.CogThatFits(needs.places_in(self))

    def holds(self, world: View, bound: Bound) -> bool:
        return bool(self.cog.found(world, bound))

    def phrase(self, voice: Voice) -> Rich:
        return _there_is(voice, self.cog, voice.noun("cog"))


class SomeEnemy(Test):
    """At least one enemy in play fits: `{enemy: stalker}`."""

    enemy: EnemyFilter = Field(description="Its type, or a fuller description.")

    def need_to_fail(self) -> Need:
        return needs.NoEnemyLeft(self.enemy.type, self.enemy)

    def holds(self, world: View, bound: Bound) -> bool:
        return bool(self.enemy.found(world, bound))

    def phrase(self, voice: Voice) -> Rich:
        return _there_is(voice, self.enemy, voice.enemy(self.enemy.type))


class EveryCog(Test):
    """Each standing COG fits one description or another:
    `{every_cog: [in-cover, {at_least: {range: 3, of: hunter}}]}`."""

    every_cog: tuple[Filter, ...] = Field(min_length=1, description="The descriptions.")

    def check(self, scope: "Scope") -> None:
        for description in self.every_cog:
            _check_is_a_quality(description, scope)

    def holds(self, world: View, bound: Bound) -> bool:
        return all(
            cog.bleeding or any(one.fits(world, bound, cog) for one in self.every_cog)
            for cog in world.cogs
        )

    def phrase(self, voice: Voice) -> Rich:
        noun = voice.noun("cog")
        ways = [voice.words.listed(one.qualities(voice, noun, True)) for one in self.every_cog]
        return voice.say("condition.every_cog", ways=ways)


class FigureIs(Test):
    """A named figure fits: `{figure: hunter, is: unwounded}`."""

    figure: FigureName = Field(description="The figure.")
    is_: Filter = Field(alias="is", description="Its state, or a fuller description.")

    def check(self, scope: "Scope") -> None:
        _check_is_a_quality(self.is_, scope)

    def holds(self, world: View, bound: Bound) -> bool:
        figure = bound[self.figure]
        return figure is not None and self.is_.fits(world, bound, figure)

    def phrase(self, voice: Voice) -> Rich:
        of_a_cog = self.figure not in voice.enemies
        qualities = self.is_.qualities(voice, voice.named(self.figure), of_a_cog)
        about = voice.about(self.figure)
        if of_a_cog and self.is_.health_at_most and len(qualities) == 1:
            return voice.say("condition.cards", cards=self.is_.health_at_most, **about)
        return voice.say("condition.figure", qualities=qualities, **about)


def _check_is_a_quality(description: Filter, scope: "Scope") -> None:
    given = {name for name, value in description if value not in (None, (), ("any",))}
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
