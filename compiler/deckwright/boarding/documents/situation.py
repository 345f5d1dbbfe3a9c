"""A situation: models on a layout, and questions for the engine."""

import re
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.characteristics import Dice, Millimetres, Needed, Reroll
from deckwright.boarding.documents.layout import GridPoint
from deckwright.boarding.documents.script import MOST_STEPS, Setup, Step
from deckwright.boarding.documents.weapon import Weapon
from deckwright.core import codes
from deckwright.core.diagnostics import one_of
from deckwright.core.fields import AlsoWritten, Ref, To, Verbatim, Word
from deckwright.core.located import LocatedList, Scalar, span_of
from deckwright.core.model import Document, Model
from deckwright.core.reading import refusal
from deckwright.core.text import Text

MOST_MODELS = 200
MOST_QUESTIONS = 2000
MOST_WAYPOINTS = 100

_NUMBER = re.compile(r"\d{1,3}(\.\d+)?")


def _one_point(value: object) -> object:
    """`[3.5, 1]` is one hatchway's middle, not two hatchways' names."""
    if (
        isinstance(value, list)
        and [bool(_NUMBER.fullmatch(str(item))) for item in value] == [True] * 2
    ):
        return LocatedList.at(span_of(value), [value])
    return value


def _spaced(value: object) -> object:
    """A list of chances is held as one claim."""
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return Scalar.at("; ".join(value), span_of(value))
    return value


Place = GridPoint | Verbatim  # a hatchway, by its middle or its name
Places = Annotated[tuple[Place, ...], BeforeValidator(_one_point)]
Toughness = Annotated[int, Field(ge=1, le=99)]
Modifier = Annotated[int, Field(ge=-9, le=9)]


class Miniature(Model):
    """A model on the table."""

    id: Verbatim = Field(description="Its name in questions. A diagram prints it on the base.")
    side: Side = Field(description="Whose model it is.")
    unit: Verbatim | None = Field(
        default=None, description="Any name that its squadmates share; without one, it is alone."
    )
    base: Millimetres = Field(default=32, ge=10, le=200, description="Millimetres across its base.")
    centre: GridPoint = Field(alias="at", description="The centre of its base, on the grid.")


class Move(Model):
    """A model's way across the table."""

    model: Verbatim = Field(description="The model that moves.")
    via: tuple[GridPoint, ...] = Field(
        default=(),
        max_length=MOST_WAYPOINTS,
        description="The points at which the centre of its base turns, in order.",
    )
    to: GridPoint = Field(description="Where the centre of its base ends.")


class Contest(Model):
    """A hatchway that one model works and an enemy holds."""

    operator: Toughness = Field(description="The Toughness of the model that works it.")
    opponent: Toughness = Field(description="The Toughness of the model that resists.")


class Volley(Model):
    """One weapon's attacks on one target."""

    attacks: Dice = Field(default=Dice.of(1), description="The number of attacks, such as `D6`.")
    skill: Needed = Field(ge=2, le=6, description="The Hit roll that is needed, such as `3+`.")
    strength: Toughness = Field(description="The weapon's Strength.")
    ap: Modifier = Field(default=0, description="Its Armour Penetration, such as `-1`.")
    damage: Dice = Field(default=Dice.of(1), description="Its Damage, such as `D3`.")
    melee: bool = Field(default=False, description="A melee weapon, which cover does not hinder.")
    sustained_hits: int = Field(
        default=0, ge=0, le=6, description="The hits that a Critical Hit adds."
    )
    hit_modifier: Modifier = Field(default=0, description="All that is added to the Hit roll.")
    wound_modifier: Modifier = Field(default=0, description="All that is added to the Wound roll.")
    reroll_hits: Reroll = Field(default="none", description="Which Hit rolls are rolled again.")
    reroll_wounds: Reroll = Field(default="none", description="Which Wound rolls are rolled again.")
    overwatch: bool = Field(default=False, description="Only unmodified 6s hit.")
    hold_steady: bool = Field(default=False, description="Overwatch hits on an unmodified 5 too.")
    toughness: Toughness = Field(description="The target's Toughness.")
    save: Needed = Field(default=7, ge=2, le=7, description="The target's Save; none by default.")
    invulnerable: Needed | None = Field(
        default=None, ge=2, le=6, description="The target's invulnerable save."
    )
    cover: bool = Field(default=False, description="The target has the Benefit of Cover.")


class Targets(Model):
    """An unhurt unit of like models."""

    models: int = Field(default=1, ge=1, le=40, description="How many models it has.")
    toughness: Toughness = Field(description="Their Toughness.")
    save: Needed = Field(default=7, ge=2, le=7, description="Their Save; none by default.")
    wounds: int = Field(default=1, ge=1, le=40, description="The Wounds of each.")
    invulnerable: Needed | None = Field(
        default=None, ge=2, le=6, description="Their invulnerable save."
    )
    feel_no_pain: Needed | None = Field(
        default=None, ge=2, le=6, description="Their Feel No Pain, such as `5+`."
    )
    keywords: tuple[Word, ...] = Field(default=(), description="Their keywords, for Anti.")


