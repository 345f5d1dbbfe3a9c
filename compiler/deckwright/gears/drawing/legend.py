"""The keys to a tile's marks and to a schematic's, drawn by the code that draws those."""

from collections.abc import Iterable, Sequence

from deckwright.core.rich import Rich, rich
from deckwright.core.scene import Group, Label, Rect, Scene, Shape, Style
from deckwright.core.words import Words
from deckwright.gears.board.grid import EAST, NORTH, SOUTH, Edge
from deckwright.gears.drawing import features, ground, palette
from deckwright.gears.drawing.frame import SQUARE, Axes
from deckwright.gears.drawing.icons import Icons
from deckwright.gears.drawing.labels import stacked
from deckwright.gears.drawing.levels import BLOCK

_HEIGHT = 23.0
_SCALE = 0.36

_Entry = tuple[Rich, Iterable[Shape]]  # its words, and a sample as large as a square


def legend(words: Words, *, in_one_row: bool = False) -> Scene:
    entries = [(words.say(f"gears.tile.key.{key}"), one) for key, one in _samples().items()]
    return _key(entries, words.say("gears.tile.key"), in_one_row)


def schematic_legend(
    equipment: Iterable[str], icons: Icons, words: Words, *, in_one_row: bool = False
) -> Scene:
    """With those sorts of equipment."""
    centre = SQUARE / 2, SQUARE / 2

    def on_a_block(text: Rich) -> list[Shape]:
        return [Rect(0, 0, SQUARE, SQUARE, BLOCK, 2), Label(centre, text, 15, palette.INK)]

    entries: list[_Entry] = [
        (words.say("gears.map.key.tile"), on_a_block(rich("1A", bold=True))),
        (words.say("gears.token.door"), [Label(centre, icons.text("door"), 20, palette.INK)]),
    ]
    for sort in equipment:
        entries.append((words.say(f"gears.map.key.{sort}"), on_a_block(icons.text(sort))))
    return _key(entries, words.say("gears.map.key"), in_one_row)


def _key(entries: Sequence[_Entry], description: Rich, in_one_row: bool) -> Scene:
    across, width = (len(entries), 22.5) if in_one_row else (min(len(entries), 4), 30.0)
    shapes: list[Shape] = []
    for index, (name, sample) in enumerate(entries):
        x, y = (index % across + 0.5) * width, index // across * _HEIGHT
        shapes.append(Group(tuple(sample), offset=(x - SQUARE * _SCALE / 2, y + 1), scale=_SCALE))
        shapes += stacked((x, y + 18.2), name, 3.0, width - 1)
    rows = -(-len(entries) // across)
    return Scene(
        width=across * width, height=rows * _HEIGHT, shapes=tuple(shapes), description=description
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
