"""Checks a mission's AI deck against its enemies and its set-up card."""

from collections.abc import Iterator

from deckwright.core.context import Context
from deckwright.core.diagnostics import Diagnostic
from deckwright.core.located import Span
from deckwright.core.model import Model
from deckwright.core.rules.touches import Anything
from deckwright.gears.checks import codes
from deckwright.gears.checks.outline import enemies_in
from deckwright.gears.documents.ai import AiCard
from deckwright.gears.documents.decks import ai_deck, as_ranges, cards_of, general_cards
from deckwright.gears.documents.mission import Mission
from deckwright.gears.vocabulary.touches import RebuildsAiDeck, declared, declares


def check_ai_deck(mission: Mission, context: Context) -> None:
    wrong = [*_not_general(mission.general_ai, mission, "general_ai", context)]
    context.report(*wrong)
    for step, deck in declared(mission, RebuildsAiDeck):
        context.report(*_not_general(deck.general, step, step.verb(), context))
    context.report(*_idle_enemies(mission, context), *_shared_numbers(mission, context))
    if mission.ai_deck and not wrong:
        context.report(*_unlike_the_set_up(mission, context))


def _idle_enemies(mission: Mission, context: Context) -> Iterator[Diagnostic]:
    """An enemy with no letter brings its cards only when the deck is built again."""
    deck = ai_deck((), mission.enemies.by_letter.values(), context)
    is_rebuilt = declares(mission, RebuildsAiDeck, Anything)
    for enemy in enemies_in(mission, context):
        cards = cards_of(enemy, context)
        if not cards:
            repair = f"write some with `enemy: {enemy}`, or make it a `variant_of` another enemy"
        elif not is_rebuilt and {card.address for card in cards}.isdisjoint(
            c.address for c in deck
        ):
            repair = "add `rebuild_ai_deck` after the step that spawns it"
        else:
            continue
        yield codes.ENEMY_WITHOUT_AI.at(enemy.span, enemy=enemy, repair=repair)


def _shared_numbers(mission: Mission, context: Context) -> Iterator[Diagnostic]:
    """The set-up card could not tell such cards apart. Within one pack, `check_twins` says so."""
    by_number: dict[int, AiCard] = {}
    for card in ai_deck(mission.general_ai, mission.enemies.by_letter.values(), context):
        other = by_number.setdefault(card.number, card) if card.number else card
        if other.address.pack != card.address.pack:
            theirs, ours = sorted(
                (other, card), key=lambda one: one.address.pack == mission.address.pack
            )
            problem = f"`{theirs.address}` and `{ours.id}` are both AI card {card.number}"
            clash = _mismatch(mission.key_at("enemies"), problem, "give yours another `number`")
            yield clash.see_also(ours.at("number"), "it is numbered here")


def _not_general(
    numbers: tuple[int, ...], holder: Model, key: str, context: Context
) -> Iterator[Diagnostic]:
    general = general_cards(context)
    choices = ", ".join(as_ranges(general)) or "none"
    for index, number in enumerate(numbers):
        span = holder.at(key, index)
        if number in numbers[:index]:
            yield _mismatch(span, f"AI card {number} is listed twice", "remove one")
        elif number not in general:
            problem = f"{_described(number, context)}, so it is not a general card"
            repair = f"an enemy's cards join the deck unlisted; the general cards are {choices}"
            yield _mismatch(span, problem, repair)


def _unlike_the_set_up(mission: Mission, context: Context) -> Iterator[Diagnostic]:
    deck = ai_deck(mission.general_ai, mission.enemies.by_letter.values(), context)
    expected = [card.number for card in deck if card.number]
    missing = ", ".join(as_ranges(set(expected) - set(mission.ai_deck)))
    extra = [number for number in mission.ai_deck if number not in expected]
    copies = {card.number: card.copies for card in deck}
    twice = [number for number in expected if mission.ai_deck.count(number) > copies[number]]
    problems = [f"lacks {missing}"] if missing else []
    if extra:
        problems.append(f"should not have {', '.join(as_ranges(extra))}")
    if twice:
        problems.append(f"repeats {', '.join(as_ranges(twice))}")
    if problems:
        odd = [*extra, *twice]
        span = mission.at("ai_deck", mission.ai_deck.index(odd[0])) if odd else None
        repair = f"`general_ai` and the enemies' cards make {', '.join(as_ranges(expected))}"
        yield _mismatch(
            span or mission.key_at("ai_deck"),
            f"this AI deck {' and '.join(problems)}",
            f"{repair}; {_described(extra[0], context)}" if extra else repair,
        )


def _described(number: int, context: Context) -> str:
    cards = [card for card in context.all("gears/ai", AiCard) if card.number == number]
    if not cards:
        return f"no AI card has the number {number}"
    owner = cards[-1].owner
    return f"AI card {number} belongs to `{owner}`" if owner else f"AI card {number} is general"


def _mismatch(span: Span, problem: str, repair: str) -> Diagnostic:
    return codes.AI_DECK_MISMATCH.at(span, problem=problem, repair=repair)
