"""Folds the ways that people type a key, a word or a number into one."""

import re
from functools import lru_cache

LANGUAGE_PATTERN = r"[a-z]{2,3}(?:-[a-z0-9]{2,8})?"
FLAGS = {"true": True, "yes": True, "false": False, "no": False}
# What a word processor puts in place of `-` and of a space.
DASHES = "‐‑‒–—−"
SPACES = "\u00a0\u2007\u2009\u202f"
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys(DASHES, "-")
    | dict.fromkeys(SPACES, " ")
    | dict.fromkeys("\u00ad\u200b\u2060\ufeff", "")
)
_BRITISH = {
    "armor": "armour",
    "behavior": "behaviour",
    "center": "centre",
    "color": "colour",
    "defense": "defence",
    "flavor": "flavour",
    "gray": "grey",
    "license": "licence",
    "maneuver": "manoeuvre",
    "manœuvre": "manoeuvre",
}
_AMERICAN = re.compile("|".join(_BRITISH))


def plain_typing(text: str) -> str:
    """`text` without a word processor's dashes, spaces and invisible marks, trimmed."""
    return (text if text.isascii() else text.translate(_TYPOGRAPHY)).strip()


def is_language(code: str) -> bool:
    return re.fullmatch(LANGUAGE_PATTERN, code) is not None


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """The form in which two spellings of a key or a fixed word are equal."""
    folded = re.sub(r"[\s_-]+", "-", plain_typing(word).casefold())
    return _AMERICAN.sub(lambda match: _BRITISH[match[0]], folded)
