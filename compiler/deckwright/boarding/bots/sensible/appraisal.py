"""What a card or a choice is worth: it is tried on a copy, and the two positions are compared.

Nothing here knows any card. It looks at what has changed, and values that.
"""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from statistics import fmean

import numpy as np

from deckwright.boarding.bots.sensible.charges import charge_needed, charge_worth
from deckwright.boarding.bots.sensible.exchanges import Exchange, Exchanges
from deckwright.boarding.bots.sensible.forecast import margin_of, sign_of
from deckwright.boarding.bots.sensible.matchups import wounds_now
from deckwright.boarding.bots.sensible.picture import Picture
from deckwright.boarding.bots.sensible.prospects import Claims, Prospects, charge_chance
from deckwright.boarding.bots.sensible.ways import BASES
from deckwright.boarding.bots.trials import played_out
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.mission import other
from deckwright.boarding.engine import options
from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.clock import Time
from deckwright.boarding.engine.decisions import Die
from deckwright.boarding.engine.effects import bonus
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.held import Held
from deckwright.boarding.engine.options import Option
from deckwright.boarding.vocabulary.touches import (
    ChangesAttacks,
    ChangesUnit,
    Permits,
    Rerolls,
    is_outside_attacks,
)
from deckwright.core.rules.touches import Anything, Touch

_TRIALS = 4  # of a card that rolls dice
_TARGETS = 2  # that are tried for a card which only changes attacks
_EXCHANGES = 3  # the weightiest, that are worked out again
_SECURING = 0.12  # of a marker's worth: its holders are then free to leave
_PROGRESS = 0.3
_BETTER_THAN_BRACING = 10  # points
_UNSEEN = 1.5  # points, for an effect that shows in nothing that the bot looks at


