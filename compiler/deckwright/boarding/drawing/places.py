"""Draws and names a battlefield's regions, entry zones, markers and named hatchways."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, count, cycle, product

from deckwright.boarding.board.battlefield import Battlefield, Marker, Named, NamedEdge, Region
from deckwright.boarding.board.grid import Box, Point, Ring
from deckwright.boarding.drawing import palette, symbols
from deckwright.boarding.drawing.lettering import Lettering, Room, wrapped
from deckwright.boarding.drawing.terrain import beside
from deckwright.core.located import Span
from deckwright.core.rich import Rich, capitalised, joined, plain, rich, styled
from deckwright.core.scene import Group, Label, Line, Shape, Style, written_at
from deckwright.core.words import Words

_INSET = 7.0
_NESTING = 4.5  # how much further in the outline of each overlapping region lies
_LONGEST_TAG = 2
_LONGEST_NAME = 80  # characters; a longer name is left to the legend
_LONGEST_ARROW = 150.0
_MOST_ZONES_TRIED = 8
_WIDTHS = (260.0, 170.0, 80.0)


@dataclass(frozen=True)
class Entry:
    """A region whose squares are one side's entry zones."""

    side: str
    region: Region
    only: str | None = None  # `deployment` or `reserves`
    underdog: bool = False
    span: Span | None = field(default=None, compare=False, repr=False)  # in the mission

    @property
    def id(self) -> str:
        """Of its group in a scene."""
        return f"entry-{self.side}-{self.region.name}"

    @property
    def look(self) -> tuple[str, str | None, bool]:
        return self.side, self.only, self.underdog

    @property
    def is_limited(self) -> bool:
        return bool(self.only or self.underdog)


def tags_of(battlefield: Battlefield) -> dict[str, str]:
    """A letter or two for each named thing: its own name if that is short enough."""
    tags = {name: name.upper() for name in battlefield.named if len(name) <= _LONGEST_TAG}
    for name in battlefield.named:
        if name not in tags:
            initial = name[0].upper()
            choices = (initial + (str(number) if number > 1 else "") for number in count(1))
            tags[name] = next(tag for tag in choices if tag not in tags.values())
    return tags


def printed_name(thing: Named, words: Words) -> Rich:
    """As rules print it; nothing for a thing that they call by its tag."""
    if thing.title:
        return capitalised(words.text(thing.title))
    return rich(thing.name) if len(thing.name) > _LONGEST_TAG else ()


def side_letter(side: str, words: Words) -> str:
    return plain(words.say("boarding.map.side-letter", side=side))


def looks_of(
    regions: Sequence[Region], closed_off: Collection[str], links: Collection[tuple[Region, Region]]
) -> dict[str, palette.Look]:
    """Linked regions look alike."""
    fresh = cycle(palette.REGION_LOOKS)
    looks: dict[str, palette.Look] = {}
    for region in regions:
        linked = (other.name for pair in links if region in pair for other in pair)
        shared = next((looks[name] for name in linked if name in looks), None)
        looks[region.name] = (
            palette.CLOSED_OFF if region.name in closed_off else shared or next(fresh)
        )
    return looks


