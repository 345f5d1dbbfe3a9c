"""The places worth going to, and those to keep out of, found by trials on an empty table."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import accumulate
from statistics import fmean

from deckwright.boarding.board.features import Feature
from deckwright.boarding.bots.ground.atlas import Station
from deckwright.boarding.bots.sensible.forecast import (
    Half,
    Outlook,
    forecast_of,
    margin_of,
    run_clock,
    sign_of,
    stand,
)
from deckwright.boarding.bots.trials import Meddle, plainly, played_out
from deckwright.boarding.documents.cards import Manoeuvre, RuleCard, Side
from deckwright.boarding.documents.mission import other
from deckwright.boarding.engine import options, triggers
from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.clock import PHASE_STARTS, Time
from deckwright.boarding.engine.errors import Refused, Undecided
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.kit import Kit
from deckwright.boarding.vocabulary.needs import Control, needed
from deckwright.boarding.vocabulary.timings import MOMENTS
from deckwright.boarding.vocabulary.touches import (
    Breaches,
    ChangesAttacks,
    GivesEffects,
    OfArmies,
    Opens,
    Permits,
    Secures,
    Wounds,
    is_unknown,
)
from deckwright.core.model import walk
from deckwright.core.rules.terms import Name, Selector, touches_in
from deckwright.core.rules.touches import Touch

_DENIAL = 0.6  # of what the opponent could do at a place, how much standing there prevents
_LEVER = 2.5  # VP a round, for what such a rule is taken to be worth
_ERRAND_TRIALS = 8
_HAZARD_TRIALS = 60


@dataclass(frozen=True, eq=False)
class Prize:
    """Each list is by the number of its own turns that a side takes to get there."""

    place: Feature
    station: Station
    held: list[float]  # to have it from then on, rather than the opponent
    errand: list[float]  # to make the best manoeuvre there


class Prizes:
    def __init__(self, kit: Kit) -> None:
        self.kit, self.forecast = kit, forecast_of(kit)
        self.atlas = self.forecast.atlas
        self._regions = [one for one in kit.table.features("region") if self.atlas.at(one).any()]
        self._doors = [door for door in self.forecast.scoring_doors if door in self.atlas.fronts]
        cards = kit.playable_manoeuvres.values()
        self._cards = [
            card
            for card in cards
            if any(not kit.why_not_for(card, one.side) for one in kit.musters)
        ]
        self._events = {  # those at which the mission may hurt
            MOMENTS[timing].event
            for rule in (kit.mission.rules if kit.mission else ())
            if any(isinstance(one, Wounds) or is_unknown(one) for one in touches_in(rule, Touch))
            for timing in rule.when
        }
        self.of = lru_cache(1024)(self._prizes)
        self.hazards = lru_cache(256)(self._hazards)
        self.forced_by = cache(self._forced_by)
        self._errand = lru_cache(4096)(self._best_errand)
        self._errand_cards = [card for card in self._cards if self._may_score(card)]
        self._for_fighting = {
            card.address
            for card in (*kit.stratagems.values(), *self._cards)
            if card not in self._errand_cards
            and all(map(_is_for_fighting, touches_in(card, Touch)))
        }

    def _prizes(self, outlook: Outlook, side: Side, half: Half) -> tuple[Prize, ...]:
        """For a side whose next move is in this half turn."""
        forecast, prizes = self.forecast, []
        arrivals = range(half, forecast.halves, 4)
        gains = dict(zip(forecast.markers, forecast.swings(outlook), strict=True))
        gains |= {region: forecast.presence(outlook, side, region) for region in self._regions}
        gains |= {door: self.opening(outlook, side, door) for door in self._doors}
        for place, by_half in gains.items():
            if place in outlook.removed:
                continue
            if place.id in self._levers(side):
                by_half = [gain + _LEVER / 4 for gain in by_half]
            denial = 0 if place in self._doors else _DENIAL
            to_come = list(accumulate(reversed(by_half)))[::-1]
            held = [
                to_come[then] + denial * self._errand(outlook, other(side), place, then + 2)
                for then in arrivals
            ]
            errand = [self._errand(outlook, side, place, then) for then in arrivals]
            if max((*held, *errand), default=0) > 0:
                station = self.atlas.station(forecast.spot(place))
                prizes.append(Prize(place, station, [*held, 0], [*errand, 0]))
        return tuple(prizes)

    def _levers(self, side: Side) -> set[str]:
        """The markers whose control sets off one of a side's own mission rules."""
        rules = (held.rule for held in self.kit.standing_rules if held.side == side)
        needs = (need for rule in rules for test in rule.if_ for need in needed(test, Control))
        return {str(marker) for need in needs if need.side == "you" for marker in need.markers}

    def opening(self, outlook: Outlook, side: Side, door: Feature) -> list[float]:
        """What a side gains in each half turn by having a hatchway the other way."""
        changed = outlook._replace(
            open_edges=outlook.open_edges ^ {self.kit.table.doors[door].edge}
        )
        pairs = zip(*(self.forecast.margins(one, ()) for one in (outlook, changed)), strict=True)
        return [sign_of(side) * (then - now) * (door.type == "hatchway") for now, then in pairs]

    def _forced_by(self, side: Side) -> frozenset[str]:
        """Walls, if a side has a manoeuvre that breaches them; and likewise hatchways."""
        cards = [card for card in self._cards if not self.kit.why_not_for(card, side)]
        ways = {"wall": Breaches, "hatchway": Opens}
        return frozenset(door for door, way in ways.items() if any(touches_in(cards, way)))

    # Manoeuvres

    def is_for_fighting(self, card: RuleCard) -> bool:
        """Whether a card only changes attacks, or allows some."""
        return card.address in self._for_fighting

    def _may_score(self, card: Manoeuvre) -> bool:
        lines = (line.completed for line in self.kit.scoring if line.completed)
        return any(self.kit.address(line) == card.address for line in lines) or any(
            not isinstance(touch, OfArmies | Secures) for touch in touches_in(card, Touch)
        )

    def _best_errand(self, outlook: Outlook, side: Side, place: Feature, half: Half) -> float:
        cards = [
            card
            for card in self._errand_cards
            if not self.kit.why_not_for(card, side) and _could_be_made_at(card, place)
        ]
        if not cards or half >= self.forecast.halves:
            return 0
        kinds = {one.sheet.address: one.id for one in self.kit.musters if one.side == side}
        for unit in kinds.values():
            if gains := list(self._errands(outlook, unit, place, half, cards)):
                return max(0, *gains)
        return 0

    def _errands(
        self, outlook: Outlook, unit: str, place: Feature, half: Half, cards: list[Manoeuvre]
    ) -> Iterator[float]:
        """What each manoeuvre gains that a unit can make there, if the opponent has the rest."""
        forecast = self.forecast
        battle = forecast.empty_table(outlook)
        side = battle.units[unit].side
        holders = tuple(side if one == place else other(side) for one in forecast.markers)
        battle = forecast.empty_table(outlook, holders)
        stand(battle.units[unit], forecast.spot(place))
        was = sum(forecast.margins(outlook, holders)[half:])
        for phase in ("shooting", "movement"):
            battle.clock.phase, battle.clock.time = phase, Time(half // 2, PHASE_STARTS[phase])
            for option in options.manoeuvres(battle, battle.units[unit]):
                if any(option.card is card for card in cards):
                    ends = played_out(battle, option, range(_ERRAND_TRIALS))
                    yield sign_of(side) * fmean(
                        [
                            margin_of(end)
                            - was
                            + sum(forecast.margins(forecast.outlook(end), holders)[half:])
                            for end in ends
                        ]
                        or [0]
                    )

    # Dangers

    def _hazards(self, outlook: Outlook, half: Half) -> dict[Feature, float]:
        """The wounds that the mission takes from a unit in each region, before it next moves."""
        if not self._events:
            return {}
        # One unit for each region, so that a single trial tries them all.
        probes = dict(zip(self._regions, self._toughest(outlook.first, half), strict=False))
        lost = dict.fromkeys(probes, 0)
        for trial in range(1, _HAZARD_TRIALS + 1):
            battle = self.forecast.empty_table(outlook, trial=trial)
            for region, unit in probes.items():
                stand(battle.units[unit], self.forecast.spot(region))
            with suppress(Refused, Undecided):
                battle.take(Meddle(partial(self._let_time_pass, half=half)), decide=plainly)
            for region, unit in probes.items():
                lost[region] += wounds_lost(battle.units[unit])
            if not battle.dice.thrown:
                break
        return {region: wounds / trial for region, wounds in lost.items() if wounds}

    def _toughest(self, first: Side, half: Half) -> list[str]:
        """The units of the side that moves come first."""
        side = other(first) if half // 2 % 2 else first
        units = sorted(self.kit.musters, key=lambda one: (one.side != side, -len(one.models)))
        return [one.id for one in units]

    def _let_time_pass(self, battle: Battle, half: Half) -> None:
        for then in range(half, min(half + 4, self.forecast.halves)):
            for event in run_clock(battle, then):
                if event.name in self._events:
                    triggers.fire(battle, event)


@lru_cache(maxsize=4)
def prizes_of(kit: Kit) -> Prizes:
    return Prizes(kit)


def wounds_lost(unit: BattleUnit) -> int:
    return sum(model.profile.wounds for model in unit.muster.models) - unit.wounds_left


def _could_be_made_at(card: Manoeuvre, place: Feature) -> bool:
    """Whether a card names the place, or picks a place of its sort."""
    picks = (selector.type for selector in walk(card, Selector))
    return place.id in map(str, walk(card, Name)) or place.type in picks


def _is_for_fighting(touch: Touch) -> bool:
    return isinstance(touch, GivesEffects | ChangesAttacks) or touch == Permits("overwatch")
