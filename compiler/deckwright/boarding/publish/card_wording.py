"""Words the rule of a card."""

from deckwright.boarding.documents.cards import PHASES, Enhancement, Manoeuvre, RuleCard
from deckwright.boarding.documents.ruleset import ruleset_of
from deckwright.boarding.publish.card import Face, card_with, plain_face
from deckwright.boarding.vocabulary.checking import timings_of_manoeuvre
from deckwright.boarding.vocabulary.setting import setting_of_card
from deckwright.boarding.vocabulary.timings import MOMENTS
from deckwright.boarding.vocabulary.wording import BoardingWords
from deckwright.core.cards import Card
from deckwright.core.context import Context
from deckwright.core.rich import Rich
from deckwright.core.rules.wording import Wording
from deckwright.core.words import Words


def card_of(document: RuleCard, context: Context, words: Words) -> Card:
    """The card, also for pages and sheets that show it."""
    face = plain_face(document, words) if document.is_plain else face_of(document, context, words)
    return card_with(document, face, context, words)


def face_of(card: RuleCard, context: Context, words: Words) -> Face:
    setting = setting_of_card(card, context)
    if isinstance(card, Enhancement):
        speaker = BoardingWords(words, setting, context, holder="bearer")
        speaker.call("bearer", speaker.the("bearer"))
        speaker.call(
            "unit", speaker.as_noun(speaker.say("name.bearers-unit"), speaker.noun("unit"))
        )
        return Face(speaker.rule(card).whole)
    speaker = BoardingWords(words, setting, context, optional=True)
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
    return Face(
        wording.effect,
        wording.when,
        wording.target,
        tuple(phase for phase in PHASES if phase in phases),
        turns.pop() if turns in ({"your"}, {"opponents"}) else "either",
    )


def _manoeuvre(card: Manoeuvre, timings: tuple[str, ...], words: BoardingWords) -> Wording:
    unit = words.noun("unit")
    words.call("unit", words.as_noun(words.say("name.your-unit"), unit))
    anyone = words.as_noun(words.say("name.one-of-your-units"), unit)
    words.first_targets = [words.introduced(card.by, "one") if card.by else anyone]
    wording = words.rule(card.model_copy(update={"when": ()}))
    effect = wording.effect
    if card.due and card.text is None:
        moment = words.say(f"moment.{card.due}")
        effect = words.sentence(words.say("rule.completes", moment=moment, clause=wording.outcome))
    target: Rich = wording.target or words.sentence(words.targets([]))
    return Wording(effect, words.sentence(words.moments(timings)), target, effect)
