"""A situation's script: the battle that it stands in, its steps, and claims of their outcome."""

from typing import Annotated, Any, Literal

from pydantic import Field

from deckwright.boarding.documents.cards import Phase, RollKind, Side
from deckwright.boarding.documents.layout import GridPoint
from deckwright.core.fields import Id, Ref, To, Verbatim, Word
from deckwright.core.model import Model
from deckwright.core.text import Text

MOST_STEPS = 5000
Count = Annotated[int, Field(ge=0, le=1000)]
Points = Annotated[tuple[GridPoint, ...], Field(max_length=100)]
Faces = Annotated[
    tuple[Annotated[int, Field(ge=1, le=100)], ...],
    Field(max_length=5000, description="The faces of the dice that are rolled, in order."),
]
Picks = Annotated[
    dict[Id, tuple[Verbatim, ...]],
    Field(
        description="What is picked for each name that a rule or the referee asks about; a list, "
        "if it asks often."
    ),
]


class Squad(Model):
    """What a unit of the situation is. Without a datasheet, its models have Move 6, Toughness 4,
    Save 4+, 1 Wound, Leadership 7+, Objective Control 1, a 24 inch `gun` and a `blade`."""

    datasheet: Annotated[Ref, To("boarding/unit")] | None = Field(
        default=None, description="Its profiles, weapons, keywords and abilities."
    )
    side: Side | None = Field(
        default=None, description="Whose it is, if none of its models is on the table yet."
    )
    size: int | None = Field(
        default=None,
        ge=1,
        le=40,
        description="How many models it started with. Those beyond the ones placed are lost.",
    )
    wargear: dict[Id, Annotated[int, Field(ge=1, le=40)]] = Field(
        default={}, description="The options taken, each with how many models take it."
    )
    keywords: tuple[Word, ...] = Field(default=(), description="More keywords.")
    points: Count = Field(default=0, description="What it costs.")
    warlord: bool = Field(default=False, description="Whether its first model is the Warlord.")
    enhancement: Annotated[Ref, To("boarding/enhancement")] | None = Field(
        default=None, description="Its first model's enhancement."
    )
    enhanced_weapon: Id | None = Field(default=None, description="The weapon noted for that.")
    battle_shocked: bool = Field(default=False, description="Whether it starts Battle-shocked.")


class Setup(Model):
    """The battle as the first step finds it."""

    rosters: dict[Side, Annotated[Ref, To("boarding/roster")]] = Field(
        default={},
        description="Each side's roster. Units that are not under `models` are in reserve.",
    )
    detachments: dict[Side, Annotated[Ref, To("boarding/detachment")]] = Field(
        default={}, description="The detachment of a side's units that come from no roster."
    )
    units: dict[Verbatim, Squad] = Field(
        default={},
        max_length=100,
        description="More about the units under `models`, or more units.",
    )
    phase: Literal["deployment", "start-of-battle", Phase] | None = Field(
        default=None,
        description="Where play starts: by default `start-of-battle`, or `deployment` if no model "
        "is placed. In a phase, nothing that triggers at its start has happened.",
    )
    round: int = Field(default=1, ge=1, le=12, description="The battle round of that phase.")
    turn: Side = Field(default="attacker", description="Whose phase it is.")
    first: Side | None = Field(default=None, description="Who takes the first turn of each round.")
    cp: dict[Side, Count] = Field(default={}, description="Each side's CP.")
    vp: dict[Side, Count] = Field(default={}, description="Each side's VP.")
    underdog: Side | None = Field(default=None, description="The Underdog, whatever the points.")
    painted: tuple[Side, ...] = Field(default=(), description="The sides with a painted army.")
    seed: int | None = Field(
        default=None, ge=0, le=2**32, description="Rolls the dice that the steps do not give."
    )
    dice: Faces = ()
    choose: Picks = Field(default={})


class OddsClaim(Model):
    """The exact odds of one model's attacks, as fractions such as `2/3`."""

    attacker: Verbatim = Field(description="The model; or a unit, for its first with the weapon.")
    target: Verbatim = Field(description="The model attacked; or a unit, for its first.")
    weapon: Id | None = Field(default=None, description="The weapon; by default the model's first.")
    overwatch: bool = Field(default=False, description="Whether it is fired on Overwatch.")
    hit: Verbatim | None = Field(default=None, description="The chance that an attack hits.")
    wound: Verbatim | None = Field(default=None, description="The chance that a hit wounds.")
    unsaved: Verbatim | None = Field(default=None, description="The chance that the save fails.")
    damage: Verbatim | None = Field(default=None, description="The mean damage of its attacks.")
    cover: bool | None = Field(default=None, description="Whether the target has cover.")


