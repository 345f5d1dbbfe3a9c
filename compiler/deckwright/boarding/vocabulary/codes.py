"""Rules that cannot work in Boarding Actions."""

from deckwright.core.diagnostics import Code

BANNED_EFFECT = Code("banned-effect", "{problem}", "{repair}")
UNKNOWN_KEYWORD = Code("unknown-keyword", "no unit has the keyword `{keyword}`", "{suggestion}")
UNKNOWN_STATE = Code("unknown-state", "{thing} cannot be `{state}`", "{suggestion}")
UNCARRIED_WEAPON = Code(
    "uncarried-weapon", "no unit has a weapon `{weapon}`", "{suggestion}", severity="warning"
)
