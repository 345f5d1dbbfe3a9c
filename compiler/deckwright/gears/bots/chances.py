"""The odds of an attack as the bot needs them: plain numbers, worked out once."""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from deckwright.gears.engine.odds import Faces, wound_ways


class Chances(NamedTuple):
    tails: tuple[float, ...]  # of at least 0, 1, 2... wounds
    mean: float

    def at_least(self, wounds: int) -> float:
        return self.tails[wounds] if wounds < len(self.tails) else 0.0

    def cards_lost(self, hand: int) -> float:
        return sum(self.tails[1 : hand + 1])


class Odds(dict[tuple[int, int, int], Chances]):
    """By attack dice, defence dice, and the wounds that an omen adds."""

    def __init__(self, faces: Faces) -> None:
        self._faces = faces

    def __missing__(self, dice: tuple[int, int, int]) -> Chances:
        ways, rolls = wound_ways(self._faces, *dice)
        tails = [count / rolls for count in accumulate(reversed(ways))][::-1]
        self[dice] = Chances(tuple(tails), sum(tails[1:]))
        return self[dice]


@lru_cache(maxsize=8)
def odds_of(faces: Faces) -> Odds:
    return Odds(faces)
