"""Draws the parts of the kit by themselves."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from deckwright.boarding.board.grid import Box, Sizes
from deckwright.boarding.board.pieces import PILLAR_HALF, PieceType
from deckwright.boarding.drawing import palette, symbols
from deckwright.boarding.drawing.lettering import Lettering, wrapped
from deckwright.core.rich import Rich, joined, rich
from deckwright.core.scene import Group, Label, Line, Scene, Shape, Style

Part = PieceType | str  # a wall, or the code of a small part

_CAPTION = 13.0
_COLUMNS = 2
_PADDING = 14.0


@dataclass(frozen=True)
class Component:
    part: Part
    name: Rich
    count: int | None = None
    short: int = 0  # how many of them the box lacks


def part_box(part: Part, sizes: Sizes) -> Box:
    """What a part covers, drawn about the origin."""
    if isinstance(part, PieceType):
        return Box.around((0, 0), part.length * sizes.zone + sizes.pillar, sizes.pillar)
    if part == PILLAR_HALF:
        return Box.around((0, 0), sizes.pillar / 2, sizes.pillar)
    return Box.around((0, 0), sizes.wall_end_along, sizes.wall_end_across)


def part_shapes(part: Part, sizes: Sizes) -> Iterator[Shape]:
    """A part from above, as it comes out of the box."""
    if not isinstance(part, PieceType):
        box = part_box(part, sizes)
        yield from _half_pillar(box, 1) if part == PILLAR_HALF else symbols.wall_end(box)
        return
    half = part.length * sizes.zone / 2
    for index, has_hatchway in enumerate(part.hatchways):
        middle = (index + 0.5) * sizes.zone - half
        wall = Box.around((middle, 0), sizes.zone + 0.2, sizes.wall)
        yield symbols.rect(wall, symbols.SOLID)
        if has_hatchway:
            yield from symbols.hatchway((middle, 0), sizes.opening, down=False, is_open=False)
    for side in (-1, 1) if part.pillared else ():
        centre = (side * (half - sizes.pillar / 4), 0.0)
        yield from _half_pillar(Box.around(centre, sizes.pillar / 2, sizes.pillar), side)


def _half_pillar(box: Box, cut_side: int) -> Iterator[Shape]:
    x = box.centre[0] + cut_side * 0.3 * box.width
    yield symbols.rect(box, symbols.SOLID, 1)
    face = Box.around((x, 0), 0.4 * box.width, 0.4 * box.height)
    yield symbols.rect(face, Style(fill=palette.PILLAR_FACE))


def components_scene(components: Sequence[Component], sizes: Sizes) -> Scene:
    """Each part over a ruler of zones, under its code and above its name."""
    width = max(250.0, *(part_box(one.part, sizes).width + 2 * _PADDING for one in components))
    columns = min(_COLUMNS, len(components))
    shapes: list[Shape] = []
    top = 0.0
    for start in range(0, len(components), columns):
        row = components[start : start + columns]
        captions = [
            Lettering(wrapped(one.name, _CAPTION, width - 2 * _PADDING), _CAPTION, palette.INK)
            for one in row
        ]
        height = 52 + sizes.pillar + max(caption.height for caption in captions) + _PADDING
        for column, (component, caption) in enumerate(zip(row, captions, strict=True)):
            cell = tuple(_cell(component, caption, sizes, width, height))
            shapes.append(Group(cell, offset=((column + 0.5) * width, top)))
        top += height
    paper = symbols.rect(Box(0, 0, columns * width, top), Style(fill=palette.PAPER))
    description = joined((joined([_code(one.part), one.name]) for one in components), ", ")
    return Scene(
        width=columns * width, height=top, shapes=(paper, *shapes), description=description
    )


def _cell(
    component: Component, caption: Lettering, sizes: Sizes, width: float, height: float
) -> Iterator[Shape]:
    card = Box(-width / 2, 0, width / 2, height).grown(-3)
    yield symbols.rect(card, Style(fill=palette.FLOOR, stroke=palette.GRID_LINE, width=0.8), 5)
    middle, part = 39 + sizes.pillar / 2, component.part
    if isinstance(part, PieceType):
        yield Label((card.left + 10, 19), _code(part), palette.CODE_SIZE, palette.INK, "start")
        reach = sizes.pillar / 2 + 5
        for step in range(part.length + 1):
            x = (step - part.length / 2) * sizes.zone
            yield Line(((x, middle - reach), (x, middle + reach)), Style(stroke=palette.GRID_LINE))
    if component.count is not None:
        yield Label(
            (card.right - 10, 19), rich(f"× {component.count}"), 16, palette.SOFT_INK, "end"
        )
    yield Group(tuple(part_shapes(part, sizes)), offset=(0.0, middle))
    yield from caption.at((0, 52 + sizes.pillar + caption.height / 2))


def _code(part: Part) -> Rich:
    return rich(part.code, bold=True) if isinstance(part, PieceType) else ()
