"""What it takes to set a table up: the bill, a checklist, and a page for each board."""

from collections.abc import Iterator
from dataclasses import replace

from deckwright.boarding.board.battlefield import Battlefield
from deckwright.boarding.board.grid import Box, Point
from deckwright.boarding.board.pieces import PILLAR_HALF, Piece, bill_of
from deckwright.boarding.board.terrain_kit import all_contents, code_of, sets_of
from deckwright.boarding.documents.layout import Layout
from deckwright.boarding.documents.mission import Mission
from deckwright.boarding.documents.terrain import TerrainPiece, TerrainSet
from deckwright.boarding.drawing.components import Component
from deckwright.boarding.drawing.legend import poster
from deckwright.boarding.drawing.map import Map, draw_map
from deckwright.boarding.drawing.places import printed_name, tags_of
from deckwright.boarding.drawing.terrain import piece_id, vertex_id
from deckwright.boarding.drawing.tokens import token_scenes
from deckwright.boarding.publish.terrain import components
from deckwright.core.blocks import Block, Checklist, ChecklistItem, Figure
from deckwright.core.context import Context
from deckwright.core.parts import Sheet
from deckwright.core.rich import Rich, joined
from deckwright.core.words import Words


def bill_components(
    bill: dict[str, int], layout: Layout, context: Context, words: Words
) -> list[Component]:
    """The parts of the whole table's bill, each with how many of it the box lacks."""
    stock = all_contents(sets_of(layout), context).stock
    named = zip(bill, _named(bill, layout, context, words), strict=True)
    return [replace(one, short=max(0, bill[code] - stock[code])) for code, one in named]


def _named(bill: dict[str, int], layout: Layout, context: Context, words: Words) -> list[Component]:
    contents = all_contents(sets_of(layout), context)
    listed = (context.get(placed.code, TerrainPiece) for placed in layout.pieces or ())
    contents.pieces |= {code_of(piece): piece for piece in listed}
    return components(bill, contents, words)


def what_it_takes(layout: Layout, battlefield: Battlefield, context: Context, words: Words) -> Rich:
    """A sentence on the boards and the terrain sets."""
    sets = [
        words.say("boarding.setup.set", count=count, set=words.link(context.get(ref, TerrainSet)))
        for ref, count in sets_of(layout).items()
    ]
    takes = words.say("boarding.setup.takes", boards=_boards(battlefield, words), sets=sets)
    return joined([takes, _stand_ins(battlefield, words)])


def _stand_ins(field: Battlefield, words: Words) -> Rich:
    """Halves are the only parts that a layout may lack and still be printed."""
    if PILLAR_HALF not in field.missing:
        return ()
    places = [_point(vertex, words) for vertex in field.bare_vertices]
    return words.say("boarding.shortage.pillars", short=field.missing[PILLAR_HALF], places=places)


def checklist(figure: str, drawn: Map, words: Words) -> Checklist:
    return Checklist(id="set-up", figure=figure, steps=tuple(_steps(drawn, words)))


def set_up_sheet(
    mission: Mission, drawn: Map, layout: Layout, context: Context, words: Words
) -> Sheet:
    """A large page for each board, then the markers at their true size."""
    field = drawn.battlefield
    blocks: list[Block] = []
    for index, board in enumerate(field.grid.boards):
        pieces = [one for one in field.pieces if field.grid.board_at(one.start) == index]
        ends = [end for end in field.wall_ends if field.grid.board_at(end) == index]
        bill = _named(bill_of(pieces, ends), layout, context, words)
        part = draw_map(field, words, replace(drawn.options, window=_window(board, field)))
        heading = words.say("boarding.setup.board", number=index + 1, of=len(field.grid.boards))
        scene = poster(part, bill, words)
        blocks.append(Figure(id=f"board-{index + 1}", scene=scene, title=heading, fit="page"))
    states = [words.text(text) for text in mission.states.values()]
    for number, scene in enumerate(token_scenes(drawn, states, words), 1):
        heading = words.say("boarding.setup.tokens")
        blocks.append(Figure(id=f"tokens-{number}", scene=scene, title=heading, fit="true-size"))
    return Sheet(
        id=f"{mission.id}-set-up",
        design="boarding",
        title=words.title(mission),
        subtitle=words.say("boarding.setup.title"),
        blocks=tuple(blocks),
        landscape=True,
    )


