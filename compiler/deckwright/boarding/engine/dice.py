"""Dice from a script or from a seed."""

from dataclasses import dataclass
from random import Random

from deckwright.boarding.documents.characteristics import Dice
from deckwright.boarding.engine.errors import Undecided


@dataclass(frozen=True)
class Roll:
    """A roll that a player may yet re-roll."""

    kind: str
    faces: tuple[int, ...]
    rerolled: bool = False

    @property
    def total(self) -> int:
        return sum(self.faces)


class DiceCup:
    """Gives the scripted faces first, and then those of the seed, if there is one."""

    def __init__(self, seed: int | None = None) -> None:
        self.scripted: list[int] = []
        self.thrown = 0  # from the seed; setting it back undoes those throws
        self._random = None if seed is None else Random(seed)
        self._throws: list[float] = []

    def roll(self, sides: int = 6, purpose: str = "") -> int:
        if self.scripted:
            face = self.scripted.pop(0)
            if not 1 <= face <= sides:
                raise Undecided(f"a D{sides} cannot show {face}", f"give 1 to {sides}")
            return face
        if self._random is None:
            problem = f"a D{sides} must be rolled {purpose}".rstrip()
            raise Undecided(problem, "add it to `dice`, or give a `seed`")
        # Only `random` is promised to give the same numbers in every version of Python.
        if self.thrown == len(self._throws):
            self._throws.append(self._random.random())
        self.thrown += 1
        return int(self._throws[self.thrown - 1] * sides) + 1

    def total(self, amount: Dice) -> int:
        return sum(self.roll(amount.sides) for _ in range(amount.dice)) + amount.plus

    def roll_off(self, first: int = 0, second: int = 0) -> bool:
        """Whether the first of two players wins, given what each adds. Ties are rolled again."""
        while True:
            lead = self.roll() + first - self.roll() - second
            if lead:
                return lead > 0
