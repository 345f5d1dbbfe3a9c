"""Says for which numbers of players a problem holds."""

from collections.abc import Sequence

from deckwright.core.english import listed
from deckwright.gears.documents.location import PLAYER_COUNTS


def players_phrase(counts: Sequence[int]) -> str:
    """Such as `1 player` or `3 or 4 players`."""
    numbers = listed(counts, "or")
    return f"{numbers} player{'' if numbers == '1' else 's'}"


def only_with(counts: Sequence[int]) -> str:
    """Words to add to a sentence; none for a problem at every count."""
    return "" if len(counts) == len(PLAYER_COUNTS) else f" with {players_phrase(counts)}"
