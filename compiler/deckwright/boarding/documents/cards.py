"""Stratagems, enhancements and manoeuvres: one rule each, printed on a card."""

from typing import Annotated, Literal

from pydantic import Field

from deckwright.core.fields import Id, Ref, To, Word
from deckwright.core.model import CardDocument
from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import AnySelector
from deckwright.core.text import Text

Side = Literal["attacker", "defender"]
Phase = Literal["command", "movement", "shooting", "charge", "fight"]
PHASES: tuple[Phase, ...] = ("command", "movement", "shooting", "charge", "fight")
RollKind = Literal[
    "hit",
    "wound",
    "damage",
    "save",
    "advance",
    "charge",
    "desperate-escape",
    "hazardous",
    "attacks",
]
Until = Literal[
    "end-of-phase",
    "end-of-turn",
    "end-of-round",
    "your-next-command-phase",
    "your-next-movement-phase",
    "your-next-shooting-phase",
    "your-next-charge-phase",
    "your-next-fight-phase",
    "opponents-next-command-phase",
    "opponents-next-movement-phase",
    "opponents-next-shooting-phase",
    "opponents-next-charge-phase",
    "opponents-next-fight-phase",
    "end-of-your-next-command-phase",
    "end-of-your-next-movement-phase",
    "end-of-your-next-shooting-phase",
    "end-of-your-next-charge-phase",
    "end-of-your-next-fight-phase",
    "end-of-opponents-next-command-phase",
    "end-of-opponents-next-movement-phase",
    "end-of-opponents-next-shooting-phase",
    "end-of-opponents-next-charge-phase",
    "end-of-opponents-next-fight-phase",
    "end-of-your-next-turn",
    "end-of-opponents-next-turn",
    "end-of-battle",
]
Period = Literal["phase", "turn", "round", "battle"]
States = Annotated[
    dict[Id, Text],
    Field(
        max_length=20,
        description='States that its rules set and test, each with the words that follow "is": '
        "`your quarry`.",
    ),
]


class RuleCard(Rule, CardDocument):
    """A card with one rule, which may be limited to a mission, a side or a faction."""

    mission: Annotated[Ref, To("boarding/mission")] | None = Field(
        default=None,
        description="The only mission that it is for. Its rule may name that mission's regions, "
        "markers, hatchways, walls and states.",
    )
    side: Literal["attacker", "defender", "underdog"] | None = Field(
        default=None, description="The only side that may use it."
    )
    faction: Annotated[Ref, To("boarding/faction")] | None = Field(
        default=None, description="The only faction that may use it."
    )
    detachment: Annotated[Ref, To("boarding/detachment")] | None = Field(
        default=None, description="The only detachment that may use it."
    )
    states: States = Field(default={})

    @property
    def is_plain(self) -> bool:
        """Whether it has no word of the vocabulary, which then need not be loaded."""
        return not (
            self.has_data or self.when or self.choose or self.for_each or self.if_ or self.while_
        )


class Stratagem(RuleCard):
    """A rule that a player may pay CP to use, once a phase, at the moment given by `when`."""

    cost: int = Field(default=1, ge=0, le=9, description="Its cost in CP.")
    type: Literal["battle-tactic", "epic-deed", "strategic-ploy", "wargear"] | None = Field(
        default=None, description="Its type, printed below its name."
    )
    once_a: Period = Field(default="phase", description="How often a player may use it.")
    not_again_until: Until | None = Field(
        default=None, description="Each time that a player uses it, how long they must then wait."
    )
    phase: tuple[Phase, ...] = Field(
        default=(), description="For a card with no `when`: its phases, which colour it."
    )
    turn: Literal["your", "opponents", "either"] = Field(
        default="either", description="For a card with no `when`: whose turn it is used in."
    )

    @property
    def is_plain(self) -> bool:
        return super().is_plain and not self.not_again_until


class Enhancement(RuleCard):
    """A rule that a Warlord carries. In it, `bearer` is that model and `unit` is its unit."""

    keyword: tuple[Word, ...] = Field(
        default=(), description="Keywords, of which its bearer must have one."
    )
    also: tuple[Rule, ...] = Field(
        default=(), max_length=6, description="More rules, each with its own `when` or `while`."
    )

    @property
    def is_plain(self) -> bool:
        return super().is_plain and not (self.keyword or self.also)


class Manoeuvre(RuleCard):
    """What a unit may do in place of shooting and charging. In its rule, `unit` is that unit."""

    by: AnySelector | None = Field(
        default=None,
        description="Which units may make it, such as `{unit: friendly, keyword: battleline}`.",
    )
    completes: Until | None = Field(
        default=None,
        description="When `if` is tested and `do` happens: by default at once, or for an action "
        "at the end of the turn. What `choose` names is picked at the start.",
    )
    once_a: Literal["turn", "round", "battle"] | None = Field(
        default=None, description="How often a player may have it made, by all their units in all."
    )
    action: bool = Field(
        default=False,
        description="Makes it an action of the older missions: it starts at `when`, and until it "
        "completes the unit cannot move, charge or shoot.",
    )

    @property
    def due(self) -> Until | None:
        """When it completes; None for at once."""
        return self.completes or ("end-of-turn" if self.action else None)

    @property
    def is_plain(self) -> bool:
        return super().is_plain and not (self.by or self.completes)
