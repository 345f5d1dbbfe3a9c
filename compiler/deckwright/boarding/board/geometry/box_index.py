"""Finds the few things near a place without looking at the rest."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from itertools import accumulate
from typing import Generic, TypeVar

from deckwright.boarding.board.grid import Box

T = TypeVar("T")
_ANSWERS_KEPT = 2000


class BoxIndex(Generic[T]):
    """Things by the boxes round them. A set of things is an integer, with one bit for each."""

    def __init__(self, things: Iterable[tuple[Box, T]]) -> None:
        listed = list(things)
        self._things = [thing for _, thing in listed]
        # For each side of a box: its values in order, and the set of things before each.
        self._values: list[list[float]] = []
        self._before: list[list[int]] = []
        for side in range(4):
            ranked = sorted([(box[side], 1 << bit) for bit, (box, _) in enumerate(listed)])
            self._values.append([value for value, _ in ranked])
            self._before.append(list(accumulate([bit for _, bit in ranked], initial=0)))
        self._answers: dict[int, list[T]] = {}

    def meeting(self, left: float, top: float, right: float, bottom: float) -> list[T]:
        """Those whose boxes touch or overlap this one, in the order given."""
        lefts, tops, rights, bottoms = self._values
        by_left, by_top, by_right, by_bottom = self._before
        found = by_left[bisect_right(lefts, right)] & by_top[bisect_right(tops, bottom)]
        found &= ~(by_right[bisect_left(rights, left)] | by_bottom[bisect_left(bottoms, top)])
        things = self._answers.get(found)
        if things is None:
            if len(self._answers) > _ANSWERS_KEPT:
                self._answers.clear()
            things = self._answers[found] = []
            while found:
                lowest = found & -found
                things.append(self._things[lowest.bit_length() - 1])
                found ^= lowest
        return things
