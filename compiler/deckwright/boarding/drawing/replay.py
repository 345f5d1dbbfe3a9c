"""A battle on its map: all that it ever shows, as groups, and which of them each moment shows."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from math import dist

from deckwright.boarding.board.features import Feature
from deckwright.boarding.board.geometry.shapes import Disc
from deckwright.boarding.board.grid import Point
from deckwright.boarding.bots.playtest.moments import Moment, letters_of
from deckwright.boarding.drawing import marks, palette, symbols
from deckwright.boarding.drawing.map import MapOptions, map_scene
from deckwright.boarding.engine import log
from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.forces import BattleModel, BattleUnit
from deckwright.boarding.engine.kit import Kit
from deckwright.core.rich import Rich, styled
from deckwright.core.scene import Circle, Group, Label, Line, Scene, Shape, Style, cross
from deckwright.core.words import Words

_SHOT = Style(stroke="#d97a00", width=2.2, rounded=True)
_SHOCK = Style(stroke=palette.INK, width=2, dash=(3, 3))
_WOUND = Style(fill=marks.LIGHT, stroke=palette.INK, width=1.2)
_HALO = Style(fill=marks.LIGHT, opacity=0.75)


class ReplayMap:
    """It gathers its groups as moments are shown, so its scene comes last."""

    def __init__(self, kit: Kit, state_name: Callable[[str], Rich]) -> None:
        self._kit = kit
        self._state_name = state_name
        self._letters = letters_of(kit)
        self._numbers = {model: number for number, model in enumerate(kit.owners)}
        self._places: dict[str, Point] = {}
        self._ever_shown: set[str] = set()
        self._floor: dict[str, tuple[Shape, ...]] = {}  # below the models
        self._air: dict[str, tuple[Shape, ...]] = {}

    def standing(self, battle: Battle) -> set[str]:
        """The groups that show how a battle stands."""
        shown = {*self._models(battle), *self._terrain(battle), *self._states(battle)}
        self._ever_shown |= shown
        return shown

    def happening(self, moment: Moment, actor: BattleUnit | None) -> set[str]:
        """The groups that show what has just happened."""
        name = f"moment-{len(self._floor)}"
        halos = (Circle(one.centre, one.radius + 6, _HALO) for one in actor.bases) if actor else ()
        self._floor[name] = (*halos, *self._trails(moment))
        self._air[f"{name}-blows"] = tuple(self._blows(moment))
        return {name, f"{name}-blows"}

    def routes(self, moment: Moment) -> dict[str, Sequence[Point]]:
        """For each model that stands elsewhere than when this was last asked."""
        walked: dict[str, list[Point]] = {}
        for entry in moment.entries:
            if isinstance(entry, log.Moved):
                walked.setdefault(entry.model, []).extend(entry.route)
        routes: dict[str, Sequence[Point]] = {}
        for _, model in _on_table(moment.after):
            if self._places.get(model.id) != model.base.centre:
                self._places[model.id] = model.base.centre
                routes[self._id(model)] = [*walked.get(model.id, [])[:-1], model.base.centre]
        return routes

    def focus(self, moment: Moment, actor: BattleUnit | None) -> list[Point]:
        points = [base.centre for base in actor.bases] if actor else []
        for entry in moment.entries:
            if isinstance(entry, log.Moved):
                points.append(entry.route[0])
            elif isinstance(entry, log.Shot | log.Fought):
                points += (base.centre for base in moment.before.unit(entry.target).bases)
            elif isinstance(entry, log.Slain) and entry.at:
                points.append(entry.at)
        return points

    def scene(self, options: MapOptions, words: Words) -> Scene:
        """Every hatchway is drawn open, and a closed one is a group over that."""
        table = self._kit.table
        over = (*_groups(self._floor), *self._tokens(), *_groups(self._air))
        open_edges = frozenset(door.edge for door in table.doors.values())
        bare = replace(options, codes=False, arrows=False, signs=False)  # a sign looks like a model
        return map_scene(table.battlefield, words, replace(bare, open_edges=open_edges, over=over))

    def _id(self, model: BattleModel, part: str = "model") -> str:
        return f"{part}-{self._numbers[model.id]}"

    def _tokens(self) -> Iterator[Group]:
        for unit in self._kit.musters:
            for model in (model for model in unit.models if model.id in self._places):
                radius = model.base.radius
                signs = {
                    self._id(model, "shock"): (Circle((0, 0), radius + 2.5, _SHOCK),),
                    self._id(model, "wound"): (Circle((0.7 * radius, -0.7 * radius), 4.5, _WOUND),),
                }
                base = marks.base(Disc((0, 0), radius), self._letters[unit.id], unit.side)
                borne = (sign for sign in _groups(signs) if sign.id in self._ever_shown)
                yield Group((*base, *borne), id=self._id(model))

    def _models(self, battle: Battle) -> Iterator[str]:
        for unit, model in _on_table(battle):
            parts = {"model": True, "shock": unit.shocked, "wound": model.lost}
            yield from (self._id(model, part) for part, is_shown in parts.items() if is_shown)

    def _terrain(self, battle: Battle) -> Iterator[str]:
        table = self._kit.table
        for number, door in enumerate(table.doors.values()):
            if door.edge not in battle.state.open_edges:
                draw = symbols.breach if door.breach else symbols.hatchway
                width = table.grid.sizes.opening
                closed = draw(door.centre, width, down=door.edge.down, is_open=False)
                yield _kept(self._floor, f"door-{number}", closed)
        for number, (feature, marker) in enumerate(table.markers.items()):
            if feature in battle.state.removed:
                gone = Circle(marker.centre, marker.radius, Style(fill=palette.FLOOR, opacity=0.85))
                yield _kept(self._floor, f"marker-{number}-gone", [gone])
            elif side := battle.controller(feature):
                dash = (9, 4) if side == "defender" else ()
                style = Style(stroke=palette.SIDE_COLOURS[side], width=6, dash=dash)
                ring = Circle(marker.centre, marker.radius + 4, style)
                yield _kept(self._floor, f"marker-{number}-{side}", [ring])

    def _states(self, battle: Battle) -> Iterator[str]:
        """A place's states, one below another. Those of units are told in words."""
        table = self._kit.table
        places = [*table.markers, *table.regions, *table.doors]
        for number, place in enumerate(places):
            states = (state for thing, state in battle.state.states if thing == place)
            for row, state in enumerate(states):
                x, y = self._below(place)
                text = styled(self._state_name(state), bold=True)
                at = x, y + row * palette.NAME_SIZE
                label = Label(at, text, palette.NAME_SIZE, marks.MEASURE, halo=palette.PAPER)
                yield _kept(self._air, f"state-{number}-{row}-{state}", [label])

    def _below(self, place: Feature) -> Point:
        table = self._kit.table
        shape = table.boxes(place)[0] if place in table.regions else table.shape(place)
        return shape.centre[0], shape.centre[1] + 34

    def _trails(self, moment: Moment) -> Iterator[Shape]:
        for entry in moment.entries:
            if isinstance(entry, log.Moved):
                colour = palette.SIDE_COLOURS[moment.after.unit(entry.model).side]
                yield Line(entry.route, Style(stroke=colour, width=2, dash=(5, 4), opacity=0.7))
                yield Circle(entry.route[0], 3.5, Style(fill=colour, opacity=0.7))

    def _blows(self, moment: Moment) -> Iterator[Shape]:
        """An arrow from each model that shot, and a cross for each that fell."""
        before = moment.before
        bases = {model.id: model.base for _, model in _on_table(before)}
        has_shot = any(isinstance(entry, log.Shot) for entry in moment.entries)
        for entry in moment.entries:
            if isinstance(entry, log.Attacked) and has_shot and entry.model in bases:
                yield from _arrow(bases[entry.model], before.unit(entry.target), before)
            elif isinstance(entry, log.Slain) and entry.at:
                unit = before.unit(entry.unit)
                radius = {one.id: one.base.radius for one in unit.muster.models}[entry.model]
                yield from marks.ghost(Disc(entry.at, radius), unit.side)
                yield from cross(entry.at, 0.55 * radius, palette.INK, 3.5)