class Claims(Model):
    """What must be so after a step. Each false claim is an error that gives the true answer."""

    round: Count | None = Field(default=None, description="The battle round.")
    turn: Side | None = Field(default=None, description="Whose turn it is.")
    phase: Literal["deployment", "start-of-battle", Phase, "over"] | None = Field(
        default=None, description="The phase."
    )
    cp: dict[Side, Count] = Field(default={}, description="A side's CP.")
    vp: dict[Side, Count] = Field(default={}, description="A side's VP.")
    winner: Literal[Side, "nobody"] | None = Field(default=None, description="Who has won.")
    control: dict[Word, Literal[Side, "nobody"]] = Field(
        default={}, description="Who controls an objective marker."
    )
    open: tuple[GridPoint | Verbatim, ...] = Field(
        default=(), description="A list of hatchways that are open, by name or middle."
    )
    closed: tuple[GridPoint | Verbatim, ...] = Field(
        default=(), description="A list of hatchways that are closed."
    )
    is_: dict[Verbatim, tuple[Word, ...]] = Field(
        default={},
        alias="is",
        description="States or statuses that a unit, a place or the `battlefield` has.",
    )
    is_not: dict[Verbatim, tuple[Word, ...]] = Field(
        default={}, description="States or statuses that it does not have."
    )
    has: dict[Verbatim, tuple[Word, ...]] = Field(
        default={}, description="Core or Leader abilities that a unit has."
    )
    lacks: dict[Verbatim, tuple[Word, ...]] = Field(
        default={}, description="Core or Leader abilities that a unit does not have."
    )
    wounds: dict[Verbatim, Count] = Field(
        default={}, description="The wounds left to a unit's models in all; 0 once it is destroyed."
    )
    odds: tuple[OddsClaim, ...] = Field(default=(), description="The odds of attacks.")


class Declared(Model):
    """Attacks that are declared, to be rolled."""

    weapon: Id = Field(description="The weapon, or one of its profiles.")
    target: Verbatim = Field(description="The enemy unit.")
    models: tuple[Verbatim, ...] = Field(
        default=(), max_length=200, description="The models that use it; by default, all that can."
    )


_ROUTES = ("to", "via", "routes")
_ATTACKS = ("target", "weapon", "slain", "wounded", "rolled", "attacks")
# Each verb, the fields that it needs, and the others that it may have.
VERBS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "deploy": (("at",), ()),
    "deep_strike": (("at",), ()),
    "bring_back": (("at",), ("models",)),
    "move": ((), _ROUTES),
    "advance": ((), _ROUTES),
    "fall_back": ((), _ROUTES),
    "cross": (("at",), ()),
    "operate": (("hatchway",), ("resisted", "early")),
    "manoeuvre": (("unit",), ()),
    "shoot": (("target",), _ATTACKS),
    "overwatch": (("target",), _ATTACKS),
    "declare_charge": (("target",), ()),
    "charge": ((), ("target", *_ROUTES)),
    "pile_in": ((), _ROUTES),
    "fight": ((), (*_ATTACKS, *_ROUTES)),
    "consolidate": ((), _ROUTES),
    "stratagem": ((), ("side",)),
    "battle_shock": ((), ()),
    "roll": (("unit",), ()),
    "reroll": ((), ()),
    "go_to": ((), ("turn", "round")),
}
ANY_STEP = ("dice", "choose", "refused", "expect", "text")


def _unit(description: str) -> Any:
    return Field(default=None, description=description)


