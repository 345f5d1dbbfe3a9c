"""The moments at which rules trigger, and what each sort of card can answer to."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from deckwright.core.rules.vocabulary import Timing

if TYPE_CHECKING:
    from deckwright.gears.documents.mission import Mission

TIMINGS = (
    Timing("start-of-turn", "Before the Heal step: of the card's owner, or of any player."),
    Timing("end-of-turn", "After the Locust Activation step: of the owner, or of any player."),
    Timing("end-of-round", "After the last player's turn."),
    Timing("omen", "Once for each omen that the owner's attack rolls, before wounds are dealt."),
    Timing("after-attack", "After the owner attacks; in a mission, after any COG does."),
    Timing("after-kill", "After the owner's attack kills; in a mission, after any COG's does."),
    Timing("after-revive", "After a COG revives another, called `ally`.", {"ally": "cog"}),
    Timing("spawned", "When an enemy, called `self`, is spawned.", {"self": "enemy"}),
    Timing("killed", "When an enemy, called `self`, is killed.", {"self": "enemy"}),
    Timing("use-equipment", "When a COG uses special equipment."),
    Timing("explore", "When a COG has explored a door."),
    Timing("ai-deck-empty", "When the last card of the AI deck has been resolved."),
    Timing("start-of-stage", "When a stage begins."),
    Timing("order", "When an Order card is played for its actions. It is never written."),
    Timing("ai-card", "When an AI card is resolved. It is never written."),
    Timing("end-of-stage", "When a stage's objective is met. It is never written."),
    Timing("set-up", "When a mission's `set_up` steps are taken. It is never written."),
)

_OF_THE_TURN = ("start-of-turn", "end-of-turn", "end-of-round")
_OF_AN_ATTACK = ("omen", "after-attack")

TRIGGERS: Mapping[str, tuple[str, ...]] = {
    "cog": (*_OF_THE_TURN, *_OF_AN_ATTACK, "after-kill", "after-revive", "explore"),
    "weapon": (*_OF_THE_TURN, *_OF_AN_ATTACK, "after-kill"),
    "enemy": (*_OF_THE_TURN, *_OF_AN_ATTACK, "spawned", "killed"),
    "mission": tuple(timing.name for timing in TIMINGS[:-4]),
}
"""What `when` may say on each sort of card."""


@dataclass(frozen=True)
class Holder:
    """Whose rule is being checked or worded: the `setting` of a `Scope` or of `RuleWords`."""

    sort: str  # order, weapon, enemy, ai, cog, location or mission
    mission: "Mission | None" = field(default=None, compare=False)

    def names(self, timings: tuple[str, ...]) -> dict[str, str]:
        """The names that the card gives, beside `you` and those of its timings."""
        in_an_attack = set(timings) <= {*_OF_AN_ATTACK, "after-kill"}
        if self.sort == "enemy":
            return {"self": "enemy", "target": "cog"} if in_an_attack else {"self": "enemy"}
        return {"target": "enemy"} if in_an_attack and self.sort in TRIGGERS else {}
