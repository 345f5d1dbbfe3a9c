"""Which rules are in force, for whom, and until when."""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import TYPE_CHECKING

from deckwright.boarding.documents.cards import RuleCard, Side
from deckwright.boarding.documents.forces import Faction
from deckwright.boarding.documents.mission import SIDES, Mission, other
from deckwright.boarding.engine.forces import Force
from deckwright.boarding.engine.state import (
    END_OF_ROUND,
    END_OF_TURN,
    NEVER,
    PHASE_LENGTH,
    PHASE_STARTS,
    START_OF_TURN,
    Held,
    Time,
)
from deckwright.boarding.vocabulary.in_force import is_for
from deckwright.boarding.vocabulary.setting import speaks_of_you

if TYPE_CHECKING:
    from deckwright.boarding.engine.world import World


def sides(you: Side) -> dict[str, Side]:
    return {"you": you, "opponent": other(you)}


def underdog_of(mission: Mission | None, forces: Mapping[Side, Force]) -> Side | None:
    for side in SIDES:
        if mission and forces[other(side)].points - forces[side].points >= mission.underdog.points:
            return side
    return None


def standing_rules(battle: "World") -> Iterator[Held]:
    """The mission's rules and the units' own. A Leader's abilities are not among them."""
    for rule in battle.mission.rules if battle.mission else ():
        if not rule.side and not speaks_of_you(rule):
            yield Held(rule, {})
            continue
        for side in SIDES:
            if _is_side(battle, rule.side, side):
                yield Held(rule, sides(side), side)
    for unit in battle.units.values():
        bound = {**sides(unit.side), "unit": unit}
        for ability in unit.sheet.abilities.values():
            yield Held(ability, bound, unit.side, unit)
        for key, ability in unit.sheet.wargear.items():
            yield Held(ability, bound, unit.side, unit, wargear=key)
        if unit.enhancement and not why_not_for(battle, unit.enhancement, unit.side):
            yield Held(unit.enhancement, {**bound, "bearer": unit}, unit.side, unit, bearer=True)


def why_not_for(battle: "World", card: RuleCard, side: Side) -> str | None:
    """Why a side does not have a card in this battle, if it does not."""
    context = battle.context
    if card.mission and not (battle.mission and is_for(card, battle.mission, context)):
        return f"`{card.id}` is only for the mission `{card.mission}`"
    if not _is_side(battle, card.side, side):
        return f"`{card.id}` is only for the {card.side}"
    if card.faction:
        faction = context.get(card.faction, Faction)
        units = battle.units_of(side)
        if not units or not all(battle.has_keyword(unit, faction.id) for unit in units):
            return f"`{card.id}` is only for the faction `{card.faction}`"
    return None


def _is_side(battle: "World", wanted: str | None, side: Side) -> bool:
    return wanted in (None, side) or (wanted == "underdog" and battle.underdog == side)


def deadline(battle: "World", until: str, you: Side | None) -> Time:
    """When something that starts now comes to an end."""
    now = battle.state.time
    turn = max(now.turn, 0)
    command = PHASE_STARTS["command"]

    # A turn starts with its Command phase, so at its start that phase is not the "next" one.
    if now.slot == START_OF_TURN:
        now = Time(turn, command)

    def next_turn(side: Side, slot: int) -> int:
        return next(t for t in count(turn) if battle.side_at(t) == side and Time(t, slot) > now)

    player = you or battle.side_at(turn)
    match until:
        case "end-of-phase":
            return Time(turn, max(now.slot, PHASE_STARTS.get(battle.phase, command) + PHASE_LENGTH))
        case "end-of-turn":
            return Time(turn, END_OF_TURN)
        case "end-of-round":
            return Time(turn | 1, END_OF_ROUND)
        case "your-next-command-phase":
            return Time(next_turn(player, command), command)
        case "end-of-your-next-command-phase":
            return Time(next_turn(player, command), command + PHASE_LENGTH)
        case "end-of-your-next-turn":
            return Time(next_turn(player, 1), END_OF_TURN)
        case "end-of-opponents-next-turn":
            return Time(next_turn(other(player), 1), END_OF_TURN)
    return NEVER
