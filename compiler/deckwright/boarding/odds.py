"""Public: exact odds, as fractions, of an attack and of a contested hatchway."""

from deckwright.boarding.documents.characteristics import Dice, Reroll
from deckwright.boarding.engine.odds import (
    FACES,
    MOST_TOUGHNESS_ADDED,
    Attack,
    Odds,
    Target,
    contest_bonus,
    contest_odds,
    wounds_on,
)

__all__ = [
    "FACES",
    "MOST_TOUGHNESS_ADDED",
    "Attack",
    "Dice",
    "Odds",
    "Reroll",
    "Target",
    "contest_bonus",
    "contest_odds",
    "wounds_on",
]
