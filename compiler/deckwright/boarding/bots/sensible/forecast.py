"""What the mission's scoring will give, found by running it on an empty table.

Nothing here depends on how any one battle has gone but through its arguments, so the answers are
kept from battle to battle without changing how a seed plays.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from deckwright.boarding.board.features import Feature
from deckwright.boarding.board.geometry.shapes import Disc
from deckwright.boarding.board.grid import Edge, Point
from deckwright.boarding.bots.ground.atlas import atlas_of
from deckwright.boarding.bots.trials import TRIAL_SEED
from deckwright.boarding.documents.cards import PHASES, Side
from deckwright.boarding.documents.mission import SIDES, other
from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.clock import (
    END_OF_ROUND,
    END_OF_TURN,
    NEVER,
    PHASE_LENGTH,
    PHASE_STARTS,
    START_OF_ROUND,
    START_OF_TURN,
    Time,
)
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.kit import Kit
from deckwright.boarding.engine.scoring import score_event
from deckwright.boarding.engine.state import Event, State
from deckwright.boarding.vocabulary.needs import AllOpen, Unknown, needed, needs_of
from deckwright.boarding.vocabulary.timings import MOMENTS
from deckwright.boarding.vocabulary.touches import SetsState
from deckwright.core.fields import Word
from deckwright.core.model import walk
from deckwright.core.rules.terms import Condition, Selector, touches_in

Holders = tuple[Side | None, ...]  # of each marker, in the table's order
Half = int  # of a turn: the Command phase is the first half, and all after it the second
_AMPLE_VP = 1000  # so that a line which drains VP always finds some
_MOST_KEPT = 20_000


class Outlook(NamedTuple):
    """All that the scoring can read, apart from the armies and who holds the markers."""

    first: Side
    states: frozenset[tuple[tuple[Feature | None, str], Time]] = frozenset()
    removed: frozenset[Feature] = frozenset()
    open_edges: frozenset[Edge] = frozenset()  # of those that matter

    def during(self, half: Half) -> "Outlook":
        time = Time(half // 2, END_OF_TURN if half % 2 else PHASE_STARTS["command"] + PHASE_LENGTH)
        alive = frozenset((key, NEVER) for key, until in self.states if until >= time)
        return self._replace(states=alive)


class Forecast:
    """Margins are the Attacker's VP less the Defender's."""

    def __init__(self, kit: Kit) -> None:
        self.kit, self.atlas = kit, atlas_of(kit.table)
        self.markers = kit.table.features("marker")
        self.halves = 4 * kit.rounds
        self._words = {str(word) for word in walk(kit.scoring, Word)}
        picked = {selector.type for selector in walk(kit.scoring, Selector)}
        self._reads_units = not picked.isdisjoint(("unit", "region"))
        self.scoring_doors = _scoring_doors(kit, self._words)
        self._edges = frozenset(kit.table.doors[door].edge for door in self.scoring_doors)
        self._events = {MOMENTS[line.when].event for line in kit.scoring if line.when}
        if any(line.second_player_last for line in kit.scoring):
            self._events.add("end-of-turn")
        self._margin = lru_cache(_MOST_KEPT)(self._score_half)
        self.margins = lru_cache(_MOST_KEPT // 4)(self._margins)
        self.swings = lru_cache(256)(self._swings)
        self.presence = lru_cache(1024)(self._presence)
        self.bounties = cache(self._bounties)

    def outlook(self, battle: Battle) -> Outlook:
        state = battle.state
        states = (
            (key, until)
            for key, until in state.states.items()
            if key[1] in self._words and not (key[0] and key[0].type == "unit")
        )
        return Outlook(
            battle.clock.first or "attacker",
            frozenset(states),
            frozenset(state.removed),
            state.open_edges & self._edges,
        )

    def empty_table(self, outlook: Outlook, holders: Holders = (), trial: int = 0) -> Battle:
        state = State.at_start(self.kit, TRIAL_SEED + trial)
        state.clock.first = outlook.first
        state.vp = dict.fromkeys(SIDES, _AMPLE_VP)
        state.states, state.removed = dict(outlook.states), set(outlook.removed)
        state.open_edges = state.open_edges - self._edges | outlook.open_edges
        held = zip(self.markers, holders, strict=False)
        state.secured = {m: side for m, side in held if side and m not in outlook.removed}
        return Battle(self.kit, state)

    def all_held_by(self, side: Side) -> Holders:
        return (side,) * len(self.markers)

    def spot(self, place: Feature) -> Point:
        """Where a unit stands to be at a marker or a door, or in a region."""
        if place in self.kit.table.markers:
            return self.kit.table.markers[place].centre
        return self.atlas.point(self.atlas.middle_of(place))

    def _margins(self, outlook: Outlook, holders: Holders) -> tuple[int, ...]:
        """In each half turn, if the same sides hold the markers throughout."""
        halves = range(self.halves)
        return tuple(self._margin(outlook.during(half), holders, half, None) for half in halves)

    def _swings(self, outlook: Outlook) -> list[list[float]]:
        """What each marker makes in each half turn, on average over how many others a side has."""
        count, swings = len(self.markers), []
        for index in range(count):
            totals = [0.0] * self.halves
            for others in range(count):
                for sign, held in ((1, range(others + 1)), (-1, range(1, others + 1))):
                    holders = tuple(SIDES[(n - index) % count not in held] for n in range(count))
                    for half, margin in enumerate(self.margins(outlook, holders)):
                        totals[half] += sign * margin / count
            swings.append(totals)
        return swings

    def _presence(self, outlook: Outlook, side: Side, region: Feature) -> list[float]:
        """What a side gains in each half turn by having a unit in a region, markers aside."""
        holders = self.all_held_by(other(side))
        unit = next((one.id for one in self.kit.musters if one.side == side), None)
        if unit is None or not (region.id in self._words or self._reads_units):
            return [0.0] * self.halves
        return [
            sign_of(side)
            * (self._margin(outlook.during(half), holders, half, (unit, region)) - was)
            for half, was in enumerate(self.margins(outlook, holders))
        ]

    def _bounties(self, side: Side) -> dict[str, float]:
        """The VP that a side gives away with each of its units. Thresholds go by points."""
        units = [one for one in self.kit.musters if one.side == side]
        nothing = self._after_losing([])
        each = {one.id: self._after_losing([one.id]) - nothing for one in units}
        rest = self._after_losing(list(each)) - nothing - sum(each.values())
        points = sum(one.points for one in units) or 1
        return {
            one.id: -sign_of(side) * (each[one.id] + rest * one.points / points) for one in units
        }

    def _after_losing(self, units: list[str]) -> int:
        battle = self.empty_table(Outlook("attacker"))
        battle.clock.phase, battle.clock.time = (
            "fight",
            Time(self.kit.rounds, PHASE_STARTS["fight"]),
        )
        for name in units:
            unit = battle.units[name]
            unit.placed, unit.models = True, ()
            score_event(battle, Event("unit-destroyed", unit.side, name))
        for half in range(self.halves - 4, self.halves):
            self._score(battle, half)
        return margin_of(battle)

    def _score_half(
        self, outlook: Outlook, holders: Holders, half: Half, visit: tuple[str, Feature] | None
    ) -> int:
        if not any(name in self._events for name, _, _ in moments_of(half, self.kit.rounds)):
            return 0
        battle = self.empty_table(outlook, holders)
        if visit:
            stand(battle.units[visit[0]], self.spot(visit[1]))
        self._score(battle, half)
        return margin_of(battle)

    def _score(self, battle: Battle, half: Half) -> None:
        for event in run_clock(battle, half):
            if event.name in self._events:
                score_event(battle, event)


@lru_cache(maxsize=4)
def forecast_of(kit: Kit) -> Forecast:
    return Forecast(kit)


def _scoring_doors(kit: Kit, words: set[str]) -> list[Feature]:
    """The hatchways and walls that the scoring looks at, or that a scoring manoeuvre is made at."""
    scored = {kit.address(line.completed) for line in kit.scoring if line.completed}
    cards = [
        card
        for card in kit.playable_manoeuvres.values()
        if card.address in scored or any(one.state in words for one in touches_in(card, SetsState))
    ]
    types = {selector.type for selector in walk([kit.scoring, cards], Selector)}
    if any(
        isinstance(need, Unknown)
        for test in walk(kit.scoring, Condition)
        for need in needs_of(test)
    ):
        types |= {"hatchway", "wall"}
    named = words | {str(word) for word in walk(cards, Word)}
    regions = [region for region in kit.table.regions if region.id in named]
    if any(needed(test, AllOpen) for test in walk(kit.scoring, Condition)):
        named |= {door.id for region in regions for door in kit.table.hatchways_of(region)}
        types |= {"hatchway"} if "all" in named else set()
    return [door for door in kit.table.doors if door.type in types or door.id in named]


def half_of(battle: Battle) -> Half:
    """The first half turn that is not over."""
    turn, slot = battle.clock.time
    return 0 if turn < 0 else 2 * turn + (slot >= PHASE_STARTS["movement"])


def sign_of(side: Side) -> int:
    return 1 if side == "attacker" else -1


def margin_of(battle: Battle) -> int:
    return battle.state.vp.get("attacker", 0) - battle.state.vp.get("defender", 0)


def stand(unit: BattleUnit, point: Point) -> None:
    """Puts a unit of a trial somewhere, with all its models on one spot."""
    unit.models = tuple(replace(one, base=Disc(point, one.base.radius)) for one in unit.models)
    unit.placed = True


def run_clock(battle: Battle, half: Half) -> Iterator[Event]:
    """Sets a trial's clock to each moment of a half turn, and gives its event."""
    for name, phase, slot in moments_of(half, battle.kit.rounds):
        battle.clock.phase, battle.clock.time = PHASES[phase], Time(half // 2, slot)
        yield Event(name, None if name == "end-of-battle" else battle.active)


@cache
def moments_of(half: Half, rounds: int) -> list[tuple[str, int, int]]:
    """Each event, with its phase and its slot of the turn."""
    turn, is_late = divmod(half, 2)
    moments = []
    if not is_late:
        moments += [("start-of-round", 0, START_OF_ROUND)] * (turn % 2 == 0)
        moments += [("start-of-turn", 0, START_OF_TURN)]
    for index in range(1, len(PHASES)) if is_late else (0,):
        phase, slot = PHASES[index], PHASE_STARTS[PHASES[index]]
        moments += [(name, index, slot) for name in (f"start-of-{phase}-phase", f"{phase}-phase")]
        moments += [
            ("any-phase", index, slot),
            (f"end-of-{phase}-phase", index, slot + PHASE_LENGTH),
        ]
    if is_late:
        moments += [("end-of-turn", -1, END_OF_TURN)]
        moments += [("end-of-round", -1, END_OF_ROUND)] * (turn % 2)
        moments += [("end-of-battle", -1, END_OF_ROUND)] * (turn + 1 == 2 * rounds)
    return moments
