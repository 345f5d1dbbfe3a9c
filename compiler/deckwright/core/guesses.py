"""What an author meant by a word that is not known."""

import re
from collections.abc import Iterable

from deckwright.core.spelling import fold

_LEAST_LIKENESS = 0.65  # below it, `threat` would be taken for `then`

# Words that people try first and that no spelling leads from, with what they stand for.
_USUAL = {
    "amount": ("count", "by"),
    "battle-shock": ("shock_test",),
    "condition": ("if",),
    "cp": ("cost",),
    "description": ("story", "text"),
    "dies": ("killed",),
    "effect": ("do", "text"),
    "else": ("otherwise",),
    "fluff": ("flavour", "story"),
    "hp": ("health",),
    "image": ("art",),
    "limit": ("most",),
    "map": ("layout", "plan"),
    "max": ("most",),
    "maximum": ("most",),
    "picture": ("art",),
    "player": ("side", "to"),
    "points": ("vp", "cost"),
    "qty": ("copies", "count"),
    "quantity": ("copies", "count"),
    "side": ("to",),
    "then": ("do",),
    "timing": ("when",),
    "title": ("name",),
    "trigger": ("when",),
    "unset": ("clear",),
}


def best_guess(word: str, known: Iterable[str]) -> str | None:
    """A usual synonym, else the nearest spelling, else the one name that holds the whole word."""
    from difflib import get_close_matches

    typed, choices = word[:100].casefold(), sorted(set(known))
    if meant := next((one for one in _USUAL.get(fold(typed), ()) if one in choices), None):
        return meant
    if alike := get_close_matches(typed, choices, n=1, cutoff=_LEAST_LIKENESS):
        return alike[0]
    whole = re.compile(rf"(^|-){re.escape(fold(typed))}($|-)")
    longer = [one for one in choices if whole.search(fold(one))] if len(typed) > 2 else []
    return longer[0] if len(longer) == 1 else None
