"""A mission's scoring as a score sheet."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from hashlib import sha256

from deckwright.boarding.checks.mission.proofs import Facts, facts_of
from deckwright.boarding.documents.mission import SIDES, Mission, Score
from deckwright.boarding.publish.mission_wording import score_label, speaker_for
from deckwright.boarding.vocabulary.scores import rounds_of, scores_of, times_a_round
from deckwright.boarding.vocabulary.wording import BoardingWords
from deckwright.core.blocks import Counter, Tally, TallyLine
from deckwright.core.context import Context
from deckwright.core.model import Model
from deckwright.core.text import Text
from deckwright.core.words import Words


def tally_of(mission: Mission, context: Context, words: Words) -> Tally:
    facts = context.derive(facts_of, mission)
    speaker = partial(speaker_for, mission, context, words)
    lines = [
        line
        for number, score in enumerate(scores_of(mission), 1)
        for line in _lines(f"score-{number}", score, facts, speaker)
    ]
    if mission.painted_vp:
        text = words.say("boarding.score.painted")
        lines.append(
            TallyLine(id="painted", text=text, points=mission.painted_vp, sides=SIDES, capped=False)
        )
    return Tally(
        id=str(mission.id),
        sides=tuple((side, words.noun(f"boarding.{side}").text) for side in SIDES),
        rounds=mission.rounds,
        turns=2,
        lines=tuple(lines),
        unit=words.say("boarding.score.vp"),
        start=tuple(mission.starting_vp.get(side, 0) for side in SIDES),
        cap=mission.most_vp,
        counters=(Counter(id="cp", name=words.say("boarding.score.cp"), each_round=2),),
        first=None if mission.first_turn == "roll-off" else mission.first_turn,
        has_slip=True,
    )


def _lines(
    key: str, score: Score, facts: Facts, speaker: Callable[[], BoardingWords]
) -> Iterator[TallyLine]:
    times, things = times_a_round(score), facts.most_things(score)
    most = None if times is None or things is None else times * things
    rounds = tuple(max(1, number) for number in rounds_of(score, facts.mission))
    if score.when == "end-of-battle":
        rounds = ()
    line = TallyLine(
        id=key,
        text=(),
        points=1 if score.vp is None else score.vp,
        sides=facts.scorers(score),
        rounds=rounds,
        most=most,
        taken_from_other=score.drain,
        cap=score.most,
        meaning=_meaning(score),
    )
    if not score.outcomes:
        yield replace(line, text=score_label(score, None, speaker()))
    for number, row in enumerate(score.outcomes, 1):
        text = score_label(score, row, speaker())
        meaning = _meaning(score, row.if_)
        yield replace(
            line, id=f"{key}-{number}", text=text, points=row.vp, group=key, meaning=meaning
        )


def _meaning(score: Score, *row: object) -> str:
    """What a player does to score it, apart from its figures. Only a line with no data has to be
    known by its words."""
    deed = (score.when, score.completed, tuple(score.for_each.values()), score.if_, *row)
    known_by = deed if score.has_data else (score.name or score.text, *row)
    return sha256(repr(_bare(known_by)).encode()).hexdigest()[:12]


def _bare(value: object) -> object:
    """Without the fields left at their defaults, which a later release may add to."""
    if isinstance(value, Text):
        return str(value.versions[0].source)
    if isinstance(value, Model):
        fields = type(value).model_fields
        return sorted((key, _bare(item)) for key, item in value if item != fields[key].default)
    if isinstance(value, dict):
        return _bare(tuple(value.items()))
    return [_bare(item) for item in value] if isinstance(value, tuple) else str(value)
