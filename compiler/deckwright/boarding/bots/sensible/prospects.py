"""What it is worth to one unit to end its move at each station."""

from functools import cached_property

import numpy as np

from deckwright.boarding.board.features import Feature
from deckwright.boarding.board.geometry.floor import Floats, Indexes
from deckwright.boarding.bots.ground.atlas import Station
from deckwright.boarding.bots.orders import Pace, pace_of
from deckwright.boarding.bots.sensible.matchups import LONGEST
from deckwright.boarding.bots.sensible.picture import Picture
from deckwright.boarding.bots.sensible.ways import BASES, PATIENCE
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.vocabulary.world import MoveTerms

Claims = dict[str, Feature]  # the place that each unit is making for

LIKELY_ADVANCE = 3
_UNCLAIMED = 18.0  # the strength with which an empty marker is nobody's
_SECURED = 30.0
_CAUTION = 0.18  # of what the enemy could do to a unit, the share that it will
_CROWD = 0.6
_HUNT = 0.35
_KEENNESS = 0.75  # what an enemy a turn further off is worth
_LOYALTY = 1.2  # what last turn's prize is worth, so that a unit does not dither
_PEEK = 0.75  # the worth of a target that is seen only if a hatchway opens
_IN_REACH = 26  # inches; an enemy further off is neither a target nor a threat
# By the inches needed, the chance of rolling them on two dice.
_TWO_DICE = [sum(a + b >= n for a in range(1, 7) for b in range(1, 7)) / 36 for n in range(14)]
_CHARGES = np.array([*_TWO_DICE[1:], *[0] * (LONGEST - 12)])  # by the whole inches between units


def charge_chance(inches: float) -> float:
    return _TWO_DICE[int(min(max(inches + 0.99, 0), 13))]


