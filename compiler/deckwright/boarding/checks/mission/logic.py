"""What follows from one test for another, in any mission. Where it cannot tell, it says no."""

from deckwright.boarding.documents.ranges import Range
from deckwright.boarding.vocabulary.needs import (
    AllOpen,
    Control,
    Failure,
    Found,
    Losses,
    MarkersHeld,
    Need,
    is_left_to_chance,
    meaning_of,
    needed,
    needs_of,
)
from deckwright.core.rules.terms import Condition


def are_rivals(first: str, second: str) -> bool:
    return {first, second} in ({"you", "opponent"}, {"attacker", "defender"})


def exclude(first: Condition, second: Condition) -> bool:
    """Whether the two cannot hold at once."""
    share_a_marker = any(
        are_rivals(ours.side, theirs.side) and not set(ours.markers).isdisjoint(theirs.markers)
        for ours in needed(first, Control)
        for theirs in needed(second, Control)
    )
    return share_a_marker or any(
        implies(test, failure.test)
        for one, test in ((first, second), (second, first))
        for failure in needed(one, Failure)
    )


def implies(first: Condition, second: Condition) -> bool:
    """Whether the second holds whenever the first does."""
    if is_left_to_chance(second):
        return False
    wanted = meaning_of(second)
    if wanted is None:
        return first == second
    return all(any(_meets(known, need) for known in needs_of(first)) for need in wanted)


def _meets(known: Need, wanted: Need) -> bool:
    if isinstance(known, Losses) and isinstance(wanted, Losses):
        return known.side == wanted.side and _is_inside(known.points, wanted.points)
    if isinstance(known, MarkersHeld) and isinstance(wanted, MarkersHeld):
        return known.side == wanted.side and _is_inside(known.count, wanted.count)
    if isinstance(known, Control) and isinstance(wanted, Control):
        return known.side == wanted.side and set(known.markers) >= set(wanted.markers)
    if isinstance(known, AllOpen) and isinstance(wanted, AllOpen):
        return set(known.hatchways) >= set(wanted.hatchways)
    if isinstance(known, Found) and isinstance(wanted, Found):
        return known.selector == wanted.selector and _is_inside(known.count, wanted.count)
    return known == wanted


def _is_inside(inner: Range, outer: Range) -> bool:
    if outer.high is None:
        return inner.low >= outer.low
    return inner.high is not None and outer.has(inner.low) and outer.has(inner.high)