class Places:
    """`tagged` gathers the things whose names found no room, and so go by their tags."""

    def __init__(self, battlefield: Battlefield, words: Words, room: Room) -> None:
        self.battlefield = battlefield
        self.words = words
        self.room = room
        self.tags = tags_of(battlefield)
        self.tagged: set[str] = set()
        self._entry_zones: set[Box] = set()

    def regions(self, looks: dict[str, palette.Look]) -> Iterator[tuple[Group, Group]]:
        """Each region's floor and its labels."""
        depths: dict[Region, int] = {}
        for region in (region for region in self.battlefield.regions if region.name in looks):
            beneath = {depth for other, depth in depths.items() if other.zones & region.zones}
            depths[region] = min(next(depth for depth in count() if depth not in beneath), 4)
            zones = self.battlefield.boxes(region)
            spans = self.battlefield.spans_by_box(region)
            floor: list[Shape] = []
            labels: list[Shape] = []
            for (outline, *holes), own in _parts(tuple(zones), _INSET + _NESTING * depths[region]):
                patch = symbols.region(outline, tuple(holes), looks[region.name])
                floor += written_at(spans.get(own[0]), patch)
                labels += self._name_region(region, own, looks[region.name].colour)
            yield (
                Group(tuple(floor), id=f"region-{region.name}", span=region.span),
                Group(tuple(labels), span=region.span),
            )

    def entry_zones(self, entry: Entry, *, named: bool) -> tuple[Group, Group]:
        """The floor of some entry zones, and their signs: `named`, if others look the same.

        A square stands for its place in the layout, and a sign for the mission's line.
        """
        floor: list[Shape] = []
        signs: list[Shape] = []
        letter = side_letter(entry.side, self.words)
        note = joined(
            [
                self.words.say("boarding.map.entry-note", only=entry.only, underdog=entry.underdog),
                rich(self.tags[entry.region.name] if named else "", bold=True),
            ]
        )
        lettering = Lettering(wrapped(note, 14, 70), 14, palette.SIDE_COLOURS[entry.side])
        spans = self.battlefield.spans_by_box(entry.region)
        for zone in self.battlefield.boxes(entry.region):
            square = symbols.entry_zone(zone.grown(-_INSET), entry.side, limited=entry.is_limited)
            floor += written_at(spans.get(zone), square)
            if not self.room.shows(zone.centre):
                continue
            centres = _spread([zone], symbols.EMBLEM, symbols.EMBLEM)
            if centre := self.room.claim(symbols.EMBLEM, symbols.EMBLEM, centres):
                signs += symbols.emblem(centre, entry.side, letter, hollow=entry.is_limited)
            if note:
                x, y = centre or zone.centre
                below = x, y + (symbols.EMBLEM + lettering.height) / 2 + 0.5
                elsewhere = _spread([zone], lettering.width, lettering.height)
                is_inside = zone.grown(-_INSET - lettering.height / 2).holds(below)
                signs += lettering.place(self.room, chain([below] * is_inside, elsewhere))
            self._entry_zones.add(zone)
        return Group(tuple(floor), id=entry.id, span=entry.span), Group(
            tuple(signs), span=entry.span
        )

    def link(self, start: Region, end: Region, colour: str) -> Iterator[Shape]:
        """An arrow between linked regions that face each other. A longer one would be clutter."""
        first, second = (_bounds(self.battlefield.boxes(region)) for region in (start, end))
        shared = Box(*map(max, first[:2], second[:2]), *map(min, first[2:], second[2:]))
        gap = -min(shared.width, shared.height)
        if 0 < gap <= _LONGEST_ARROW and max(shared.width, shared.height) > 0:
            (x, y), down = shared.centre, shared.height < 0
            reach = math.copysign(gap / 2 + _INSET - 1, second[down] - first[down])
            tail, head = (
                (x, y + step) if down else (x + step, y) for step in (-0.7 * reach, reach)
            )
            self.room.take(Box.around((x, y), *((16, gap) if down else (gap, 16))))
            yield Line((tail, head), Style(stroke=colour, width=4.5), arrow=True)

    def marker(self, marker: Marker) -> Group:
        shapes = symbols.marker(marker.centre, marker.radius, self.tags[marker.name])
        return Group(tuple(shapes), id=f"marker-{marker.name}", span=marker.span)

    def name_marker(self, marker: Marker) -> tuple[Label, ...]:
        x, y = marker.centre
        for lettering in self._letterings(marker, palette.NOTE_SIZE, palette.INK):
            dx = marker.radius + 1 + lettering.width / 2
            dy = marker.radius + 1 + lettering.height / 2
            centres = ((x, y + dy), (x, y - dy), (x + dx, y), (x - dx, y))
            if labels := lettering.place(self.room, centres):
                return labels
        if self.room.shows(marker.centre):
            self.tagged.add(marker.name)
        return ()

    def name_edge(self, named: NamedEdge, colour: str) -> tuple[Label, ...]:
        sizes = self.battlefield.grid.sizes
        wall = self.battlefield.along(named.edge, sizes.zone, symbols.DOOR_FRAME)
        if not self.room.shows(wall.centre):
            return ()
        for lettering in self._with_tag(named, palette.NOTE_SIZE, colour):
            centres = beside(wall, lettering, self.room, down=named.edge.down)
            if labels := lettering.place(self.room, centres):
                return labels
        return ()

    def _name_region(self, region: Region, zones: list[Box], colour: str) -> tuple[Label, ...]:
        zones = [zone for zone in zones if self.room.shows(zone.centre)]
        zones = [zone for zone in zones if zone not in self._entry_zones] or zones
        for lettering in self._with_tag(region, palette.NAME_SIZE, colour) if zones else ():
            centres = _spread(zones, lettering.width, lettering.height)
            if labels := lettering.place(self.room, centres):
                return labels
        return ()

    def _letterings(self, thing: Named, size: float, colour: str) -> Iterator[Lettering]:
        """A thing's name on one line, then on more, then smaller."""
        name = printed_name(thing, self.words)
        name = styled(name, bold=isinstance(thing, Region), italic=not isinstance(thing, Region))
        if 0 < len(plain(name)) <= _LONGEST_NAME:
            sizes = dict.fromkeys((size, palette.NOTE_SIZE, 13.5))
            shapes = ((wrapped(name, one, width), one) for one, width in product(sizes, _WIDTHS))
            for lines, one in dict.fromkeys(shapes):
                if len(lines) <= 3:
                    yield Lettering(lines, one, colour, palette.FLOOR)

    def _with_tag(self, thing: Named, size: float, colour: str) -> Iterator[Lettering]:
        yield from self._letterings(thing, size, colour)
        self.tagged.add(thing.name)
        tag = rich(self.tags[thing.name], bold=True, italic=True)
        for factor in (1.6, 1, 0.7):
            yield Lettering((tag,), factor * size, colour, palette.FLOOR)


