"""The attacks that are likely to come, so that an effect can be valued by what it does to them."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from deckwright.boarding.bots.sensible.matchups import LONGEST
from deckwright.boarding.bots.sensible.picture import Picture, reach_share
from deckwright.boarding.bots.sensible.prospects import charge_chance
from deckwright.boarding.bots.sensible.ways import BASES
from deckwright.boarding.documents.cards import Phase
from deckwright.boarding.engine import Action, Aim, RollFight, RollOverwatch, RollShooting
from deckwright.boarding.engine.clock import PHASE_STARTS, Time
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.positions import sees

_OUT_OF_IT = 24  # inches
_NEGLIGIBLE = 0.08


class Exchange(NamedTuple):
    unit: BattleUnit
    target: BattleUnit
    phase: Phase
    turn: int
    chance: float
    inches: int = 0  # for shooting
    is_charge: bool = False  # the unit will have charged

    @property
    def time(self) -> Time:
        return Time(self.turn, PHASE_STARTS[self.phase] + 1)


class Exchanges:
    def __init__(self, picture: Picture) -> None:
        self._picture, self._battle = picture, picture.battle
        self.under_way: list[Exchange] = []  # attacks that are declared, and so certain
        self._begun: dict[BattleUnit, list[Exchange]] = {}

    def involving(self, units: Collection[str] | None) -> list[Exchange]:
        """Those that some units make or suffer; with None, all."""
        picture = self._picture
        every = [*picture.friends, *picture.enemies]
        named = [unit for unit in every if units is None or unit.id in units]
        declared = {(one.unit, one.phase, one.turn) for one in self.under_way}
        near = (u for u in every if u in named or any(self._are_near(u, one) for one in named))
        likely = (one for unit in near for one in self.begun_by(unit))
        to_come = (one for one in likely if (one.unit, one.phase, one.turn) not in declared)
        return [
            one for one in (*self.under_way, *to_come) if one.unit in named or one.target in named
        ]

    def begun_by(self, unit: BattleUnit) -> list[Exchange]:
        """Its next shots and blows, and the blows that its charge would bring upon it."""
        if unit not in self._begun:
            found = self._fights(unit) if self._picture.engaged(unit) else self._raids(unit)
            last = 2 * self._battle.kit.rounds - 1
            self._begun[unit] = [
                one for one in found if one.chance > _NEGLIGIBLE and one.turn <= last
            ]
        return self._begun[unit]

    def _are_near(self, unit: BattleUnit, other: BattleUnit) -> bool:
        picture = self._picture
        if unit.side == other.side:
            return False
        one, far = picture.sketch(unit).stations[0], picture.sketch(other).stations[0]
        return bool(picture.atlas.apart[one, far] < _OUT_OF_IT)

    def _next(self, unit: BattleUnit, phase: Phase, is_done: bool) -> tuple[int, bool]:
        """The turn of a unit's next such phase, and whether it will move before then."""
        clock = self._battle.clock
        turn, slot = max(clock.time, Time(0, 0))
        if clock.side_at(turn) != unit.side:
            return turn + 1, True
        if is_done or slot >= PHASE_STARTS[phase] + 10:
            return turn + 2, True
        return turn, slot < PHASE_STARTS["shooting"] and not unit.deeds.moved

    def _fights(self, unit: BattleUnit) -> Iterator[Exchange]:
        enemies, turn = self._picture.engaged(unit), self._battle.clock.time.turn
        for enemy in enemies:
            share = reach_share(unit) / len(enemies)
            if not unit.deeds.fought:
                yield Exchange(unit, enemy, "fight", turn, share, is_charge=unit.deeds.charged)
            yield Exchange(unit, enemy, "fight", turn + 1, 0.35 * share)

    def _raids(self, unit: BattleUnit) -> Iterator[Exchange]:
        picture, deeds = self._picture, unit.deeds
        others = picture.enemies if unit.side == picture.side else picture.friends
        is_spent = deeds.manoeuvred or deeds.fell_back
        shooting = self._next(unit, "shooting", deeds.shot or is_spent)
        declared = self._battle.state.charge
        has_charged = deeds.declared_charge and not (declared and declared.unit == unit.id)
        charging = self._next(unit, "charge", has_charged or deeds.advanced or is_spent)
        shots, charges = [], []
        for target in others:
            if not self._are_near(unit, target):
                continue
            gap, seen = self._gap(unit, target, will_move=shooting[1])
            matchup, is_now = picture.matchup(unit, target), not shooting[1]
            by_range = matchup.on_the_run if is_now and deeds.advanced else matchup.shooting
            wounds = by_range[min(int(gap), LONGEST)]
            if is_now and wounds and seen:  # nobody moves first, so the referee can say
                seen = 0.9 * (not picture.engaged(target) and sees(self._battle, unit, target))
            if wounds and seen:
                shot = Exchange(unit, target, "shooting", shooting[0], seen, min(int(gap), LONGEST))
                shots.append((picture.harm(target, wounds), shot))
            gap, seen = self._gap(unit, target, will_move=charging[1])
            if gap < 11 and seen and (gain := picture.brawl(unit, target)) > 0:
                chance = min(1, 1.3 * seen) * charge_chance(gap - 0.5)
                charges.append(
                    (gain, Exchange(unit, target, "fight", charging[0], chance, 0, True))
                )
        yield from _shared_out(shots)
        for charge in _shared_out(charges):
            yield charge._replace(chance=charge.chance * reach_share(unit))
            yield Exchange(charge.target, unit, "fight", charge.turn, 0.5 * charge.chance)

    def _gap(self, unit: BattleUnit, target: BattleUnit, will_move: bool) -> tuple[float, float]:
        """In inches, and the chance of a clear view."""
        picture = self._picture
        place, stations = picture.lookout(unit), picture.sketch(target).stations
        seen = max([place.seen[one] for one in stations])
        if not will_move:
            return max(0, min([place.walk[one] for one in stations]) - BASES), seen
        approach = picture.approach(unit)
        gap = max(0, min([approach[one] for one in stations]) - picture.move(unit) - BASES)
        return gap, 0.8 * max(seen, 0.9 - 0.1 * gap, 0)


def declared_by(picture: Picture, action: Action) -> list[Exchange]:
    """The attacks of an action that is being taken."""
    battle, aims = picture.battle, aims_of(action)
    found = []
    for name in dict.fromkeys(aim.target for aim in aims):
        unit, target = battle.unit(aims[0].model), battle.units[name]
        if unit.is_on_table and target.is_on_table:
            share = len({aim.model for aim in aims if aim.target == name}) / len(unit.models)
            is_ranged = unit.muster.arms[aims[0].model][aims[0].weapon].weapon.is_ranged
            phase: Phase = "shooting" if is_ranged else "fight"
            found.append(
                Exchange(unit, target, phase, battle.clock.time.turn, share, 0, unit.deeds.charged)
            )
    return found


def aims_of(action: Action) -> Sequence[Aim]:
    return action.aims if isinstance(action, RollShooting | RollOverwatch | RollFight) else ()


def _shared_out(choices: list[tuple[float, Exchange]]) -> Iterator[Exchange]:
    """A unit takes the best target that it gets."""
    left = 1.0
    for _, exchange in sorted(choices, key=lambda choice: -choice[0] * choice[1].chance):
        yield exchange._replace(chance=exchange.chance * left)
        left *= 1 - exchange.chance