class Prospects:
    """Each figure is for all the stations."""

    def __init__(self, picture: Picture, unit: BattleUnit, claims: Claims) -> None:
        self.picture, self.unit, self._claims = picture, unit, claims
        self.ways, self._speed = picture.ways(unit), picture.move(unit) + 1.5
        self.prizes = picture.prizes_for(unit.side)
        self._worths: dict[Pace, Floats] = {}

    def worth(self, pace: Pace = "normal") -> Floats:
        if pace not in self._worths:
            worth = self.mission(pace)
            if self.foes:
                worth = worth + self.offence(pace).max(0) - self._danger
            self._worths[pace] = worth
        return self._worths[pace]

    def best_within(self, inches: float, pace: Pace = "normal") -> float:
        """Models are not counted as being in the way."""
        return float(self.worth(pace)[self.picture.lookout(self.unit).walk <= max(inches, 0)].max())

    def gain_by_moving(self, inches: float, terms: MoveTerms | None) -> float:
        """Out of turn, where a rule may say which way it goes."""
        picture, unit = self.picture, self.unit
        walk, here = picture.lookout(unit).walk, self.best_within(0)
        if terms is None:
            return self.best_within(inches) - here
        stations = np.flatnonzero(walk <= inches)
        if terms.through in picture.atlas.fronts:
            far = max(picture.atlas.fronts[terms.through], key=walk.item)
            return float(self.worth()[far] - here) if far in stations else 0
        quarry = (one for one in picture.enemies if one.id in (terms.towards or terms.into))
        gaps = {enemy: picture.lookout(enemy).walk for enemy in quarry}
        enemy = min(gaps, key=lambda one: gaps[one][stations].min(), default=None)
        if enemy is None:
            return 0
        end = stations[gaps[enemy][stations].argmin()]
        if enemy.id in terms.into and gaps[enemy][end] < BASES + 1:
            return picture.brawl(unit, enemy) - picture.brawl(enemy, unit)
        return float(self.worth()[end] - here)

    def best_turn(self, running: float = 0) -> float:
        """The best that its turn can still come to, with some inches added to an Advance."""
        picture, unit, move = self.picture, self.unit, self.picture.move(self.unit)
        is_its_turn = picture.battle.active == unit.side
        if is_its_turn and (
            unit.deeds.moved or picture.battle.phase not in ("command", "movement")
        ):
            return self.best_within(0, pace_of(unit))
        if picture.engaged(unit):
            return max(self.fighting_on(), self.best_within(move, "fall-back"))
        return max(
            self.best_within(move), self.best_within(move + LIKELY_ADVANCE + running, "advance")
        )

    def fighting_on(self) -> float:
        """Leaving costs it a turn's shooting and charging, and frees the enemy to do both."""
        picture, unit = self.picture, self.unit
        blows = sum(
            picture.brawl(unit, one) - picture.brawl(one, unit) for one in picture.engaged(unit)
        )
        return float(self.mission()[picture.sketch(unit).stations].max() + 0.6 * blows)

    # The mission

    def mission(self, pace: Pace = "normal") -> Floats:
        """The worth of the best prize from there, or of the hunt, less hazards."""
        aims = self._aims
        if pace != "normal" and any(prize.errand[0] for prize in self.prizes):
            _, errands, is_there = self.ways.curves(self.prizes, self._speed)
            aims = aims - 0.3 * self._shares[1] * errands * is_there
        return np.asarray(np.maximum(aims.max(0, initial=0), self._hunt) - self._hazard)

    def best_aim(
        self, start: Station, former: Feature | None = None
    ) -> tuple[float, Feature | None]:
        """The prize to make for, from where it stands before it moves."""
        best: tuple[float, Feature | None] = (0, None)
        for prize, held, errand in zip(self.prizes, *self._share_lists, strict=True):
            beyond = self.ways.to(prize.station).item(start) - BASES - self.picture.move(self.unit)
            turns = 0 if beyond <= 0 else 0.7 + beyond / self._speed
            if (whole := int(turns)) + 1 < len(prize.held):
                sooner, later = (
                    held * prize.held[n] + errand * prize.errand[n] for n in (whole, whole + 1)
                )
                value = (sooner + (later - sooner) * (turns - whole)) * PATIENCE ** (
                    turns + 0.02 * beyond
                )
                value *= _LOYALTY if prize.place == former else 1
                best = (value, prize.place) if value > best[0] else best
        return best

    def destination(self, station: Station) -> Station | None:
        """Where it is bound for, from a station."""
        aims = self._aims[:, station]
        if len(aims) and aims.max() > self._hunt[station]:
            prize = self.prizes[aims.argmax()]
            return None if self.picture.atlas.at(prize.place)[station] else prize.station
        return self._quarry[1]

    @cached_property
    def _aims(self) -> Floats:
        held, errands, _ = self.ways.curves(self.prizes, self._speed)
        return np.asarray(self._shares[0] * held + self._shares[1] * errands)

    @cached_property
    def _shares(self) -> Floats:
        return np.array(self._share_lists).reshape(2, -1, 1)

    @cached_property
    def _share_lists(self) -> tuple[list[float], list[float]]:
        """For each prize, how much likelier the unit makes it to be held, and its errand done."""
        picture, units = self.picture, self.picture.battle.units
        own, claimed = picture.sketch(self.unit).strength, dict[Feature, float]()
        for name, place in self._claims.items():
            if name != self.unit.id and units[name].models:
                claimed[place] = claimed.get(place, 0) + picture.sketch(units[name]).strength
        held, errands = [], []
        for prize, enemies in zip(self.prizes, picture.pressures, strict=True):
            friends = claimed.get(prize.place, 0)
            if prize.place.type != "marker":
                held.append(0.05 if friends else 0.9)
                errands.append(held[-1])
                continue
            if picture.battle.state.secured.get(prize.place) == picture.side:
                ours, nobodys = friends + _SECURED, 0.0
            else:
                ours, nobodys = friends, _UNCLAIMED
            held.append(_odds(ours + own, enemies, nobodys) - _odds(ours, enemies, nobodys))
            errands.append(_odds(friends + own, enemies, 0) - _odds(friends, enemies, 0))
            if self._claims.get(self.unit.id) == prize.place:
                held[-1], errands[-1] = held[-1] * _LOYALTY, errands[-1] * _LOYALTY
        return held, errands

    @cached_property
    def _hunt(self) -> Floats:
        """With nothing better to do, it goes for the enemy."""
        worth, station = self._quarry
        if station is None:
            return np.zeros(len(self.picture.atlas))
        return np.asarray(
            worth * np.exp(np.maximum(self.ways.to(station), 5) * (np.log(_KEENNESS) / self._speed))
        )

    @cached_property
    def _quarry(self) -> tuple[float, Station | None]:
        """What the enemy that it would rather attack is worth, and where that is."""
        picture, unit = self.picture, self.unit
        time_left = min(1, (picture.forecast.halves - picture.half) / 8)
        approach = picture.approach(unit) if unit.placed else None
        best = 0.0
        quarry: tuple[float, Station | None] = (0, None)
        for enemy in picture.enemies:
            shots = picture.harm(enemy, picture.matchup(unit, enemy).shooting.item(4))
            worth, station = max(0, picture.brawl(unit, enemy)) + shots, picture.sketch(enemy).midst
            from_here = worth * _KEENNESS ** (
                0 if approach is None else approach.item(station) / self._speed
            )
            if from_here > best:
                best, quarry = from_here, (_HUNT * time_left * worth, station)
        return quarry

    @cached_property
    def hazards(self) -> dict[Feature, float]:
        picture = self.picture
        return picture.prizes.hazards(picture.outlook, picture.next_move(self.unit.side))

    @cached_property
    def _hazard(self) -> Floats | float:
        wounds: Floats | float = 0.0
        for region, lost in self.hazards.items():
            wounds = np.maximum(wounds, lost * self.picture.atlas.at(region))
        return wounds * self.picture.wound(self.unit)

    # Fighting

    @cached_property
    def foes(self) -> list[BattleUnit]:
        """The enemies that are near enough to matter."""
        picture, unit = self.picture, self.unit
        if not unit.placed or picture.access(unit).links:
            return picture.enemies
        approach = picture.approach(unit)
        return [one for one in picture.enemies if approach[picture.sketch(one).midst] < _IN_REACH]

    def offence(self, pace: Pace = "normal") -> Floats:
        """For each foe, what shooting and charging it would gain."""
        picture, unit = self.picture, self.unit
        inches, seen = self._lines
        leave = picture.access(unit).leave
        may_shoot = pace == "normal" or f"shoot-after-{pace}" in leave
        may_charge = pace == "normal" or f"charge-after-{pace}" in leave
        by_range = np.zeros((len(self.foes), LONGEST + 1))
        for row, foe, is_free in zip(by_range, self.foes, self._in_the_open, strict=True):
            matchup = picture.matchup(unit, foe)
            if is_free and (may_shoot or pace == "advance"):
                wounds = matchup.shooting if may_shoot else matchup.on_the_run
                row += np.minimum(wounds, picture.sketch(foe).wounds) * (0.8 * picture.wound(foe))
            if may_charge and (gain := picture.brawl(unit, foe)) > 0:
                row += gain * _CHARGES
        return np.asarray(by_range.take(inches) * seen)

    @cached_property
    def threats(self) -> Floats:
        """For each foe, what it could do to the unit in its next turn."""
        picture, unit = self.picture, self.unit
        by_range = np.array([picture.matchup(foe, unit).shooting for foe in self.foes])
        by_range = np.minimum(by_range, picture.sketch(unit).wounds) * picture.wound(unit)
        by_range += (
            np.array([max(0, picture.brawl(foe, unit)) for foe in self.foes])[:, None] * _CHARGES
        )
        by_range[~np.array(self._in_the_open)] *= 0.3
        gaps = np.array(
            [picture.approach(foe) - (picture.move(foe) + BASES + 0.5) for foe in self.foes]
        )
        chance = np.maximum(self._lines[1], 0.8 - 0.12 * gaps.clip(0, 6))
        return np.asarray(by_range.take(_by_row(gaps)) * chance)

    @cached_property
    def _danger(self) -> Floats | float:
        if not self.picture.has_reply:
            return 0.0
        whole = self.picture.harm(self.unit, LONGEST)
        # An enemy with other targets in reach is less likely to pick this one.
        shares = np.array(
            [1 / max(1, self.picture.distraction(foe)) ** _CROWD for foe in self.foes]
        )
        return np.asarray(_CAUTION * np.minimum(shares @ self.threats, 1.5 * whole))

    @cached_property
    def _lines(self) -> tuple[Indexes, Floats]:
        """For each foe: its range, as `_by_row` gives it, and how well it is seen."""
        lookouts, ways = [self.picture.lookout(foe) for foe in self.foes], self.ways
        walk = ways.through_doors(np.array([one.walk for one in lookouts]))
        seen = np.array([one.seen for one in lookouts])
        seen[:, ways.near] = np.maximum(seen[:, ways.near], _PEEK * seen[:, ways.across])
        return _by_row(walk - BASES), seen

    @cached_property
    def _in_the_open(self) -> list[bool]:
        """Which foes are engaged with none of its friends."""
        return [all(one is self.unit for one in self.picture.engaged(foe)) for foe in self.foes]


def _odds(ours: float, theirs: float, nobodys: float) -> float:
    return (ours + nobodys / 2) / (ours + theirs + nobodys + 1e-9)


def _by_row(inches: Floats) -> Indexes:
    """Places in a flattened table that has a row for each foe, and a column for each inch."""
    whole = np.minimum(np.maximum(inches, 0), LONGEST).astype(np.intp)
    return np.asarray(whole + np.arange(len(inches))[:, None] * (LONGEST + 1))
