"""One battle, boiled down in the process that played it to what a playtest counts."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from deckwright.boarding.board.grid import Grid, Point
from deckwright.boarding.bots.play import play
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.mission import SIDES, other
from deckwright.boarding.engine import log
from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.kit import Kit
from deckwright.boarding.vocabulary.timings import MOMENTS

CELLS_ACROSS_A_ZONE = 3  # so a cell is about as wide as a base
_STRIDE = 12.0  # in millimetres, between the points of a route that are looked at
_BEFORE_A_PHASE = ("start-of-round", "start-of-turn")

Cell = tuple[int, int]


@dataclass(frozen=True, kw_only=True)
class Summary:
    winner: Side | None
    stall: str | None
    first: Side | None
    vp: dict[Side, int]
    by_line: Counter[tuple[Side, int]]  # VP, by line of the kit's `scoring`
    by_round: Counter[tuple[Side, int]]  # VP; the end of the battle comes after the last round
    holders: dict[str, list[Side | None]]  # of each marker, as each turn ended
    mattered: frozenset[tuple[str, str]]  # the sources of rules
    went: dict[Side, frozenset[Cell]]
    fell: dict[Side, Counter[Cell]]
    lost: Counter[Side]  # models that are gone at the end
    wiped_out: frozenset[Side]
    absent: frozenset[tuple[Side, str]]  # the units that never came onto the table

    @property
    def result(self) -> str:
        """The side that won, `drawn` or `stalled`."""
        return "stalled" if self.stall else self.winner or "drawn"


def attacker_won(summary: Summary) -> bool | None:
    """None for a battle that nobody won."""
    return summary.winner == "attacker" if summary.winner else None


def summary_of(kit: Kit, seed: int, bots: Sequence[str]) -> Summary:
    watch = _MarkerWatch(kit)
    record = play(kit, seed, bots, watch.look)
    battle = record.battle
    by_line, by_round = _scores(battle)
    went, fell = _traces(battle)
    lost: Counter[Side] = Counter()
    for unit in battle.units.values():
        lost[unit.side] += len(unit.muster.models) - len(unit.models)
    return Summary(
        winner=record.winner,
        stall=record.stall,
        first=battle.clock.first,
        vp={side: battle.vp(side) for side in SIDES},
        by_line=by_line,
        by_round=by_round,
        holders=watch.holders,
        mattered=frozenset(_sources(battle.state.log)),
        went=went,
        fell=fell,
        lost=lost,
        wiped_out=frozenset(SIDES) - {one.side for one in battle.units.values() if one.models},
        absent=frozenset((one.side, one.id) for one in battle.units.values() if not one.placed),
    )


class _MarkerWatch:
    def __init__(self, kit: Kit) -> None:
        self._markers = list(kit.table.markers)
        self._active: Side | None = None
        self.holders: dict[str, list[Side | None]] = {str(one.id): [] for one in self._markers}

    def look(self, battle: Battle) -> None:
        if self._active not in (None, battle.active):
            for marker in self._markers:
                self.holders[marker.id].append(battle.controller(marker))
        self._active = battle.active


def _scores(battle: Battle) -> tuple[Counter[tuple[Side, int]], Counter[tuple[Side, int]]]:
    """What a line drains counts against its victim in that round."""
    by_line: Counter[tuple[Side, int]] = Counter()
    by_round: Counter[tuple[Side, int]] = Counter()
    this_round = next_round = 1  # the latter is the round of the next turn
    for entry in battle.state.log:
        if isinstance(entry, log.PhaseBegan):
            this_round = entry.round
            next_round = entry.round + (entry.side != battle.clock.first)
        elif isinstance(entry, log.Scored):
            score = battle.kit.scoring[entry.line]
            event = MOMENTS[score.when].event if score.when else None
            round_ = next_round if event in _BEFORE_A_PHASE else this_round
            if event == "end-of-battle":
                round_ = battle.kit.rounds + 1
            by_line[entry.side, entry.line] += entry.vp
            by_round[entry.side, round_] += entry.vp
            if score.drain:
                by_round[other(entry.side), round_] -= entry.vp
    return by_line, by_round


def _sources(entries: Sequence[log.Entry]) -> Iterator[tuple[str, str]]:
    for entry in entries:
        match entry:
            case log.RuleRan(source) | log.EffectCounted(source):
                yield source.kind, str(source.id)
            case log.UsedStratagem():
                yield "stratagem", str(entry.card)
            case log.CompletedManoeuvre():
                yield "manoeuvre", str(entry.card)


def _traces(battle: Battle) -> tuple[dict[Side, frozenset[Cell]], dict[Side, Counter[Cell]]]:
    """The cells that each side's models stood in or passed through, and those where they fell."""
    grid = battle.table.grid
    went: dict[Side, set[Cell]] = {side: set() for side in SIDES}
    fell: dict[Side, Counter[Cell]] = {side: Counter() for side in SIDES}
    for entry in battle.state.log:
        if isinstance(entry, log.SetUp):
            went[battle.unit(entry.model).side].add(_cell(entry.at, grid))
        elif isinstance(entry, log.Moved):
            cells = (_cell(point, grid) for point in _along(entry.route))
            went[battle.unit(entry.model).side].update(cells)
        elif isinstance(entry, log.Slain) and entry.at:
            fell[battle.unit(entry.unit).side][_cell(entry.at, grid)] += 1
    return {side: frozenset(cells) for side, cells in went.items()}, fell


def _along(route: Sequence[Point]) -> Iterator[Point]:
    for (x, y), (to_x, to_y) in pairwise(route):
        strides = math.ceil(math.hypot(to_x - x, to_y - y) / _STRIDE)
        for stride in range(1, strides + 1):
            yield x + (to_x - x) * stride / strides, y + (to_y - y) * stride / strides


def _cell(point: Point, grid: Grid) -> Cell:
    """A point on a board's margin counts in the nearest cell."""
    x, y = (
        min(max(math.floor(value * CELLS_ACROSS_A_ZONE), 0), last * CELLS_ACROSS_A_ZONE - 1)
        for value, last in zip(grid.to_grid(point), grid.last, strict=True)
    )
    return x, y