class Casualties(Model):
    """Some models with one weapon, and the unit that they attack."""

    weapon: Weapon = Field(description="The weapon, as on a datasheet.")
    models: int = Field(default=1, ge=1, le=40, description="How many models use it.")
    target: Targets = Field(description="The unit that is attacked.")
    given: tuple[
        Literal["half-range", "cover", "stationary", "charged", "overwatch", "hold-steady"], ...
    ] = Field(default=(), description="What is so. `hold-steady` counts only with `overwatch`.")
    hit_modifier: Modifier = Field(default=0, description="What else is added to the Hit roll.")
    wound_modifier: Modifier = Field(default=0, description="What else is added to the Wound roll.")
    reroll_hits: Reroll = Field(default="none", description="Which Hit rolls are rolled again.")
    reroll_wounds: Reroll = Field(default="none", description="Which Wound rolls are rolled again.")


class Question(Model):
    """One thing to ask. With `is`, it is a claim, and the check fails if it is false."""

    distance: tuple[Verbatim, Place] | None = Field(
        default=None,
        description="Inches round solids between two things: models, markers, regions or "
        "hatchways. Claim a number, or `unreachable`.",
    )
    engaged: tuple[Verbatim, Verbatim] | None = Field(
        default=None, description="Whether two models are in Engagement Range."
    )
    sight: tuple[Verbatim, Verbatim] | None = Field(
        default=None,
        description="What the first model sees of the second: `none`, `partial` or `full`.",
    )
    cover: tuple[Verbatim, Verbatim] | None = Field(
        default=None,
        description="Whether, when the first model's unit shoots, the second model has the "
        "Benefit of Cover.",
    )
    deep_strike: Verbatim | None = Field(
        default=None, description="Whether a model could have come by Deep Strike to where it is."
    )
    marker_range: tuple[Verbatim, Verbatim] | None = Field(
        default=None, description="Whether a model is in range of a marker."
    )
    hatchway_range: tuple[Verbatim, Place] | None = Field(
        default=None, description="Whether a model is near enough to a hatchway to operate it."
    )
    move: Move | None = Field(
        default=None,
        description="The inches of a move, if solids and other models allow it. Claim a number, "
        "`legal` or `blocked`.",
    )
    contest: Contest | None = Field(
        default=None, description="The chance to work a contested hatchway, as a fraction."
    )
    attack: Volley | None = Field(
        default=None, description="The mean damage of some attacks, as a fraction."
    )
    casualties: Casualties | None = Field(
        default=None,
        description="The chances that a unit loses 0, 1, 2... wounds, as fractions. Claim the "
        "mean, or all of them in a list.",
    )
    open: Places = Field(default=(), description="Hatchways that are open for this question alone.")
    closed: Places = Field(
        default=(), description="Hatchways that are closed for this question alone."
    )
    claim: Annotated[Verbatim, AlsoWritten("boolean"), BeforeValidator(_spaced)] | None = Field(
        default=None, alias="is", description="The answer that you claim."
    )

    @property
    def topic(self) -> str:
        """The key that says what is asked."""
        return next(topic for topic in TOPICS if getattr(self, topic) is not None)

    @model_validator(mode="after")
    def _asks_one_thing(self) -> Self:
        asked = [topic for topic in TOPICS if getattr(self, topic) is not None]
        if len(asked) == 1:
            return self
        if asked:
            problem = f"this asks both `{asked[0]}` and `{asked[1]}`"
            repair = "start each question with its own `-`"
        else:
            problem, repair = "this asks nothing", f"add {one_of(TOPICS)}"
        raise refusal(codes.wrong_at(self.at(), problem, repair))


TOPICS = tuple(key for key in Question.model_fields if key not in ("open", "closed", "claim"))


class Situation(Document):
    """Models on a layout, and questions about them. It is also published as a worked diagram."""

    layout: Annotated[Ref, To("boarding/layout")] | None = Field(
        default=None, description="The map. Questions about dice alone need none."
    )
    mission: Annotated[Ref, To("boarding/mission")] | None = Field(
        default=None, description="Instead of `layout`: a mission, with its map and its rules."
    )
    text: Text | None = Field(default=None, description="Words to go above the diagram.")
    window: tuple[GridPoint, GridPoint] | None = Field(
        default=None,
        description="Two opposite corners of what the diagram shows; by default, all that matters.",
    )
    calculator: bool = Field(
        default=False,
        description="Lists its page among the site's tools, with a calculator for `contest`.",
    )
    open: Places = Field(
        default=(), description="Hatchways that are open, by their middle or their name."
    )
    closed: Places = Field(default=(), description="Hatchways that are closed.")
    models: tuple[Miniature, ...] = Field(
        default=(), max_length=MOST_MODELS, description="The models on the table."
    )
    battle: Setup | None = Field(default=None, description="The battle that the steps start in.")
    steps: tuple[Step, ...] = Field(
        default=(),
        max_length=MOST_STEPS,
        description="What the players do, for the referee. Questions are asked after the last.",
    )
    questions: tuple[Question, ...] = Field(
        default=(), max_length=MOST_QUESTIONS, description="What to ask, or to claim."
    )
