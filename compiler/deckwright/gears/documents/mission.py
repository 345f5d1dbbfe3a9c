"""Missions: the set-up card and the stage cards."""

from typing import Annotated

from pydantic import Field

from deckwright.core.fields import Id, Ref, To
from deckwright.core.model import CardDocument, Model
from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import AnyAction, AnyCondition
from deckwright.core.text import Text
from deckwright.gears.documents.fields import AiNumber, EnemyRef, LocationRef

VICTORY = "victory"


class Enemies(Model):
    """The enemies that the letters on Location cards stand for."""

    a: EnemyRef = Field(description="Enemy A, usually the weakest.")
    b: EnemyRef | None = Field(default=None, description="Enemy B.")
    c: EnemyRef | None = Field(default=None, description="Enemy C, usually the strongest.")

    @property
    def by_letter(self) -> dict[str, Ref]:
        return {letter: enemy for letter, enemy in self if enemy}


class Level(Model):
    """A stretch of map that ends at a door. A bare list is its `locations`."""

    shorthand = "locations"

    locations: tuple[LocationRef, ...] = Field(
        min_length=1, max_length=20, description="Its Location deck, which is shuffled."
    )
    fixed: dict[Annotated[int, Field(ge=1, le=20)], LocationRef] = Field(
        default={},
        description="Those of its Locations that keep a place, by that place from 1: `{1: gate}`.",
    )
    locked: bool = Field(
        default=False, description="The door before it cannot be explored until `unlock`."
    )


class Stage(Model):
    """One stage card: rules and objective on the front, story and effects on the back."""

    id: Id | None = Field(default=None, description="Its name in `next` and `go_to`.")
    name: Text | None = Field(default=None, description="Its printed name.")
    rules: tuple[Rule, ...] = Field(
        default=(), max_length=20, description="Special rules that hold during this stage."
    )
    objective: tuple[AnyCondition, ...] = Field(
        default=(), description="Tests that must all hold for the stage to end."
    )
    objective_text: Text | None = Field(
        default=None, description="The objective in your own words. They are not checked."
    )
    story: Text | None = Field(default=None, description="Read out when the objective is met.")
    then: tuple[AnyAction, ...] = Field(
        default=(), description="Effects that happen when the objective is met."
    )
    then_text: Text | None = Field(
        default=None, description="The effects in your own words. They are not checked."
    )
    next: Id | None = Field(
        default=None,
        description="The `id` of the stage that follows, or `victory`; by default the next one.",
    )

    @property
    def effects(self) -> Rule:
        """The effects as a rule."""
        return Rule.model_construct(do=self.then, text=self.then_text)


class Mission(CardDocument):
    """A mission: its set-up, then its stages. Meeting the last objective wins it."""

    story: Text | None = Field(default=None, description="The briefing, read before set-up.")
    enemies: Enemies = Field(description="The enemies A, B and C.")
    general_ai: tuple[AiNumber, ...] = Field(
        default=(),
        max_length=200,
        description="The general AI cards. The deck is these and all cards of the enemies.",
    )
    ai_deck: tuple[AiNumber, ...] = Field(
        default=(),
        max_length=500,
        description="The whole AI deck by number, to have a list copied from elsewhere checked.",
    )
    cogs: tuple[Annotated[Ref, To("gears/cog")], ...] = Field(
        default=(), max_length=20, description="The COGs to pick from; by default all."
    )
    levels: tuple[Level, ...] = Field(
        min_length=1, max_length=10, description="The levels, in order."
    )
    token: Text | None = Field(default=None, description="What `collected` tokens are called.")
    escort: Text | None = Field(default=None, description="What the escort is called: a noun.")
    rules: tuple[Rule, ...] = Field(
        default=(), max_length=20, description="Special rules that hold in every stage."
    )
    stages: tuple[Stage, ...] = Field(min_length=1, max_length=20, description="The stages.")

    def stage_index(self, stage_id: str) -> int:
        """From 0; past the last stage for `victory` or an unknown id."""
        ids: list[str | None] = [stage.id for stage in self.stages]
        return ids.index(stage_id) if stage_id in ids else len(ids)

    def stage_after(self, index: int) -> int:
        """The stage that an objective leads to; past the last one for victory."""
        following = self.stages[index].next
        return self.stage_index(following) if following else index + 1
