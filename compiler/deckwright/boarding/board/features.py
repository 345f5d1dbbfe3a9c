"""The battlefield's features, as the things that rules name."""

from collections.abc import Sequence
from typing import NamedTuple

from deckwright.boarding.board.battlefield import Battlefield, Hatchway, Marker
from deckwright.boarding.board.geometry.shapes import Disc, Shape, is_wholly_within, is_within
from deckwright.boarding.board.geometry.space import disc_of
from deckwright.boarding.board.grid import Box, written


class Feature(NamedTuple):
    """A region, marker, hatchway or wall, or a unit by its id. A hatchway with no name goes by its
    middle."""

    type: str
    id: str


class Table:
    """What never changes in a battle. A wall that can be breached is a closed hatchway here."""

    def __init__(self, battlefield: Battlefield) -> None:
        field = battlefield.with_breaches(wall.edge for wall in battlefield.named_walls)
        self.battlefield = field
        self.grid = field.grid
        self.markers: dict[Feature, Marker] = {Feature("marker", m.name): m for m in field.markers}
        self.regions = {Feature("region", region.name): region for region in field.regions}
        self._boxes = {feature: field.boxes(region) for feature, region in self.regions.items()}
        self.doors: dict[Feature, Hatchway] = {
            Feature("wall" if door.breach else "hatchway", door.name or written(door.middle)): door
            for door in field.hatchways
        }
        self.named = {
            feature.id: feature for feature in (*self.markers, *self.regions, *self.doors)
        }
        self.named |= {written(door.middle): feature for feature, door in self.doors.items()}
        self._in_reading_order = sorted(
            (*self.markers, *self.regions, *self.doors), key=self._place
        )

    def features(self, type_: str) -> list[Feature]:
        """In reading order, so that no name decides which one a die picks."""
        return [feature for feature in self._in_reading_order if feature.type == type_]

    def boxes(self, region: Feature) -> tuple[Box, ...]:
        return self._boxes[region]

    def shape(self, feature: Feature) -> Shape:
        """What a distance to a marker, a hatchway or a wall is measured to."""
        if feature in self.markers:
            return disc_of(self.markers[feature])
        return self.doors[feature].opening

    def is_in(self, bases: Sequence[Disc], region: Feature) -> bool:
        return any(is_within(base, self.boxes(region)) for base in bases)

    def is_wholly_in(self, bases: Sequence[Disc], boxes: tuple[Box, ...]) -> bool:
        return bool(bases) and all(is_wholly_within(base, boxes) for base in bases)

    def holds(self, region: Feature, marker: Feature) -> bool:
        return any(box.holds(self.markers[marker].centre) for box in self.boxes(region))

    def hatchways_of(self, region: Feature) -> list[Feature]:
        zones = self.regions[region].zones
        hatchways = self.features("hatchway")
        return [one for one in hatchways if not zones.isdisjoint(self.doors[one].edge.sides)]

    def _place(self, feature: Feature) -> list[tuple[float, ...]]:
        shapes = self.boxes(feature) if feature in self.regions else [self.shape(feature)]
        return [shape.centre[::-1] for shape in shapes]
