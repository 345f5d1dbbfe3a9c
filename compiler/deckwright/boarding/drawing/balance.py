"""A balance report drawn over its mission's map, one layer for each finding."""

from collections.abc import Iterator

from deckwright.boarding.board.geometry.shapes import INCH, Disc
from deckwright.boarding.checks.balance.lanes import Lane
from deckwright.boarding.checks.balance.report import Report
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.mission import SIDES
from deckwright.boarding.drawing import marks, palette
from deckwright.core.rich import Rich
from deckwright.core.scene import Circle, Group, Layer, Polygon, Shape, Style
from deckwright.core.words import Words

MOST_CHOKEPOINTS = 6
_LETTERING = 24.0
_ON_THE_FLOOR = "deep-strike"


def overlays(
    report: Report, words: Words
) -> tuple[tuple[Layer, ...], tuple[Group, ...], tuple[Group, ...]]:
    """The layers, all hidden at first; what they draw under the terrain; and what over it."""
    # The sides' routes are compared together, so each tag keeps clear of both.
    pen = _pen(report)
    routes = {side: list(_routes(report, side, pen)) for side in SIDES}
    for side in SIDES:
        routes[side] += _arrivals(report, side, pen, words)
    drawn = {
        **{f"routes-{side}": shapes for side, shapes in routes.items()},
        "fire-lanes": _lanes(report, words),
        "entry-sight": _entry_sight(report),
        "chokepoints": _chokepoints(report),
        **{f"{_ON_THE_FLOOR}-{side}": _landing(report, side) for side in SIDES},
    }
    groups = [Group(tuple(shapes), layer=layer) for layer, shapes in drawn.items()]
    groups = [group for group in groups if group.shapes]
    under = tuple(group for group in groups if str(group.layer).startswith(_ON_THE_FLOOR))
    layers = tuple(
        Layer(str(group.layer), words.say(f"boarding.balance.layer.{group.layer}"), shown=False)
        for group in groups
    )
    return layers, under, tuple(group for group in groups if group not in under)


def inches(length: float, words: Words) -> Rich:
    return words.say("boarding.diagram.inches", number=words.number(length, 1))


def _pen(report: Report) -> marks.Pen:
    battlefield = report.ground.battlefield
    return marks.Pen(_LETTERING, marks.room_on(battlefield, battlefield.grid.table))


def _routes(report: Report, side: Side, pen: marks.Pen) -> Iterator[Shape]:
    colour, routes = palette.SIDE_COLOURS[side], report.survey.routes[side]
    legs = dict.fromkeys(leg for route in routes.values() for leg in route.legs if leg[0] != leg[1])
    # All the pale edges first, so that none cuts across a line where legs meet.
    for stroke in zip(*(pen.line(leg, colour) for leg in legs), strict=True):
        yield from stroke
    dot = Style(fill=colour, stroke=palette.PAPER, width=1.5)
    for start in dict.fromkeys(route.legs[0][0] for route in routes.values() if route.inches):
        yield Circle(start, 5, dot)


def _arrivals(report: Report, side: Side, pen: marks.Pen, words: Words) -> Iterator[Shape]:
    colour, routes = palette.SIDE_COLOURS[side], report.survey.routes[side]
    for marker in report.ground.battlefield.markers:
        if (route := routes.get(marker.name)) is None:
            continue
        text = words.say(
            "boarding.balance.tag", inches=inches(route.inches, words), round=route.round
        )
        yield from pen.tag([marker.centre], colour, text, radius=marker.radius)


def _lanes(report: Report, words: Words) -> Iterator[Shape]:
    pen = _pen(report)
    for lane in report.survey.lanes:
        yield from _lane(lane, pen, marks.MEASURE)
    for number, lane in enumerate(report.survey.lanes, 1):
        yield from pen.tag(lane.line, marks.MEASURE, inches(lane.inches, words), number)


def _entry_sight(report: Report) -> Iterator[Shape]:
    pen = _pen(report)
    for sight in report.survey.sights:
        yield from _lane(sight.lane, pen, marks.NO)


def _lane(lane: Lane, pen: marks.Pen, colour: str) -> list[Shape]:
    """Dashed if it takes a hatchway to be opened."""
    return pen.measure(lane.line, colour, dashed=bool(lane.doors))


def _chokepoints(report: Report) -> Iterator[Shape]:
    pen = _pen(report)
    centres = [point.gate.line.centre for point in report.survey.chokepoints[:MOST_CHOKEPOINTS]]
    rings = [Disc(centre, 1.25 * INCH) for centre in centres]
    for ring in rings:
        pen.room.take(ring.square)
        yield Circle(*ring, Style(fill=marks.NO, opacity=0.16))
        yield Circle(*ring, Style(stroke=marks.NO, width=3))
    for number, ring in enumerate(rings, 1):
        yield from pen.tag([ring.centre], marks.NO, (), number, radius=ring.radius)


def _landing(report: Report, side: Side) -> Iterator[Shape]:
    colour = palette.SIDE_COLOURS[side]
    texture = Style(
        fill=colour,
        pattern="hatch" if side == "attacker" else "backhatch",
        pattern_size=11,
        opacity=0.45,
    )
    for outline, *holes in report.survey.landings[side].areas:
        yield Polygon(outline, texture, tuple(holes))
        yield Polygon(outline, Style(stroke=colour, width=1.6), tuple(holes))
