"""The engine's answer to each question, with the evidence that a diagram draws."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from math import inf
from typing import TYPE_CHECKING, Any

from deckwright.boarding.board.battlefield import Hatchway, Marker, Region
from deckwright.boarding.board.geometry.shapes import INCH, Disc, Shape, length, nearest_points
from deckwright.boarding.board.grid import Point
from deckwright.boarding.documents.situation import Move, Place, Question
from deckwright.boarding.engine.odds import contest_odds
from deckwright.boarding.situations import codes
from deckwright.boarding.situations.position import Position, Standing
from deckwright.boarding.situations.set_up import find_hatchway, with_hatchways
from deckwright.boarding.situations.volleys import Chances, chances_of, odds_of
from deckwright.core.codes import WRONG_VALUE, wrong_at
from deckwright.core.diagnostics import ContentError, suggest
from deckwright.core.located import Span

if TYPE_CHECKING:
    from deckwright.boarding.board.geometry.sight import View
    from deckwright.boarding.board.geometry.space import Obstruction

Thing = Standing | Marker | Region | Hatchway
Value = bool | float | str | Fraction | Chances | None
ON_DICE = ("contest", "attack", "casualties")


@dataclass(frozen=True)
class Answer:
    question: Question
    value: Value
    position: Position | None = None  # with the hatchways as the question has them
    things: tuple[Thing, ...] = ()  # what it is about
    line: tuple[Point, ...] = ()  # what was measured, or moved along
    views: "tuple[View, ...]" = ()
    obstruction: "Obstruction | None" = None

    @property
    def inches(self) -> float | None:
        return length(self.line) / INCH if self.line else None

    @property
    def as_json(self) -> bool | float | str | list[str] | None:
        if isinstance(self.value, tuple):
            return [str(chance) for chance in self.value]
        if isinstance(self.value, float):
            return round(self.value, 2)
        return str(self.value) if isinstance(self.value, Fraction) else self.value


def answer(question: Question, position: Position | None) -> Answer:
    """Raises `ContentError` if the question names something that is not there."""
    if question.contest:
        return Answer(question, contest_odds(question.contest.operator, question.contest.opponent))
    if question.casualties:
        return Answer(question, chances_of(question.casualties))
    if question.attack:
        return Answer(question, odds_of(question.attack).damage)
    assert position is not None
    asking = _Asking(question, with_hatchways(position, question))
    ask: Callable[[Any], Answer] = getattr(asking, question.topic)
    return ask(getattr(question, question.topic))


def shapes_of(thing: Thing, position: Position) -> tuple[Shape, ...]:
    if isinstance(thing, Standing):
        return (thing.base,)
    if isinstance(thing, Marker):
        return (Disc(thing.centre, thing.radius),)
    return position.battlefield.boxes(thing) if isinstance(thing, Region) else (thing.opening,)


class _Asking:
    """One question about the table. Each topic is the method of its name."""

    def __init__(self, question: Question, position: Position) -> None:
        self._question = question
        self._position = position
        self._space = position.space
        for door, model in product(self._space.closed if question.closed else (), position.models):
            if model.base.overlaps(door.opening):
                problem = f"the base of `{model.id}` is in the way of this hatchway's door"
                span = question.at("closed")
                raise ContentError(WRONG_VALUE.at(span, problem=problem, repair="move the model"))

    def distance(self, names: tuple[str, Place]) -> Answer:
        things = self._thing(names[0], 0), self._thing(names[1], 1)
        line = self._path(*things)
        return self._answer(length(line) / INCH if line else None, things, line=line)

    def engaged(self, names: tuple[str, str]) -> Answer:
        first, second = things = self._two_models(names)
        engaged = first.side != second.side and self._space.engaged(first.base, second.base)
        return self._answer(engaged, things, line=self._path(first, second))

    def sight(self, names: tuple[str, str]) -> Answer:
        things = self._two_models(names)
        view = self._view(*things)
        return self._answer(view.visibility, things, views=(view,))

    def cover(self, names: tuple[str, str]) -> Answer:
        shooter, target = self._two_models(names)
        if shooter.is_with(target):
            raise self._wrong(f"`{shooter.id}` and `{target.id}` are of one unit")
        unit = [model for model in self._position.models if model.is_with(shooter)]
        views = tuple(self._view(model, target) for model in unit)
        covered = all(view.visibility != "full" for view in views)
        return self._answer(covered, (*unit, target), views=views)

    def deep_strike(self, name: str) -> Answer:
        model = self._model(name, self._span())
        enemies = [other for other in self._position.models if other.side != model.side]
        allowed = self._space.may_deep_strike(model.base, (enemy.base for enemy in enemies))
        away = {enemy: self._space.straight_distance(model.base, enemy.base) for enemy in enemies}
        if min(away.values(), default=inf) == inf:
            return self._answer(allowed, (model,))
        nearest = min(enemies, key=away.__getitem__)
        line = nearest_points(model.base, nearest.base)
        return self._answer(allowed, (model, nearest), line=line)

    def marker_range(self, names: tuple[str, str]) -> Answer:
        model = self._model(names[0], self._span(0))
        battlefield = self._position.battlefield
        marker = battlefield.marker(names[1].lower())
        if marker is None:
            known = [marker.name for marker in battlefield.markers]
            raise _missing(self._span(1), "marker", names[1], known)
        in_range = self._space.in_marker_range(model.base, marker)
        return self._answer(in_range, (model, marker), line=self._path(model, marker))

    def hatchway_range(self, names: tuple[str, Place]) -> Answer:
        model = self._model(names[0], self._span(0))
        hatchway = find_hatchway(self._position.battlefield, names[1], self._span(1))
        in_range = self._space.in_hatchway_range(model.base, hatchway)
        return self._answer(in_range, (model, hatchway), line=self._path(model, hatchway))

    def move(self, move: Move) -> Answer:
        model = self._model(move.model, move.at("model"))
        waypoints = [self._position.battlefield.grid.to_mm(at) for at in (*move.via, move.to)]
        others = {other.id: other.base for other in self._position.models if other is not model}
        obstruction = self._space.move_obstruction(model.base, waypoints, others)
        line = (model.base.centre, *waypoints)
        inches = None if obstruction else length(line) / INCH
        return self._answer(inches, (model,), line=line, obstruction=obstruction)

    def _answer(self, value: Value, things: tuple[Thing, ...], **evidence: Any) -> Answer:
        return Answer(self._question, value, self._position, things, **evidence)

    def _path(self, first: Thing, second: Thing) -> tuple[Point, ...]:
        starts, ends = shapes_of(first, self._position), shapes_of(second, self._position)
        path = self._space.paths.between_any(starts, ends)
        return path.points if path else ()

    def _view(self, viewer: Standing, target: Standing) -> "View":
        return self._space.view(viewer.base, target.base, self._position.blockers(viewer, target))

    def _two_models(self, names: tuple[str, str]) -> tuple[Standing, Standing]:
        first, second = (self._model(name, self._span(index)) for index, name in enumerate(names))
        if first is second:
            raise self._wrong(f"this names `{first.id}` twice")
        return first, second

    def _model(self, name: str, span: Span) -> Standing:
        models = self._position.models
        found = [model for model in models if model.id == name]
        found = found or [model for model in models if model.id.casefold() == name.casefold()]
        if len(found) != 1:
            raise _missing(span, "model", name, [model.id for model in models])
        return found[0]

    def _thing(self, name: str | Point, index: int) -> Thing:
        battlefield = self._position.battlefield
        if not isinstance(name, str):
            return find_hatchway(battlefield, name, self._span(index))
        if all(model.id != name for model in self._position.models):
            key = name.lower()
            place = battlefield.marker(key) or battlefield.region(key) or battlefield.hatchway(key)
            if place:
                return place
        try:
            return self._model(name, self._span(index))
        except ContentError:
            known = [*(model.id for model in self._position.models), *battlefield.named]
            raise _missing(self._span(index), "model or place", name, known) from None

    def _span(self, *index: int) -> Span:
        return self._question.at(self._question.topic, *index)

    def _wrong(self, problem: str) -> ContentError:
        return ContentError(wrong_at(self._span(), problem))


def _missing(span: Span, what: str, name: str, known: list[str]) -> ContentError:
    which, hint = f"`{name[:80]}`", suggest(name, known)
    return ContentError(codes.NOT_ON_THE_TABLE.at(span, what=what, which=which, suggestion=hint))
