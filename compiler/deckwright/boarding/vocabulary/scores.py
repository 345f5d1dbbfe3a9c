"""A mission's ways to score, with the standard ones spelt out, and how often each can come."""

from deckwright.boarding.documents.cards import PHASES
from deckwright.boarding.documents.mission import Mission, Score
from deckwright.boarding.documents.ranges import Range
from deckwright.boarding.vocabulary.conditions import HoldsMarkers, RangeOrMore
from deckwright.boarding.vocabulary.needs import InRounds, needed
from deckwright.boarding.vocabulary.timings import MOMENTS
from deckwright.core.rules.rule import TimingName

STANDARD_VP = 5
STANDARD_TIMING = "end-of-your-command-phase"


def scores_of(mission: Mission) -> list[Score]:
    return [line for score in mission.scoring for line in spelt_out(score)]


def spelt_out(score: Score) -> list[Score]:
    """The standard scoring is three ordinary lines; any other is itself."""
    if not score.use:
        return [score]
    common = {
        "use": None,
        "when": TimingName.like(score.use, STANDARD_TIMING),
        "rounds": score.rounds or (Range.of("2+"),),
        "second_player_last": True,
        "vp": STANDARD_VP if score.vp is None else score.vp,
    }
    tests = (
        HoldsMarkers.model_construct(markers_held=RangeOrMore.of(n)) for n in ("1+", "2+", "more")
    )
    return [score.model_copy(update={**common, "if_": (test,)}) for test in tests]


def rounds_of(score: Score, mission: Mission) -> list[int]:
    """The rounds in which a line can be scored. Before the first it is round 0."""
    rounds = {"start-of-battle": [0], "end-of-battle": [mission.rounds]}.get(
        score.when or "", list(range(1, mission.rounds + 1))
    )
    limits = [score.rounds, *(need.rounds for test in score.if_ for need in needed(test, InRounds))]
    return [
        number
        for number in rounds
        if all(any(some.has(number) for some in limit) for limit in limits if limit)
    ]


def times_a_round(score: Score) -> int | None:
    """How often its moment comes in one round; None for an event, which has no limit."""
    moment = MOMENTS.get(score.when or "")
    if moment is None or moment.is_about_a_unit or moment.event in ("roll", "securing"):
        return None
    if moment.event.endswith(("-battle", "-round")):
        return 1
    turns = 2 if moment.whose == "any" else 1
    return turns * (len(PHASES) if moment.event == "any-phase" else 1)