def _window(board: Box, field: Battlefield) -> Box:
    """A board, and enough beyond it to show a marker on the seam whole."""
    window = board.grown(0.7)
    for marker in field.markers:
        disc = Box.around(marker.centre, 2 * marker.radius, 2 * marker.radius).grown(1)
        if board.holds(marker.centre):
            window = Box(*map(min, window[:2], disc[:2]), *map(max, window[2:], disc[2:]))
    return window


def _boards(field: Battlefield, words: Words) -> Rich:
    grid = field.grid
    shape = "one" if len(grid.boards) == 1 else "pair" if (grid.across, grid.down) == (1, 2) else ""
    return words.say(
        "boarding.setup.boards",
        shape=shape,
        count=len(grid.boards),
        across=grid.across,
        down=grid.down,
        apart=grid.apart,
    )


def _steps(drawn: Map, words: Words) -> Iterator[ChecklistItem]:
    field = drawn.battlefield
    yield ChecklistItem(
        words.say("boarding.setup.lay-boards", boards=_boards(field, words)), ("boards",)
    )
    for piece in sorted(
        field.pieces, key=lambda one: (field.grid.board_at(one.start), min(one.edges))
    ):
        own_pillars = (piece.start, piece.end) if piece.type.pillared else ()
        yield ChecklistItem(
            _piece_step(piece, field, words), (piece_id(piece), *map(vertex_id, own_pillars))
        )
    if loose := {vertex: halves for vertex, halves in field.pillars.items() if halves}:
        text = words.say("boarding.setup.pillars", halves=sum(loose.values()))
        yield ChecklistItem(joined([text, _stand_ins(field, words)]), tuple(map(vertex_id, loose)))
    if field.wall_ends:
        places = [_point(end, words) for end in field.wall_ends]
        text = words.say("boarding.setup.wall-ends", places=places)
        yield ChecklistItem(text, tuple(map(vertex_id, field.wall_ends)))
    if field.named_walls:
        places = [_point(wall.edge.middle, words) for wall in field.named_walls]
        lights = tuple(piece_id(field.walls[wall.edge]) for wall in field.named_walls)
        yield ChecklistItem(words.say("boarding.setup.breaches", places=places), lights)
    tags = tags_of(field)
    for marker in field.markers:
        text = words.say(
            "boarding.setup.marker",
            tag=tags[marker.name],
            name=printed_name(marker, words),
            place=_point(marker.at, words),
        )
        yield ChecklistItem(text, (f"marker-{marker.name}",))
    for side in dict.fromkeys(entry.side for entry in drawn.options.entries):
        own = [entry for entry in drawn.options.entries if entry.side == side]
        count = len({zone for entry in own for zone in entry.region.zones})
        text = words.say("boarding.setup.entry-zones", side=side, count=count)
        yield ChecklistItem(text, tuple(entry.id for entry in own))


def _piece_step(piece: Piece, field: Battlefield, words: Words) -> Rich:
    is_lopsided = piece.type.hatchways != piece.type.hatchways[::-1]
    return words.say(
        "boarding.setup.piece",
        code=piece.code,
        start=_point(piece.start, words),
        end=_point(piece.end, words),
        hatchways=[_point(edge.middle, words) for edge in piece.hatchways if is_lopsided],
        open=not field.open_edges.isdisjoint(piece.edges),
    )


def _point(point: Point, words: Words) -> Rich:
    return words.say("boarding.setup.point", x=point[0], y=point[1])
