"""How many wounds one unit takes from another, by the referee's odds and their own rules alone."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from deckwright.boarding.board.geometry.floor import Floats
from deckwright.boarding.documents.weapon import Weapon
from deckwright.boarding.engine import Aim, options
from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.forces import BattleModel, BattleUnit
from deckwright.boarding.engine.kit import Kit
from deckwright.boarding.engine.state import State

LONGEST = 36  # inches; no gun reaches as far, as the bot plans
_INCHES = np.arange(LONGEST + 1)


class Matchup(NamedTuple):
    """Wounds, on average. Shooting is by the whole inches between the units."""

    shooting: Floats
    on_the_run: Floats  # after an Advance
    melee: float


class Matchups:
    def __init__(self, kit: Kit) -> None:
        self._battle = Battle(kit, State.at_start(kit))
        self._of_models = lru_cache(4096)(self._total)
        self._of_model = cache(self._single)

    def of(self, unit: BattleUnit, target: BattleUnit) -> Matchup:
        return self._of_models(unit.id, tuple([model.id for model in unit.models]), target.id)

    def _total(self, unit: str, living: tuple[str, ...], target: str) -> Matchup:
        models = self._battle.units[unit].models
        # Models that are armed alike are worked out once.
        alike = {(model.fighter.type, model.fighter.carries): model for model in models}
        each = [
            self._of_model(unit, alike[model.fighter.type, model.fighter.carries], target)
            for model in models
            if model.id in living
        ]
        nothing = np.zeros(LONGEST + 1)
        return Matchup(
            sum((one.shooting for one in each), nothing),
            sum((one.on_the_run for one in each), nothing),
            sum(one.melee for one in each),
        )

    def _single(self, unit: str, model: BattleModel, target: str) -> Matchup:
        sheet = self._battle.units[unit].sheet
        weapons = [
            [(weapon, self._wounds(model, name, target)) for name, weapon in profiles.items()]
            for profiles in map(sheet.profiles, model.fighter.carries)
        ]
        blows = [pair for profiles in weapons for pair in profiles if not pair[0].is_ranged]
        extra = sum(wounds for weapon, wounds in blows if weapon.ability("extra-attacks"))
        main = max((wounds for one, wounds in blows if not one.ability("extra-attacks")), default=0)
        assault = [[pair for pair in one if pair[0].ability("assault")] for one in weapons]
        return Matchup(_volley(weapons), _volley(assault), main + extra)

    def _wounds(self, model: BattleModel, weapon: str, target: str) -> float:
        return options.expected_damage(self._battle, Aim(model.id, weapon, target), cover=False)


@lru_cache(maxsize=4)
def matchups_of(kit: Kit) -> Matchups:
    return Matchups(kit)


def _volley(weapons: list[list[tuple[Weapon, float]]]) -> Floats:
    """The best profile of each weapon in range; Pistols or the others, whichever do more."""
    totals = np.zeros((2, LONGEST + 1))
    for profiles in weapons:
        best = np.zeros(totals.shape)
        for weapon, wounds in profiles:
            row = best[int(bool(weapon.ability("pistol")))]
            np.maximum(row, wounds * (min(weapon.range or 0, LONGEST) > _INCHES), out=row)
        totals += best
    return np.asarray(totals.max(0))


def wounds_now(
    battle: Battle,
    unit: BattleUnit,
    target: BattleUnit,
    inches: int | None,
    *,
    overwatch: bool,
    cover: bool,
) -> float:
    """With every effect in force: by shooting from some inches away, or with None by blows."""
    alike: dict[object, list[BattleModel]] = {}
    for model in unit.models:
        alike.setdefault((model.fighter.type, model.fighter.carries), []).append(model)
    total = 0.0
    for models in alike.values():
        apart, together = [0.0], [0.0, 0.0]  # of which it uses one; Pistols and the rest
        for profiles in map(unit.sheet.profiles, models[0].fighter.carries):
            aims = (
                Aim(models[0].id, name, target.id)
                for name, weapon in profiles.items()
                if (not weapon.is_ranged if inches is None else (weapon.range or 0) > inches)
            )
            usable = [
                (options.expected_damage(battle, aim, overwatch, cover), aim.weapon) for aim in aims
            ]
            if usable:
                wounds, name = max(usable)
                if inches is None and not profiles[name].ability("extra-attacks"):
                    apart.append(wounds)
                else:
                    together[bool(profiles[name].ability("pistol"))] += wounds
        total += len(models) * (max(apart) + max(together))
    return total
