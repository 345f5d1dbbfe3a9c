"""A title and a note above a map that is shown by itself."""

from dataclasses import replace

from deckwright.boarding.board.grid import Box
from deckwright.boarding.drawing import palette, symbols
from deckwright.boarding.drawing.lettering import wrapped
from deckwright.core.rich import Rich, styled
from deckwright.core.scene import Label, Scene, Shape, Style

_TITLE, _NOTE = 30.0, 19.0
_INDENT = 34.0


def headed(scene: Scene, title: Rich, note: Rich) -> Scene:
    width = scene.width - 2 * _INDENT
    lines = [(line, _TITLE) for line in wrapped(styled(title, bold=True), _TITLE, width)]
    lines += ((line, _NOTE) for line in wrapped(note, _NOTE, width))
    left, top = scene.origin
    height = sum(1.25 * size for _, size in lines) + _NOTE
    shapes: list[Shape] = [
        symbols.rect(
            Box(left, top - height, left + scene.width, top + 1), Style(fill=palette.PAPER)
        )
    ]
    y = top - height + _NOTE / 2
    for line, size in lines:
        shapes.append(Label((left + _INDENT, y + 0.6 * size), line, size, palette.INK, "start"))
        y += 1.25 * size
    return replace(
        scene,
        origin=(left, top - height),
        height=scene.height + height,
        shapes=(*shapes, *scene.shapes),
    )
