"""Words the rule of a card."""

from collections.abc import Callable, Sequence

from deckwright.boarding.documents.cards import PHASES, Enhancement, Manoeuvre, RuleCard, Stratagem
from deckwright.boarding.documents.ruleset import ruleset_of
from deckwright.boarding.publish.card import Face, card_with, plain_face
from deckwright.boarding.vocabulary.checking import timings_of_manoeuvre
from deckwright.boarding.vocabulary.flow import limited_steps
from deckwright.boarding.vocabulary.needs import InPhases, needed, turn_meant
from deckwright.boarding.vocabulary.setting import setting_of_card, states_of_card
from deckwright.boarding.vocabulary.timings import MOMENTS, turn_of
from deckwright.boarding.vocabulary.wording import BoardingWords
from deckwright.core.cards import Card
from deckwright.core.context import Context
from deckwright.core.rich import Rich, joined
from deckwright.core.rules.rule import Rule
from deckwright.core.rules.wording import Wording
from deckwright.core.words import Words


def card_of(document: RuleCard, context: Context, words: Words) -> Card:
    """The card, also for pages and sheets that show it."""
    face = plain_face(document, words) if document.is_plain else face_of(document, context, words)
    return card_with(document, face, context, words)


def face_of(card: RuleCard, context: Context, words: Words) -> Face:
    if isinstance(card, Enhancement):
        speaker = _bearers_words(card, context, words)
        bearers = speaker.each_keyword(card.keyword)
        only = speaker.say("card.only-bearer", keywords=bearers) if bearers else ()
        text = text_of_parts(card, card.also, lambda: _bearers_words(card, context, words))
        return Face(joined((only, text)))
    speaker = BoardingWords(words, setting_of_card(card, context), context, optional=True)
    speaker.learn_states(states_of_card(card, context))
    timings: tuple[str, ...] = card.when
    if isinstance(card, Manoeuvre):
        timings = timings_of_manoeuvre(card, ruleset_of(context))
        wording = _manoeuvre(card, timings, speaker)
    else:
        wording = speaker.rule(card)
    moments = [MOMENTS[timing] for timing in timings]
    # A moment between phases is filed under the phase that it stands next to.
    beside = {"start": "command", "end": "fight"}
    phases = {
        phase
        for moment in moments
        for phase in moment.phases or (beside[moment.event.partition("-")[0]],)
    }
    turns = {moment.turn for moment in moments}
    if only_in := [
        need for test in card.if_ for need in needed(test, InPhases) if not card.otherwise
    ]:
        phases = {phase for phase in phases if phase in only_in[0].phases}
        turns = {turn_of(moments, phase) for phase in PHASES if phase in phases}
    if not card.otherwise:
        turns = {turn for test in card.if_ if (turn := turn_meant(test))} or turns
    wait = card.not_again_until if isinstance(card, Stratagem) else None
    return Face(
        joined(
            (
                wording.effect,
                speaker.say("card.not-again", until=speaker.until(wait)) if wait else (),
            )
        ),
        wording.when,
        wording.target,
        tuple(phase for phase in PHASES if phase in phases),
        turns.pop() if turns in ({"your"}, {"opponents"}) else "either",
    )


def text_of_parts(first: Rule, also: Sequence[Rule], speaker: Callable[[], BoardingWords]) -> Rich:
    """Rules that print as one. Each needs a new speaker, since names are its own."""
    if first.text:
        return speaker().rule(first).whole
    texts = [speaker().rule(rule).whole for rule in (first, *also)]
    is_shared = len(limited_steps(first)) > 1
    return joined((*texts, speaker().say("card.shared-limit") if is_shared else ()))


def _bearers_words(card: Enhancement, context: Context, words: Words) -> BoardingWords:
    speaker = BoardingWords(words, setting_of_card(card, context), context, holder="bearer")
    speaker.learn_states(states_of_card(card, context))
    speaker.call("bearer", speaker.the("bearer"))
    speaker.call("unit", speaker.as_noun(speaker.say("name.bearers-unit"), speaker.noun("unit")))
    return speaker


def _manoeuvre(card: Manoeuvre, timings: tuple[str, ...], words: BoardingWords) -> Wording:
    unit = words.noun("unit")
    words.call("unit", words.as_noun(words.say("name.your-unit"), unit))
    anyone = words.as_noun(words.say("name.one-of-your-units"), unit)
    words.first_targets = [words.introduced(card.by, "one") if card.by else anyone]
    wording = words.rule(card.model_copy(update={"when": ()}))
    effect = wording.effect
    if card.due and card.text is None:
        moment = words.moment(card.due)
        effect = words.sentence(words.say("rule.completes", moment=moment, clause=wording.outcome))
    target: Rich = wording.target or words.sentence(words.targets([]))
    own_words = words.words.text(card.text)
    when = () if words.has_heading(own_words, "when") else words.sentence(words.moments(timings))
    return Wording(effect, when, () if words.has_heading(own_words, "target") else target, effect)
