"""The key to a tile's marks, drawn by the code that draws tiles."""

from collections.abc import Iterable

from deckwright.core.scene import Group, Rect, Scene, Shape, Style
from deckwright.core.words import Words
from deckwright.gears.board.grid import EAST, NORTH, SOUTH, Edge
from deckwright.gears.drawing import features, ground, palette
from deckwright.gears.drawing.frame import SQUARE, Axes
from deckwright.gears.drawing.labels import stacked

_HEIGHT = 23.0
_SCALE = 0.36


def legend(words: Words, *, in_one_row: bool = False) -> Scene:
    samples = _samples()
    across, width, height = (len(samples), 22.5, _HEIGHT) if in_one_row else (4, 30.0, _HEIGHT)
    shapes: list[Shape] = []
    for index, (key, sample) in enumerate(samples.items()):
        x, y = (index % across + 0.5) * width, index // across * height
        shapes.append(Group(tuple(sample), offset=(x - SQUARE * _SCALE / 2, y + 1), scale=_SCALE))
        shapes += stacked((x, y + 18.2), words.say(f"gears.tile.key.{key}"), 3.0, width - 1)
    rows = -(-len(samples) // across)
    description = words.say("gears.tile.key")
    return Scene(
        width=across * width, height=rows * height, shapes=tuple(shapes), description=description
    )


def _samples() -> dict[str, Iterable[Shape]]:
    axes = Axes()
    middle, centre = Edge(1, 1), axes.centre((0, 0))
    floor = Rect(0, 0, SQUARE, SQUARE, Style(fill=palette.FLOORS[0]), 2)
    samples: dict[str, Iterable[Shape]] = {
        "doorways": [
            ground.entrance_arrow(axes, (1, 2), SOUTH),
            ground.exit_arrow(axes, (1, 0), NORTH),
        ],
        "border": ground.border(axes, middle),
        "wall": [Rect(SQUARE / 2 - 2, 0, 4, SQUARE, Style(fill=palette.WALL))],
        "elevation": [*ground.ledge(axes, middle), ground.ledge_arrow(axes, middle, EAST)],
        "cover": ground.sandbags(axes, middle),
        "cover-space": features.cover_space(axes, (0, 0), [NORTH]),
        "hole": features.hole(centre, 12),
        "equipment": features.crate(centre, 14),
    }
    return {key: [floor, *sample] for key, sample in samples.items()}
