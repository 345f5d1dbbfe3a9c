"""The mission document. Whatever it leaves out follows the standard frame."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.ranges import Range
from deckwright.core.fields import Id, Ref, To, Word
from deckwright.core.model import Document, Model
from deckwright.core.rules.rule import Rule, TimingName
from deckwright.core.rules.terms import AnyCondition, AnySelector, Name, Typed
from deckwright.core.text import Text

SIDES: tuple[Side, Side] = ("attacker", "defender")
Use = Literal["deployment", "reserves"]
Points = Annotated[int, Field(ge=0, le=1000)]
RegionName = Annotated[Name, Typed("region")]
MarkerName = Annotated[Name, Typed("marker")]


def other(side: Side) -> Side:
    return "defender" if side == "attacker" else "attacker"


class EntryZones(Model):
    """A region of the layout, each square of which is one entry zone."""

    shorthand: ClassVar[str] = "region"

    region: RegionName = Field(description="The region.")
    only: Use | None = Field(
        default=None, description="Limits the zones to deployment, or to units that arrive later."
    )
    underdog: bool = Field(
        default=False, description="The side has these zones only if it is the Underdog."
    )


class Entries(Model):
    """Where each side's units enter."""

    attacker: tuple[EntryZones, ...] = Field(min_length=1, description="The Attacker's zones.")
    defender: tuple[EntryZones, ...] = Field(min_length=1, description="The Defender's zones.")

    def of(self, side: Side) -> tuple[EntryZones, ...]:
        return self.attacker if side == "attacker" else self.defender


class Garrison(Model):
    """Units that must start the battle in a region, besides those in the entry zones."""

    side: Side = Field(description="Whose units.")
    region: RegionName = Field(alias="in", description="The region that they start wholly within.")
    units: int = Field(default=1, ge=1, le=9, description="How many units.")
    keyword: Word | None = Field(
        default=None, description="A keyword that they must have, such as `warlord`."
    )


class Roles(Model):
    """What each side is there to do, in a sentence or two of story."""

    attacker: Text | None = Field(default=None, description="The Attacker's orders.")
    defender: Text | None = Field(default=None, description="The Defender's orders.")


class Underdog(Model):
    """Who is the Underdog, and its CP. For any other bonus, write a rule with `side: underdog`."""

    points: int = Field(
        default=30, ge=1, le=500, description="How many points lower its roster must be, at least."
    )
    cp: int = Field(default=1, ge=0, le=9, description="The CP that it starts with.")


class MissionRule(Rule):
    """A special rule. One that speaks of "you" holds for each player in turn."""

    name: Text | None = Field(default=None, description="Its printed name.")
    side: Literal["attacker", "defender", "underdog"] | None = Field(
        default=None, description="The only side that has the rule."
    )


class Outcome(Model):
    """One row of a table of exclusive outcomes."""

    if_: tuple[AnyCondition, ...] = Field(
        default=(), alias="if", description="Tests that must all hold; none for a last row."
    )
    vp: Points = Field(description="The VP that it is worth.")


class Score(Model):
    """One way to score. In its tests, `you` is the player who scores."""

    shorthand: ClassVar[str] = "use"

    use: Literal["standard"] | None = Field(
        default=None,
        description="The standard scoring: from round 2, at the end of your Command phase, 5 VP "
        "each for one marker, two, and more than your opponent. `vp` and `to` may change it.",
    )
    name: Text | None = Field(default=None, description="Its printed name.")
    when: TimingName | None = Field(default=None, description="The moment at which it is scored.")
    completed: Annotated[Ref, To("boarding/manoeuvre")] | None = Field(
        default=None,
        description="Instead of `when`: each time one of your units completes this manoeuvre.",
    )
    rounds: tuple[Range, ...] = Field(
        default=(), max_length=12, description="The battle rounds in which it counts, such as `2+`."
    )
    second_player_last: bool = Field(
        default=False,
        description="In the last round, the second player scores it at the end of their turn.",
    )
    for_each: dict[Id, AnySelector] = Field(
        default={}, max_length=1, description="Scores once for every such thing."
    )
    if_: tuple[AnyCondition, ...] = Field(
        default=(), alias="if", description="Tests that must all hold."
    )
    vp: Points | None = Field(default=None, description="The VP that it is worth each time.")
    outcomes: tuple[Outcome, ...] = Field(
        default=(),
        description="Instead of `vp`: a table, of which the first row that holds counts.",
    )
    to: Side | None = Field(default=None, description="The only side that can score it.")
    drain: bool = Field(
        default=False, description="The VP are taken from the opponent, while they have any."
    )
    most: Points | None = Field(
        default=None, description="The most VP that a player can have from it in the battle."
    )
    text: Text | None = Field(
        default=None,
        description="Your own words, printed instead of the generated ones. They are not checked.",
    )

    @property
    def sides(self) -> tuple[Side, ...]:
        return (self.to,) if self.to else SIDES

    @property
    def has_data(self) -> bool:
        """Whether the referee can score it. If not, it is text only."""
        return bool(self.use or self.when or self.completed)


class Mission(Document):
    """A battle: where it is fought, who enters where, its special rules and how it is won."""

    layout: Annotated[Ref, To("boarding/layout")] = Field(description="Its map.")
    summary: Text | None = Field(default=None, description="One line, for lists of missions.")
    story: Text | None = Field(default=None, description="What is at stake.")
    roles: Roles = Field(default=Roles.model_construct(), description="Each side's orders.")
    symmetric: bool = Field(
        default=False,
        description="Claims that both sides have the same map, rules and scoring. It is checked.",
    )
    even: bool = Field(
        default=False,
        description="Claims that neither side is favoured, as `symmetric` does. It is checked.",
    )
    rounds: int = Field(default=5, ge=1, le=12, description="How many battle rounds it lasts.")
    first_turn: Literal["roll-off", "attacker", "defender"] = Field(
        default="roll-off", description="Who takes the first turn."
    )
    entry_zones: Entries = Field(description="Each side's entry zones, by region.")
    must_start: tuple[Garrison, ...] = Field(
        default=(), description="Units that must start in a region."
    )
    marker_pairs: tuple[tuple[MarkerName, MarkerName], ...] = Field(
        default=(), description="Markers that are linked in pairs, for `paired_with`."
    )
    states: dict[Id, Text] = Field(
        default={},
        description='States that rules set and test, each with the words that follow "is": '
        "`in darkness`.",
    )
    rules: tuple[MissionRule, ...] = Field(default=(), description="Its special rules.")
    scoring: tuple[Score, ...] = Field(
        default=(Score.model_construct(use="standard"),),
        description="The ways to score; `standard` alone by default.",
    )
    starting_vp: dict[Side, Points] = Field(default={}, description="VP that a side starts with.")
    most_vp: Points = Field(default=90, description="The most VP that a player can have from play.")
    painted_vp: Points = Field(default=10, description="The VP, on top, for a painted army.")
    underdog: Underdog = Field(
        default=Underdog.model_construct(), description="The Underdog's bonus."
    )

    def entry_regions(
        self, side: Side, use: Use | None = None, *, underdog: bool = True
    ) -> list[Name]:
        """The regions whose squares are the side's entry zones: all of them, or those for a use."""
        return [
            zones.region
            for zones in self.entry_zones.of(side)
            if (use is None or zones.only in (None, use)) and (underdog or not zones.underdog)
        ]
