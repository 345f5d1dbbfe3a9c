"""Makes the card of a stratagem, an enhancement or a manoeuvre."""

from collections.abc import Iterator
from dataclasses import dataclass

from deckwright.boarding.documents.cards import PHASES, Manoeuvre, RuleCard, Stratagem
from deckwright.boarding.documents.detachment import Detachment
from deckwright.boarding.documents.ruleset import STANDARD_RULESET, ruleset_of
from deckwright.core.cards import Card, Facet, Section
from deckwright.core.context import Context
from deckwright.core.rich import Rich, joined
from deckwright.core.words import Words

SIZE = (63.0, 88.0)


@dataclass(frozen=True)
class Face:
    """What a card's rule says, and when it can be used."""

    effect: Rich
    when: Rich = ()
    target: Rich = ()
    phases: tuple[str, ...] = ()  # empty for any
    turn: str = "either"  # or "your", "opponents"


def card_with(document: RuleCard, face: Face, context: Context, words: Words) -> Card:
    thing = document.kind.partition("/")[2]
    cost: Rich = ()
    accent = thing
    if isinstance(document, Stratagem):
        cost = words.say("boarding.card.cost", cost=document.cost)
        accent = face.phases[0] if len(face.phases) == 1 else "any"
        if accent == "any" and document.turn != "either":
            accent = f"{document.turn}-turn"
    detachment = context.get(document.detachment, Detachment) if document.detachment else None
    is_standard = not detachment and str(ruleset_of(context).address) == STANDARD_RULESET
    return Card(
        id=str(document.id),
        deck=f"{thing}s",
        deck_name=words.say(f"boarding.card.deck.{thing}"),
        design="boarding",
        size=SIZE,
        title=words.title(document),
        type_line=_type_line(document, thing, words),
        cost=cost,
        accent=accent,
        art=context.asset(document.art) if document.art else None,
        sections=tuple(_sections(document, face, context, words)),
        flavour=words.text(document.flavour),
        footer=owner_line(detachment, context, words),
        # Release 1 printed no footer, and a card that fitted then must still fit.
        footer_may_go=is_standard and document.overflow == "fail",
        copies=document.copies,
        overflow=document.overflow,
        facets=tuple(_facets(document, face, words)),
    )


def owner_line(detachment: Detachment | None, context: Context, words: Words) -> Rich:
    """Whose card it is, and which rules it follows."""
    whose = words.link(detachment) if detachment else ()
    return joined((whose, words.title(ruleset_of(context))), " · ")


def plain_face(document: RuleCard, words: Words) -> Face:
    if isinstance(document, Manoeuvre) and not document.action:
        return Face(words.text(document.text), phases=("shooting",), turn="your")
    if isinstance(document, Stratagem):
        phases = tuple(phase for phase in PHASES if phase in document.phase)
        return Face(words.text(document.text), phases=phases, turn=document.turn)
    return Face(words.text(document.text))


def _type_line(document: RuleCard, thing: str, words: Words) -> Rich:
    if isinstance(document, Stratagem) and document.type:
        thing = document.type
    elif isinstance(document, Manoeuvre) and document.action:
        thing = "action"
    return words.say(f"boarding.card.type.{thing}")


def _sections(document: RuleCard, face: Face, context: Context, words: Words) -> Iterator[Section]:
    if face.when or face.target:
        for key, text in (("when", face.when), ("target", face.target), ("effect", face.effect)):
            if text:
                yield Section(words.say(f"boarding.card.{key}"), text)
    elif face.effect:
        yield Section((), face.effect)
    if limits := joined(_limits(document, context, words)):
        yield Section(words.say("boarding.card.restrictions"), limits, role="note")


def _limits(document: RuleCard, context: Context, words: Words) -> Iterator[Rich]:
    if isinstance(document, Manoeuvre):
        yield words.say(
            "boarding.card.cost-of-action" if document.action else "boarding.card.cost-of-manoeuvre"
        )
        if not (document.action or ruleset_of(context).manoeuvres.after_set_up):
            yield words.say("boarding.card.not-after-set-up")
    if document.mission:
        yield words.say("boarding.card.only-mission", mission=document.mission)
    if document.side:
        yield words.say("boarding.card.only-side", side=document.side)
    if document.faction:
        yield words.say("boarding.card.only-faction", faction=document.faction)
    if isinstance(document, Stratagem | Manoeuvre) and document.once_a not in (None, "phase"):
        yield words.say("boarding.card.once", period=document.once_a)


def _facets(document: RuleCard, face: Face, words: Words) -> Iterator[Facet]:
    """A card for any phase, or either turn, is found under each."""

    def facet(key: str, order: int, value: object) -> Facet:
        label = words.say(f"boarding.facet.{key}")
        text = words.say(f"boarding.facet.{key}.value", value=value)
        return Facet(key, label, f"{order}-{value}", text)

    if not isinstance(document, Stratagem | Manoeuvre):
        return
    for order, phase in enumerate(PHASES):
        if phase in (face.phases or PHASES):
            yield facet("phase", order, phase)
    for order, turn in enumerate(("your", "opponents")):
        if face.turn in (turn, "either"):
            yield facet("turn", order, turn)
    if isinstance(document, Stratagem):
        yield facet("cost", 0, document.cost)
