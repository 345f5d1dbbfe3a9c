"""What can be asked of a battle without weighing any rule as data."""

from collections.abc import Iterator

from deckwright.boarding.board.geometry.shapes import Disc
from deckwright.boarding.board.geometry.space import Space, space_of
from deckwright.boarding.board.grid import Point, written
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.mission import SIDES, Mission, other
from deckwright.boarding.engine.dice import Roll
from deckwright.boarding.engine.errors import Undecided
from deckwright.boarding.engine.forces import BattleModel, BattleUnit, Force
from deckwright.boarding.engine.state import Stage, State
from deckwright.boarding.engine.table import Feature, Table
from deckwright.core.diagnostics import suggest

STANDARD_ROUNDS = 5


class Questions:
    """The clock, the score, and who stands where."""

    mission: Mission | None
    table: Table
    forces: dict[Side, Force]
    units: dict[str, BattleUnit]
    state: State

    # The clock and the score

    @property
    def phase(self) -> Stage:
        return self.state.phase

    @property
    def round(self) -> int:
        """The battle round; 0 before the first."""
        return self.state.time.turn // 2 + 1

    @property
    def rounds(self) -> int:
        return self.mission.rounds if self.mission else STANDARD_ROUNDS

    @property
    def active(self) -> Side | None:
        """Whose turn it is; None before the first turn and after the last."""
        return (
            None if self.phase == "over" or not self.round else self.side_at(self.state.time.turn)
        )

    @property
    def last_roll(self) -> Roll | None:
        """The roll just made, while it can still be re-rolled."""
        return self.state.last_roll and self.state.last_roll[0].rolls[self.state.last_roll[1]]

    @property
    def winner(self) -> Side | None:
        """None until the battle is over, and after a draw."""
        if self.phase != "over" or self.vp("attacker") == self.vp("defender"):
            return None
        return max(SIDES, key=self.vp)

    def side_at(self, turn: int) -> Side:
        first = self.state.first or "attacker"
        return other(first) if turn % 2 else first

    def cp(self, side: Side) -> int:
        return self.state.cp.get(side, 0)

    def vp(self, side: Side) -> int:
        """Within the mission's cap. A painted army counts once the battle is over."""
        if self.mission is None:
            return 0
        painted = self.phase == "over" and self.forces[side].painted
        return (
            min(self.state.vp.get(side, 0), self.mission.most_vp)
            + painted * self.mission.painted_vp
        )

    # Names

    def unit(self, name: str) -> BattleUnit:
        """A unit by its id, or by that of one of its models."""
        for unit in self.units.values():
            if unit.id == name:
                return unit
        for unit in self.units.values():
            if any(model.id == name for model in unit.starting_models):
                return unit
        raise Undecided(f"there is no unit `{name[:80]}`", suggest(name, self.units))

    def feature(self, name: str | Point, *types: str) -> Feature:
        """A region, marker, hatchway or wall by its name; the last two also by their middle."""
        key = name.lower() if isinstance(name, str) else written(name)
        feature = self.table.named.get(key)
        if feature is None or (types and feature.type not in types):
            known = (one.id for one in self.table.named.values() if not types or one.type in types)
            what = types[0] if types else "place"
            raise Undecided(f"there is no {what} `{key[:80]}`", suggest(key, known))
        return feature

    # The table

    @property
    def space(self) -> Space:
        return space_of(self.table.battlefield, self.state.open_edges)

    def units_of(self, side: Side) -> tuple[BattleUnit, ...]:
        return self.forces[side].units

    def on_table(self) -> list[BattleUnit]:
        return [unit for unit in self.units.values() if unit.is_on_table]

    def enemies_of(self, unit: BattleUnit) -> list[BattleUnit]:
        return [enemy for enemy in self.on_table() if enemy.side != unit.side]

    def bases(self) -> dict[str, Disc]:
        return {model.id: model.base for unit in self.on_table() for model in unit.models}

    def engaged_models(self, unit: BattleUnit, enemy: BattleUnit) -> list[BattleModel]:
        """The enemy's models that are in Engagement Range of the unit."""
        space, bases = self.space, unit.bases
        models = enemy.models if enemy.is_on_table and enemy.side != unit.side else ()
        return [one for one in models if any(space.engaged(base, one.base) for base in bases)]

    def engaged_with(self, unit: BattleUnit) -> list[BattleUnit]:
        return [enemy for enemy in self.enemies_of(unit) if self.engaged_models(unit, enemy)]

    def blockers(self, viewer: BattleModel, target: BattleUnit) -> list[Disc]:
        others = (model for unit in self.on_table() if unit is not target for model in unit.models)
        return [model.base for model in others if model.id != viewer.id]

    def model_sees(self, viewer: BattleModel, model: BattleModel, target: BattleUnit) -> bool:
        return self.space.sees(viewer.base, model.base, self.blockers(viewer, target))

    def seen_models(self, unit: BattleUnit, target: BattleUnit) -> Iterator[BattleModel]:
        if unit.is_on_table and target.is_on_table:
            for model in target.models:
                if any(self.model_sees(viewer, model, target) for viewer in unit.models):
                    yield model

    def sees(self, unit: BattleUnit, target: BattleUnit) -> bool:
        return unit is target or any(self.seen_models(unit, target))

    def is_near(
        self, first: BattleUnit | Feature, second: BattleUnit | Feature, inches: float
    ) -> bool:
        these, those = (
            end.bases if isinstance(end, BattleUnit) else [self.table.shape(end)]
            for end in (first, second)
        )
        return any(self.space.within(one, other, inches) for one in these for other in those)
