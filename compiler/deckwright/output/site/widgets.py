"""What the widgets' templates and scripts need to know, worked out from their blocks."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from deckwright.core.blocks import Tally
from deckwright.core.cards import Card, Facet
from deckwright.core.rich import Rich
from deckwright.core.scene import Scene

_CARDS_WITHOUT_A_FILTER = 3
_NARROWEST = 22  # rem: a phone's width
_DIGITS = re.compile(r"\d+")


@dataclass
class Filter:
    """One way to narrow a list of cards."""

    key: str
    label: Rich
    choices: dict[str, Rich] = field(default_factory=dict)


def facets(card: Card) -> dict[str, list[str]]:
    values = {"deck": [card.deck]}
    for facet in card.facets:
        values.setdefault(facet.key, []).append(facet.value)
    return values


def filters(cards: Sequence[Card], deck_label: Rich) -> list[Filter]:
    """The facets that tell some of these cards from the others."""
    if len(cards) <= _CARDS_WITHOUT_A_FILTER:
        return []
    found: dict[str, Filter] = {}
    for card in cards:
        for facet in (Facet("deck", deck_label, card.deck, card.deck_name), *card.facets):
            narrowing = found.setdefault(facet.key, Filter(facet.key, facet.label))
            narrowing.choices.setdefault(facet.value, facet.text)
    for narrowing in found.values():
        if narrowing.key != "deck":
            narrowing.choices = dict(sorted(narrowing.choices.items(), key=_by_value))
    return [narrowing for narrowing in found.values() if len(narrowing.choices) > 1]


def tally_rules(tally: Tally) -> dict[str, object]:
    """The figures that the tracker adds up."""
    start = tally.start or (0,) * len(tally.sides)
    return {
        "start": {side: points for (side, _), points in zip(tally.sides, start, strict=True)},
        "rounds": tally.rounds,
        "turns": tally.turns,
        "first": tally.first,
        "cap": tally.cap,
        "lines": {
            line.id: {
                "name": name,
                "points": line.points,
                "sides": line.sides,
                "rounds": line.rounds,
                "most": line.most,
                "taken": line.taken_from_other,
                "group": line.group,
                "capped": line.capped,
                "cap": line.cap,
            }
            for line, name in zip(tally.lines, _saved_names(tally), strict=True)
        },
        "counters": {
            counter.id: {"start": counter.start, "eachRound": counter.each_round}
            for counter in tally.counters
        },
    }


def _saved_names(tally: Tally) -> Iterator[str]:
    """What a saved score calls each line: its meaning, then what tells it from others of that."""
    seen: Counter[str] = Counter()
    for line in tally.lines:
        name = " ".join(map(str, (line.meaning or line.id, line.points, *line.sides, *line.rounds)))
        seen[name] += 1
        yield f"{name} #{seen[name]}"


def spans(rounds: Sequence[int]) -> str:
    """Rounds in short, as in "1, 3–5"."""
    runs: list[list[int]] = []
    for number in sorted(rounds):
        if runs and number == runs[-1][-1] + 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def widest(scene: Scene) -> int:
    """The width, in rem, past which a drawing's labels would outgrow the text."""
    from deckwright.output.tracing import lettering_of

    size = lettering_of(scene).size
    return max(_NARROWEST, round(scene.width / size)) if size else _NARROWEST * 2


def _by_value(choice: tuple[str, Rich]) -> str:
    """A cost of 2 comes before one of 10."""
    return _DIGITS.sub(lambda digits: digits[0].zfill(12), choice[0])
