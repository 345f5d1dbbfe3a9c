"""One tile: at true size to play on, or plainer for a card or a map."""

from collections.abc import Iterator

from deckwright.core.rich import Rich, styled
from deckwright.core.scene import Group, Scene, Shape
from deckwright.gears.board.shapes import Shape as TileShape
from deckwright.gears.drawing import features, ground, palette
from deckwright.gears.drawing.frame import SQUARE, Frame
from deckwright.gears.drawing.labels import fitted


def tile_scene(shape: TileShape, name: Rich, description: Rich) -> Scene:
    """The tile to cut out along its edge."""
    frame = Frame(grid=shape.grid)
    shapes = (
        *plain_tile(frame, texture=shape.id),
        *features.letters(frame, 6),
        *features.space_names(frame, shape),
        *_name_plate(frame, name),
    )
    _, _, width, height = frame.bounds
    return Scene(width=width, height=height, shapes=shapes, description=description)


def thumbnail(shape: TileShape, size: float, description: Rich) -> Scene:
    """The tile without words, to know it by."""
    frame = Frame(grid=shape.grid)
    _, _, width, height = frame.bounds
    scale = size / max(width, height)
    shapes = (Group(tuple(plain_tile(frame)), scale=scale),)
    return Scene(width=width * scale, height=height * scale, shapes=shapes, description=description)


def plain_tile(frame: Frame, texture: str | None = None) -> Iterator[Shape]:
    """With `texture`, the floor is paved and strewn in a way that depends on that word."""
    yield from ground.floor(frame)
    if texture:
        yield from ground.texture(frame, texture)
    yield from ground.borders(frame)
    yield from features.features(frame)
    yield from ground.walls(frame, detailed=bool(texture))
    yield from ground.doorways(frame)


def _name_plate(frame: Frame, name: Rich) -> Iterator[Shape]:
    """The name goes on the longest stretch of the bottom or the top wall."""
    grid = frame.grid
    doorways = {*grid.entrance.edges, *grid.exit.edges}
    stretches = []
    for y, height in ((2 * grid.down, grid.down * SQUARE - ground.RIM / 2), (0, ground.RIM / 2)):
        start = 0
        for x in range(grid.across + 1):
            if x == grid.across or (2 * x + 1, y) in doorways:
                stretches.append((x - start, (x + start) / 2 * SQUARE, height))
                start = x + 1
    squares, middle, height = max(stretches, key=lambda stretch: stretch[0])
    if squares:
        width = squares * SQUARE - 2 * ground.RIM
        yield fitted((middle, height), styled(name, bold=True), 3.4, width, palette.PAPER)
