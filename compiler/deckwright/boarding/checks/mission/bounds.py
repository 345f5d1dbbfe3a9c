"""The most and the least VP that each side can end with, a painted army aside.

Both are safe: no battle gives more than the one, or less than the other. Beside a term that
may touch anything, VP included, they are the mission's cap and nothing.
"""

from deckwright.boarding.checks.mission.proofs import Facts, facts_of
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.mission import SIDES, Mission, Score, other
from deckwright.boarding.vocabulary.needs import rounds_meant
from deckwright.boarding.vocabulary.scores import rounds_of, scores_of, times_a_round
from deckwright.core.context import Context

_NO_LIMIT = 10**6


def most_vp(mission: Mission, context: Context) -> dict[Side, int | None]:
    """None for a side that has a way to score in text only."""
    facts = context.derive(facts_of, mission)
    return {side: _most(side, facts) for side in SIDES}


def least_vp(mission: Mission, context: Context) -> dict[Side, int]:
    facts = context.derive(facts_of, mission)
    return {side: _least(side, facts) for side in SIDES}


def _lines(side: Side, facts: Facts) -> list[Score]:
    return [score for score in scores_of(facts.mission) if side in facts.scorers(score)]


def _most(side: Side, facts: Facts) -> int | None:
    mission = facts.mission
    if not all(score.has_data for score in _lines(side, facts)):
        return None
    if facts.in_force.has_unknown:
        return mission.most_vp
    drained = min(_gains(side, facts, drain=True), _own(other(side), facts))
    return min(mission.most_vp, _own(side, facts) + drained)


def _own(side: Side, facts: Facts) -> int:
    """The most that a side can have without taking any from the other."""
    return facts.mission.starting_vp.get(side, 0) + _gains(side, facts, drain=False)


def _gains(side: Side, facts: Facts, *, drain: bool) -> int:
    lines = _lines(side, facts)
    return sum(_most_from(score, facts) for score in lines if score.drain == drain)


def _most_from(score: Score, facts: Facts) -> int:
    if not score.has_data:
        return _NO_LIMIT
    if facts.why_never(score):
        return 0
    times, things = times_a_round(score), facts.most_things(score)
    each = max([score.vp or 0, *(row.vp for row in score.outcomes)])
    total = each * _NO_LIMIT
    if times is not None and things is not None:
        total = each * things * times * len(rounds_of(score, facts.mission))
    return total if score.most is None else min(total, score.most)


def _least(side: Side, facts: Facts) -> int:
    if facts.in_force.has_unknown:
        return 0
    mission = facts.mission
    sure = sum(_least_from(score, mission) for score in _lines(side, facts))
    lost = _gains(other(side), facts, drain=True)
    return min(mission.most_vp, max(0, mission.starting_vp.get(side, 0) + sure - lost))


def _least_from(score: Score, mission: Mission) -> int:
    if score.drain or score.for_each or not all(map(rounds_meant, score.if_)):
        return 0
    each = score.vp or 0
    if score.outcomes and not score.outcomes[-1].if_:
        each = min(row.vp for row in score.outcomes)
    total = each * (times_a_round(score) or 0) * len(rounds_of(score, mission))
    return total if score.most is None else min(total, score.most)
