"""The order of names in an index."""

import re
import unicodedata

from deckwright.core.rich import Rich, plain

_LEADING_MARKS = re.compile(r"^\W+")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})


def alphabetical(text: Rich) -> str:
    """A key that sorts "Écoutille" among the Es, even in quotation marks."""
    letters = unicodedata.normalize("NFKD", plain(text).casefold().translate(_LIGATURES))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return _LEADING_MARKS.sub("", bare)
