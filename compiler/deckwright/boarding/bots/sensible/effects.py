"""What lasting effects are worth: by the attacks that they change, and by what else they touch."""

from collections.abc import Sequence

from deckwright.boarding.bots.sensible.exchanges import Exchange, Exchanges
from deckwright.boarding.bots.sensible.matchups import wounds_now
from deckwright.boarding.bots.sensible.picture import Picture
from deckwright.boarding.bots.sensible.prospects import Claims, Prospects
from deckwright.boarding.engine.abilities import has_ability
from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.clock import PHASE_STARTS, Time
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.held import Held
from deckwright.boarding.engine.options import may_deep_strike
from deckwright.boarding.vocabulary.touches import (
    ChangesAttacks,
    ChangesUnit,
    Forbids,
    GivesAbility,
    Permits,
    Rerolls,
)
from deckwright.core.rules.touches import Anything, Touch

_EXCHANGES = 3  # the weightiest, that are worked out again
_UNSEEN = 1.5  # points, for an effect that shows in nothing that the bot looks at
_DROPPING_IN = 0.3  # of the best place on the table, what a Deep Strike adds to an entry zone
_NO_PART_OF_AN_ATTACK = ("move", "advance", "charge", "objective-control", "leadership")
_PHASE_OF = {"shoot": "shooting", "charge": "fight", "fight": "fight"}


