"""What a card or a choice is worth: it is tried on a copy, and the two positions are compared.

Nothing here knows any card. It looks at what has changed, and values that.
"""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from statistics import fmean

from deckwright.boarding.bots.orders import binding_terms
from deckwright.boarding.bots.sensible.charges import charge_needed, charge_worth
from deckwright.boarding.bots.sensible.effects import Effects, touches_of
from deckwright.boarding.bots.sensible.forecast import margin_of, sign_of
from deckwright.boarding.bots.sensible.picture import Picture
from deckwright.boarding.bots.sensible.prospects import Claims, charge_chance
from deckwright.boarding.bots.sensible.ways import BASES
from deckwright.boarding.bots.trials import played_out
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.mission import other
from deckwright.boarding.engine import options
from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.decisions import Die
from deckwright.boarding.engine.effects import bonus
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.held import Held
from deckwright.boarding.engine.options import Option
from deckwright.boarding.vocabulary.touches import ChangesAttacks, Permits

_TRIALS = 4  # of a card that rolls dice
_TARGETS = 2  # that are tried for a card which only changes attacks
_SECURING = 0.12  # of a marker's worth: its holders are then free to leave
_AN_ATTEMPT = 12  # points: to open a hatchway, make a manoeuvre or use a card
_PROGRESS = 0.3
_BETTER_THAN_BRACING = 10  # points


