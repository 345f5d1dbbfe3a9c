"""A roster with its references followed: what the referee fields and the sheet prints."""

from collections import Counter
from dataclasses import dataclass

from deckwright.boarding.documents.cards import Enhancement
from deckwright.boarding.documents.detachment import Detachment, changed
from deckwright.boarding.documents.forces import (
    Allowance,
    Faction,
    MusteringList,
    Roster,
    RosterUnit,
)
from deckwright.boarding.documents.unit import Unit, armed
from deckwright.boarding.documents.wargear import Fighter, equip, fewest_models
from deckwright.core.codes import MISSING_KEY
from deckwright.core.context import Context
from deckwright.core.diagnostics import ContentError


@dataclass(frozen=True)
class Squad:
    """One unit of a patrol. Its first model is the Warlord, or an enhancement's bearer."""

    id: str
    entry: RosterUnit
    unit: Unit  # as it is in this patrol
    allowance: Allowance | None  # None where the list does not allow the unit
    size: int
    models: tuple[Fighter, ...]
    enhancement: Enhancement | None

    @property
    def points(self) -> int:
        listed = self.allowance.points.get(self.size, 0) if self.allowance else 0
        return listed + self.entry.extra_points


@dataclass(frozen=True)
class Patrol:
    faction: Faction
    mustering_list: MusteringList
    squads: tuple[Squad, ...]
    detachment: Detachment | None

    @property
    def points(self) -> int:
        return sum(squad.points for squad in self.squads)


def list_of(roster: Roster, context: Context) -> MusteringList:
    ref = roster.list or (roster.detachment and context.get(roster.detachment, Detachment).list)
    if not ref:
        about = "name the mustering list that it is made from, or a `detachment` that has one"
        raise ContentError(MISSING_KEY.at(roster.at(), key="list", about=about))
    return context.get(ref, MusteringList)


def muster(roster: Roster, context: Context) -> Patrol:
    """The patrol as written, whether it is legal or not."""
    mustering_list = list_of(roster, context)
    detachment = context.get(roster.detachment, Detachment) if roster.detachment else None
    allowances = {context.get(line.unit, Unit).address: line for line in mustering_list.units}
    seen: Counter[str] = Counter()
    squads = []
    for entry in roster.units:
        unit = armed(context.get(entry.unit, Unit), context)
        if detachment:
            unit = changed(unit, detachment, context)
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
    faction = context.get(mustering_list.faction, Faction)
    return Patrol(faction, mustering_list, tuple(squads), detachment)


def is_faction(ref: str, faction: Faction, context: Context) -> bool:
    return context.get(ref, Faction).address == faction.address


def is_detachment(ref: str, detachment: Detachment | None, context: Context) -> bool:
    return detachment is not None and context.get(ref, Detachment).address == detachment.address


def is_of_faction(unit: Unit, faction: Faction, context: Context) -> bool:
    return any(is_faction(ref, faction, context) for ref in unit.faction)
