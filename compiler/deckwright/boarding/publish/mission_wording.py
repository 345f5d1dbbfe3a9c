"""A mission's frame, rules and scoring in words: each entry is a name and its text."""

from collections.abc import Iterator

from deckwright.boarding.documents.mission import Mission, MissionRule, Outcome, Score
from deckwright.boarding.publish.card_wording import card_of
from deckwright.boarding.vocabulary.in_force import own_cards
from deckwright.boarding.vocabulary.scores import spelt_out
from deckwright.boarding.vocabulary.setting import setting_of, speaks_of_you
from deckwright.boarding.vocabulary.wording import BoardingWords, Tables
from deckwright.core.blocks import Block, Definitions, Table
from deckwright.core.cards import Card
from deckwright.core.context import Context
from deckwright.core.rich import Rich, capitalised, joined
from deckwright.core.rules.rule import Steps
from deckwright.core.words import Words

Entry = tuple[Rich, Rich]


def mission_cards(mission: Mission, context: Context, words: Words) -> list[Card]:
    """The cards that are limited to the mission."""
    return [card_of(card, context, words) for card in own_cards(mission, context)]


def frame_entries(mission: Mission, context: Context, words: Words) -> list[Entry]:
    """How the battle is set up, how long it lasts, and the Underdog's CP."""
    speaker = speaker_for(mission, context, words)
    texts = {
        "deployment": joined([*_garrisons(mission, speaker), speaker.say("frame.deployment")]),
        "reserves": speaker.say("frame.reserves"),
        "pairs": _pairs(mission, speaker),
        "length": speaker.say("frame.length", rounds=mission.rounds, first=mission.first_turn),
        "underdog": speaker.say("frame.underdog", **dict(mission.underdog)),
    }
    return [(speaker.say(f"frame.{key}.name"), text) for key, text in texts.items() if text]


def rule_entries(mission: Mission, context: Context, words: Words) -> list[Entry]:
    return [
        _rule_entry(number, rule, mission, context, words)
        for number, rule in enumerate(mission.rules, 1)
    ]


def rule_blocks(mission: Mission, context: Context, words: Words) -> list[Block]:
    """The special rules for a page or a sheet, where a table by round stands below its rule."""
    blocks: list[Block] = []
    entries: list[Entry] = []
    header = words.say("boarding.table.round"), words.say("boarding.table.regions")
    for number, rule in enumerate(mission.rules, 1):
        tables: Tables = {}
        entries.append(_rule_entry(number, rule, mission, context, words, tables))
        if tables and not rule.text:
            blocks.append(Definitions(tuple(entries)))
            entries = []
            for rows in tables.values():
                cells = tuple((capitalised(at), capitalised(regions)) for at, regions in rows)
                blocks.append(Table(header=header, rows=cells))
    return [*blocks, Definitions(tuple(entries))] if entries else blocks


def scoring_entries(mission: Mission, context: Context, words: Words) -> list[Entry]:
    """Each way to score, then how the battle is won."""
    speaker = speaker_for(mission, context, words)
    entries = [
        (_score_name(score, words), _score_text(score, speaker_for(mission, context, words)))
        for score in mission.scoring
    ]
    starts = [
        speaker.say("score.start", who=speaker.named(side), vp=vp)
        for side, vp in mission.starting_vp.items()
    ]
    if starts:
        entries.insert(0, (speaker.say("score.start.name"), joined(map(speaker.sentence, starts))))
    victory = speaker.say("score.victory", most=mission.most_vp, painted=mission.painted_vp)
    return [*entries, (speaker.say("score.victory.name"), victory)]


def speaker_for(
    mission: Mission, context: Context, words: Words, holder: str | None = None
) -> BoardingWords:
    """Words for one rule or one line of the mission: they remember the names that it binds."""
    return BoardingWords(words, setting_of(mission, context), context, holder=holder)


def _rule_entry(
    number: int,
    rule: MissionRule,
    mission: Mission,
    context: Context,
    words: Words,
    tables: Tables | None = None,
) -> Entry:
    holder = "you" if rule.side or speaks_of_you(rule) else None
    speaker = speaker_for(mission, context, words, holder)
    speaker.tables = tables
    name = words.text(rule.name) or words.say("boarding.rule.unnamed", number=number)
    return name, _for_side(rule.side, speaker.rule(rule).whole, speaker)