def _arrow(shooter: Disc, target: BattleUnit, battle: Battle) -> Iterator[Line]:
    """To the nearest model that it sees, from rim to rim."""
    nearest_first = sorted(target.bases, key=lambda base: dist(base.centre, shooter.centre))
    seen = (base for base in nearest_first if battle.space.sees(shooter, base))
    if (aim := next(seen, None)) is None:
        return
    (x, y), (to_x, to_y) = shooter.centre, aim.centre
    length = dist(shooter.centre, aim.centre)
    start, end = shooter.radius / length, 1 - aim.radius / length
    if (end - start) * length > 4 * _SHOT.width:
        ends = tuple((x + share * (to_x - x), y + share * (to_y - y)) for share in (start, end))
        yield Line(ends, _SHOT, arrow=True)


def _on_table(battle: Battle) -> Iterator[tuple[BattleUnit, BattleModel]]:
    units = (unit for unit in battle.units.values() if unit.is_on_table)
    return ((unit, model) for unit in units for model in unit.models)


def _kept(groups: dict[str, tuple[Shape, ...]], id: str, shapes: Iterable[Shape]) -> str:
    if id not in groups:
        groups[id] = tuple(shapes)
    return id


def _groups(groups: Mapping[str, tuple[Shape, ...]]) -> Iterator[Group]:
    return (Group(shapes, id=id) for id, shapes in groups.items() if shapes)
