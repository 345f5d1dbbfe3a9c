"""Sets a situation's table up, and finds the things on it that questions name."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import ceil, cos, dist, sin, tau
from typing import TYPE_CHECKING

from deckwright.boarding.board.battlefield import Battlefield, Hatchway
from deckwright.boarding.board.build import build_battlefield
from deckwright.boarding.board.geometry.shapes import Disc
from deckwright.boarding.board.grid import Edge, written
from deckwright.boarding.documents.layout import Layout
from deckwright.boarding.documents.mission import Mission
from deckwright.boarding.documents.situation import Miniature, Place, Question, Situation
from deckwright.boarding.situations import codes
from deckwright.boarding.situations.position import Position, Standing
from deckwright.core.codes import WRONG_VALUE, wrong_at
from deckwright.core.context import Context
from deckwright.core.diagnostics import ContentError, Diagnostic, suggest
from deckwright.core.located import Span

if TYPE_CHECKING:
    from deckwright.boarding.board.geometry.space import Obstruction

_HEADINGS = 16
_FURTHEST_NUDGE = 60  # millimetres


def set_up(situation: Situation, context: Context) -> Position | None:
    """The position before any step; None for a situation without a map."""
    battlefield = _battlefield(situation, context)
    if battlefield is None:
        return None
    empty = with_hatchways(Position(battlefield, battlefield.open_edges, ()), situation)
    models = tuple(_standing(model, battlefield) for model in situation.models)
    position = replace(empty, models=models)
    context.report(*_units_on_both_sides(situation))
    if problems := list(_duplicates(situation)) or list(misplaced(situation, position)):
        raise ContentError(*problems)
    return position


def with_hatchways(position: Position, source: Situation | Question) -> Position:
    """The position once the hatchways under `open` and `closed` are so."""
    edges: dict[str, set[Edge]] = {"open": set(), "closed": set()}
    problems: list[Diagnostic] = []
    for key, found in edges.items():
        for index, place in enumerate(getattr(source, key)):
            span = source.at(key, index) if len(getattr(source, key)) > 1 else source.at(key)
            try:
                found.add(edge := find_hatchway(position.battlefield, place, span).edge)
            except ContentError as error:
                problems += error.diagnostics
                continue
            if key == "closed" and edge in edges["open"]:
                problem = "this hatchway is under both `open` and `closed`"
                problems.append(WRONG_VALUE.at(span, problem=problem, repair="keep one of the two"))
    if problems:
        raise ContentError(*problems)
    return replace(position, open_edges=(position.open_edges | edges["open"]) - edges["closed"])


def find_hatchway(battlefield: Battlefield, place: Place, span: Span) -> Hatchway:
    hatchways = battlefield.hatchways
    if isinstance(place, str):
        found, which = battlefield.hatchway(place.lower()), f"`{place[:80]}`"
        names = [hatchway.name for hatchway in hatchways if hatchway.name]
        hint = suggest(place, names) or "give its middle, such as `[3.5, 1]`"
    else:
        found, which = battlefield.hatchway_at(place), f"at {written(place)}"
        middles = sorted((hatchway.middle for hatchway in hatchways), key=lambda m: dist(m, place))
        hint = f"the nearest is at {written(middles[0])}" if middles else "the layout has none"
    if found is None:
        missing = codes.NOT_ON_THE_TABLE.at(span, what="hatchway", which=which, suggestion=hint)
        raise ContentError(missing)
    return found


def misplaced(situation: Situation, position: Position) -> Iterator[Diagnostic]:
    """A problem for each base that cannot stand where it is. Of two that overlap, the later."""
    standing: dict[str, Disc] = {}
    everyone = {model.id: model.base for model in position.models}
    for written_as, model in zip(situation.models, position.models, strict=True):
        obstruction = position.space.obstruction(model.base, standing)
        if obstruction is None:
            standing[model.id] = model.base
            continue
        others = {key: base for key, base in everyone.items() if key != model.id}
        yield codes.MISPLACED_BASE.at(
            written_as.at("at"),
            model=model.id,
            problem=_problem(model.base, obstruction),
            repair=_repair(model.base, position, others),
        )


def _battlefield(situation: Situation, context: Context) -> Battlefield | None:
    if situation.mission and situation.layout:
        problem, repair = "a mission brings its own layout", "keep `mission` or `layout`"
        raise ContentError(wrong_at(situation.at("layout"), problem, repair))
    layout = situation.layout
    if situation.mission:
        layout = context.get(situation.mission, Mission).layout
    if layout is None:
        return None
    battlefield = context.derive(build_battlefield, context.get(layout, Layout))
    return battlefield.with_breaches(wall.edge for wall in battlefield.named_walls)


def _standing(model: Miniature, battlefield: Battlefield) -> Standing:
    base = Disc(battlefield.grid.to_mm(model.centre), model.base / 2)
    return Standing(str(model.id), model.side, str(model.unit or model.id), base)


def _duplicates(situation: Situation) -> Iterator[Diagnostic]:
    first: dict[str, Miniature] = {}
    for model in situation.models:
        if first.setdefault(model.id, model) is not model:
            twice = codes.DUPLICATE_MODEL.at(model.at("id"), model=model.id)
            yield twice.see_also(first[model.id].at("id"), "the first is here")


def _units_on_both_sides(situation: Situation) -> Iterable[Diagnostic]:
    sides: dict[str, str] = {}
    found: dict[str, Diagnostic] = {}
    for model in situation.models:
        if model.unit and sides.setdefault(model.unit, model.side) != model.side:
            mixed = codes.UNIT_ON_BOTH_SIDES.at(model.at("unit"), unit=model.unit)
            found.setdefault(model.unit, mixed)
    return found.values()


def _problem(base: Disc, obstruction: "Obstruction") -> str:
    if obstruction.obstacle == "astride":
        return "stands astride a hatchway"
    if obstruction.obstacle == "rim":
        return "is not wholly on the boards"
    depth = base.overlap(obstruction.shape)
    if depth >= base.radius and not obstruction.model:
        return f"stands on {obstruction}"
    return f"overlaps {obstruction} by {ceil(round(depth * 10, 6)) / 10:g} mm"


def _repair(base: Disc, position: Position, others: dict[str, Disc]) -> str:
    """The nearest place found where the base does fit, as an author would type it."""
    grid = position.battlefield.grid
    x, y = base.centre
    close = base.square.grown(_FURTHEST_NUDGE + 1)
    others = {key: other for key, other in others.items() if other.square.overlaps(close)}
    away = 1.0
    while away <= _FURTHEST_NUDGE:
        for turn in range(_HEADINGS):
            angle = tau * turn / _HEADINGS
            across, down = grid.to_grid((x + away * cos(angle), y + away * sin(angle)))
            place = round(across, 2), round(down, 2)
            if not position.space.obstruction(Disc(grid.to_mm(place), base.radius), others):
                return f"it would fit at {written(place)}"
        away *= 1.4
    return f"the grid runs from [0, 0] to {written(grid.last)}"
