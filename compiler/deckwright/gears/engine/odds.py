"""The exact odds of an attack."""

from fractions import Fraction
from typing import NamedTuple

from deckwright.gears.documents.dice import OMEN, Dice


class Faces(NamedTuple):
    """The dice as plain values: wounds or shields for each face, and None for an omen."""

    attack: tuple[int | None, ...]
    defence: tuple[int, ...]

    @classmethod
    def of(cls, dice: Dice) -> "Faces":
        return cls(
            tuple(None if face == OMEN else _worth(face) for face in dice.attack),
            tuple(map(_worth, dice.defence)),
        )


def wound_odds(faces: Faces, attack: int, defence: int, omen: int = 0) -> list[Fraction]:
    """Item n is the chance of exactly n wounds. An omen adds `omen` wounds."""
    ways, rolls = wound_ways(faces, attack, defence, omen)
    return [Fraction(count, rolls) for count in ways]


def mean_wounds(odds: list[Fraction]) -> Fraction:
    return sum((wounds * chance for wounds, chance in enumerate(odds)), Fraction(0))


def at_least(odds: list[Fraction], wounds: int) -> Fraction:
    return sum(odds[wounds:], Fraction(0))


def wound_ways(faces: Faces, attack: int, defence: int, omen: int) -> tuple[list[int], int]:
    """How many rolls deal 0, 1, 2... wounds, and how many rolls there are.

    A die is a polynomial whose coefficients count its faces. Each is packed into one integer, a
    coefficient to a slot wide enough never to carry, so that a pool is one integer power.
    """
    rolls: int = len(faces.attack) ** attack * len(faces.defence) ** defence
    width = (rolls.bit_length() + 7) // 8
    best_shield = max(faces.defence)
    hits = sum(1 << 8 * width * (omen if face is None else face) for face in faces.attack)
    gaps = sum(1 << 8 * width * (best_shield - face) for face in faces.defence)
    wounding: int = (hits**attack * gaps**defence) >> 8 * width * (best_shield * defence + 1)
    packed = wounding.to_bytes((wounding.bit_length() + 7) // 8, "little")
    ways = [
        int.from_bytes(packed[start : start + width], "little")
        for start in range(0, len(packed), width)
    ]
    return [rolls - sum(ways), *ways], rolls


def _worth(face: str | int) -> int:
    return face if isinstance(face, int) else 0
