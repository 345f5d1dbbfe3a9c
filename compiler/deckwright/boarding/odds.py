"""Public: exact odds, as fractions, of an attack and of a contested hatchway."""

from deckwright.boarding.documents.characteristics import Dice, Reroll
from deckwright.boarding.engine.attack_rules import FACES, Attack, Target, wounds_on
from deckwright.boarding.engine.odds import MOST_TOUGHNESS_ADDED, Odds, contest_bonus, contest_odds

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
