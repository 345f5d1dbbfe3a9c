"""A roster with its references followed: what the referee fields and the sheet prints."""

from collections import Counter
from dataclasses import dataclass

from deckwright.boarding.documents.cards import Enhancement
from deckwright.boarding.documents.forces import (
    Allowance,
    Faction,
    MusteringList,
    Roster,
    RosterUnit,
)
from deckwright.boarding.documents.unit import Unit
from deckwright.boarding.documents.wargear import Fighter, equip, fewest_models
from deckwright.core.context import Context


@dataclass(frozen=True)
class Squad:
    """One unit of a patrol. If `entry.warlord`, its first model is the Warlord."""

    id: str
    entry: RosterUnit
    unit: Unit
    allowance: Allowance | None  # None where the list does not allow the unit
    size: int
    models: tuple[Fighter, ...]
    enhancement: Enhancement | None

    @property
    def points(self) -> int:
        return self.allowance.points.get(self.size, 0) if self.allowance else 0


@dataclass(frozen=True)
class Patrol:
    faction: Faction
    mustering_list: MusteringList
    squads: tuple[Squad, ...]

    @property
    def points(self) -> int:
        return sum(squad.points for squad in self.squads)


def muster(roster: Roster, context: Context) -> Patrol:
    """The patrol as written, whether it is legal or not."""
    mustering_list = context.get(roster.list, MusteringList)
    allowances = {context.get(line.unit, Unit).address: line for line in mustering_list.units}
    seen: Counter[str] = Counter()
    squads = []
    for entry in roster.units:
        unit = context.get(entry.unit, Unit)
        allowance = allowances.get(unit.address)
        size = entry.models or (min(allowance.points) if allowance else fewest_models(unit))
        name = str(entry.id or entry.unit.rpartition(":")[2])
        seen[name] += 1
        squads.append(
            Squad(
                id=name if seen[name] == 1 else f"{name}-{seen[name]}",
                entry=entry,
                unit=unit,
                allowance=allowance,
                size=size,
                models=tuple(equip(unit, size, {str(k): n for k, n in entry.wargear.items()})),
                enhancement=context.get(entry.enhancement, Enhancement)
                if entry.enhancement
                else None,
            )
        )
    return Patrol(context.get(mustering_list.faction, Faction), mustering_list, tuple(squads))


def is_faction(ref: str, faction: Faction, context: Context) -> bool:
    return context.get(ref, Faction).address == faction.address


def is_of_faction(unit: Unit, faction: Faction, context: Context) -> bool:
    return any(is_faction(ref, faction, context) for ref in unit.faction)