class Step(Model):
    """One thing that a player does, or just claims. A model's id may stand for its unit."""

    deploy: Verbatim | None = _unit("A unit to set up `at` its places, or to bring from reserve.")
    deep_strike: Verbatim | None = _unit("A unit to set up `at` its places by Deep Strike.")
    bring_back: Verbatim | None = _unit(
        "A unit to which a rule has just given destroyed models back, `at` their places."
    )
    move: Verbatim | None = _unit("A unit that makes a Normal move, or one that a rule allows.")
    advance: Verbatim | None = _unit("A unit that Advances.")
    fall_back: Verbatim | None = _unit("A unit that Falls Back.")
    cross: Verbatim | None = _unit(
        "A unit that goes through a link, and is set up `at` its places."
    )
    operate: Verbatim | None = _unit("A unit that opens or closes a `hatchway`.")
    manoeuvre: Annotated[Ref, To("boarding/manoeuvre")] | None = Field(
        default=None, description="A manoeuvre or an action that a `unit` makes."
    )
    shoot: Verbatim | None = _unit("A unit that shoots at a `target`.")
    overwatch: Verbatim | None = _unit("A unit that fires Overwatch at a `target`.")
    declare_charge: Verbatim | None = _unit("A unit that declares a charge, and does not move yet.")
    charge: Verbatim | None = _unit(
        "A unit that makes a charge move; with `target`, it declares too."
    )
    pile_in: Verbatim | None = _unit("A unit that is picked to fight, and only piles in so far.")
    fight: Verbatim | None = _unit("A unit that fights. With `to` or `routes`, it piles in first.")
    consolidate: Verbatim | None = _unit("A unit that consolidates.")
    stratagem: Word | None = Field(default=None, description="The id of a stratagem to use.")
    battle_shock: Verbatim | None = _unit("A unit that takes its test in the Battle-shock step.")
    roll: RollKind | None = Field(
        default=None, description="A roll that a `unit` makes now, so that it can be re-rolled."
    )
    reroll: Verbatim | None = _unit("A unit that re-rolls its last roll by an ability.")
    go_to: Literal["next", "start-of-battle", Phase, "end"] | None = Field(
        default=None, description="Ends phases until the `next` one, the one named, or the `end`."
    )

    unit: Verbatim | None = _unit("The unit that makes the manoeuvre or the roll.")
    side: Side | None = Field(
        default=None, description="Who uses the stratagem; by default, whose turn it is."
    )
    places: Points = Field(default=(), alias="at", description="A point for each model, in order.")
    to: Points = Field(default=(), description="Where each model ends, in order.")
    via: Points = Field(default=(), description="Points that every model passes through first.")
    routes: dict[Verbatim, Points] = Field(
        default={}, description="Instead of `to`: for each model that moves, its own points."
    )
    hatchway: GridPoint | Verbatim | None = Field(
        default=None, description="Its name or its middle."
    )
    resisted: bool = Field(default=True, description="Whether an enemy in range holds it.")
    early: bool = Field(default=False, description="Whether it is operated before units move.")
    target: tuple[Verbatim, ...] = Field(
        default=(), description="The enemy unit; for a charge, one or several."
    )
    weapon: Id | None = Field(default=None, description="The one weapon used; by default, all.")
    rolled: bool = Field(
        default=False,
        description="Rolls the attacks, each model with its best weapons, instead of stating "
        "`slain` and `wounded`.",
    )
    attacks: tuple[Declared, ...] = Field(
        default=(),
        max_length=400,
        description="Instead of `target`: all the attacks that it declares, rolled in order.",
    )
    models: tuple[Verbatim, ...] = Field(
        default=(), description="The models that come back; by default, the unit's last."
    )
    slain: tuple[Verbatim, ...] = Field(default=(), description="The models that die.")
    wounded: dict[Verbatim, Annotated[int, Field(ge=1, le=99)]] = Field(
        default={}, description="A model that survives, with the wounds that it loses."
    )
    turn: Side | None = Field(default=None, description="Whose phase to go to.")
    round: int | None = Field(default=None, ge=1, le=12, description="The battle round to go to.")

    dice: Faces = ()
    choose: Picks = Field(default={})
    refused: Annotated[Ref, To("common/rule")] | None = Field(
        default=None,
        description="Claims that this rule refuses the step, which then changes nothing.",
    )
    expect: Claims | None = Field(default=None, description="Claims about the battle after it.")
    text: Text | None = Field(default=None, description="Your own words for it, under the diagram.")

    @property
    def is_rolled(self) -> bool:
        return self.rolled or bool(self.attacks)

    @property
    def verb(self) -> str | None:
        """None for a step that only makes claims."""
        return next((verb for verb in VERBS if getattr(self, verb)), None)
