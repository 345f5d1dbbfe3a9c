"""Finds the steps of a script that a turn has no room for."""

from collections.abc import Iterator, Sequence

from deckwright.gears.documents.situation import Step

RULE = "rule-cog-turn"
_PARTS = {
    "heal": "the Heal step",
    "order": "the Order",
    "explore": "exploring a door",
    "ai": "the AI card",
}


def out_of_turn(steps: Sequence[Step]) -> Iterator[tuple[Step, str]]:
    """Each with its reason. A refused step takes up no part, and AI cards may be many."""
    order, last = list(_PARTS), None
    for step in steps:
        if step.verb == "end_turn" and not step.refused:
            last = None
        elif step.verb not in _PARTS:
            continue
        elif last == step.verb != "ai":
            yield step, f"{_PARTS[step.verb]} comes only once in a turn"
        elif last and order.index(last) > order.index(step.verb):
            yield step, f"{_PARTS[step.verb]} comes before {_PARTS[last]} in a turn"
        elif not step.refused:
            last = step.verb
