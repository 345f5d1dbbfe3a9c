"""VP and CP."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from deckwright.boarding.documents.cards import Manoeuvre, Side
from deckwright.boarding.documents.mission import Score, other
from deckwright.boarding.engine import log
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.held import in_play, sides
from deckwright.boarding.engine.state import Event
from deckwright.boarding.vocabulary.timings import MOMENTS
from deckwright.core.rules.rule import all_hold, bindings
from deckwright.core.rules.terms import Bound

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle


def vp_of(battle: Battle, side: Side) -> int:
    """Within the mission's cap. A painted army counts once the battle is over."""
    mission = battle.kit.mission
    if mission is None:
        return 0
    is_painted = battle.phase == "over" and side in battle.kit.painted
    return min(battle.state.vp.get(side, 0), mission.most_vp) + is_painted * mission.painted_vp


def gain_cp(battle: Battle, side: Side, cp: int) -> None:
    battle.state.cp[side] = max(0, battle.cp(side) + cp)


def gain_extra_cp(battle: Battle, side: Side, cp: int) -> None:
    """What a rule gives or takes. Once the first round has begun, a player gains 1 CP a round."""
    gained_in = battle.state.extra_cp_in
    if cp > 0 and battle.round:
        allowed = int(gained_in.get(side) != battle.round)
        if cp > allowed:
            battle.state.log.append(log.CpWithheld(side, cp - allowed))
        cp, gained_in[side] = allowed, battle.round
    gain_cp(battle, side, cp)


def score_event(battle: Battle, event: Event) -> None:
    for number, score, side in _lines(battle):
        if _is_due(battle, score, side, event):
            _score(battle, number, score, {**sides(side), **in_play(event.names(), battle.units)})


def score_manoeuvre(battle: Battle, card: Manoeuvre, unit: BattleUnit) -> None:
    for number, score, side in _lines(battle):
        wanted = battle.kit.address(score.completed) if score.completed else None
        if wanted == card.address and side == unit.side:
            _score(battle, number, score, {**sides(side), "unit": unit})


def _lines(battle: Battle) -> Iterator[tuple[int, Score, Side]]:
    for number, score in enumerate(battle.kit.scoring):
        if not score.rounds or any(rounds.has(battle.round) for rounds in score.rounds):
            yield from ((number, score, side) for side in score.sides)


def _is_due(battle: Battle, score: Score, side: Side, event: Event) -> bool:
    is_last = battle.round == battle.kit.rounds and side != battle.clock.first
    timing = "end-of-your-turn" if score.second_player_last and is_last else score.when
    return timing is not None and event.matches(MOMENTS[timing], side)


def _score(battle: Battle, number: int, score: Score, bound: Bound) -> None:
    state, world, side = battle.state, battle.world, bound["you"]
    for each in bindings(score.for_each, world, bound):
        if not all_hold(score.if_, world, each):
            continue
        rows = (row.vp for row in score.outcomes if all_hold(row.if_, world, each))
        vp = next(rows, score.vp or 0)
        if score.most is not None:
            vp = min(vp, score.most - state.scored.get((number, side), 0))
        if score.drain:
            vp = min(vp, state.vp.get(other(side), 0))
            state.vp[other(side)] = state.vp.get(other(side), 0) - vp
        if vp:
            state.vp[side] = state.vp.get(side, 0) + vp
            state.scored[number, side] = state.scored.get((number, side), 0) + vp
            state.log.append(log.Scored(side, vp, number))
