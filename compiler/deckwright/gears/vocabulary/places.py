"""Places on the map, and distances from a figure."""

from typing import TYPE_CHECKING, Self

from pydantic import Field, model_validator

from deckwright.core.fields import Word
from deckwright.core.rich import Rich
from deckwright.core.rules.terms import Bound, Term
from deckwright.gears.documents.fields import FigureName, LocationRef
from deckwright.gears.vocabulary.voice import Voice
from deckwright.gears.vocabulary.world import Figure, MapSpot, View

if TYPE_CHECKING:
    from deckwright.core.rules.checking import Scope


class Part(Term):
    """A piece of a term, such as a place, that is checked and worded with it."""

    role = "part"


class Place(Part):
    """An area or a tile: `exit`, `{of: hunter}`, `{location: pump-room, spot: equipment}`."""

    shorthand = "spot"

    spot: MapSpot | None = Field(
        default=None,
        description="Of the `location`, or else of the whole map. Holes are unsealed ones, and "
        "`target-area` is where the attack lands.",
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

    @model_validator(mode="after")
    def _is_one_place(self) -> Self:
        if not (self.spot or self.location or self.of):
            raise ValueError("a place needs `spot`, `location` or `of`")
        if self.area and (self.spot or not self.location):
            raise ValueError("`area` needs `location`, and takes the place of `spot`")
        if self.of and (self.location or self.spot not in (None, "nearest-hole")):
            raise ValueError("`of` stands alone, or with `spot: nearest-hole`")
        if self.spot == "equipment" and not self.location:
            raise ValueError("`equipment` needs the `location` that has it")
        if self.location and self.spot in ("nearest-hole", "target-area"):
            raise ValueError(f"`{self.spot}` takes no `location`")
        return self

    @property
    def is_a_tile(self) -> bool:
        return bool(self.location and not self.spot and not self.area)

    @property
    def is_a_hole(self) -> bool:
        return self.spot in ("nearest-hole", "each-hole")

    def check(self, scope: "Scope") -> None:
        if self.spot == "target-area" and not {*scope.timings} <= {"omen", "after-attack"}:
            repair = "use it under `omen`, or with `when: after-attack`"
            scope.malformed(self.at("spot"), "there is no attack here to have a target", repair)

    def areas(self, world: View, bound: Bound) -> tuple[int, ...]:
        """None at all while the tile is not on the table."""
        if self.spot == "target-area":
            return (world.attack.area,) if world.attack else ()
        if self.of and not bound[self.of]:
            return ()
        if self.spot == "nearest-hole":
            return world.nearest_hole(bound[self.of].area if self.of else world.active.area)
        if self.of:
            return (bound[self.of].area,)
        return world.areas(self.location, self.spot, self.area)

    def landing(self, world: View, bound: Bound) -> tuple[int, ...]:
        """Where things are put: on a whole tile, that is its exit area."""
        if self.is_a_tile:
            return world.areas(self.location, "exit", None)
        return self.areas(world, bound)

    def phrase(self, voice: Voice) -> Rich:
        spot = self.spot or ("figure" if self.of else "area" if self.area else "tile")
        key = f"place.{spot}.of-tile" if self.spot and self.location else f"place.{spot}"
        area = self.area and self.area.upper()
        about = voice.about(self.of)
        return voice.say(key, location=self.location, area=area, **about)

    def inside(self, voice: Voice) -> Rich:
        """With its preposition: "in the exit area", "on the Pump Room tile"."""
        preposition = "on" if self.is_a_tile else "at" if self.is_a_hole else "in"
        return voice.say(f"place.{preposition}", place=self)

    def landing_phrase(self, voice: Voice) -> Rich:
        place = self.model_copy(update={"spot": "exit"}) if self.is_a_tile else self
        return place.inside(voice)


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
        if origin is None:
            return 1
        if self.range is not None:
            return world.board.ranges[origin.area][area] - self.range
        return world.board.moves[origin.area][area] - (self.movement or 0)

    def phrase(self, voice: Voice, bound: str = "within") -> Rich:
        measure = "movement" if self.range is None else "range"
        about = voice.about(self.of)
        return voice.say(f"{bound}.{measure}", areas=self.range or self.movement or 0, **about)