def _score_name(score: Score, words: Words) -> Rich:
    if score.use and not score.name:
        return words.say("boarding.score.standard.name")
    return words.text(score.name) or words.say("boarding.score.unnamed", vp=score.vp)


def score_label(score: Score, row: Outcome | None, speaker: BoardingWords) -> Rich:
    """What must be so for one line of a score sheet: shorter than the rule, and without its VP."""
    if score.text and not row:
        return speaker.words.text(score.name or score.text)
    moment = _moment(score, speaker)
    each = _each(score, speaker)
    tests = (*score.if_, *(row.if_ if row else ()))
    is_last_row = row is not None and not row.if_
    label = speaker.say("score.label", moment=moment, each=each, tests=tests, last=is_last_row)
    return speaker.sentence(label)


def _for_side(side: str | None, text: Rich, words: BoardingWords) -> Rich:
    return words.say("rule.only-side", side=side, text=text) if side else text


def _garrisons(mission: Mission, words: BoardingWords) -> Iterator[Rich]:
    for garrison in mission.must_start:
        clause = words.say(
            "frame.must-start",
            who=words.named(garrison.side),
            units=garrison.units,
            warlord=garrison.keyword == "warlord",
            keyword=words.keywords([garrison.keyword] if garrison.keyword else []),
            region=garrison.region,
        )
        yield words.sentence(clause)


def _pairs(mission: Mission, words: BoardingWords) -> Rich:
    pairs = (words.say("frame.pair", markers=words.things(pair)) for pair in mission.marker_pairs)
    return joined(map(words.sentence, pairs))


def _score_text(score: Score, words: BoardingWords) -> Rich:
    if score.text:
        return _for_side(score.to, words.words.text(score.text), words)
    line = spelt_out(score)[0]
    moment = _moment(line, words)
    if score.use:
        gain = words.say("score.standard", gain=_gain(line, line.vp, words))
    else:
        gain = _conditional_gain(score, words)
    rounds = words.rounds(line.rounds) if line.rounds and not _edge_of_rounds(line) else None
    if _is_from_a_round(line):
        clause = words.say("score.from-round", round=line.rounds[0].low, moment=moment, gain=gain)
    else:
        clause = words.say("score.line", rounds=rounds, moment=moment, gain=gain)
    sentences = [words.sentence(joined([clause, _limit(score, words)]))]
    if line.second_player_last:
        sentences.append(words.say("score.second-player-last"))
    return _for_side(score.to, joined(sentences), words)


def _moment(score: Score, words: BoardingWords) -> Rich:
    if score.completed:
        words.call("unit", words.words.form(words.noun("unit"), "that"))
        return words.say("score.completed", manoeuvre=score.completed)
    if edge := _edge_of_rounds(score):
        return words.say("when.edge-of-rounds", edge=edge, rounds=words.rounds(score.rounds))
    return words.moments([score.when] if score.when else [])


def _is_from_a_round(score: Score) -> bool:
    return len(score.rounds) == 1 and score.rounds[0].shape == "from"


def _edge_of_rounds(score: Score) -> str:
    """The start or the end, where a line's moment and its rounds are best said as one."""
    edge, _, period = (score.when or "").partition("-of-")
    return edge if period == "round" and score.rounds and not _is_from_a_round(score) else ""


def _each(score: Score, words: BoardingWords) -> list[object]:
    return list(words.bind(Steps.model_construct(for_each=score.for_each))[1])


def _gain(score: Score, vp: int | None, words: BoardingWords) -> Rich:
    return words.say("score.drain" if score.drain else "score.gain", vp=vp)


def _conditional_gain(score: Score, words: BoardingWords) -> Rich:
    each = _each(score, words)
    if not score.outcomes:
        gain = _gain(score, score.vp, words)
        return words.say("score.conditional", gain=gain, each=each, tests=words.tests(score.if_))
    rows = [words.say("score.row", vp=row.vp, tests=words.tests(row.if_)) for row in score.outcomes]
    return words.say(
        "score.table",
        drain=score.drain,
        each=each,
        tests=words.tests(score.if_),
        rows=words.series(rows),
    )


def _limit(score: Score, words: BoardingWords) -> Rich:
    return () if score.most is None else words.say("score.most", most=score.most)
