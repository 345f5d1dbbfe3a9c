"""Which enemies and cards lose the players their games."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from deckwright.core.english import counted
from deckwright.core.reports import TextLine, Toned
from deckwright.gears.bots.results import BY_A_RULE, Culprit, Losses, Results
from deckwright.gears.engine.kit import Card, Kit

_Source = tuple[str, str | None, int | None]  # the sort of cause, its card and its stage

_MOST_SHOWN = 5
_LONGEST_NAME = 40
_SORTS = {"ai-card": "AI card", "order": "Order", "reaction": "reaction", "ability": "ability"}


def losses_json(losses: Losses) -> dict[str, Any]:
    return {
        "by_rule": losses.last_blows[BY_A_RULE],
        "enemies": [
            {"enemy": enemy, "wounds": wounds, "last_blows": blows}
            for enemy, wounds, blows in _ranked(losses, _enemy)
        ],
        "cards": [
            {"sort": sort, "card": card, "stage": stage, "wounds": wounds, "last_blows": blows}
            for (sort, card, stage), wounds, blows in _ranked(losses, _source)
        ],
    }


def losses_text(kit: Kit, results: list[Results]) -> Iterator[TextLine]:
    """Over all numbers of players."""
    losses = Losses(
        sum((one.losses.wounds for one in results), Counter()),
        sum((one.losses.last_blows for one in results), Counter()),
    )
    lost, wounds = losses.last_blows.total(), losses.wounds.total()
    decks: list[Card[Any]] = [*kit.enemies, *kit.ai_cards, *kit.weapons, *kit.cogs, *kit.orders]
    names = {card.key: card.name for card in (*decks, *kit.locations)}
    names |= {card.key: _ai_name(card, kit) for card in kit.ai_cards}
    enemies, sources = _ranked(losses, _enemy), _ranked(losses, _source)
    tables = {
        "Enemy": [(names.get(key, "no enemy"), dealt, blows) for key, dealt, blows in enemies],
        "Card or rule": [(_named(key, names), dealt, blows) for key, dealt, blows in sources],
    }
    if wounds:
        yield [Toned(f"What lost {counted(lost, 'game')}", "strong")]
        shown = {title: rows[:_MOST_SHOWN] for title, rows in tables.items()}
        longest = max(len(row[0]) for rows in shown.values() for row in rows)
        width = min(max(longest, *map(len, shown)), _LONGEST_NAME)
        for title, rows in shown.items():
            yield [Toned(f"  {title:<{width}}  Wounds  Last blow", "faint")]
            for name, dealt, blows in rows:
                yield f"  {name[:width]:<{width}}  {dealt / wounds:>6.0%}  {blows / lost:>9.0%}"
    if by_rule := losses.last_blows[BY_A_RULE]:
        yield f"A `lose` step of the mission ended {by_rule} of {counted(lost, 'lost game')}."
    if lost:
        yield ""


def _ranked(losses: Losses, key: Callable[[Culprit], Any]) -> list[tuple[Any, int, int]]:
    """Each with its wounds and its last blows, the most wounds first."""
    wounds: Counter[Any] = Counter()
    blows: Counter[Any] = Counter()
    for culprit, dealt in losses.wounds.items():
        wounds[key(culprit)] += dealt
        blows[key(culprit)] += losses.last_blows[culprit]
    return [(name, dealt, blows[name]) for name, dealt in wounds.most_common()]


def _enemy(culprit: Culprit) -> str | None:
    return culprit.enemy


def _source(culprit: Culprit) -> _Source:
    return culprit.sort, culprit.card, culprit.stage


def _named(source: _Source, names: dict[str, str]) -> str:
    sort, card, stage = source
    if card:
        return f"{_SORTS.get(sort, sort)}: {names.get(card, card)}"
    if sort == "rule":
        return f"a rule of stage {stage}" if stage else "a mission rule"
    return f"the end of stage {stage}" if stage else sort


def _ai_name(card: Card[Any], kit: Kit) -> str:
    """A card that is only listed is known by its number and its enemy."""
    number, owner = card.document.number, card.document.owner
    name = card.name if card.document.name or not number else ""
    whose = f"({kit.enemy(owner).name})" if owner else ""
    return " ".join(filter(None, [str(number or ""), name, whose]))
