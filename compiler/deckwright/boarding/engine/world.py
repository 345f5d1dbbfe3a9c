"""What rules as data do to a battle."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.mission import other
from deckwright.boarding.engine import holding, triggers
from deckwright.boarding.engine.choices import Choices
from deckwright.boarding.engine.dice import DiceCup, Roll
from deckwright.boarding.engine.errors import Refused, Undecided
from deckwright.boarding.engine.forces import BattleModel, BattleUnit, LeaderAbility
from deckwright.boarding.engine.state import Event, Held, Time
from deckwright.boarding.engine.table import Feature
from deckwright.boarding.engine.weighing import Weighing
from deckwright.boarding.vocabulary.modifiers import HasAbility
from deckwright.boarding.vocabulary.terrain import HatchwayRule, Securable
from deckwright.core.context import Context
from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import Bound

MOST_LASTING = 500


class World(Weighing):
    """The changes that the vocabulary's steps make. None asks whether a player may."""

    context: Context
    underdog: Side | None
    dice: DiceCup
    choices: Choices

    def announce(self, event: str, unit: BattleUnit) -> None:
        """Runs the rules that a unit's deed triggers, and lets the players answer it."""
        self.state.events.append(Event(event, unit.side, unit))
        triggers.fire(self, self.state.events[-1])

    def note(self, what: str, *details: object) -> None:
        """Adds a line to `state.log`: what happened, then ids and numbers."""
        self.state.log.append((what, *(getattr(one, "id", one) for one in details)))

    def hurt(self, unit: BattleUnit, model: BattleModel, wounds: int) -> None:
        if model.lost + wounds < model.profile.wounds:
            unit.update(replace(model, lost=model.lost + wounds))
            return
        unit.models = tuple(own for own in unit.models if own.id != model.id)
        self.note("slain", model)
        if unit.is_destroyed:
            unit.fell_at = model.base
            self.state.tasks = [task for task in self.state.tasks if task.unit is not unit]
            self.announce("unit-destroyed", unit)

    def choose(self, name: str, candidates: Sequence[Any], bound: Bound) -> Any | None:
        return self.choices.pick(name, candidates)

    def deadline(self, until: str, bound: Bound) -> Time:
        return holding.deadline(self, until, bound.get("you"))

    def hold(self, rule: Rule, bound: Bound, holder: BattleUnit | Side | None, until: Time) -> None:
        unit = holder if isinstance(holder, BattleUnit) else None
        side = holder.side if isinstance(holder, BattleUnit) else holder
        self._keep(Held(rule, bound, side, unit, until=until))

    def _keep(self, held: Held) -> None:
        if len(self.state.lasting) >= MOST_LASTING:
            raise Undecided(f"over {MOST_LASTING} effects would last at once", "end them sooner")
        self.state.lasting.append(held)

    def grant(
        self, ability: LeaderAbility | str, unit: BattleUnit, until: Time, *, as_led: bool
    ) -> None:
        bound = {**holding.sides(unit.side), "unit": unit}
        if isinstance(ability, str):
            rule = Rule.model_construct(apply=(HasAbility.model_construct(grant=ability),))
            self.hold(rule, bound, unit, until)
        elif as_led:
            held = Held(ability.rule, bound, unit.side, unit, until=until, ability=ability.id)
            self._keep(held)

    def set_state(self, thing: Any, state: str, until: Time) -> None:
        states = self.state.states
        states[thing, str(state)] = max(until, states.get((thing, state), until))
        self.note("set", thing, str(state))

    def clear_state(self, thing: Any, state: str) -> None:
        self.state.states.pop((thing, state), None)

    def gain_cp(self, side: Side, cp: int) -> None:
        self.state.cp[side] = max(0, self.cp(side) + cp)

    def wound(self, unit: BattleUnit, wounds: int) -> None:
        """Mortal wounds: on a wounded model first, then from the unit's last model to its first."""
        self.note("mortal-wounds", unit, wounds)
        for _ in range(wounds):
            if unit.models:
                self.hurt(unit, max(reversed(unit.models), key=lambda model: model.lost > 0), 1)

    def test_battle_shock(self, unit: BattleUnit) -> bool:
        """Whether the unit passes."""
        if unit.is_destroyed:
            return True
        total = self.dice.roll() + self.dice.roll()
        passes = total >= min(model.profile.leadership for model in unit.models)
        self.note("battle-shock", unit, total)
        if not passes:
            unit.shocked, unit.shocked_at = True, self.state.time
        return passes

    def allow_move(self, unit: BattleUnit, inches: int) -> None:
        self.state.free_moves[unit] = inches

    def reroll(self) -> None:
        roll = self.last_roll
        if roll is None or self.state.last_roll is None:
            raise Refused("rule-re-rolls", "no roll has just been made")
        if roll.rerolled:
            raise Refused("rule-re-rolls", "no die is re-rolled twice")
        unit = self.state.last_roll[0]
        unit.rolls[roll.kind] = Roll(roll.kind, tuple(self.dice.roll() for _ in roll.faces), True)
        self.note("re-roll", unit, unit.rolls[roll.kind].total)

    def hatchway_rules(self, door: Feature, unit: BattleUnit | None) -> list[HatchwayRule]:
        effects = self.effects(HatchwayRule, unit)
        return [term for term, bound in effects if door in self.hatchways(term.hatchways, bound)]

    def set_open(self, door: Feature, is_open: bool) -> None:
        if is_open == self.has_state(door, "open"):
            return
        if is_open or not any(term.stay == "open" for term in self.hatchway_rules(door, None)):
            self.state.open_edges ^= {self.table.doors[door].edge}
            self.note("opens" if is_open else "closes", door)

    def may_secure(self, marker: Feature, unit: BattleUnit | None) -> bool:
        return all(
            term.only_by is not None and unit in term.only_by.select(self, bound)
            for term, bound in self.effects(Securable, unit)
            if marker in self.things(term.securable, bound)
        )

    def secure(self, marker: Feature, bound: Bound) -> None:
        if marker not in self.state.removed and self.may_secure(marker, bound.get("unit")):
            self.state.secured[marker] = bound["you"]
            self.note("secures", bound["you"], marker)

    def remove_marker(self, marker: Feature) -> None:
        self.state.removed.add(marker)
        self.state.secured.pop(marker, None)
        self.note("removes", marker)

    def release_secured(self) -> None:
        """As a Movement phase ends, a secured marker falls to a stronger opponent."""
        for marker, side in list(self.state.secured.items()):
            if self.strongest_at(marker) == other(side):
                del self.state.secured[marker]