class Appraisal:
    """Gains are for the picture's side."""

    def __init__(self, picture: Picture, claims: Claims, random: Random) -> None:
        self.picture, self.battle, self.side = picture, picture.battle, picture.side
        self._claims, self._random = claims, random
        self.exchanges = Exchanges(picture)
        self.under_way: list[Exchange] = []  # attacks that are declared, and so certain
        self.die: Die | None = None  # the one that has just been rolled in them
        self._before: dict[Exchange, float] = {}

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
            for one in (*self.under_way, *self.exchanges.involving(units))
            if one.unit.id in units or one.target.id in units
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
        if begun or now.states != was.states:
            gain += self._attacks(after, begun)
        gain += sum(self._of_effect(after, held) for held in begun)
        if now.open_edges != was.open_edges:
            then = Picture(after, self.side, self.picture.memory)
            gain += _progress(then) - self._progress_now
        for name, inches in now.free_moves.items():
            if inches > was.free_moves.get(name, 0):
                unit = self.battle.units[name]
                gain += self._sign(unit.side) * self._further(unit, 0, inches)
        if now.fights_next != was.fights_next and now.fights_next:
            gain += self._striking_first(self.battle.units[now.fights_next])
        if self.die and was.last_roll and now.last_roll and self.under_way:
            # A re-roll comes off about half the time, and a die that is changed does for certain.
            is_bettered = self.die.failed and now.last_roll.total > was.last_roll.total
            gain += 2 * is_bettered * self.die.stake * self.picture.wound(self.under_way[0].target)
        if was.charge:
            gain += self._charge(after) - self._charge(self.battle)
        return gain

    def _sign(self, side: Side | None) -> int:
        return 1 if side == self.side else -1

    # The score

    def _score(self, after: Battle, begun: list[Held]) -> float:
        picture, forecast = self.picture, self.picture.forecast
        was, now, half = self.battle.state, after.state, picture.half
        margin: float = margin_of(after) - margin_of(self.battle)
        outlook = forecast.outlook(after)
        if outlook != picture.outlook:
            margin += sum(forecast.margins(outlook, picture.holders)[half:])
            margin -= sum(forecast.margins(picture.outlook, picture.holders)[half:])
        changes = (touch for held in begun for touch in _touches(held))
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
        kept = sum(self._sign(side) * _SECURING * picture.swing(marker) for marker, side in secured)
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
            gain += self._sign(was.side) * change
        return gain

    def _attacks(self, after: Battle, begun: list[Held]) -> float:
        """What new effects and states do to the attacks that are likely while they last."""
        was, now = self.battle.state, after.state
        telling = [
            held
            for held in begun
            if not all(map(is_outside_attacks, _touches(held)))
            or any(not isinstance(one, ChangesUnit | Rerolls | Permits) for one in _touches(held))
        ]
        states = [until for _, until in now.states.items() ^ was.states.items()]
        if not (telling or states):
            return 0
        is_wide = states or any(held.unit is None or held.subject for held in telling)
        units = None if is_wide else {held.unit for held in telling if held.unit}
        until = max([held.until for held in telling] + states)
        begun_already = {(one.unit, one.phase, one.turn) for one in self.under_way}
        likely = [
            one
            for one in self.exchanges.involving(units)
            if (one.unit, one.phase, one.turn) not in begun_already
        ]
        sorts = _sorts(telling) if not states else {"shooting", "fight"}
        likely = [
            one for one in (*self.under_way, *likely) if one.time < until and one.phase in sorts
        ]
        if units and all(_is_attacker_only(held) for held in telling):
            likely = [one for one in likely if one.unit.id in units]
        likely.sort(
            key=lambda one: (
                -one.chance * self.picture.wound(one.target) * len(one.unit.models) ** 0.5
            )
        )
        gain = 0.0
        for exchange in likely[: _EXCHANGES * (2 if is_wide else 1)]:
            if exchange not in self._before:
                self._before[exchange] = self._harm(self.battle, exchange)
            change = self._harm(after, exchange) - self._before[exchange]
            gain += self._sign(exchange.unit.side) * exchange.chance * change
        return gain

    def _harm(self, battle: Battle, exchange: Exchange, overwatch: bool = False) -> float:
        then = _at(battle, exchange)
        unit, target = then.units[exchange.unit.id], then.units[exchange.target.id]
        if not (unit.models and target.models):
            return 0
        inches = exchange.inches if exchange.phase == "shooting" else None
        return self.picture.harm(exchange.target, wounds_now(then, unit, target, inches, overwatch))

    def _of_effect(self, after: Battle, held: Held) -> float:
        """What an effect on one unit does besides changing attacks."""
        if held.unit is None or not self.battle.units[held.unit].is_on_table:
            return 0
        unit, gain = self.battle.units[held.unit], 0.0
        for touch in _touches(held):
            match touch:
                case Permits(deed="overwatch"):
                    gain += self._overwatch(after, unit)
                case ChangesUnit(stat="move" | "advance") | Rerolls(roll="advance"):
                    inches = touch.by if isinstance(touch, ChangesUnit) else 1
                    is_move = isinstance(touch, ChangesUnit) and touch.stat == "move"
                    if self._will_move(unit, held.until):
                        gain += self._further(unit, self.picture.move(unit), inches) * (
                            1 if is_move else 0.4
                        )
                case ChangesUnit(stat="charge") | Rerolls(roll="charge"):
                    inches = touch.by if isinstance(touch, ChangesUnit) else 2
                    gain += self._likelier_charges(unit, inches, held.until)
                case ChangesAttacks() | ChangesUnit():
                    pass
                case _:
                    is_busy = bool(self.exchanges.begun_by(unit))
                    gain += is_busy * _UNSEEN * self.picture.point * self._sign(unit.side)
        return self._sign(unit.side) * gain

    def _overwatch(self, after: Battle, unit: BattleUnit) -> float:
        """One volley, at whichever enemy is likeliest to come into view."""
        comers = [one for one in self.exchanges.involving({unit.id}) if one.target is unit]
        if not comers:
            return 0
        comer = max(comers, key=lambda one: one.chance)
        volley = Exchange(unit, comer.unit, "shooting", comer.turn, 1, min(comer.inches, 8))
        return min(1, 1.5 * sum(one.chance for one in comers)) * self._harm(
            after, volley, overwatch=True
        )

    def _will_move(self, unit: BattleUnit, until: Time) -> bool:
        half = self.picture.next_move(unit.side)
        if half == self.picture.half and (unit.deeds.moved or self.battle.phase != "movement"):
            half += 4
        return half < self.picture.forecast.halves and Time(half // 2, 21) < until

    def _further(self, unit: BattleUnit, inches: float, more: float) -> float:
        """What a unit gains by moving some inches more."""
        picture = self.picture
        if not unit.is_on_table or picture.engaged(unit):
            return 0
        if unit.side != picture.side:
            picture = Picture(self.battle, unit.side, picture.memory)
        walk = picture.lookout(unit).walk
        stations = np.flatnonzero(walk <= inches + max(more, 0))
        worth = Prospects(picture, unit, self._claims).worth()[stations]
        return float(
            worth[walk[stations] <= max(inches + more, 0)].max()
            - worth[walk[stations] <= inches].max()
        )

    def _likelier_charges(self, unit: BattleUnit, inches: int, until: Time) -> float:
        charges = (
            one for one in self.exchanges.begun_by(unit) if one.is_charge and one.unit is unit
        )
        return sum(
            0.4
            * inches
            * one.chance
            * (1 - one.chance)
            * max(0, self.picture.brawl(unit, one.target))
            for one in charges
            if Time(one.turn, 41) < until
            and not self.battle.state.charge
            and not self.picture.engaged(unit)
        )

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
        return self._sign(unit.side) * chance * charge_worth(self.picture, unit, target)

    def _striking_first(self, unit: BattleUnit) -> float:
        """The blows that it saves itself, and those that it would not have lived to strike."""
        picture, gain = self.picture, 0.0
        if unit in options.next_to_fight(self.battle):
            return 0
        for enemy in picture.engaged(unit):
            if not enemy.deeds.fought:
                gain += picture.brawl(unit, enemy) + picture.brawl(enemy, unit)
        return self._sign(unit.side) * gain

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


def _at(battle: Battle, exchange: Exchange) -> Battle:
    """A copy with its clock at an exchange, and only the effects that last until then."""
    then = battle.copy(seed=0)
    state, time = then.state, max(exchange.time, battle.clock.time)
    state.clock.phase, state.clock.time = exchange.phase, time
    state.lasting = [held for held in state.lasting if held.until > time]
    state.states = {key: until for key, until in state.states.items() if until > time}
    then.units[exchange.unit.id].deeds.charged = exchange.is_charge
    return then


def _sorts(effects: list[Held]) -> set[str]:
    """The phases whose attacks some effects may change."""
    touches = [touch for held in effects for touch in _touches(held)]
    sorts = {touch.sort if isinstance(touch, ChangesAttacks) else "any" for touch in touches}
    return {
        phase
        for phase, sort in (("shooting", "ranged"), ("fight", "melee"))
        if sorts & {sort, "any"}
    }


def _is_attacker_only(held: Held) -> bool:
    touches = _touches(held)
    return all(isinstance(touch, ChangesAttacks) and not touch.against for touch in touches)


def _touches(held: Held) -> list[Touch]:
    """Of its continuous effects. One that waits for a trigger could do anything."""
    touches = [touch for term in held.rule.apply for touch in term.touches()]
    return touches if not held.rule.do else [*touches, Anything()]
