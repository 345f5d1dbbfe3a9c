"""Steps that put things on the map or take them off."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pydantic import Field

from deckwright.core.rich import Rich
from deckwright.core.rules.terms import Action, Bound
from deckwright.core.rules.touches import Touch
from deckwright.gears.documents.fields import Count, LocationRef, OneEnemy, for_players
from deckwright.gears.vocabulary import touches
from deckwright.gears.vocabulary.places import Place
from deckwright.gears.vocabulary.scopes import check_in_mission
from deckwright.gears.vocabulary.voice import Voice
from deckwright.gears.vocabulary.world import (
    World,
)

if TYPE_CHECKING:
    from deckwright.core.rules.checking import Scope


class Spawn(Action):
    """Puts enemies on the map: `{spawn: a, count: [1, 1, 2, 2], at: nearest-hole}`."""

    spawn: OneEnemy = Field(description="An enemy's id, or its letter.")
    count: Count = Field(default=(1,), description="How many: one number, or four by player count.")
    at_: Place = Field(alias="at", description="Where; on a whole tile, in its exit area.")

    def touches(self) -> Iterator[Touch]:
        yield touches.Spawns(self.at_, self.spawn, self.count)

    def run(self, world: World, bound: Bound) -> None:
        for area in self.at_.landing(world, bound):
            for _ in range(for_players(self.count, len(world.cogs))):
                world.spawn(self.spawn, area)

    def phrase(self, voice: Voice) -> Rich:
        enemies = voice.counted(self.count, voice.enemy(self.spawn))
        return voice.say("action.spawn", enemies=enemies, there=self.at_.landing_phrase(voice))


class PlaceHole(Action):
    """Opens an emergence hole. An area holds one at most."""

    place_hole: Place = Field(description="Where.")

    def touches(self) -> Iterator[Touch]:
        yield touches.OpensHole(self.place_hole)

    def run(self, world: World, bound: Bound) -> None:
        for area in self.place_hole.landing(world, bound):
            world.open_hole(area)

    def phrase(self, voice: Voice) -> Rich:
        return voice.say("action.place_hole", there=self.place_hole.landing_phrase(voice))


class SealHole(Action):
    """Seals the emergence holes in a place: `{seal_hole: target-area}`."""

    seal_hole: Place = Field(description="Where.")

    def touches(self) -> Iterator[Touch]:
        yield touches.SealsHoles(self.seal_hole)

    def run(self, world: World, bound: Bound) -> None:
        for area in self.seal_hole.areas(world, bound):
            world.seal_hole(area)

    def phrase(self, voice: Voice) -> Rich:
        if self.seal_hole.is_a_hole:
            return voice.say("action.seal_hole.named", hole=self.seal_hole)
        return voice.say("action.seal_hole", there=self.seal_hole.inside(voice))


class _OfAMission(Action):
    def check(self, scope: "Scope") -> None:
        check_in_mission(self, scope)


class PlaceTile(_OfAMission):
    """Adds a Location's tile at the map's exit, and spawns its figures."""

    place_tile: LocationRef = Field(description="The Location.")

    def touches(self) -> Iterator[Touch]:
        yield touches.PlacesTile(self.place_tile)

    def run(self, world: World, bound: Bound) -> None:
        world.place_tile(self.place_tile)


class PlaceTokens(_OfAMission):
    """Puts the mission's tokens on the map. A standing COG collects those in the area where it
    ends a move."""

    place_tokens: Count = Field(description="How many: one number, or four by player count.")
    at_: Place = Field(alias="at", description="Where.")

    def touches(self) -> Iterator[Touch]:
        yield touches.PlacesTokens(self.at_, self.place_tokens)

    def run(self, world: World, bound: Bound) -> None:
        for area in self.at_.landing(world, bound):
            world.place_tokens(area, for_players(self.place_tokens, len(world.cogs)))

    def phrase(self, voice: Voice) -> Rich:
        tokens = voice.counted(self.place_tokens, voice.mission_noun("token"))
        return voice.say("action.place_tokens", tokens=tokens, there=self.at_.landing_phrase(voice))


class GainTokens(Action):
    """The team collects some of the mission's tokens at once."""

    gain_tokens: int = Field(ge=1, le=99, description="How many.")

    def touches(self) -> Iterator[Touch]:
        yield touches.GainsTokens(self.gain_tokens)

    def run(self, world: World, bound: Bound) -> None:
        world.gain_tokens(self.gain_tokens)

    def phrase(self, voice: Voice) -> Rich:
        tokens = voice.counted((self.gain_tokens,), voice.mission_noun("token"))
        return voice.say("action.gain_tokens", tokens=tokens)


class PlaceEscort(_OfAMission):
    """Puts the mission's escort on the map. It may go along with any standing COG that leaves
    its area, unless an enemy is there."""

    place_escort: Place = Field(description="Where.")

    def touches(self) -> Iterator[Touch]:
        yield touches.PlacesEscort(self.place_escort)

    def run(self, world: World, bound: Bound) -> None:
        for area in self.place_escort.landing(world, bound)[:1]:
            world.place_escort(area)

    def phrase(self, voice: Voice) -> Rich:
        escort = voice.mission_noun("escort")
        there = self.place_escort.landing_phrase(voice)
        return voice.say("action.place_escort", escort=escort, there=there)
