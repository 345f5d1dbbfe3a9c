"""The moments at which rules trigger: an event, and whose it is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from deckwright.boarding.documents.cards import PHASES, Phase
from deckwright.core.rules.vocabulary import Timing

Whose = Literal["any", "your", "opponents", "this"]

# The names of those who take part in a deed, with their types.
THAT_UNIT, THAT_HATCHWAY, THAT_MARKER = "that-unit", "that-hatchway", "that-marker"
PARTICIPANTS = {
    THAT_UNIT: "unit",
    "attacking-unit": "unit",
    "victim": "unit",
    THAT_HATCHWAY: "hatchway",
    THAT_MARKER: "marker",
}
# The steps of a phase that rules can name.
STEPS: dict[str, Phase] = {"battle-shock-step": "command", "reinforcements-step": "movement"}


@dataclass(frozen=True)
class Moment:
    """What a timing means."""

    event: str  # the timing's name without its owner
    whose: Whose = "any"  # whose turn, unit or roll; `this` is the unit that has the rule
    phases: tuple[Phase, ...] = ()  # those in which it can come; none for one between phases
    turn: Whose = "any"  # in whose turn it can come
    other: str | None = None  # the name of the second participant
    is_attempt: bool = False  # a rule can still `cancel` it

    @property
    def is_about_a_unit(self) -> bool:
        return self.event.startswith("unit-")

    @property
    def names(self) -> dict[str, str]:
        """Those that it gives, with their types."""
        own = {"unit": "unit", THAT_UNIT: "unit"} if self.is_about_a_unit else {}
        return own | ({self.other: PARTICIPANTS[self.other]} if self.other else {})


class _Deed(NamedTuple):
    does: str
    phases: tuple[Phase, ...]
    in_own_turn: bool = True
    other: str | None = None
    is_attempt: bool = False


_MOVEMENT: tuple[Phase, ...] = ("movement",)
_DEEDS = {
    "set-up": _Deed("arrives from reserve or through a link", _MOVEMENT),
    "picked-to-move": _Deed("is picked to make a Normal, Advance or Fall Back move", _MOVEMENT),
    "picked-to-fall-back": _Deed("is picked to Fall Back", _MOVEMENT),
    "moves": _Deed("ends a Normal, Advance or Fall Back move", _MOVEMENT),
    "ends-normal-move": _Deed("ends a Normal move", _MOVEMENT),
    "advances": _Deed("ends an Advance move", _MOVEMENT),
    "falls-back": _Deed("ends a Fall Back move", _MOVEMENT),
    "tries-hatchway": _Deed("tries to operate a hatchway", _MOVEMENT, True, THAT_HATCHWAY, True),
    "opens-hatchway": _Deed("opens a hatchway", _MOVEMENT, other=THAT_HATCHWAY),
    "closes-hatchway": _Deed("closes a hatchway", _MOVEMENT, other=THAT_HATCHWAY),
    "tries-manoeuvre": _Deed("tries to make a manoeuvre", ("shooting",), is_attempt=True),
    "secures": _Deed("secures an objective marker", PHASES, False, THAT_MARKER),
    "picked-to-shoot": _Deed("is picked to shoot in the Shooting phase", ("shooting",)),
    "picked-to-overwatch": _Deed("is picked to fire Overwatch", ("movement", "charge"), False),
    "targeted": _Deed(
        "is picked as the target of attacks that are rolled", PHASES[1:], False, "attacking-unit"
    ),
    "has-shot": _Deed("has shot in the Shooting phase", ("shooting",)),
    "declares-charge": _Deed("declares a charge", ("charge",)),
    "ends-charge": _Deed("ends a Charge move", ("charge",)),
    "picked-to-fight": _Deed("is picked to fight", ("fight",), False),
    "has-fought": _Deed("has fought", ("fight",), False),
    "fails-battle-shock": _Deed("fails its test in the Battle-shock step", ("command",)),
    "gets-stratagem": _Deed(
        "is the target of a stratagem of its own player", PHASES, False, is_attempt=True
    ),
    "loses-model": _Deed("loses a model", PHASES, False),
    "destroys": _Deed("destroys a unit of the other side", PHASES, False, "victim"),
    "destroyed": _Deed("is destroyed", PHASES, False),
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
    ("this", "this-", "the unit that has the rule"),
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
        for step, phase in STEPS.items():
            at = f"At the start of {owner} {step.removesuffix('-step').capitalize()} step."
            yield f"{prefix}{step}", Moment(step, whose, (phase,), whose), at
        moment = Moment("securing", whose, PHASES, other=THAT_MARKER, is_attempt=True)
        yield f"{prefix}securing", moment, f"When {owner} army is about to secure a marker."
    yield "any-phase", Moment("any-phase", phases=PHASES), "In any phase."
    for edge in ("start", "end"):
        name = f"{edge}-of-any-phase"
        yield name, Moment(name, phases=PHASES), f"At the {edge} of any phase."
    yield "your-roll", Moment("roll", "your", PHASES), "Just after you make a roll or a test."
    for name, deed in _DEEDS.items():
        for whose, prefix, owner in _UNIT_OWNERS:
            turn = "any" if not deed.in_own_turn else "your" if whose == "this" else whose
            moment = Moment(f"unit-{name}", whose, deed.phases, turn, deed.other, deed.is_attempt)
            yield f"{prefix}unit-{name}", moment, f"When {owner} {deed.does}. It is named `unit`."


MOMENTS = {name: moment for name, moment, _ in _moments()}
TIMINGS = [Timing(name, description, moment.names) for name, moment, description in _moments()]
SECOND_PARTICIPANTS = {moment.event: moment.other for moment in MOMENTS.values()}
MOVEMENT_DEEDS = frozenset(f"unit-{name}" for name in _DEEDS if _DEEDS[name].phases == _MOVEMENT)


def turn_of(moments: Sequence[Moment], phase: Phase) -> Whose:
    """In whose turn some moments can come in a phase. Only the active player shoots in Shooting."""
    turns: set[Whose] = set()
    for moment in moments:
        if phase == "shooting" and moment.event == "unit-targeted" and moment.whose != "any":
            turns.add("your" if moment.whose == "opponents" else "opponents")
        elif phase in moment.phases:
            turns.add(moment.turn)
    return turns.pop() if len(turns) == 1 else "any"
