"""Drawings on paper: scaled to their column or page, or at true size over several pages."""

import math
from itertools import product
from typing import NamedTuple

from deckwright.core.blocks import Figure
from deckwright.core.rich import styled
from deckwright.core.scene import Scene
from deckwright.output.pdf.line_counts import POINT
from deckwright.output.pdf.sheets.prose import Prose
from deckwright.output.pdf.typesetter import Data
from deckwright.output.tracing import lettering_of

_TILE_MARGIN, _TILE_CAPTION = 10.0, 12.0
_ROOM_FOR_WORDS = 22.0  # above and below a drawing at true size


class Room(NamedTuple):
    """In millimetres."""

    width: float
    height: float  # of the page's text

    def narrowed(self, by: float) -> "Room":
        return Room(max(1.0, self.width - by), self.height)


def scaled_figure(figure: Figure, room: Room, prose: Prose) -> Data:
    picture = drawing(figure.scene, room.width, room.height, prose)
    is_narrow = picture["size"][0] < 0.99 * room.width
    return _framed(figure, room, prose) | picture | {"centred": is_narrow}


def page_figure(figure: Figure, room: Room, prose: Prose) -> Data:
    return scaled_figure(figure, room, prose) | {"type": "page-figure", "centred": False}


def drawing(scene: Scene, width: float, height: float, prose: Prose) -> Data:
    prose.problems += prose.setter.missing_in(scene, prose.span)
    label_size = lettering_of(scene).size
    natural = prose.label_size * POINT / label_size if label_size else 1.0
    scale = min(width / scene.width, height / scene.height, natural)
    size = (scene.width * scale, scene.height * scale)
    return {"file": prose.setter.drawing(scene), "size": size}


def fits_at_true_size(figure: Figure, room: Room) -> bool:
    return figure.scene.width <= room.width and figure.scene.height <= room.height - _ROOM_FOR_WORDS


def true_size_figure(figure: Figure, room: Room, prose: Prose) -> Data:
    return scaled_figure(figure, room, prose) | {
        "size": (figure.scene.width, figure.scene.height),
        "centred": True,
        "ruler": prose.text(prose.setter.words.say("print.true-size"), room.width, 0.8),
    }


def tiled_figure(figure: Figure, room: Room, paper: tuple[float, float], prose: Prose) -> Data:
    """In equal parts, on paper turned whichever way needs fewer sheets."""
    scene = figure.scene

    def parts(page: tuple[float, float]) -> tuple[int, int]:
        width, height = page[0] - 2 * _TILE_MARGIN, page[1] - 2 * _TILE_MARGIN - _TILE_CAPTION
        return math.ceil(scene.width / width), math.ceil(scene.height / height)

    page = min((paper, (paper[1], paper[0])), key=lambda one: math.prod(parts(one)))
    columns, rows = parts(page)
    width, height = scene.width / columns, scene.height / rows
    tiles = []
    for row, column in product(range(rows), range(columns)):
        place = {"row": row + 1, "rows": rows, "column": column + 1, "columns": columns}
        label = prose.setter.words.say("print.tile", **place) if rows * columns > 1 else ()
        tiles.append({"at": (column * width, row * height), "label": prose.text(label, 180, 0.8)})
    return true_size_figure(figure, room, prose) | {
        "type": "tiles",
        "page": page,
        "margin": _TILE_MARGIN,
        "tile": (width, height),
        "tiles": tiles,
    }


def _framed(figure: Figure, room: Room, prose: Prose) -> Data:
    return {
        "type": "figure",
        "title": prose.text(styled(figure.title, bold=True), room.width),
        "caption": prose.text(figure.caption, room.width, 0.88),
        "description": "".join(run.text for run in figure.scene.description) or None,
        "ruler": None,
    }
