"""Steps that put things on the map or take them off."""

from collections.abc import Iterator
from itertools import cycle, islice
from typing import TYPE_CHECKING, Self

from pydantic import Field, model_validator

from deckwright.core.fields import Id
from deckwright.core.rich import Rich
from deckwright.core.rules.terms import Action, Bound
from deckwright.core.rules.touches import Touch
from deckwright.core.words import Noun
from deckwright.gears.documents.fields import Count, FigureName, LocationRef, OneEnemy, for_players
from deckwright.gears.vocabulary import touches
from deckwright.gears.vocabulary.places import Place
from deckwright.gears.vocabulary.scopes import check_in_mission
from deckwright.gears.vocabulary.voice import Voice
from deckwright.gears.vocabulary.world import NO_ENEMY, World, give_name

if TYPE_CHECKING:
    from deckwright.core.rules.checking import Scope


class _Puts(Action):
    def check(self, scope: "Scope") -> None:
        for touch in self.touches():
            if isinstance(touch, touches.Puts):
                touch.place.check_takes_things(scope)


class Spawn(_Puts):
    """Puts enemies on the map: `{spawn: a, count: [1, 1, 2, 2], at: nearest-hole}`."""

    spawn: OneEnemy = Field(description="An enemy's id, or its letter.")
    count: Count = Field(default=(1,), description="How many: one number, or four by player count.")
    at_: Place = Field(alias="at", description="Where; on a whole tile, in its exit area.")
    spread: bool = Field(
        default=False,
        description="Shares `count` out: one to `each-hole` in turn, from the nearest to the "
        "active COG; or each to an `empty-area` of its own.",
    )
    called: Id | None = Field(
        default=None, description="A name for the one figure spawned, which takes the next steps."
    )

    @model_validator(mode="after")
    def _fits_its_place(self) -> Self:
        if self.spread and self.at_.spot not in ("each-hole", "empty-area"):
            raise ValueError("`spread` needs the place `each-hole` or `empty-area`")
        if self.called and (max(self.count) > 1 or self.at_.spot == "each-hole"):
            raise ValueError("`called` names one figure; for several, select `has: spawned`")
        return self

    def gives_names(self) -> dict[str, str]:
        return {self.called: "enemy"} if self.called else {}

    def check(self, scope: "Scope") -> None:
        super().check(scope)
        if self.called and scope.setting.sort in ("order", "location") and not scope.nested:
            problem = "each action of this card stands alone, so none can name a figure"
            scope.malformed(self.at("called"), problem, "put both steps under one `do`")

    def noun(self, voice: Voice) -> Noun:
        return voice.enemy(self.spawn)

    def touches(self) -> Iterator[Touch]:
        yield touches.Spawns(self.at_, self.spawn, self.count)

    def run(self, world: World, bound: Bound) -> None:
        spawned = None
        for area in self._areas(world, bound, for_players(self.count, len(world.cogs))):
            spawned = world.spawn(self.spawn, area)
        if self.called:
            give_name(bound, self.called, spawned or NO_ENEMY, acts=True)

    def _areas(self, world: World, bound: Bound, count: int) -> Iterator[int]:
        """One for each figure."""
        if not self.spread:
            areas = self.at_.landing(world, bound) if count else ()
            yield from (area for area in areas for _ in range(count))
        elif self.at_.is_a_choice:
            for _ in range(count):
                yield from self.at_.landing(world, bound)
        else:
            moves, active = world.board.moves, world.active.area
            holes = sorted(self.at_.areas(world, bound), key=lambda at: (moves[at][active], -at))
            yield from islice(cycle(holes), count)

    def phrase(self, voice: Voice) -> Rich:
        enemies = voice.counted(self.count, self.noun(voice))
        there = self.at_.landing_phrase(voice)
        key = f"action.spawn.spread.{self.at_.spot}" if self.spread else "action.spawn"
        return voice.say(key, enemies=enemies, there=there)


