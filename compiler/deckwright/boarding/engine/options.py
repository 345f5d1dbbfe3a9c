"""What a player may do now. Each list comes from the tests that the action itself makes."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from deckwright.boarding.board.features import Feature
from deckwright.boarding.board.geometry.shapes import Disc
from deckwright.boarding.documents.cards import Phase, RuleCard, Side
from deckwright.boarding.engine.abilities import move_of
from deckwright.boarding.engine.actions.cards import (
    MakeManoeuvre,
    UseStratagem,
    moment_for,
    require_ready,
    require_securable,
)
from deckwright.boarding.engine.actions.charge_routes import charge_routes
from deckwright.boarding.engine.actions.charging import (
    CHARGE_RANGE,
    charge_move_of,
    require_chargeable,
    require_free_to_charge,
)
from deckwright.boarding.engine.actions.deployment import berths, may_deep_strike, next_to_deploy
from deckwright.boarding.engine.actions.fighting import melee_strikes, next_to_fight
from deckwright.boarding.engine.actions.movement import closest_move
from deckwright.boarding.engine.actions.sequence import moments_now
from deckwright.boarding.engine.actions.shooting import require_free_to_shoot, require_triggered
from deckwright.boarding.engine.attacks import Aim, expected_damage
from deckwright.boarding.engine.battle import Action, Battle
from deckwright.boarding.engine.clock import Progress
from deckwright.boarding.engine.effects import effects_on, in_use
from deckwright.boarding.engine.errors import Refused
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.kit import ANY_PHASE
from deckwright.boarding.engine.operation import require_operable
from deckwright.boarding.engine.positions import enemies_of, is_close, is_near, may_be_near, sees
from deckwright.boarding.engine.stratagems import target_sets, ways_to_use, why_not_for
from deckwright.boarding.engine.targeting import best_aims, refusal_of, strikes_at
from deckwright.boarding.vocabulary.characteristics import Fix
from deckwright.boarding.vocabulary.checking import timings_of_manoeuvre
from deckwright.boarding.vocabulary.modifiers import Modify
from deckwright.boarding.vocabulary.needs import Chance, needed
from deckwright.boarding.vocabulary.permissions import HatchwayReach
from deckwright.core.rules.terms import Bound

__all__ = [
    "Option",
    "berths",
    "best_aims",
    "charge_move_of",
    "charge_routes",
    "charge_targets",
    "closest_move",
    "expected_damage",
    "hatchways",
    "manoeuvres",
    "may_deep_strike",
    "move_of",
    "next_to_deploy",
    "next_to_fight",
    "overwatch_shots",
    "shots",
    "stratagems",
    "strikes",
]
_LONGEST_RANGE = 120


class Option(NamedTuple):
    """A card on one set of targets: `battle.take(option.action, choose=option.choose)`."""

    action: Action
    choose: dict[str, str]
    card: RuleCard


def shots(battle: Battle, unit: BattleUnit) -> list[Aim]:
    if not (
        _is_its_moment(battle, unit, "shooting") and _passes(require_free_to_shoot, battle, unit)
    ):
        return []
    return _shots_at(battle, unit, enemies_of(battle, unit))


def overwatch_shots(battle: Battle, unit: BattleUnit) -> list[Aim]:
    """At the enemy unit that was the last to trigger it."""
    for event in reversed(battle.state.events):
        target = battle.units[event.unit] if event.unit and event.side != unit.side else None
        if target and target.is_on_table and _passes(require_triggered, battle, unit, target):
            return _shots_at(battle, unit, [target], overwatch=True)
    return []


def strikes(battle: Battle, unit: BattleUnit) -> list[Aim]:
    return [strike.aim for strike in melee_strikes(battle, unit)]


def charge_targets(battle: Battle, unit: BattleUnit) -> list[BattleUnit]:
    if not (
        _is_its_moment(battle, unit, "charge") and _passes(require_free_to_charge, battle, unit)
    ):
        return []
    near = (one for one in enemies_of(battle, unit) if is_near(battle, unit, one, CHARGE_RANGE))
    return [enemy for enemy in near if _passes(require_chargeable, battle, unit, enemy)]


def hatchways(battle: Battle, unit: BattleUnit, early: bool = False) -> list[Feature]:
    progress = Progress.BEFORE_MOVES if early else Progress.HATCHWAYS
    if not _is_its_moment(battle, unit, "movement", progress):
        return []
    doors = battle.table.features("hatchway")
    if not in_use(battle, HatchwayReach):
        doors = [door for door in doors if may_be_near(unit, _round(battle, door), 1)]
    return [door for door in doors if _passes(require_operable, battle, unit, door, early=early)]


def stratagems(battle: Battle, side: Side) -> list[Option]:
    """Those that are only text are left out."""
    at = battle.kit.stratagems_at
    cards = {
        name: card for now in moments_now(battle) for name, card in at.get(now.name, {}).items()
    }
    found: list[Option] = []
    for name, card in cards.items():
        event = moment_for(battle, card.when or (ANY_PHASE,), side)
        if event:
            ways = ways_to_use(battle, side, card, event)
            found += _options(UseStratagem(side, name), card, ways)
    return found


def manoeuvres(battle: Battle, unit: BattleUnit) -> list[Option]:
    """With the actions that it could start."""
    found: list[Option] = []
    for name, card in battle.kit.playable_manoeuvres.items():
        timings = timings_of_manoeuvre(card, battle.kit.ruleset)
        if why_not_for(battle, card, unit.side) or not moment_for(battle, timings, unit.side):
            continue
        try:
            every = target_sets(battle, card, require_ready(battle, unit, card))
        except Refused:
            continue
        ways = (way for way in every if _passes(require_securable, battle, unit, card, way))
        found += _options(MakeManoeuvre(unit.id, name), card, ways)
    return found


def _options(action: Action, card: RuleCard, ways: Iterable[Bound]) -> Iterator[Option]:
    """What a die picks, and all that is picked after it, is left open."""
    names = list(takewhile(lambda name: not needed(card.choose[name], Chance), card.choose))
    picks = (tuple(str(getattr(way[name], "id", way[name])) for name in names) for way in ways)
    for picked in dict.fromkeys(picks):
        yield Option(action, dict(zip(map(str, names), picked, strict=True)), card)


def _shots_at(
    battle: Battle, unit: BattleUnit, targets: Iterable[BattleUnit], *, overwatch: bool = False
) -> list[Aim]:
    arms = (arm for model in unit.models for arm in unit.muster.arms[model.id].values())
    reach = max((arm.weapon.range or 0 for arm in arms), default=0)
    if reach and (in_use(battle, Fix) or effects_on(battle, Modify, unit, where=_is_of_range)):
        reach = _LONGEST_RANGE
    return [
        strike.aim
        for target in targets
        if reach
        and any(is_close(ours, theirs, reach) for ours in unit.bases for theirs in target.bases)
        if sees(battle, unit, target)
        for strike in strikes_at(battle, unit, target, ranged=True)
        if not refusal_of(replace(strike, overwatch=True) if overwatch else strike)
    ]


def _is_of_range(term: Modify) -> bool:
    return "range" in term.modify


def _round(battle: Battle, door: Feature) -> Disc:
    """A disc that covers a hatchway."""
    opening = battle.table.doors[door].opening
    return Disc(opening.centre, opening.width + opening.height)


def _is_its_moment(
    battle: Battle, unit: BattleUnit, phase: Phase, progress: Progress = Progress.MAIN
) -> bool:
    is_its_phase = battle.phase == phase and battle.active == unit.side
    return is_its_phase and unit.is_on_table and battle.clock.progress <= progress


def _passes(requirement: Callable[..., object], *arguments: object, **named: object) -> bool:
    try:
        requirement(*arguments, **named)
    except Refused:
        return False
    return True
