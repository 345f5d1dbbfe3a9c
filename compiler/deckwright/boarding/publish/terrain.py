"""The pages of terrain sets and pieces, and the bill of parts that other pages share."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from deckwright.boarding.board.pieces import PieceType
from deckwright.boarding.board.terrain_kit import (
    STANDARD_SET,
    Contents,
    all_contents,
    code_of,
    type_of,
)
from deckwright.boarding.documents.terrain import TerrainPiece, TerrainSet
from deckwright.boarding.drawing.components import Component, Part, components_scene
from deckwright.core import parts
from deckwright.core.blocks import Block, Figure, Heading, Paragraph, Table
from deckwright.core.context import Context
from deckwright.core.rich import Rich, joined, rich
from deckwright.core.words import Words


def components(bill: Mapping[str, int], contents: Contents, words: Words) -> list[Component]:
    """The parts of a bill, with their names."""
    listed = []
    for code, count in bill.items():
        piece = contents.pieces.get(code)
        name = words.link(piece) if piece else rich(code)
        listed.append(Component(_part(piece) if piece else code, name, count))
    return listed


def bill_table(bill: Iterable[Component], words: Words) -> Table:
    return Table(
        header=tuple(words.say(f"boarding.terrain.{key}") for key in ("code", "piece", "count")),
        rows=tuple(
            (
                rich(one.part.code if isinstance(one.part, PieceType) else "", bold=True),
                words.say("boarding.shortage.line", line=one.name, short=one.short)
                if one.short
                else one.name,
                rich(words.number(one.count or 0)),
            )
            for one in bill
        ),
        align=("left", "left", "right"),
    )


def publish_set(terrain_set: TerrainSet, context: Context, words: Words) -> Iterator[parts.Part]:
    contents = all_contents({str(terrain_set.address): 1}, context)
    held = components(+contents.stock, contents, words)
    blocks: list[Block] = [Paragraph(words.text(terrain_set.text))] if terrain_set.text else []
    if held and contents.sizes:
        figure = Figure(
            id=str(terrain_set.id),
            scene=components_scene(held, contents.sizes),
            title=words.title(terrain_set),
            caption=words.say("boarding.terrain.caption"),
        )
        yield figure
        blocks += [replace(figure, title=()), bill_table(held, words)]
    if terrain_set.sizes:
        rows = tuple(
            (words.say(f"boarding.terrain.size.{name.replace('_', '-')}"), _mm(size, words))
            for name, size in terrain_set.sizes
        )
        header = words.say("boarding.terrain.measurement"), words.say("boarding.terrain.size")
        blocks += [
            Heading(words.say("boarding.terrain.sizes"), "sizes"),
            Table(header=header, rows=rows, align=("left", "right")),
        ]
    yield parts.Page(
        game="boarding",
        chapter="terrain",
        title=words.title(terrain_set),
        blocks=tuple(blocks),
        group=words.say("boarding.terrain.sets"),
    )


def publish_piece(piece: TerrainPiece, context: Context, words: Words) -> Iterator[parts.Part]:
    part, name = _part(piece), words.title(piece)
    sizes = all_contents({STANDARD_SET: 1}, context).sizes
    code, facts = "", words.text(piece.text)
    if isinstance(part, PieceType):
        code = part.code
        summary = words.say(
            "boarding.terrain.facts",
            length=part.length,
            hatchways=sum(part.hatchways),
            pillars=part.pillared,
        )
        facts = joined([summary, facts])
    blocks: list[Block] = [Paragraph(facts)] if facts else []
    if sizes:
        blocks.append(
            Figure(id=str(piece.id), scene=components_scene([Component(part, name)], sizes))
        )
    yield parts.Page(
        game="boarding",
        chapter="terrain",
        title=joined([rich(code), name], " · ") if piece.name else rich(code) or name,
        blocks=tuple(blocks),
        group=words.say("boarding.terrain.pieces"),
        order=1,
    )


def _part(piece: TerrainPiece) -> Part:
    return type_of(piece) or code_of(piece)


def _mm(size: float, words: Words) -> Rich:
    return words.say("boarding.terrain.millimetres", size=size)