@lru_cache(maxsize=256)  # each of a mission's maps asks, in each language
def _parts(zones: tuple[Box, ...], inset: float) -> list[tuple[list[Ring], list[Box]]]:
    """Each piece of a region that hangs together: its outline and its holes, and its zones."""
    from shapely import Polygon, box, get_parts, union_all

    whole = union_all([box(*zone.grown(0.01)) for zone in zones])
    inner = whole.buffer(-inset, join_style="mitre").simplify(0.001)
    found = []
    for part in sorted(get_parts(inner), key=lambda part: part.bounds):
        if isinstance(part, Polygon) and not part.is_empty:
            rings = (part.exterior, *part.interiors)
            outlines = [tuple((x, y) for x, y in ring.coords[:-1]) for ring in rings]
            found.append((outlines, [zone for zone in zones if part.intersects(box(*zone))]))
    return found


def _bounds(boxes: Sequence[Box]) -> Box:
    left, top, right, bottom = zip(*boxes, strict=True)
    return Box(min(left), min(top), max(right), max(bottom))


def _spread(zones: Sequence[Box], width: float, height: float) -> Iterator[Point]:
    """Places for a label within some zones, from their middle outwards."""
    bounds = _bounds(zones)
    is_rectangle = math.isclose(bounds.width * bounds.height, len(zones) * zones[0].width ** 2)
    dx, dy = width / 2 + _INSET - 2, height / 2 + _INSET - 2
    for x, y in _from_the_middle(tuple(zones)):
        if bounds.holds((x - dx, y - dy)) and bounds.holds((x + dx, y + dy)):
            rim = product((x - dx, x, x + dx), (y - dy, y + dy))
            if is_rectangle or all(any(zone.holds(point) for zone in zones) for point in rim):
                yield x, y


@lru_cache(maxsize=512)
def _from_the_middle(zones: tuple[Box, ...]) -> list[Point]:
    middle = tuple(sum(zone.centre[axis] for zone in zones) / len(zones) for axis in (0, 1))
    nearest = sorted(zones, key=lambda zone: round(math.dist(zone.centre, middle), 3))
    points: set[Point] = set()
    for zone in nearest[:_MOST_ZONES_TRIED]:
        across = [round(zone.left + zone.width * step / 12, 3) for step in range(13)]
        down = [round(zone.top + zone.height * step / 12, 3) for step in range(13)]
        points.update(product(across, down))
    return sorted(points, key=lambda at: (round(math.dist(at, middle), 3), -at[1], at[0]))
