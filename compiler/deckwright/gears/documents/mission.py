"""Missions: the set-up card and the stage cards."""

from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from deckwright.core.fields import Id, Ref, To, Word
from deckwright.core.model import CardDocument, Model
from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import AnyAction, AnyCondition
from deckwright.core.text import Text
from deckwright.gears.documents.fields import (
    MOST_PLAYERS,
    AiNumber,
    Count,
    EnemyRef,
    LevelNumber,
    LocationRef,
    OrWord,
)

VICTORY = "victory"
NONE = "none"


class Enemies(Model):
    """The enemies that the letters on Location cards stand for."""

    a: EnemyRef = Field(description="Enemy A, usually the weakest.")
    b: Annotated[EnemyRef, OrWord(NONE)] | None = Field(
        default=None, description="Enemy B; or `none`, to leave out every B that would spawn."
    )
    c: Annotated[EnemyRef, OrWord(NONE)] | None = Field(
        default=None, description="Enemy C, usually the strongest; or `none`, likewise."
    )

    @property
    def by_letter(self) -> dict[str, Ref]:
        return {letter: enemy for letter, enemy in self if isinstance(enemy, Ref)}

    @property
    def left_out(self) -> list[str]:
        """The letters that are `none`."""
        return [letter for letter, enemy in self if enemy == NONE]


class SideDoor(Model):
    """A door that is not at the end of a level."""

    location: LocationRef = Field(description="The Location whose tile it is on.")
    spot: Literal["entrance", "equipment"] | None = Field(
        default=None, description="The area of that tile that it is in."
    )
    area: Word | None = Field(default=None, description="Or that area's letter.")

    @model_validator(mode="after")
    def _is_one_area(self) -> Self:
        if bool(self.spot) == bool(self.area):
            raise ValueError("a side door takes either `spot` or `area`")
        return self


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
    spawns: bool = Field(default=True, description="`false` builds it without its figures.")
    after: tuple[LevelNumber, ...] = Field(
        default=(),
        max_length=10,
        description="The levels whose doors lead to it; by default the one before. Two levels "
        "after the same one are a choice, and one level after two others joins them.",
    )
    door: SideDoor | None = Field(default=None, description="Or a side door that leads to it.")
    apart: bool = Field(
        default=False, description="Or no door does: it is a second map, built at set-up."
    )
    cogs: Count = Field(
        default=(0,), description="On a level `apart`, how many COGs start: the last in turn order."
    )

    @model_validator(mode="after")
    def _is_reached_one_way(self) -> Self:
        if sum(map(bool, (self.after, self.door, self.apart))) > 1:
            raise ValueError("a level takes only one of `after`, `door` and `apart`")
        if any(self.cogs) and not self.apart:
            raise ValueError("COGs start in the first level, or in one with `apart: true`")
        if self.apart and self.locked:
            raise ValueError("a level that is `apart` has no door to lock")
        return self


class Difficulty(Model):
    """One of the levels of difficulty that players pick from."""

    id: Id = Field(description="Its name in the `difficulty` test, and in `--difficulty`.")
    name: Text | None = Field(default=None, description="Its printed name.")
    set_up: tuple[AnyAction, ...] = Field(
        default=(), description="Steps taken after the mission's own `set_up`."
    )
    rules: tuple[Rule, ...] = Field(
        default=(), max_length=20, description="Further special rules for every stage."
    )
    default: bool = Field(
        default=False, description="It is played unless another is picked; else the first is."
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
    min_players: int = Field(
        default=1, ge=1, le=MOST_PLAYERS, description="The least number of players."
    )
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
    stand_ins: dict[Word, Word] = Field(
        default={},
        max_length=100,
        description="For playtests: what plays the part of a card or tile that has no data, "
        "such as `{drone: warden, 12a: crater}`. It is never printed.",
    )
    levels: tuple[Level, ...] = Field(
        min_length=1, max_length=10, description="The levels, in order."
    )
    token: Text | None = Field(default=None, description="What `collected` tokens are called.")
    escort: Text | None = Field(default=None, description="What the escort is called: a noun.")
    escort_health: Count | None = Field(
        default=None,
        description="Lets the escort be attacked. Its wounds add up, and this many lose the game.",
    )
    escort_defence: int = Field(default=1, ge=0, le=20, description="Its defence dice, if so.")
    set_up: tuple[AnyAction, ...] = Field(
        default=(), description="Steps taken once the figures are placed, before the first stage."
    )
    set_up_text: Text | None = Field(
        default=None, description="Those steps in your own words. They are not checked."
    )
    difficulties: tuple[Difficulty, ...] = Field(
        default=(), max_length=6, description="The levels of difficulty, if there are several."
    )
    rules: tuple[Rule, ...] = Field(
        default=(), max_length=20, description="Special rules that hold in every stage."
    )
    stages: tuple[Stage, ...] = Field(min_length=1, max_length=20, description="The stages.")

    @field_validator("escort_health")
    @classmethod
    def _is_alive(cls, health: tuple[int, ...] | None) -> tuple[int, ...] | None:
        if health and not all(health):
            raise ValueError("an escort has at least 1 health")
        return health

    @property
    def player_counts(self) -> range:
        return range(self.min_players, MOST_PLAYERS + 1)

    @property
    def doors(self) -> int:
        """One at the end of each level, and the side doors."""
        return len(self.levels) + sum(level.door is not None for level in self.levels)

    @property
    def usual_difficulty(self) -> Difficulty | None:
        return max(self.difficulties, key=lambda one: one.default, default=None)

    def rules_at(self, difficulty: Difficulty | None) -> tuple[Rule, ...]:
        """Those that hold in every stage."""
        return self.rules + (difficulty.rules if difficulty else ())

    def set_up_at(self, difficulty: Difficulty | None) -> Rule:
        steps = self.set_up + (difficulty.set_up if difficulty else ())
        return Rule.model_construct(do=steps)

    def levels_before(self, number: int) -> tuple[int, ...]:
        """The levels whose doors lead to one. All count from 1."""
        level = self.levels[number - 1]
        if number == 1 or level.door or level.apart:
            return ()
        return level.after or (number - 1,)

    def levels_behind(self, number: int) -> tuple[int, ...]:
        """The levels that the door at the end of one may lead to."""
        later = range(number + 1, len(self.levels) + 1)
        return tuple(one for one in later if number in self.levels_before(one))

    @property
    def first_levels(self) -> list[int]:
        """Those built at set-up."""
        return [n for n, level in enumerate(self.levels, 1) if n == 1 or level.apart]

    def stage_index(self, stage_id: str) -> int:
        """From 0; past the last stage for `victory` or an unknown id."""
        ids: list[str | None] = [stage.id for stage in self.stages]
        return ids.index(stage_id) if stage_id in ids else len(ids)

    def stage_after(self, index: int) -> int:
        """The stage that an objective leads to; past the last one for victory."""
        following = self.stages[index].next
        return self.stage_index(following) if following else index + 1
