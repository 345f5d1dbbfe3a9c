"""A position as a worked diagram: the map, the models, and the evidence for each answer."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import dist

from deckwright.boarding.board.battlefield import Region
from deckwright.boarding.board.geometry.moves import contact, point_along
from deckwright.boarding.board.geometry.shapes import INCH, Disc, bounds, corners_of, nearest_points
from deckwright.boarding.board.geometry.sight import View
from deckwright.boarding.board.geometry.space import DEEP_STRIKE_RANGE
from deckwright.boarding.board.grid import Box, Point, Ring
from deckwright.boarding.documents.mission import SIDES
from deckwright.boarding.drawing import marks, palette, shading
from deckwright.boarding.drawing.map import MapOptions, map_scene
from deckwright.boarding.situations.answers import Answer, shapes_of
from deckwright.boarding.situations.position import Position, Standing
from deckwright.core.rich import Rich
from deckwright.core.scene import Group, Polygon, Scene, Shape, Style
from deckwright.core.words import Words

_MARGIN = 36.0
_LEAST_WIDTH = 270.0
_ALONE, _PAIRED = 1.45, 1.05  # a panel's least width to height, where the table allows
_LETTERS_ACROSS = 22  # so that a tag can be read on a phone
_RANGES = (1, 2, 9)  # the distances at which a rule changes its answer


def figure_of(answer: Answer, words: Words) -> Rich:
    """The length that was measured, with more places where rounding would hide the outcome."""
    inches = answer.inches
    if inches is None or answer.obstruction:
        return ()
    telling = (places for places in (1, 2, 3) if round(inches, places) not in _RANGES)
    places = next(telling, 1)
    return words.say("boarding.diagram.inches", number=words.number(inches, places))


@dataclass(frozen=True)
class Panel:
    """One picture of a diagram."""

    position: Position
    answers: tuple[tuple[int | None, Answer], ...] = ()  # each with its number
    moves: tuple[tuple[Standing, tuple[Point, ...]], ...] = ()  # those that led here


def window_for(panels: Sequence[Panel]) -> Box:
    """What all the panels show: their models and evidence, with some of the map around."""
    table = panels[0].position.battlefield.grid.table
    points = [point for panel in panels for point in _points_of(panel)]
    if not points:
        return table
    box = bounds(points).grown(_MARGIN)
    shape = _PAIRED if len(panels) > 1 else _ALONE
    width = min(max(box.width, _LEAST_WIDTH, shape * box.height), table.width)
    height = min(max(box.height, width / 2), table.height)
    x = min(max(box.centre[0], table.left + width / 2), table.right - width / 2)
    y = min(max(box.centre[1], table.top + height / 2), table.bottom - height / 2)
    return Box.around((x, y), width, height)


def panel_scene(panel: Panel, window: Box, description: Rich, words: Words) -> Scene:
    position = panel.position
    room = marks.room_on(position.battlefield, window.grown(-2), (m.base for m in position.models))
    pen = marks.Pen(max(window.width, window.height) / _LETTERS_ACROSS, room)
    drawing = _Drawing(position, pen)
    for model, route in panel.moves:
        drawing.past_move(model, route)
    tags = [(drawing.evidence(answer), number, answer) for number, answer in panel.answers]
    over = [*_bases(position, drawing.shadows()), *drawing.over]
    for (line, colour), number, answer in tags:
        over += pen.tag(line, colour, figure_of(answer, words), number)
    options = MapOptions(
        open_edges=position.open_edges,
        window=window,
        codes=False,
        zones=any(isinstance(thing, Region) for _, one in panel.answers for thing in one.things),
        names=False,
        arrows=False,
        coordinates=False,
        under=tuple(drawing.under),
        over=tuple(over),
        description=description,
    )
    return map_scene(position.battlefield, words, options)


class _Drawing:
    def __init__(self, position: Position, pen: marks.Pen) -> None:
        self.under: list[Shape] = []
        self.over: list[Shape] = []
        self._position = position
        self._pen = pen
        self._views: dict[tuple[Disc, Disc], View] = {}
        self._kept_from: set[Standing] = set()

    def evidence(self, answer: Answer) -> tuple[Sequence[Point], str]:
        """Draws it, and gives the line that its tag points at, and its colour."""
        if answer.views:
            return self._sight(answer)
        first = answer.things[0]
        if answer.question.move and isinstance(first, Standing):
            return self._move(first, answer)
        if answer.question.deep_strike and isinstance(first, Standing):
            self._too_close(first)
        if not answer.line:
            ends = (shapes_of(thing, self._position)[0] for thing in (first, answer.things[-1]))
            line = nearest_points(*ends)
            if answer.value is not True:
                self._blocked(line, ())
            return line, marks.YES if answer.value is True else marks.NO
        colour = marks.MEASURE
        if isinstance(answer.value, bool):
            colour = marks.YES if answer.value else marks.NO
        self.over += self._pen.measure(answer.line, colour, dashed=answer.value is False)
        return answer.line, colour

    def past_move(self, model: Standing, route: Sequence[Point]) -> None:
        start = model.base._replace(centre=route[0])
        self.under += marks.ghost(start, model.side)
        to_edge = _shortened(route[::-1], model.base.radius)[::-1]
        self.over += self._pen.line(to_edge, palette.SIDE_COLOURS[model.side], arrow=True)

    def shadows(self) -> dict[Disc, list[Ring]]:
        """The hidden part of each base that one model sees, and sees only in part."""
        seen = [view for view in self._views.values() if view.is_visible]
        viewers = Counter(view.target for view in seen)
        return {
            view.target: shading.shadows(view)
            for view in seen
            if view.visibility == "partial" and viewers[view.target] == 1
        }

    def _sight(self, answer: Answer) -> tuple[Sequence[Point], str]:
        seen = [view for view in answer.views if view.is_visible]
        best = next((view for view in seen if view.visibility == "full"), (seen or answer.views)[0])
        for view in seen or [best]:
            if self._views.setdefault((view.viewer, view.target), view) is not view:
                continue
            if view.line is None:
                self._blocked(nearest_points(view.viewer, view.target), view.blockers)
                continue
            for ring in shading.beams(view):
                self.under.append(Polygon(ring, Style(fill=marks.LIGHT, opacity=0.55)))
            self.over += self._pen.line(_edge_to_edge(view.line, view), marks.YES, arrow=True)
        if best.line is None:
            return nearest_points(best.viewer, best.target), marks.NO
        return _edge_to_edge(best.line, best), marks.YES

    def _blocked(self, line: Sequence[Point], blockers: Sequence[Disc]) -> None:
        """A broken line, crossed where it first meets something."""
        obstacles: list[Box | Disc] = [*self._position.space.floor.near(bounds(line)), *blockers]
        stops = [stretch[0] for shape in obstacles for stretch in contact(line, 0.01, shape)]
        self.under += self._pen.line(line, marks.NO, dashed=True)
        self.over += self._pen.cross(point_along(line, min(stops, default=0.0)))

    def _move(self, model: Standing, answer: Answer) -> tuple[Sequence[Point], str]:
        stop = answer.obstruction
        end = model.base._replace(centre=stop.at if stop else answer.line[-1])
        colour = marks.NO if stop else marks.YES
        self.under += marks.ghost(end, model.side)
        self._pen.room.take(end.square)
        from_edge = _shortened(answer.line, model.base.radius)
        self.over += self._pen.line(from_edge, colour, dashed=bool(stop), arrow=True)
        if stop:
            self.over += self._pen.cross(nearest_points(end, stop.shape)[1])
        return answer.line, colour

    def _too_close(self, arrival: Standing) -> None:
        """Shades the floor that no part of an arriving base may touch."""
        enemies = {model for model in self._position.models if model.side != arrival.side}
        if enemies and not enemies <= self._kept_from:
            self._kept_from |= enemies
            colour = palette.SIDE_COLOURS[next(iter(enemies)).side]
            discs = [model.base for model in self._position.models if model in enemies]
            for ring in shading.surroundings(discs, DEEP_STRIKE_RANGE * INCH):
                self.under.append(Polygon(ring, Style(fill=colour, opacity=0.1)))
                self.under.append(Polygon(ring, Style(stroke=colour, width=1.2, dash=(6, 4))))


def _bases(position: Position, shadows: dict[Disc, list[Ring]]) -> Iterator[Shape]:
    """Where a side has squads to tell apart, every second unit has a ring."""
    for side in SIDES:
        models = [model for model in position.models if model.side == side]
        units = list(dict.fromkeys(model.unit for model in models))
        for model in models:
            ringed = len(units) < len(models) and units.index(model.unit) % 2 == 1
            hidden = shadows.get(model.base, ())
            yield Group(tuple(marks.base(model.base, model.id, side, ringed=ringed, hidden=hidden)))


def _shortened(route: Sequence[Point], by: float) -> Sequence[Point]:
    """A route that starts a little way along its first leg, if that is long enough."""
    return (point_along(route, by), *route[1:]) if dist(*route[:2]) > by else route


def _edge_to_edge(line: tuple[Point, Point], view: View) -> tuple[Point, Point]:
    """The part of a line between the two bases."""
    leaves = max((end for _, end in contact(line, 0.01, view.viewer)), default=0.0)
    enters = min((start for start, _ in contact(line, 0.01, view.target)), default=dist(*line))
    return point_along(line, leaves), point_along(line, max(enters, leaves))


def _points_of(panel: Panel) -> Iterator[Point]:
    shapes = [model.base for model in panel.position.models]
    for model, route in panel.moves:
        shapes += (model.base._replace(centre=point) for point in route)
    yield from (corner for shape in shapes for corner in corners_of(shape.square))
    for _, answer in panel.answers:
        yield from answer.line
        for thing in answer.things:
            for shape in shapes_of(thing, panel.position):
                yield from corners_of(shape.square if isinstance(shape, Disc) else shape)