class Effects:
    """Gains are for the picture's side."""

    def __init__(self, picture: Picture, claims: Claims) -> None:
        self.picture, self.battle, self._claims = picture, picture.battle, claims
        self.exchanges = Exchanges(picture)
        self._before: dict[tuple[Exchange, bool], float] = {}

    def worth(self, after: Battle, begun: Sequence[Held]) -> float:
        gain = self._on_attacks(after, begun)
        for held in begun:
            for unit in self._holders(held):
                own = sum(self._of_touch(after, unit, one, held.until) for one in touches_of(held))
                gain += self.picture.sign(unit.side) * own
        for unit in self.battle.units.values() if begun else ():
            may_now = not unit.placed and may_deep_strike(after, after.units[unit.id])
            if may_now and not may_deep_strike(self.battle, unit):
                best = float(self.prospects(unit).worth().max())
                gain += self.picture.sign(unit.side) * _DROPPING_IN * best
        return gain

    def _holders(self, held: Held) -> list[BattleUnit]:
        units = (*self.picture.friends, *self.picture.enemies)
        return [unit for unit in units if not held.subject and held.may_reach(unit.id, unit.side)]

    # Attacks

    def _on_attacks(self, after: Battle, begun: Sequence[Held]) -> float:
        """What new effects and states do to the attacks that are likely while they last."""
        telling = [held for held in begun if any(map(_may_change_attacks, touches_of(held)))]
        states = [
            until for _, until in after.state.states.items() ^ self.battle.state.states.items()
        ]
        if not (telling or states):
            return 0
        is_wide = bool(states) or any(held.unit is None or held.subject for held in telling)
        units = {held.unit for held in telling if held.unit}
        touches = [Anything()] if states else [one for held in telling for one in touches_of(held)]
        until = max([held.until for held in telling] + states)
        likely = [
            one
            for one in self.exchanges.involving(None if is_wide else units)
            if one.time < until and any(_bears_on(touch, one, units) for touch in touches)
        ]
        likely.sort(key=lambda one: -one.chance * self.picture.wound(one.target))
        gain = 0.0
        for exchange in likely[: _EXCHANGES * (2 if is_wide else 1)]:
            # Cover comes and goes; take the case in which the effect could matter.
            key = exchange, exchange.unit.id in units
            if key not in self._before:
                self._before[key] = self._harm(self.battle, *key)
            change = self._harm(after, *key) - self._before[key]
            gain += self.picture.sign(exchange.unit.side) * exchange.chance * change
        return gain

    def _harm(
        self, battle: Battle, exchange: Exchange, cover: bool, overwatch: bool = False
    ) -> float:
        then = _at(battle, exchange)
        unit, target = then.units[exchange.unit.id], then.units[exchange.target.id]
        if not (unit.models and target.models):
            return 0
        inches = exchange.inches if exchange.phase == "shooting" else None
        cover = cover or has_ability(then, target, "benefit-of-cover")
        wounds = wounds_now(then, unit, target, inches, overwatch=overwatch, cover=cover)
        return self.picture.harm(exchange.target, wounds)

    # All else, for the side of the unit that has the effect

    def _of_touch(self, after: Battle, unit: BattleUnit, touch: Touch, until: Time) -> float:
        match touch:
            case Permits(deed="overwatch"):
                return self._overwatch(after, unit)
            case Permits(deed="fight-on-death"):
                return self._dying_blows(unit, until)
            case Permits(deed=deed) if deed.endswith(("-after-advance", "-after-fall-back")):
                return self._freer_turn(after, unit, until)
            case ChangesUnit(stat="move"):
                return self._freer_turn(after, unit, until)
            case ChangesUnit(stat="advance") | Rerolls(roll="advance"):
                inches = touch.by if isinstance(touch, ChangesUnit) else 1
                return self._freer_turn(after, unit, until, inches)
            case ChangesUnit(stat="charge") | Rerolls(roll="charge"):
                inches = touch.by if isinstance(touch, ChangesUnit) else 2
                return self._likelier_charges(unit, inches, until)
            case Forbids():
                return -self._forgone(unit, touch.deeds, until)
            case GivesAbility(ability="fights-first"):
                return 0.5 * self.striking_first(unit)
            case ChangesAttacks() | ChangesUnit() | GivesAbility(ability="benefit-of-cover"):
                return 0  # counted with the attacks, or with the markers
        # A player's own card is taken to be good for them, if the unit is in the thick of it.
        is_busy = bool(self.exchanges.involving({unit.id}))
        return is_busy * _UNSEEN * self.picture.point * self.picture.sign(unit.side)

    def _overwatch(self, after: Battle, unit: BattleUnit) -> float:
        """One volley, at whichever enemy is likeliest to come into view."""
        comers = [one for one in self.exchanges.involving({unit.id}) if one.target is unit]
        if not comers:
            return 0
        comer = max(comers, key=lambda one: one.chance)
        volley = Exchange(unit, comer.unit, "shooting", comer.turn, 1, min(comer.inches, 8))
        chance = min(1, 1.5 * sum(one.chance for one in comers))
        return chance * self._harm(after, volley, cover=False, overwatch=True)

    def _dying_blows(self, unit: BattleUnit, until: Time) -> float:
        picture, gain = self.picture, 0.0
        for one in self.exchanges.involving({unit.id}) if not unit.deeds.fought else ():
            if one.target is unit and one.phase == "fight" and one.time < until:
                fallen = min(1, picture.matchup(one.unit, unit).melee / unit.wounds_left)
                blows = fallen * picture.matchup(unit, one.unit).melee
                gain += 0.6 * one.chance * picture.harm(one.unit, blows)
        return gain

    def _forgone(self, unit: BattleUnit, deeds: Sequence[str], until: Time) -> float:
        """The attacks that a unit would have made."""
        picture, loss = self.picture, 0.0
        phases = {_PHASE_OF.get(deed) for deed in deeds}
        for one in self.exchanges.begun_by(unit):
            if one.unit is unit and one.phase in phases and Time(one.turn, 0) < until:
                matchup = picture.matchup(unit, one.target)
                wounds = matchup.melee if one.phase == "fight" else matchup.shooting[one.inches]
                is_stopped = one.phase == "shooting" or one.is_charge or "fight" in deeds
                loss += is_stopped * one.chance * picture.harm(one.target, wounds)
        return loss

    def _freer_turn(
        self, after: Battle, unit: BattleUnit, until: Time, running: float = 0
    ) -> float:
        """How much better a unit's next turn is, at the best place that it can get to."""
        picture = self.picture
        half = picture.next_move(unit.side)
        if half >= picture.forecast.halves or until <= Time(half // 2, PHASE_STARTS["movement"]):
            return 0
        then = Picture(after, unit.side, picture.memory)
        now = self.prospects(unit).best_turn()
        return Prospects(then, after.units[unit.id], self._claims).best_turn(running) - now

    def prospects(self, unit: BattleUnit) -> Prospects:
        picture = self.picture
        if unit.side != picture.side:
            picture = Picture(self.battle, unit.side, picture.memory)
        return Prospects(picture, unit, self._claims)

    def _likelier_charges(self, unit: BattleUnit, inches: int, until: Time) -> float:
        """A charge that has been declared is counted by itself."""
        gain = 0.0
        if self.battle.state.charge or self.picture.engaged(unit):
            return gain
        for one in self.exchanges.begun_by(unit):
            if one.is_charge and Time(one.turn, PHASE_STARTS["charge"]) < until:
                likelier = 0.4 * inches * one.chance * (1 - one.chance)
                gain += likelier * max(0, self.picture.brawl(unit, one.target))
        return gain

    def striking_first(self, unit: BattleUnit) -> float:
        """The blows that it saves itself, and those that it would not have lived to strike."""
        picture = self.picture
        waiting = (enemy for enemy in picture.engaged(unit) if not enemy.deeds.fought)
        return sum(picture.brawl(unit, enemy) + picture.brawl(enemy, unit) for enemy in waiting)


def touches_of(held: Held) -> list[Touch]:
    """Those of its continuous effects. One that waits for a trigger could do anything."""
    touches = [touch for term in held.rule.apply for touch in term.touches()]
    return touches if not held.rule.do else [*touches, Anything()]


def _may_change_attacks(touch: Touch) -> bool:
    if isinstance(touch, ChangesUnit):
        return touch.stat not in _NO_PART_OF_AN_ATTACK
    return not isinstance(touch, Rerolls | Permits | Forbids)


def _bears_on(touch: Touch, exchange: Exchange, units: set[str]) -> bool:
    if not isinstance(touch, ChangesAttacks):
        return _may_change_attacks(touch)
    holder = exchange.target if touch.against else exchange.unit
    sort = "ranged" if exchange.phase == "shooting" else "melee"
    return touch.sort in (sort, "any") and (not units or holder.id in units)


def _at(battle: Battle, exchange: Exchange) -> Battle:
    """A copy with its clock at an exchange, and only the effects that last until then."""
    then = battle.copy(seed=0)
    state, time = then.state, max(exchange.time, battle.clock.time)
    state.clock.phase, state.clock.time = exchange.phase, time
    state.lasting = [held for held in state.lasting if held.until > time]
    state.states = {key: until for key, until in state.states.items() if until > time}
    then.units[exchange.unit.id].deeds.charged = exchange.is_charge
    return then
