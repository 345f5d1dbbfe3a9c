"""A sheet that shows how far a printer shifts the back of a page."""

from deckwright.core.rich import rich
from deckwright.core.scene import Label, Line, Point, Scene, Shape, Style
from deckwright.output.options import PrintOptions
from deckwright.output.pdf.cards.imposition import Grid
from deckwright.output.pdf.typesetter import Typesetter

_REACH = 10  # of each scale, each way, in millimetres
_APART = 18.0  # from the middle of the page to each scale
_THIN, _THICK = Style(stroke="#000000", width=0.12), Style(stroke="#000000", width=0.3)


def calibration(grid: Grid, options: PrintOptions, setter: Typesetter) -> bytes:
    """The front has a cross through the middle of the page, and the back has two scales.

    The scales stay still whatever the offset, so the cross, seen through the paper, always shows
    the offset to use. The paper lies as the cards' does.
    """
    (width, height), (right, down) = grid.page, options.back_offset
    x, y = width / 2, height / 2
    cross = (Line(((x, y - 35), (x, y + 35)), _THICK), Line(((x - 35, y), (x + 35, y)), _THICK))
    ruler = [Line(((x - 50, y + 60), (x + 50, y + 60)), _THICK)]
    ruler += [Line(((end, y + 58), (end, y + 62)), _THICK) for end in (x - 50, x + 50)]
    say = setter.words.say
    note = Label((x, y + 66), say("print.calibration.ruler"), 3.5)
    scales = (*_scale((x, y - _APART), "X", right), *_scale((x - _APART, y), "Y", down))
    flags = f"--backs\xa0{options.backs} --back-offset\xa0X,Y"
    steps = [
        say(f"print.calibration.{step}", edge=options.backs, flag=flags)
        for step in ("print", "look", "read", "build")
    ]
    front: tuple[Shape, ...] = (*cross, *ruler, note)
    data = {
        "page": grid.page,
        "title": setter.runs(say("print.calibration.title")),
        "steps": [setter.runs(step) for step in steps],
        "sides": [
            setter.drawing(Scene(width=width, height=height, shapes=shapes))
            for shapes in (front, scales)
        ],
    }
    return setter.pdf("calibration", data)


def _scale(middle: Point, name: str, offset: float) -> list[Shape]:
    """A mark for each half millimetre; one on the other side shows the offset in use."""

    def at(along: float, out: float) -> Point:
        x, y = middle
        return (x + along, y - out) if name == "X" else (x - out, y + along)

    shapes: list[Shape] = [Label(at(0, 15), rich(name, bold=True), 5)]
    for half in range(-2 * _REACH, 2 * _REACH + 1):
        length = 5 if half % 10 == 0 else 3.2 if half % 2 == 0 else 1.6
        shapes.append(Line((at(half / 2, 0), at(half / 2, length)), _THIN))
        if half % 10 == 0:
            shapes.append(Label(at(half / 2, 8.5), rich(str(half // 2)), 2.8))
    return [*shapes, Line((at(offset, -1), at(offset, -5)), _THICK)]