class PlaceFigure(_Puts):
    """Stands a figure somewhere else, out of cover. That is not a move."""

    place_figure: FigureName = Field(description="The figure.")
    at_: Place = Field(alias="at", description="Where.")

    def touches(self) -> Iterator[Touch]:
        yield touches.PlacesFigure(self.at_, self.place_figure)

    def run(self, world: World, bound: Bound) -> None:
        if (figure := bound[self.place_figure]) and figure.in_play:
            for area in self.at_.landing(world, bound, friendly=figure.is_cog)[:1]:
                world.put(figure, area)

    def subject(self, voice: Voice) -> str | None:
        return self.place_figure

    def phrase(self, voice: Voice) -> Rich:
        about = voice.about(self.place_figure)
        return voice.say("action.place_figure", there=self.at_.landing_phrase(voice), **about)


class PlaceHole(_Puts):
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
        for area in self.seal_hole.picked(world, bound, friendly=True):
            world.seal_hole(area)

    def phrase(self, voice: Voice) -> Rich:
        if self.seal_hole.is_a_hole:
            return voice.say("action.seal_hole.named", hole=self.seal_hole)
        return voice.say("action.seal_hole", there=self.seal_hole.inside(voice))


class RemoveWeapons(Action):
    """Takes the dropped weapons of a place off the map: `{remove_weapons: anywhere}`."""

    remove_weapons: Place = Field(description="Where.")

    def touches(self) -> Iterator[Touch]:
        yield touches.RemovesWeapons(self.remove_weapons)

    def run(self, world: World, bound: Bound) -> None:
        for area in self.remove_weapons.picked(world, bound, friendly=False):
            world.remove_weapons(area)

    def phrase(self, voice: Voice) -> Rich:
        return voice.say("action.remove_weapons", there=self.remove_weapons.inside(voice))


class RefreshEquipment(Action):
    """Lets the spent equipment of a place be used again: `{refresh_equipment: anywhere}`."""

    refresh_equipment: Place = Field(description="Where.")

    def touches(self) -> Iterator[Touch]:
        yield touches.RefreshesEquipment(self.refresh_equipment)

    def run(self, world: World, bound: Bound) -> None:
        for area in self.refresh_equipment.picked(world, bound, friendly=True):
            world.refresh_equipment(area)

    def phrase(self, voice: Voice) -> Rich:
        return voice.say("action.refresh_equipment", there=self.refresh_equipment.inside(voice))


class _OfAMission(_Puts):
    def check(self, scope: "Scope") -> None:
        super().check(scope)
        check_in_mission(self, scope)


class PlaceTile(_OfAMission):
    """Adds a Location's tile at the map's exit, and spawns its figures."""

    place_tile: LocationRef = Field(description="The Location.")
    spawns: bool = Field(default=True, description="`false` places it without its figures.")

    def touches(self) -> Iterator[Touch]:
        yield touches.PlacesTile(self.place_tile, self.spawns)

    def run(self, world: World, bound: Bound) -> None:
        world.place_tile(self.place_tile, self.spawns)


class PlaceTokens(_OfAMission):
    """Puts the mission's tokens on the map. A standing COG collects those in the area where it
    ends a move."""

    place_tokens: Count = Field(description="How many: one number, or four by player count.")
    at_: Place = Field(alias="at", description="Where.")

    def touches(self) -> Iterator[Touch]:
        yield touches.PlacesTokens(self.at_, self.place_tokens)

    def run(self, world: World, bound: Bound) -> None:
        for area in self.at_.landing(world, bound, friendly=True):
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
    or passes its area, unless an enemy is there."""

    place_escort: Place = Field(description="Where.")

    def touches(self) -> Iterator[Touch]:
        yield touches.PlacesEscort(self.place_escort)

    def run(self, world: World, bound: Bound) -> None:
        for area in self.place_escort.landing(world, bound, friendly=True)[:1]:
            world.place_escort(area)

    def phrase(self, voice: Voice) -> Rich:
        escort = voice.mission_noun("escort")
        there = self.place_escort.landing_phrase(voice)
        return voice.say("action.place_escort", escort=escort, there=there)
