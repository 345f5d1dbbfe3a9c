"""Dice from a script or from a seed."""

from dataclasses import dataclass, field
from functools import lru_cache
from random import Random

from deckwright.boarding.documents.cards import RollKind
from deckwright.boarding.documents.characteristics import Dice
from deckwright.boarding.engine.errors import Undecided


@dataclass(frozen=True)
class Roll:
    """A roll that a player may yet re-roll."""

    unit: str
    kind: RollKind
    faces: tuple[int, ...]
    rerolled: bool = False
    sides: int = 6

    @property
    def total(self) -> int:
        return sum(self.faces)


@dataclass
class DiceCup:
    """Gives the scripted faces first, and then those of the seed, if there is one."""

    seed: int | None = None
    thrown: int = 0  # from the seed
    scripted: tuple[int, ...] = ()
    faces: list[int] = field(default_factory=list, compare=False)  # all those of this action

    def roll(self, sides: int = 6, purpose: str = "") -> int:
        self.faces.append(self._next(sides, purpose))
        return self.faces[-1]

    def _next(self, sides: int, purpose: str) -> int:
        if self.scripted:
            face, self.scripted = self.scripted[0], self.scripted[1:]
            if not 1 <= face <= sides:
                raise Undecided(f"a D{sides} cannot show {face}", f"give 1 to {sides}")
            return face
        if self.seed is None:
            problem = f"a D{sides} must be rolled {purpose}".rstrip()
            raise Undecided(problem, "add it to `dice`, or give a `seed`")
        throws = _throws(self.seed, 2 ** max(7, self.thrown.bit_length()))
        self.thrown += 1
        return int(throws[self.thrown - 1] * sides) + 1

    def total(self, amount: Dice, purpose: str = "") -> int:
        return sum(self.roll(amount.sides, purpose) for _ in range(amount.dice)) + amount.plus

    def roll_off(
        self, first: int = 0, second: int = 0, rerolls: tuple[bool, bool] = (False, False)
    ) -> bool:
        """Whether the first of two players wins, given what each adds. Ties are rolled again.

        One who has a re-roll uses it when behind.
        """
        while True:
            totals, spare = [self.roll() + first, self.roll() + second], list(rerolls)
            while totals[0] != totals[1] and spare[loser := int(totals[0] > totals[1])]:
                totals[loser], spare[loser] = self.roll() + (first, second)[loser], False
            if totals[0] != totals[1]:
                return totals[0] > totals[1]


@lru_cache(maxsize=32)
def _throws(seed: int, count: int) -> tuple[float, ...]:
    """A seed's first throws. The cup keeps only its place in them, so it is cheap to copy."""
    # Only `random` is promised to give the same numbers in every version of Python.
    random = Random(seed).random
    return tuple(random() for _ in range(count))
