"""A battlefield as a map, true to scale."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from deckwright.boarding.board.battlefield import Battlefield, Region
from deckwright.boarding.board.grid import Box, Edge
from deckwright.boarding.drawing import palette, symbols, terrain
from deckwright.boarding.drawing.lettering import Room
from deckwright.boarding.drawing.places import Entry, Places, looks_of
from deckwright.core.rich import Rich
from deckwright.core.scene import Group, Label, Layer, Scene, Shape, Style, written_at
from deckwright.core.words import Words

CODES, ZONES = "codes", "zones"
_COORDINATES_WIDTH = 32.0
_BORDER = 3.0
_UNDER = "floor"


@dataclass(frozen=True, kw_only=True)
class MapOptions:
    """What a map shows besides the terrain. Shapes and boxes are in millimetres on the table."""

    open_edges: frozenset[Edge] | None = None  # by default, those that start open
    entries: tuple[Entry, ...] = ()
    closed_off: frozenset[str] = frozenset()  # regions that no one may enter
    links: tuple[tuple[Region, Region], ...] = ()  # from and to
    window: Box | None = None  # by default, the whole table
    codes: bool = True
    zones: bool = True  # regions and entry zones
    signs: bool = True  # in entry zones
    names: bool = True  # of markers, hatchways and walls
    coordinates: bool = True
    arrows: bool = True  # in open hatchways
    under: tuple[Shape, ...] = ()  # on the floor, below the terrain
    over: tuple[Shape, ...] = ()
    layers: tuple[Layer, ...] = ()  # those that `under` and `over` use
    description: Rich = ()


@dataclass(frozen=True)
class Map:
    """A drawn map, and what its legend must explain."""

    scene: Scene
    battlefield: Battlefield
    options: MapOptions
    looks: dict[str, palette.Look]
    tagged: frozenset[str]  # the things that go by their tags, for want of room for their names


def map_scene(battlefield: Battlefield, words: Words, options: MapOptions | None = None) -> Scene:
    return draw_map(battlefield, words, options or MapOptions()).scene


def draw_map(battlefield: Battlefield, words: Words, options: MapOptions) -> Map:
    battlefield = battlefield.with_breaches(wall.edge for wall in battlefield.named_walls)
    grid = battlefield.grid
    window = options.window or grid.table
    room = _room(battlefield, window, options)
    places = Places(battlefield, words, room)
    entries = options.entries if options.zones else ()
    entered = {entry.region.name for entry in entries}
    regions = [one for one in battlefield.regions if options.zones and one.name not in entered]
    looks = looks_of(regions, options.closed_off, options.links)

    # What is lettered first gets the best places.
    codes = [
        Group(
            terrain.code(piece, battlefield, room),
            id=terrain.piece_id(piece),
            span=battlefield.wall_spans.get(min(piece.edges)),
        )
        for piece in (battlefield.pieces if options.codes else ())
    ]
    alike = Counter(entry.look for entry in entries)
    zones = [places.entry_zones(entry, named=alike[entry.look] > 1) for entry in entries]
    zones = zones if options.signs else [(floor, Group(())) for floor, _ in zones]
    arrows = [
        shape
        for start, end in options.links
        if start.name in looks
        for shape in places.link(start, end, looks[start.name].colour)
    ]
    names = _names(battlefield, places) if options.names else []
    zones = [*places.regions(looks), *zones] if looks else zones

    open_edges = battlefield.open_edges if options.open_edges is None else options.open_edges
    markers = (one for one in battlefield.markers if window.grown(one.radius).holds(one.centre))
    inside = window.grown(-1)  # what merely touches the window is left out
    view = window.grown(_BORDER) if options.window is None else window
    shapes: list[Shape] = [
        Group(tuple(terrain.boards(grid, inside)), id="boards"),
        Group((*(floor for floor, _ in zones), *arrows), layer=ZONES),
        Group(options.under, id=_UNDER),
        *terrain.pieces(battlefield, open_edges, inside, arrows=options.arrows),
        Group(tuple(labels for _, labels in zones if labels.shapes), layer=ZONES),
        Group(tuple(code for code in codes if code.shapes), layer=CODES),
        *names,
        *map(places.marker, markers),
        *options.over,
    ]
    if options.coordinates:
        inner = view
        view = view._replace(left=view.left - _COORDINATES_WIDTH, top=view.top - _COORDINATES_WIDTH)
        shapes += _rulers(view, inner, list(terrain.coordinates(grid, window)))
    own_layers = {CODES: codes, ZONES: zones}
    layers = [
        Layer(id, words.say(f"boarding.map.layer.{id}")) for id in own_layers if own_layers[id]
    ]
    scene = Scene(
        width=view.width,
        height=view.height,
        origin=(view.left, view.top),
        shapes=(symbols.rect(view, Style(fill=palette.PAPER)), *shapes),
        layers=(*layers, *options.layers),
        description=options.description or _description(battlefield, words),
    )
    return Map(scene, battlefield, options, looks, frozenset(places.tagged))


def with_overlays(
    drawn: Map, layers: Iterable[Layer], under: Iterable[Shape], over: Iterable[Shape]
) -> Scene:
    """More layers on a map that is already lettered."""
    scene = drawn.scene
    shapes = (
        replace(shape, shapes=(*shape.shapes, *under))
        if isinstance(shape, Group) and shape.id == _UNDER
        else shape
        for shape in scene.shapes
    )
    return replace(scene, shapes=(*shapes, *over), layers=(*scene.layers, *layers))


def _room(battlefield: Battlefield, window: Box, options: MapOptions) -> Room:
    room = Room(window)
    for solid in battlefield.solids:
        room.take(solid.box)
    for hatchway in battlefield.hatchways:
        room.take(terrain.door_box(hatchway, battlefield))
    for marker in battlefield.markers:
        room.take(Box.around(marker.centre, 2 * marker.radius, 2 * marker.radius))
    for region in battlefield.regions if options.zones else ():
        for zone in battlefield.boxes(region):
            room.spare(zone)
    return room


def _names(battlefield: Battlefield, places: Places) -> list[Shape]:
    names: list[Shape] = []
    for hatchway in battlefield.named_hatchways:
        names += written_at(hatchway.span, places.name_edge(hatchway, palette.INK))
    for wall in battlefield.named_walls:
        names += written_at(wall.span, places.name_edge(wall, palette.BREACH))
    for marker in battlefield.markers:
        names += written_at(marker.span, places.name_marker(marker))
    return names


def _rulers(view: Box, inner: Box, numbers: list[Label]) -> list[Shape]:
    """The coordinates, on blank paper where a cropped map would run under them."""
    blank = Style(fill=palette.PAPER)
    left = symbols.rect(view.grown(2)._replace(right=inner.left), blank)
    top = symbols.rect(view.grown(2)._replace(bottom=inner.top), blank)
    return [
        Group((left, *(one for one in numbers if one.anchor == "end")), id="left-ruler"),
        Group((top, *(one for one in numbers if one.anchor != "end")), id="top-ruler"),
    ]


def _description(battlefield: Battlefield, words: Words) -> Rich:
    return words.say(
        "boarding.map.description",
        boards=len(battlefield.grid.boards),
        pieces=len(battlefield.pieces),
        hatchways=sum(not hatchway.breach for hatchway in battlefield.hatchways),
        markers=len(battlefield.markers),
    )
