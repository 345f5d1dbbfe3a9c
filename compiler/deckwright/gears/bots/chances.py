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


@lru_cache(maxsize=4096)
def chances(faces: Faces, attack: int, defence: int, omen: int) -> Chances:
    ways, rolls = wound_ways(faces, attack, defence, omen)
    tails = [count / rolls for count in accumulate(reversed(ways))][::-1]
    return Chances(tuple(tails), sum(tails[1:]))