class Appraisal:
    """Gains are for the picture's side."""

    def __init__(self, picture: Picture, claims: Claims, random: Random) -> None:
        self.picture, self.battle, self.side = picture, picture.battle, picture.side
        self._effects, self._random = Effects(picture, claims), random
        self.exchanges = self._effects.exchanges
        self.die: Die | None = None  # the one that has just been rolled in an attack
        self.attempt: Side | None = None  # the side that is in the middle of trying something

    def best(self, cards: Sequence[Option], most: int) -> tuple[float, Option]:
        """The best of some options. Of very many, those in the thick of it are tried."""
        tried, by_card = [], dict[int, list[Option]]()
        for option in cards:
            by_card.setdefault(id(option.card), []).append(option)
        for ways in by_card.values():
            room = _TARGETS if self.picture.prizes.is_for_fighting(ways[0].card) else most
            tried += ways if len(ways) <= room else sorted(ways, key=self._involvement)[-room:]
        worths = [self.of_option(option) for option in tried]
        return max(worths), tried[worths.index(max(worths))]

    def promising(self, cards: Sequence[Option], unit: BattleUnit, beating: float) -> list[Option]:
        """Leaves out manoeuvres that only help in a fight, if none is near or it has better."""
        could_help = beating < _BETTER_THAN_BRACING * self.picture.point and bool(
            self.exchanges.involving({unit.id})
        )
        return [
            one for one in cards if could_help or not self.picture.prizes.is_for_fighting(one.card)
        ]

    def _involvement(self, option: Option) -> float:
        """How much fighting its targets are about to see."""
        units = [name for name in option.choose.values() if name in self.battle.units]
        now = self.battle.clock.time.turn
        return self._random.random() / 1000 + sum(
            one.chance * self.picture.wound(one.target) * (1 if one.turn == now else 0.3)
            for one in self.exchanges.involving(units)
        )

    def of_option(self, option: Option) -> float:
        if self._is_in_hand(option):
            return 0
        first = self._random.getrandbits(32)
        ends = played_out(self.battle, option, range(first, first + _TRIALS))
        return fmean(map(self.of_change, ends)) if ends else -1

    def _is_in_hand(self, option: Option) -> bool:
        """Whether another unit has already begun the same manoeuvre on the same things."""
        return bool(option.choose) and any(
            task.card is option.card
            and self.battle.units[task.unit].side == self.side
            and all(
                getattr(task.names.get(name), "id", None) == it
                for name, it in option.choose.items()
            )
            for task in self.battle.state.tasks
        )

    def of_change(self, after: Battle) -> float:
        was, now = self.battle.state, after.state
        begun = [held for held in now.lasting if held not in was.lasting]
        gain = self._score(after, begun) + self._armies(after) + self._cp(after)
        gain += self._effects.worth(after, begun)
        if now.open_edges != was.open_edges:
            then = Picture(after, self.side, self.picture.memory)
            gain += _progress(then) - self._progress_now
        gain += self._allowances(after)
        if self.die and was.last_roll and now.last_roll and self.exchanges.under_way:
            # A re-roll comes off about half the time, and a die that is changed does for certain.
            is_bettered = self.die.failed and now.last_roll.total > was.last_roll.total
            wound = self.picture.wound(self.exchanges.under_way[0].target)
            gain += 2 * is_bettered * self.die.stake * wound
        if self.attempt and after.world.is_cancelled:
            gain -= self.picture.sign(self.attempt) * _AN_ATTEMPT * self.picture.point
        if was.charge:
            gain += self._charge(after) - self._charge(self.battle)
        return gain

    # The score

    def _score(self, after: Battle, begun: list[Held]) -> float:
        picture, forecast = self.picture, self.picture.forecast
        was, now, half = self.battle.state, after.state, picture.half
        margin: float = margin_of(after) - margin_of(self.battle)
        outlook = forecast.outlook(after)
        if outlook != picture.outlook:
            margin += sum(forecast.margins(outlook, picture.holders)[half:])
            margin -= sum(forecast.margins(picture.outlook, picture.holders)[half:])
        changes = (touch for held in begun for touch in touches_of(held))
        if self._changed(after) or any(
            not isinstance(one, ChangesAttacks | Permits) for one in changes
        ):
            # Who holds a marker now says little beyond the next round.
            ends = [
                2 * held.until.turn + (held.until.slot > 10) + (held.until.slot > 19)
                for held in begun
            ]
            soon = slice(half, min(half + 4, max(ends, default=half + 4)))
            holders = tuple(map(after.controller, forecast.markers))
            margin += sum(forecast.margins(outlook, holders)[soon])
            margin -= sum(forecast.margins(outlook, picture.holders)[soon])
        secured = (item for item in now.secured.items() if item not in was.secured.items())
        kept = sum(
            self.picture.sign(side) * _SECURING * picture.swing(marker) for marker, side in secured
        )
        return sign_of(self.side) * margin + kept

    def _cp(self, after: Battle) -> float:
        ours, theirs = (
            after.cp(side) - self.battle.cp(side) for side in (self.side, other(self.side))
        )
        return self.picture.cp(ours - theirs)

    # The armies

    def _changed(self, after: Battle) -> list[tuple[BattleUnit, BattleUnit]]:
        pairs = ((unit, after.units[name]) for name, unit in self.battle.units.items())
        return [
            (was, now)
            for was, now in pairs
            if was.models != now.models or was.shocked != now.shocked or was.placed != now.placed
        ]

    def _armies(self, after: Battle) -> float:
        picture, gain = self.picture, 0.0
        for was, now in self._changed(after):
            change = (now.wounds_left - was.wounds_left) * picture.wound(was)
            change += (was.shocked - now.shocked) * 3 * picture.point
            gain += self.picture.sign(was.side) * change
        return gain

    def _allowances(self, after: Battle) -> float:
        """What a rule has just let units do out of turn."""
        picture, was, now = self.picture, self.battle.state, after.state
        gains: list[tuple[BattleUnit, float]] = []
        for unit in (*picture.friends, *picture.enemies):
            inches = now.free_moves.get(unit.id, 0)
            if inches > was.free_moves.get(unit.id, 0) and not picture.engaged(unit):
                prospects = self._effects.prospects(unit)
                gains.append((unit, prospects.gain_by_moving(inches, binding_terms(after, unit))))
            if count := now.free_returns.get(unit.id, 0) - was.free_returns.get(unit.id, 0):
                models = min(count, len(unit.muster.models) - len(unit.models))
                gains.append((unit, models * unit.models[-1].profile.wounds * picture.wound(unit)))
            is_called = was.fights_next != now.fights_next == unit.id
            if is_called and unit not in options.next_to_fight(self.battle):
                gains.append((unit, self._effects.striking_first(unit)))
        return sum(picture.sign(unit.side) * gain for unit, gain in gains)

    def _charge(self, battle: Battle) -> float:
        """What the charge that has been declared is worth, by its chance of getting there."""
        declared = self.battle.state.charge
        assert declared
        unit, target = self.battle.units[declared.unit], self.battle.units[declared.targets[0]]
        charger = battle.units[unit.id]
        if not (unit.is_on_table and target.is_on_table and charger.models and battle.state.charge):
            return 0
        needed = charge_needed(battle, charger, battle.units[target.id])
        roll = charger.deeds.rolls.get("charge")
        if roll is not None and roll is unit.deeds.rolls.get("charge"):
            # The roll in hand was found too short, whatever the tape says.
            short = options.charge_move_of(self.battle, unit)
            chance = float(options.charge_move_of(battle, charger) > max(needed, short))
        else:
            chance = charge_chance(needed - bonus(battle, "charge", charger))
        return self.picture.sign(unit.side) * chance * charge_worth(self.picture, unit, target)

    @cached_property
    def _progress_now(self) -> float:
        return _progress(self.picture)


def _progress(picture: Picture) -> float:
    """How near a side is to the prizes that it lacks, less how near the opponent is."""
    total = 0.0
    for unit in (*picture.friends, *picture.enemies):
        approach, speed = picture.approach(unit), picture.move(unit) + 1.5
        worths = [
            (prize.held[0] + prize.errand[0])
            * 0.6 ** (max(0, approach[prize.station] - BASES) / speed)
            for prize in picture.prizes_for(unit.side)
        ]
        total += (1 if unit.side == picture.side else -1) * _PROGRESS * sum(worths) / 2
    return total
