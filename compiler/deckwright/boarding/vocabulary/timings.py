"""The moments at which rules trigger: an event, and whose it is."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from deckwright.boarding.documents.cards import PHASES, Phase
from deckwright.core.rules.vocabulary import Timing

Whose = Literal["any", "your", "opponents"]


@dataclass(frozen=True)
class Moment:
    """What a timing means."""

    event: str  # the timing's name without its owner
    whose: Whose = "any"  # whose turn, unit or roll
    phases: tuple[Phase, ...] = ()  # those in which it can come; none for one between phases
    turn: Whose = "any"  # in whose turn it can come

    @property
    def is_about_a_unit(self) -> bool:
        return self.event.startswith("unit-")


# What a unit does, the phases in which it does it, and whether only in its own turn.
_DEEDS: dict[str, tuple[str, tuple[Phase, ...], bool]] = {
    "set-up": ("arrives from reserve or through a link", ("movement",), True),
    "moves": ("ends a Normal, Advance or Fall Back move", ("movement",), True),
    "opens-hatchway": ("opens a hatchway", ("movement",), True),
    "closes-hatchway": ("closes a hatchway", ("movement",), True),
    "targeted": ("is picked as the target of attacks that are rolled", PHASES[1:], False),
    "has-shot": ("has shot in the Shooting phase", ("shooting",), True),
    "declares-charge": ("declares a charge", ("charge",), True),
    "has-fought": ("has fought", ("fight",), False),
    "fails-battle-shock": ("fails its test in the Battle-shock step", ("command",), True),
    "destroyed": ("is destroyed", PHASES, False),
}
_OWNERS: tuple[tuple[Whose, str, str], ...] = (
    ("any", "", "either player’s"),
    ("your", "your-", "your"),
    ("opponents", "opponents-", "your opponent’s"),
)
_UNIT_OWNERS: tuple[tuple[Whose, str, str], ...] = (
    ("any", "", "any unit"),
    ("your", "your-", "one of your units"),
    ("opponents", "enemy-", "an enemy unit"),
)


def _moments() -> Iterator[tuple[str, Moment, str]]:
    yield "start-of-battle", Moment("start-of-battle"), "After deployment, before the first turn."
    yield "end-of-battle", Moment("end-of-battle"), "After the last battle round."
    for edge in ("start", "end"):
        name = f"{edge}-of-round"
        yield name, Moment(name), f"At the {edge} of each battle round."
    for whose, prefix, owner in _OWNERS:
        for edge in ("start", "end"):
            moment = Moment(f"{edge}-of-turn", whose, turn=whose)
            yield f"{edge}-of-{prefix}turn", moment, f"At the {edge} of {owner} turn."
        for phase in PHASES:
            for edge, at in (
                ("start-of-", "At the start of"),
                ("", "In"),
                ("end-of-", "At the end of"),
            ):
                moment = Moment(f"{edge}{phase}-phase", whose, (phase,), whose)
                yield f"{edge}{prefix}{phase}-phase", moment, f"{at} {owner} {phase.title()} phase."
    yield "any-phase", Moment("any-phase", phases=PHASES), "In any phase."
    for edge in ("start", "end"):
        name = f"{edge}-of-any-phase"
        yield name, Moment(name, phases=PHASES), f"At the {edge} of any phase."
    yield "your-roll", Moment("roll", "your", PHASES), "Just after you make a roll or a test."
    for deed, (does, phases, in_own_turn) in _DEEDS.items():
        for whose, prefix, owner in _UNIT_OWNERS:
            moment = Moment(f"unit-{deed}", whose, phases, whose if in_own_turn else "any")
            yield f"{prefix}unit-{deed}", moment, f"When {owner} {does}. It is named `unit`."


MOMENTS = {name: moment for name, moment, _ in _moments()}
TIMINGS = [
    Timing(name, description, {"unit": "unit"} if moment.is_about_a_unit else {})
    for name, moment, description in _moments()
]
