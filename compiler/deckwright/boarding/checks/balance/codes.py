"""Problems with how a mission uses its map."""

from deckwright.core.diagnostics import Code

MARKER_IN_SOLID = Code("marker-in-solid", "marker `{marker}` is inside {solid}", "{repair}")
ENTRY_ZONES_OVERLAP = Code(
    "entry-zones-overlap",
    "the zone at {point} is an entry zone twice: {first} and {second}",
    "take the zone out of one of the regions, or limit one to deployment and one to reserves",
)
NO_ROOM_TO_ENTER = Code("no-room-to-enter", "no unit can be set up in {where}: {why}", "{repair}")
CUT_OFF = Code("cut-off", "{problem}", "{repair}")
OUT_OF_REACH = Code(
    "out-of-reach", "the {side} can never reach {what}{unless}", "{repair}", "warning"
)
MAP_NOT_SYMMETRIC = Code(
    "map-not-symmetric",
    "this mission is declared symmetric, but {problem}",
    "the nearest fit is {turn}; mend that, or replace `symmetric` with `even`",
)
UNEVEN_MISSION = Code(
    "uneven-mission",
    "this mission claims to be even, but {problem}",
    "`deckwright analyse` shows the figures for each side",
    "warning",
)
