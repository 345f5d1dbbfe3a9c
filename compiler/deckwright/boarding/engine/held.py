"""A rule in force, and how a kit or a state keeps what its names stand for."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property

from deckwright.boarding.board.features import Feature
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.mission import other
from deckwright.boarding.engine.clock import NEVER, Time
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.log import Source
from deckwright.boarding.vocabulary.setting import subject_name
from deckwright.boarding.vocabulary.timings import MOMENTS
from deckwright.boarding.vocabulary.world import LeaderAbility
from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import Bound, Modifier

Names = Mapping[str, Feature | LeaderAbility | str]
"""A rule's names with each unit as its id, so that they mean the same in a copy of the state."""


def unit_key(unit: str) -> Feature:
    return Feature("unit", unit)


def by_id(bound: Bound) -> Names:
    return {
        name: unit_key(thing.id) if isinstance(thing, BattleUnit) else thing
        for name, thing in bound.items()
    }


def in_play(names: Names, units: Mapping[str, BattleUnit]) -> Bound:
    return {
        name: units[thing.id] if isinstance(thing, Feature) and thing.type == "unit" else thing
        for name, thing in names.items()
    }


def sides(you: Side) -> dict[str, Side]:
    return {"you": you, "opponent": other(you)}


@dataclass(frozen=True, eq=False)
class Held:
    rule: Rule
    source: Source
    names: Names
    side: Side | None = None  # whose units its effects are for; None for everyone's
    unit: str | None = None  # the one unit that they are for
    bearer: bool = False  # they are for that unit's first model
    wargear: str | None = None  # the rule holds while one of its models carries this
    until: Time = NEVER
    ability: str | None = None  # the name of a Leader's ability that was lent
    models: frozenset[str] = frozenset()  # the only ones of that unit that its effects are for
    once: bool = False  # it ends when its timing comes

    def __getstate__(self) -> dict[str, object]:
        """Without what is cached, so that a state pickles alike whatever has been asked of it."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @cached_property
    def subject(self) -> str | None:
        return subject_name(self.rule)

    @cached_property
    def events(self) -> frozenset[str]:
        """Those that trigger it."""
        return frozenset(MOMENTS[timing].event for timing in self.rule.when)

    @cached_property
    def effects(self) -> dict[type, list[Modifier]]:
        """Its continuous effects, by their class and its bases."""
        by_class: dict[type, list[Modifier]] = {}
        for term in self.rule.apply:
            for base in type(term).__mro__[: type(term).__mro__.index(Modifier)]:
                by_class.setdefault(base, []).append(term)
        return by_class

    def may_reach(self, unit: str | None, side: Side | None) -> bool:
        """Whether its effects can be for a unit, before any test."""
        return bool(self.subject) or (self.unit in (None, unit) and self.side in (None, side))

    def is_in_force(self, units: Mapping[str, BattleUnit]) -> bool:
        if self.unit is None:
            return True
        unit = units[self.unit]
        if self.wargear:
            return any(self.wargear in model.fighter.carries for model in unit.models)
        return unit.has_first_model if self.bearer else not unit.is_destroyed
