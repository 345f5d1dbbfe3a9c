"""Situations: figures on tiles, steps for the engine to play, and questions for it to answer."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from deckwright.core import limits
from deckwright.core.diagnostics import one_of
from deckwright.core.fields import AlsoWritten, Ref, To, Verbatim, Word
from deckwright.core.model import Document, Model
from deckwright.core.rules.terms import AnyAction
from deckwright.core.text import Text
from deckwright.gears.documents.position import Face, LyingWeapon, PlacedCog, PlacedEnemy, Small

Pair = tuple[Verbatim, Verbatim]
_Pool = Annotated[int, Field(ge=0, le=limits.DICE)]


class _OneVerb(Model):
    """A mapping with one verb, and the fields that go with it."""

    verbs: ClassVar[dict[str, tuple[str, ...]]]  # each with its fields; `!` marks a needed one
    always: ClassVar[tuple[str, ...]]

    @property
    def verb(self) -> str:
        return next(verb for verb in self.verbs if getattr(self, verb) is not None)

    @model_validator(mode="after")
    def _has_one_verb(self) -> Self:
        verbs = [verb for verb in self.verbs if getattr(self, verb) is not None]
        if len(verbs) != 1:
            raise ValueError(f"this needs exactly one of {one_of(verbs or self.verbs)}")
        given = {name.rstrip("_") for name in self.model_fields_set}
        fields = self.verbs[verbs[0]]
        if absent := [name[:-1] for name in fields if name[-1] == "!" and name[:-1] not in given]:
            raise ValueError(f"`{verbs[0]}` needs `{absent[0]}`")
        if spare := given - {*verbs, *self.always, *(name.rstrip("!") for name in fields)}:
            raise ValueError(f"`{min(spare)}` does not go with `{verbs[0]}`")
        return self


class Roll(Model):
    """The dice of an attack."""

    attack: _Pool = Field(description="Attack dice.")
    defence: _Pool = Field(description="Defence dice.")
    omen: Small = Field(default=0, description="The wounds that one omen adds.")


class Aim(Model):
    """What an attack is made against, and with."""

    target: Verbatim = Field(description="A figure; for a grenade, an area.")
    with_: Word | None = Field(
        default=None, alias="with", description="A COG's weapon; by default its first."
    )
    overkill: bool = Field(default=False, description="It is an overkill attack.")


class Attacking(Aim):
    """An attack, and who makes it."""

    by: Verbatim = Field(description="The attacker.")


class Question(_OneVerb):
    """One question. With `is` it is a claim, which must be true."""

    verbs: ClassVar = dict.fromkeys(
        (
            *("wounds", "mean_wounds", "range", "movement", "sight", "cover", "dice"),
            *("health", "state", "where", "ammo", "holes", "enemies", "stage", "result"),
        ),
        (),
    )
    always = ("is",)

    wounds: Roll | None = Field(default=None, description="The chances of 0, 1, 2... wounds.")
    mean_wounds: Roll | None = Field(default=None, description="The wounds dealt on average.")
    range: Pair | None = Field(default=None, description="The range between figures or areas.")
    movement: Pair | None = Field(
        default=None, description="The moves from the first to the second, or `unreachable`."
    )
    sight: Pair | None = Field(default=None, description="Whether the first sees the second.")
    cover: Pair | None = Field(
        default=None,
        description="The second's cover against the first: `none`, `cover`, `full` or `hidden`.",
    )
    dice: Attacking | None = Field(
        default=None, description="The attack dice and the defence dice, as a pair."
    )
    health: Verbatim | None = Field(
        default=None, description="A figure's current health; for a COG, its cards."
    )
    state: Verbatim | None = Field(
        default=None,
        description="Whether a figure is `unwounded`, `wounded`, `bleeding-out` or `dead`.",
    )
    where: Verbatim | None = Field(default=None, description="A figure's area or cover space.")
    ammo: Pair | None = Field(default=None, description="The tokens on a COG's weapon.")
    holes: Word | None = Field(default=None, description="The unsealed holes in an area.")
    enemies: Word | None = Field(
        default=None, description="How many enemies are in an area, or on the whole `map`."
    )
    stage: Literal["number"] | None = Field(default=None, description="The stage, from 1.")
    result: Literal["game"] | None = Field(
        default=None, description="Whether the game is `won`, `lost` or `playing`."
    )
    is_: tuple[Annotated[Verbatim, AlsoWritten("boolean")], ...] | None = Field(
        default=None, alias="is", description="The answer that you claim."
    )


class Guarding(Model):
    """A Guard reaction."""

    shorthand = "by"

    by: Verbatim = Field(description="The COG.")
    with_: Word | None = Field(
        default=None, alias="with", description="Its weapon; by default its first."
    )
    overkill: bool = Field(default=False, description="It is an overkill attack.")
    when: Literal["move", "moving", "attack"] | None = Field(
        default=None,
        description="Before the enemy's `move`, while it is `moving`, or before its `attack`; "
        "by default as soon as it is in sight.",
    )


class Following(Model):
    """A Follow reaction."""

    shorthand = "by"

    by: Verbatim = Field(description="The COG.")
    to: Word | None = Field(default=None, description="A cover space where the leader ends.")


class Step(_OneVerb):
    """One thing that happens. The engine refuses it if it is illegal."""

    verbs: ClassVar = {
        "heal": (),
        "order": ("card", "for", "moves", "attacks", "skip", "follow", "dodge"),
        "move": ("to!", "areas", "follow"),
        "attack": ("target!", "with", "overkill", "dodge"),
        "wound": ("wounds!",),
        "revive": ("by!",),
        "pick_up": (),
        "use": (),
        "explore": ("level",),
        "ai": ("guard", "dodge"),
        "activate": ("do!", "guard", "dodge"),
        "end_turn": (),
        "claim": (),
    }
    always = ("refused", "rolls", "shields", "picks")

    heal: Verbatim | None = Field(default=None, description="This COG takes its Heal step.")
    order: Verbatim | None = Field(default=None, description="This COG plays an Order card.")
    move: Verbatim | None = Field(default=None, description="This COG moves, at no card's cost.")
    attack: Verbatim | None = Field(default=None, description="This figure attacks, likewise.")
    wound: Verbatim | None = Field(default=None, description="This figure takes direct wounds.")
    revive: Verbatim | None = Field(default=None, description="This COG is revived.")
    pick_up: Verbatim | None = Field(default=None, description="This COG picks up a weapon.")
    use: Verbatim | None = Field(default=None, description="This COG uses its area's equipment.")
    explore: Verbatim | None = Field(default=None, description="This COG explores the door.")
    ai: Annotated[Ref, To("gears/ai")] | None = Field(
        default=None, description="This AI card is resolved."
    )
    activate: Verbatim | None = Field(
        default=None, description="This enemy takes the steps under `do`, as for an AI card."
    )
    end_turn: Verbatim | None = Field(default=None, description="This COG's turn ends.")
    claim: tuple[Question, ...] | None = Field(
        default=None, max_length=50, description="Claims about the game at this point."
    )

    level: int | None = Field(default=None, ge=1, le=99, description="The level that is picked.")
    picks: tuple[Word, ...] = Field(
        default=(), description="Each area that the players pick; by default the first possible."
    )
    card: Word | None = Field(default=None, description="The Order's id; by default the first.")
    for_: Literal["actions", "move", "attack"] = Field(
        default="actions", alias="for", description="What the Order is played for."
    )
    moves: tuple[Word, ...] = Field(default=(), description="Where each of its moves ends.")
    attacks: tuple[Aim, ...] = Field(default=(), description="Each of its attacks.")
    skip: tuple[Small, ...] = Field(default=(), description="Its actions to skip, from 1.")
    to: Word | None = Field(default=None, description="The area or cover space moved to.")
    areas: Small = Field(default=2, description="The most areas that the move may take.")
    target: Verbatim | None = Field(default=None, description="A figure; for a grenade, an area.")
    with_: Word | None = Field(
        default=None, alias="with", description="A COG's weapon; by default its first."
    )
    overkill: bool = Field(default=False, description="It is an overkill attack.")
    wounds: Small = Field(default=0, description="How many wounds.")
    by: Verbatim | None = Field(default=None, description="The COG that revives.")
    do: tuple[AnyAction, ...] = Field(default=(), description="The steps; the enemy is `self`.")
    guard: tuple[Guarding, ...] = Field(default=(), description="Who Guards during the step.")
    dodge: tuple[Verbatim, ...] = Field(default=(), description="Who Dodges during the step.")
    follow: tuple[Following, ...] = Field(default=(), description="Who Follows during the step.")
    rolls: tuple[Face, ...] | None = Field(
        default=None,
        description="Every attack die of the step, in order: `blank`, `omen` or its wounds. "
        "By default they come from the seed.",
    )
    shields: tuple[Literal["blank", 0, 1, 2, 3], ...] | None = Field(
        default=None, description="Every defence die of the step, likewise."
    )
    refused: Word | None = Field(
        default=None, description="Claims that the step is illegal, by the id of the rule's page."
    )


class Situation(Document):
    """A position, steps played from it, and questions about where they lead."""

    text: Text | None = Field(default=None, description="What it shows.")
    plan: Verbatim | None = Field(
        default=None, description="A tile drawn here, as in a `gears/tile`, instead of `tiles`."
    )
    equipment: Literal["ammo", "grenade", "weapon", "special"] = Field(
        default="ammo", description="What the `$` of that plan is."
    )
    tiles: tuple[Annotated[Ref, To("gears/tile", "gears/location")], ...] = Field(
        default=(), max_length=20, description="Tiles or Locations, chained in order. None spawns."
    )
    mission: Annotated[Ref, To("gears/mission")] | None = Field(
        default=None, description="The mission whose enemies, rules and stages apply."
    )
    stage: int = Field(default=1, ge=1, le=20, description="Its stage in force.")
    difficulty: Word | None = Field(default=None, description="Its difficulty, if not the usual.")
    escort: Word | None = Field(
        default=None, description="The area of its escort, which questions call `escort`."
    )
    cogs: tuple[PlacedCog, ...] = Field(
        default=(), max_length=4, description="The COGs, in turn order. The first is active."
    )
    enemies: tuple[PlacedEnemy, ...] = Field(default=(), max_length=50, description="The enemies.")
    dropped: tuple[LyingWeapon, ...] = Field(
        default=(), max_length=20, description="The dropped weapons."
    )
    seed: int = Field(default=0, ge=0, le=10**9, description="Decides what no step fixes.")
    steps: tuple[Step, ...] = Field(default=(), max_length=200, description="What happens.")
    questions: tuple[Question, ...] = Field(
        default=(), max_length=1000, description="Asked after the steps."
    )

    @model_validator(mode="after")
    def _has_one_map(self) -> Self:
        if self.plan and self.tiles:
            raise ValueError("a situation takes `plan` or `tiles`, not both")
        if not (self.plan or self.tiles) and (self.cogs or self.enemies or self.steps):
            raise ValueError("figures and steps need a `plan` or `tiles`")
        if self.steps and not self.cogs:
            raise ValueError("steps need a COG to be the active one")
        return self
