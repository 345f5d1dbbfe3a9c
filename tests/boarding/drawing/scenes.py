"""Measures the labels of a scene."""

from itertools import combinations

from deckwright.boarding.board.grid import Box
from deckwright.core.fonts import CAP_HEIGHT, rich_width
from deckwright.core.rich import plain
from deckwright.core.scene import Group, Label


def flattened(shapes, offset=(0, 0), scale=1):
    for shape in shapes:
        if isinstance(shape, Group):
            moved = offset[0] + scale * shape.offset[0], offset[1] + scale * shape.offset[1]
            yield from flattened(shape.shapes, moved, scale * shape.scale)
        else:
            yield shape, offset, scale


def label_boxes(scene):
    for label, (dx, dy), scale in flattened(scene.shapes):
        if isinstance(label, Label):
            width = scale * rich_width(label.text, label.size)
            shift = {"start": 0.5, "middle": 0, "end": -0.5}[label.anchor] * width
            centre = dx + scale * label.at[0] + shift, dy + scale * label.at[1]
            size = width, scale * CAP_HEIGHT * label.size
            yield plain(label.text), Box.around(centre, *(size[::-1] if label.angle else size))


def texts(scene):
    return [text for text, _ in label_boxes(scene)]


def overlapping_labels(scene):
    pairs = combinations(label_boxes(scene), 2)
    return [(first, second) for (first, one), (second, other) in pairs if one.overlaps(other)]


def cropped_labels(scene):
    left, top = scene.origin
    view = Box(left, top, left + scene.width, top + scene.height)
    return [
        text
        for text, box in label_boxes(scene)
        if not (view.holds(box[:2]) and view.holds(box[2:]))
    ]
