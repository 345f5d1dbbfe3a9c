"""A drawn tile's figure, its page, and its sheet to print and play on."""

from dataclasses import replace

from deckwright.core.blocks import Figure, Heading, Paragraph, Table
from deckwright.core.context import Context
from deckwright.core.parts import Page, Part, Sheet
from deckwright.core.rich import Rich, joined, rich
from deckwright.core.words import Words
from deckwright.gears.board.board import Board
from deckwright.gears.board.placement import against
from deckwright.gears.board.shapes import Shape, shape_of
from deckwright.gears.documents.tile import Tile
from deckwright.gears.drawing.legend import legend
from deckwright.gears.drawing.tile import tile_scene
from deckwright.gears.publish.blank import DESIGN

_BENDS = ("straight", "left", "back", "right")


def publish(tile: Tile, context: Context, words: Words) -> list[Part]:
    if tile.plan is None:
        return []
    shape, figure = shape_of(tile, context), tile_figure(tile, context, words)
    blocks = (
        replace(figure, title=()),
        Figure(id=f"{tile.id}-key", scene=legend(words)),
        Heading(words.say("gears.tile.areas"), "areas"),
        _areas_table(shape, words),
        Paragraph(words.say("gears.tile.areas-key"), "note"),
    )
    page = Page(
        game="gears",
        chapter="terrain",
        title=words.title(tile),
        summary=figure.scene.description,
        group=words.say("gears.tile.tiles"),
        blocks=blocks,
    )
    cut_out = replace(figure, title=(), fit="true-size")
    return [
        figure,
        page,
        Sheet(id=str(tile.id), design=DESIGN, title=figure.title, blocks=(cut_out,)),
    ]


def tile_figure(tile: Tile, context: Context, words: Words) -> Figure:
    shape = shape_of(tile, context)
    name = joined([rich(tile.label), words.title(tile)], " · ")
    description = words.say(
        "gears.tile.description",
        areas=len(shape.letters),
        covers=len(shape.spaces),
        holes=len(shape.holes),
        bend=_BENDS[against(shape.grid.exit, shape.grid.entrance).turns],
    )
    return Figure(id=str(tile.id), scene=tile_scene(shape, name, description), title=name)


def _areas_table(shape: Shape, words: Words) -> Table:
    """What follows from the drawing, so that an author can see that it was read as meant."""
    board = Board().with_level([shape])

    def names(areas: list[int]) -> Rich:
        return rich(", ".join(shape.letters[area].upper() for area in areas) or "–")

    rows = []
    for area in board.areas:
        others = [other for other in board.areas if other != area]
        near = [other for other in others if board.ranges[area][other] == 1]
        seen = [other for other in others if board.sight(area, None, other, None)]
        rows.append((names([area]), names([*board.steps[area]]), names(near), names(seen)))
    keys = ("area", "moves-to", "range-1", "sees")
    return Table(header=tuple(words.say(f"gears.tile.{key}") for key in keys), rows=tuple(rows))
