"""The step that moves a COG or an enemy."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import Field, model_validator

from deckwright.core.model import walk
from deckwright.core.rich import Rich
from deckwright.core.rules.terms import Action, AnyAction, Bound, Name
from deckwright.core.rules.touches import Touch
from deckwright.gears.documents.fields import FigureName, OrName, OrWord
from deckwright.gears.vocabulary import touches
from deckwright.gears.vocabulary.scopes import check_actor
from deckwright.gears.vocabulary.voice import Voice
from deckwright.gears.vocabulary.world import (
    ALL_THE_WAY,
    CogTarget,
    Figure,
    Landmark,
    Route,
    World,
    acting_enemy,
    meant,
)

if TYPE_CHECKING:
    from deckwright.core.rules.checking import Scope


class Move(Action):
    """A COG moves up to so many areas, and may end in cover: `{move: 2}`. With `towards`,
    `away_from` or `to_cover`, an enemy moves: `{move: 2, towards: nearest-cog}`."""

    move: Annotated[int, Field(ge=0, le=20), OrWord("all")] = Field(
        description="How many areas; 0 to take cover where it stands; `all` for all the way."
    )
    towards: Annotated[Literal[CogTarget, Landmark], OrName("cog", "enemy")] | None = Field(
        default=None, description="What the enemy makes for, by the shortest way; or a name."
    )
    away_from: Annotated[CogTarget, OrName("cog", "enemy")] | None = Field(
        default=None, description="Whom the enemy backs away from."
    )
    to_cover: bool = Field(
        default=False, description="The enemy makes for the nearest free cover space."
    )
    until_range: int | None = Field(
        default=None, ge=1, le=20, description="It stops once it is this near, or this far."
    )
    until_movement: int | None = Field(
        default=None, ge=1, le=20, description="Likewise, counted as moves."
    )
    in_each_area: tuple[AnyAction, ...] = Field(
        default=(), max_length=5, description="Steps taken each time that the enemy enters one."
    )
    who: FigureName | None = Field(
        default=None, description="Who moves: by default you, or the enemy named last."
    )

    @model_validator(mode="after")
    def _goes_one_way(self) -> Self:
        if sum(map(bool, (self.towards, self.away_from, self.to_cover))) > 1:
            raise ValueError("a move takes only one of `towards`, `away_from` and `to_cover`")
        for key in ("until_range", "until_movement"):
            if getattr(self, key) and not (self.towards or self.away_from):
                raise ValueError(f"`{key}` needs `towards` or `away_from`")
        if self.until_range and self.until_movement:
            raise ValueError("a move takes only one of `until_range` and `until_movement`")
        if (self.is_all_the_way or self.in_each_area) and not self.is_an_enemys:
            raise ValueError("only an enemy's move can say this: add `towards` or `away_from`")
        if any(isinstance(step, Move) for step in walk(self.in_each_area, Action)):
            raise ValueError("one move cannot start in the middle of another")
        return self

    @property
    def is_an_enemys(self) -> bool:
        return bool(self.towards or self.away_from or self.to_cover)

    @property
    def is_all_the_way(self) -> bool:
        return isinstance(self.move, str)

    def _route(self, towards: str | Figure | None, away_from: str | Figure | None) -> Route:
        areas = ALL_THE_WAY if self.is_all_the_way else self.move
        return Route(
            areas, towards, away_from, self.to_cover, self.until_range, self.until_movement
        )

    def check(self, scope: "Scope") -> None:
        check_actor(self, scope, self.who, "enemy" if self.is_an_enemys else "cog")

    def subject(self, voice: Voice) -> str | None:
        return self.who or (voice.actor if self.is_an_enemys else None)

    def touches(self) -> Iterator[Touch]:
        if self.is_an_enemys:
            yield touches.MovesEnemy(self._route(self.towards, self.away_from))
        else:
            yield touches.MovesCog(self.who or "you", self.move)

    def run(self, world: World, bound: Bound) -> None:
        if not self.is_an_enemys:
            if cog := bound[self.who or "you"]:
                world.offer_move(cog, self.move)
        elif enemy := acting_enemy(bound, self.who):
            route = self._route(meant(self.towards, bound), meant(self.away_from, bound))
            if route.towards or route.away_from or route.to_cover:
                world.move_enemy(enemy, route, lambda: self._enter(world, dict(bound)))

    def _enter(self, world: World, bound: Bound) -> None:
        for step in self.in_each_area:
            step.run(world, bound)

    def phrase(self, voice: Voice) -> Rich:
        if not self.is_an_enemys:
            return voice.say("action.move", areas=self.move, **voice.about(self.who))
        clause = self._enemys_phrase(voice)
        if not self.in_each_area:
            return clause
        mover = voice.about(self.subject(voice))
        steps = voice.steps(self.in_each_area)
        return voice.say("action.move.entering", move=clause, steps=steps, **mover)

    def _enemys_phrase(self, voice: Voice) -> Rich:
        said = {"areas": self.move, **voice.about_enemy(self.who)}
        key = "action.move.all" if self.is_all_the_way else "action.move"
        if not (goal := self.towards or self.away_from):
            return voice.say(f"{key}.to-cover", **said)
        named = (
            voice.named(goal) if isinstance(goal, Name) else voice.target(f"goal-of-move.{goal}")
        )
        voice.has_named_another = True
        way = "towards" if self.towards else "away"
        clause = voice.say(f"{key}.{way}", goal=named, until=self.until_range, **said)
        if self.until_movement:
            return voice.say("action.move.until", move=clause, moves=self.until_movement)
        return clause
