"""Places on the map, and distances from a figure."""

from typing import TYPE_CHECKING, Self

from pydantic import Field, model_validator

from deckwright.core.diagnostics import one_of
from deckwright.core.fields import Word
from deckwright.core.rich import Rich
from deckwright.core.rules.terms import Bound, Term
from deckwright.gears.documents.fields import FigureName, LocationRef
from deckwright.gears.vocabulary.voice import Voice
from deckwright.gears.vocabulary.world import Figure, MapSpot, View, World

if TYPE_CHECKING:
    from deckwright.core.rules.checking import Scope


_SEVERAL = ("nearest-hole", "each-hole", "one-hole", "empty-area")


class Part(Term):
    """A piece of a term, such as a place, that is checked and worded with it."""

    role = "part"


class Distance(Part):
    """So many areas from a figure, by range or by movement."""

    range: int | None = Field(default=None, ge=0, le=99, description="Areas, counted as range.")
    movement: int | None = Field(default=None, ge=0, le=99, description="Areas, counted as moves.")
    of: FigureName = Field(description="The figure to count from.")

    @model_validator(mode="after")
    def _is_counted_one_way(self) -> Self:
        if (self.range is None) == (self.movement is None):
            raise ValueError("a distance takes either `range` or `movement`")
        return self

    def excess(self, world: View, bound: Bound, area: int) -> int:
        """By how many areas `area` is further than this."""
        origin: Figure | None = bound[self.of]
        if not origin:
            return 1
        if self.range is not None:
            return world.board.ranges[origin.area][area] - self.range
        return world.board.moves[origin.area][area] - (self.movement or 0)

    def phrase(self, voice: Voice, bound: str = "within") -> Rich:
        measure = "movement" if self.range is None else "range"
        about = voice.about(self.of)
        return voice.say(f"{bound}.{measure}", areas=self.range or self.movement or 0, **about)


class Place(Part):
    """An area or a tile: `exit`, `{of: hunter}`, `{location: pump-room, spot: equipment}`."""

    shorthand = "spot"

    spot: MapSpot | None = Field(
        default=None,
        description="Of the `location`, or else of the whole map. Holes are unsealed ones, and "
        "`target-area` is where the attack lands. The players pick `one-hole` and `empty-area`.",
    )
    location: LocationRef | None = Field(
        default=None, description="A Location's tile: all of it, without `spot` or `area`."
    )
    area: Word | None = Field(default=None, description="An area of that tile, by its letter.")
    of: FigureName | None = Field(
        default=None,
        description="The figure whose area is meant; or, with `nearest-hole`, the figure to "
        "measure from instead of the active COG.",
    )
    within: Distance | None = Field(
        default=None, description="Only so near to a figure. Alone, it is every area that near."
    )

    @model_validator(mode="after")
    def _is_one_place(self) -> Self:
        if not (self.spot or self.location or self.of or self.within):
            raise ValueError("a place needs `spot`, `location`, `of` or `within`")
        if self.within and (self.location or self.of or self.spot not in (None, *_SEVERAL)):
            raise ValueError(f"`within` stands alone, or with the `spot` {one_of(_SEVERAL)}")
        if self.area and (self.spot or not self.location):
            raise ValueError("`area` needs `location`, and takes the place of `spot`")
        if self.of and (self.location or self.spot not in (None, "nearest-hole")):
            raise ValueError("`of` stands alone, or with `spot: nearest-hole`")
        if self.spot == "equipment" and not self.location:
            raise ValueError("`equipment` needs the `location` that has it")
        if self.location and self.spot in ("nearest-hole", "target-area", "anywhere"):
            raise ValueError(f"`{self.spot}` takes no `location`")
        return self

    @property
    def is_a_tile(self) -> bool:
        return bool(self.location and not self.spot and not self.area)

    @property
    def is_a_hole(self) -> bool:
        return self.spot in ("nearest-hole", "each-hole", "one-hole")

    @property
    def is_a_choice(self) -> bool:
        return self.spot in ("one-hole", "empty-area")

    @property
    def is_a_region(self) -> bool:
        """Whether it is too wide to put something in."""
        return self.spot == "anywhere" or bool(self.within and not self.spot)

    def check(self, scope: "Scope") -> None:
        if self.spot == "target-area" and not {*scope.timings} <= {"omen", "after-attack"}:
            repair = "use it under `omen`, or with `when: after-attack`"
            scope.malformed(self.at("spot"), "there is no attack here to have a target", repair)

    def check_takes_things(self, scope: "Scope") -> None:
        if self.is_a_region:
            repair = "add a `spot`, such as `one-hole` or `empty-area`"
            scope.malformed(self.at(), "this is many areas, so nothing can be put there", repair)

    def areas(self, world: View, bound: Bound) -> tuple[int, ...]:
        """None at all while the tile is not on the table; for a choice, all that may be picked."""
        if self.within:
            return self._areas_within(self.within, world, bound)
        if self.spot == "target-area":
            return (world.attack.area,) if world.attack else ()
        if self.of and not bound[self.of]:
            return ()
        if self.spot == "nearest-hole":
            return world.nearest_hole(bound[self.of].area if self.of else world.active.area)
        if self.of:
            return (bound[self.of].area,)
        return world.areas(self.location, self.spot, self.area)

    def _areas_within(self, near: Distance, world: View, bound: Bound) -> tuple[int, ...]:
        spot = "each-hole" if self.is_a_hole else self.spot or "anywhere"
        excess = {area: near.excess(world, bound, area) for area in world.areas(None, spot, None)}
        found = [area for area in excess if excess[area] <= 0]
        if self.spot == "nearest-hole":
            return tuple(sorted(found, key=lambda area: (excess[area], -area))[:1])
        return tuple(found)

    def picked(self, world: World, bound: Bound, *, friendly: bool) -> tuple[int, ...]:
        """Its areas, once the players have made any choice."""
        areas = self.areas(world, bound)
        return (world.pick_area(areas, friendly),) if areas and self.is_a_choice else areas

    def landing(self, world: World, bound: Bound, *, friendly: bool = False) -> tuple[int, ...]:
        """Where things are put: on a whole tile, that is its exit area."""
        if self.is_a_tile:
            return world.areas(self.location, "exit", None)
        return self.picked(world, bound, friendly=friendly)

    def phrase(self, voice: Voice) -> Rich:
        if self.within:
            return voice.say(f"place.{self.spot or 'area'}.within", near=self.within)
        spot = self.spot or ("figure" if self.of else "area" if self.area else "tile")
        key = f"place.{spot}.of-tile" if self.spot and self.location else f"place.{spot}"
        area = self.area and self.area.upper()
        about = voice.about(self.of)
        return voice.say(key, location=self.location, area=area, **about)

    def inside(self, voice: Voice) -> Rich:
        """With its preposition: "in the exit area", "on the Pump Room tile"."""
        if self.within and not self.spot:
            return self.within.phrase(voice)
        is_flat = self.is_a_tile or self.spot == "anywhere"
        return voice.say(
            f"place.{'on' if is_flat else 'at' if self.is_a_hole else 'in'}", place=self
        )

    def landing_phrase(self, voice: Voice) -> Rich:
        place = self.model_copy(update={"spot": "exit"}) if self.is_a_tile else self
        return place.inside(voice)
