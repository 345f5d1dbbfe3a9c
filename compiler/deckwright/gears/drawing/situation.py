"""A played situation as one picture: where figures went, who saw whom, and what was counted."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from deckwright.core.rich import Rich, rich
from deckwright.core.scene import Circle, Group, Label, Line, Point, Scene, Shape, Style, cross
from deckwright.gears.board.board import Board, Sight
from deckwright.gears.drawing import features, palette
from deckwright.gears.drawing.floor_plan import FloorPlan, Segment, Stand, towards
from deckwright.gears.drawing.frame import around
from deckwright.gears.drawing.icons import Icons
from deckwright.gears.drawing.labels import fitted
from deckwright.gears.drawing.tile import plain_tile
from deckwright.gears.situations.answers import Answer
from deckwright.gears.situations.outcomes import Played, Standing

Spot = tuple[int, int | None]  # an area, and perhaps a cover space

_SCALE = 0.6
_RADIUS, _CROWDED_RADIUS = 9.5, 7.0
# More would hide the board. The words below the picture say everything.
_MOST_LINES, _MOST_COUNTS = 4, 2
_SIGHT_QUESTIONS = ("sight", "cover", "dice")


class Diagram:
    """`marks` names the sorts of mark that `scene` drew, for its caption."""

    def __init__(self, played: Played, board: Board, icons: Icons) -> None:
        self._played = played
        self._board = board
        self._icons = icons
        self.marks: dict[str, None] = {}
        self._history = _histories(played)
        wanted = dict.fromkeys(
            (figure.id, figure.area, figure.cover)
            for states in self._history.values()
            for figure in (states[0], states[-1])
        )
        dropped = dict.fromkeys((*played.start.dropped, *played.end.dropped))
        opened = dict.fromkeys(area for area in played.end.holes if area not in board.holes)
        loose = [area for _, area, cover in wanted if cover is None]
        self._plan = FloorPlan(board, Counter([*loose, *dropped, *opened]))
        self._stands = {key: self._plan.stand(*key[1:]) for key in wanted}
        self._dropped = [self._plan.stand(area, None) for area in dropped]
        self._opened = [self._plan.stand(area, None) for area in opened]
        self._bare: dict[Spot, Stand] = {}

    def scene(self, description: Rich) -> Scene:
        shapes = (*self._tiles(), *self._tokens(), *self._counts(), *self._moves())
        shapes += (*self._lines(), *self._ghosts(), *self._figures())
        left, top, right, bottom = (_SCALE * side for side in around(self._plan.frames))
        return Scene(
            width=right - left,
            height=bottom - top,
            origin=(left, top),
            shapes=(Group(shapes, scale=_SCALE),),
            description=description,
        )

    def _tiles(self) -> Iterator[Shape]:
        places = [stand.place for stand in (*self._stands.values(), *self._dropped, *self._opened)]
        for index, laid in enumerate(self._board.tiles):
            frame = self._plan.frames[index]
            yield from plain_tile(frame)
            yield from features.area_names(frame, {one for tile, one in places if tile == index})
            yield from features.space_names(frame, laid.shape, as_written=True)

    def _tokens(self) -> Iterator[Shape]:
        for frame, laid in zip(self._plan.frames, self._board.tiles, strict=True):
            for square in frame.grid.holes:
                if laid.areas[laid.shape.area_at(square)] not in self._played.end.holes:
                    self.marks["sealed"] = None
                    at, radius = features.place_of(frame, square, "hole")
                    yield from _cross(at, 0.6 * radius, palette.WAY)
        for stand in self._opened:
            yield from features.hole(stand.at, _radius(stand))
        for stand in self._dropped:
            self.marks["dropped"] = None
            yield Circle(stand.at, 7, Style(fill=palette.PAPER, stroke=palette.INK, width=0.6))
            yield Label(stand.at, self._icons.text("weapon"), 9)

    def _answers(self, *verbs: str) -> list[Answer]:
        """The questions about two places."""
        claims = (claim for outcome in self._played.outcomes for claim in outcome.claims)
        asked = (*self._played.answers, *claims)
        return [one for one in asked if one.question.verb in verbs and len(one.ends) == 2]

    def _counts(self) -> Iterator[Shape]:
        for index, answer in enumerate(self._answers("range", "movement")[:_MOST_COUNTS]):
            walking = answer.question.verb == "movement"
            one, other = self._ends(answer)
            route = self._plan.route(one, other, walking=walking)
            if len(route) < 2:
                continue
            self.marks[answer.question.verb] = None
            colour, shift = palette.WAY if walking else palette.LEDGE, 8.0 * index - 4
            route = [tuple((x + shift, y + shift) for x, y in stretch) for stretch in route]
            points = (one.at, *[point for stretch in route for point in stretch[1:]][:-1], other.at)
            style = Style(stroke=colour, width=1.5, dash=() if walking else (0.1, 3), rounded=True)
            yield from _haloed(points, style)
            for count, stretch in enumerate(route[1:], 1):
                yield Circle(stretch[0], 4.4, Style(fill=colour, stroke=palette.PAPER, width=0.7))
                yield Label(stretch[0], rich(str(count), bold=True), 6.5, palette.PAPER)

    def _moves(self) -> Iterator[Shape]:
        for states in self._history.values():
            start, end = self._stand(states[0]), self._stand(states[-1])
            if start == end:
                continue
            self.marks["move"] = None
            colour = _colour(states[0])
            route = self._plan.route(start, end, walking=True)
            if points := [start.at, *(point for stretch in route for point in stretch[1:])][:-1]:
                points.append(towards(end.at, points[-1], _radius(end) + 1))
                yield from _haloed(tuple(points), Style(stroke=colour, width=1.7), arrow=True)

    def _ghosts(self) -> Iterator[Shape]:
        """Where the figures that moved started."""
        for first, *_, last in (states for states in self._history.values() if states[1:]):
            start, colour = self._stand(first), _colour(first)
            if start != self._stand(last):
                ring = Style(fill=palette.PAPER, stroke=colour, width=0.9, dash=(2, 1.5))
                yield Circle(start.at, _radius(start), ring)
                yield _name(first, start, colour)

    def _lines(self) -> Iterator[Shape]:
        pairs = [self._ends(answer) for answer in self._answers(*_SIGHT_QUESTIONS)]
        for blow in (blow for outcome in self._played.outcomes for blow in outcome.blows):
            one = self._stands.get((blow.attacker, *blow.attacker_at))
            other = self._stands.get((blow.victim, *blow.victim_at))
            pairs += [(one, other)] if one and other else []
        unique = {frozenset(pair): pair for pair in pairs if pair[0].area != pair[1].area}
        for pair in list(unique.values())[:_MOST_LINES]:
            yield from self._line(*pair)

    def _line(self, one: Stand, other: Stand) -> Iterator[Shape]:
        sight = self._board.sight(one.area, one.cover, other.area, other.cover)
        if not sight:
            self.marks["blocked"] = None
            style = Style(stroke=palette.LOCUST, width=1, dash=(3, 2))
            yield from _haloed((one.at, other.at), style)
            if wall := self._plan.first_wall((one.at, other.at)):
                yield from _cross(wall, 3.6, palette.LOCUST)
        elif line := self._plan.line_of_sight(one, other, past_cover=sight is Sight.SEEN):
            self.marks["sight"] = None
            yield from _haloed(line, Style(stroke=palette.INK, width=1))
            for end in line:
                yield Circle(end, 1.8, Style(fill=palette.INK, stroke=palette.PAPER, width=0.6))

    def _figures(self) -> Iterator[Shape]:
        alive = {figure.id for figure in self._played.end.figures}
        for *_, figure in self._history.values():
            stand = self._stand(figure)
            at, radius = stand.at, _radius(stand)
            is_down = figure.bleeding or figure.id not in alive
            colour = palette.MUTED if is_down else _colour(figure)
            style = Style(fill=colour, stroke=palette.PAPER, width=1)
            yield Circle(at, radius, style) if figure.is_cog else _hexagon(at, radius, style)
            yield _name(figure, stand, palette.PAPER)
            if is_down or (figure.wounded and not figure.is_cog):
                state = "dead" if figure.id not in alive else "wounded"
                self.marks[state] = None
                badge = at[0] + 0.85 * radius, at[1] - 0.85 * radius
                yield Circle(badge, 4.6, Style(fill=palette.PAPER, stroke=palette.INK, width=0.4))
                if state == "dead":
                    yield from _cross(badge, 2.2, palette.INK)
                else:
                    yield Label(badge, self._icons.text("wound"), 6.5)

    def _stand(self, figure: Standing) -> Stand:
        return self._stands[figure.id, figure.area, figure.cover]

    def _ends(self, answer: Answer) -> tuple[Stand, Stand]:
        """Where the two things of a question are drawn: as figures, or else as bare places."""
        asked = getattr(answer.question, answer.question.verb)
        names = asked if isinstance(asked, tuple) else (asked.by, asked.target)
        stands = []
        for name, spot in zip(names, answer.ends, strict=True):
            stand = self._stands.get((name, *spot)) or self._bare.get(spot)
            if stand is None:
                stand = self._bare[spot] = self._plan.stand(*spot)
            stands.append(stand)
        return stands[0], stands[1]


def _histories(played: Played) -> dict[str, list[Standing]]:
    """Each figure's states in order. One that was killed ends where it fell."""
    histories = {figure.id: [figure] for figure in played.start.figures}
    for outcome in played.outcomes:
        for blow in outcome.blows:
            if states := histories.get(blow.victim):
                area, cover = blow.victim_at
                states.append(replace(states[-1], area=area, cover=cover))
        for figure in outcome.after.figures:
            histories.setdefault(figure.id, []).append(figure)
    return histories


def _radius(stand: Stand) -> float:
    return _CROWDED_RADIUS if stand.is_crowded else _RADIUS


def _colour(figure: Standing) -> str:
    return palette.COG if figure.is_cog else palette.LOCUST


def _name(figure: Standing, stand: Stand, colour: str) -> Label:
    radius = _radius(stand)
    return fitted(stand.at, rich(figure.id, bold=True), 1.15 * radius, 1.65 * radius, colour)


def _hexagon(at: Point, radius: float, style: Style) -> Shape:
    return features.regular_polygon(at, 1.12 * radius, 6, style)


def _haloed(points: Segment, style: Style, *, arrow: bool = False) -> Iterator[Shape]:
    halo = Style(stroke=palette.PAPER, width=style.width + 1.4, opacity=0.75, rounded=True)
    yield Line(points, halo)
    yield Line(points, style, arrow)


def _cross(at: Point, reach: float, colour: str) -> Iterator[Shape]:
    yield from cross(at, reach, palette.PAPER, 0.8 * reach)
    yield from cross(at, reach, colour, 0.45 * reach)
