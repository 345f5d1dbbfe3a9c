"""Steps that move, attack, hurt or heal a figure."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, Self, get_args

from pydantic import BeforeValidator, Field, field_validator, model_validator

from deckwright.core.diagnostics import one_of
from deckwright.core.model import walk
from deckwright.core.reading import wrong_value
from deckwright.core.rich import Rich
from deckwright.core.rules.terms import Action, AnyAction, AnyModifier, Bound, Name
from deckwright.core.rules.touches import Touch
from deckwright.gears.documents.fields import CogName, EnemyName, FigureName, OrName, OrWord
from deckwright.gears.vocabulary import touches
from deckwright.gears.vocabulary.places import Distance, Place
from deckwright.gears.vocabulary.scopes import check_actor
from deckwright.gears.vocabulary.timings import TIMINGS
from deckwright.gears.vocabulary.voice import Voice
from deckwright.gears.vocabulary.world import (
    ALL_THE_WAY,
    Assault,
    CogTarget,
    Crowd,
    Figure,
    Landmark,
    Route,
    Sweep,
    Until,
    World,
    acting_enemy,
    last_enemy,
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
            route = self._route(_meant(self.towards, bound), _meant(self.away_from, bound))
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


def _meant(target: str | None, bound: Bound) -> str | Figure | None:
    """A fixed word as it is; a name as its figure, if that is in play."""
    if not isinstance(target, Name):
        return target
    figure: Figure | None = bound[target]
    return figure if figure and figure.in_play else None


class Attack(Action):
    """A COG makes one attack of its player's choice: `attack`. With a target, an enemy attacks
    a COG in its sight: `{attack: nearest-cog-in-sight, extra_dice: 1}`."""

    stands_alone: ClassVar[bool] = True

    attack: Annotated[
        Literal["any", CogTarget, Sweep],
        OrName("cog"),
        BeforeValidator(lambda target: "any" if target == "true" else target),
    ] = Field(
        description="Whom an enemy attacks, perhaps by name; `any` for a COG's attack. "
        "`every-figure-in-area` is one roll against all others in its area, enemies included."
    )
    extra_dice: int = Field(
        default=0, ge=-20, le=20, description="More attack dice; negative for fewer."
    )
    range: int | None = Field(
        default=None, ge=0, le=20, description="Only a target within this range may be attacked."
    )
    whole_area: bool = Field(
        default=False,
        description="An enemy's roll counts against all others in its target's area too.",
    )
    who: FigureName | None = Field(
        default=None, description="Who attacks: by default you, or the enemy named last."
    )

    @model_validator(mode="after")
    def _has_one_target(self) -> Self:
        if self.attack in get_args(Sweep) and self.range is not None:
            raise ValueError(f"`{self.attack}` takes no `range`")
        if self.whole_area and self.attack in ("any", *get_args(Sweep)):
            raise ValueError("`whole_area` needs one COG for a target; a COG takes `area_attack`")
        return self

    def _assault(self, target: str | Figure) -> Assault:
        return Assault(target, self.extra_dice, self.range, self.whole_area)

    def check(self, scope: "Scope") -> None:
        if "omen" in scope.timings:
            problem = "one attack cannot start in the middle of another"
            scope.malformed(self.key_at("attack"), problem, "use `when: after-attack`")
        else:
            check_actor(self, scope, self.who, "cog" if self.attack == "any" else "enemy")

    def subject(self, voice: Voice) -> str | None:
        return self.who or (None if self.attack == "any" else voice.actor)

    def touches(self) -> Iterator[Touch]:
        if self.attack == "any":
            yield touches.CogAttacks(self.who or "you", self.extra_dice, self.range)
        else:
            yield touches.EnemyAttacks(self._assault(self.attack))

    def run(self, world: World, bound: Bound) -> None:
        if self.attack == "any":
            if cog := bound[self.who or "you"]:
                world.offer_attack(cog, self.extra_dice, self.range)
        elif (enemy := acting_enemy(bound, self.who)) and (target := _meant(self.attack, bound)):
            world.attack_with(enemy, self._assault(target))

    def phrase(self, voice: Voice) -> Rich:
        dice = voice.say("with-dice", size=abs(self.extra_dice), more=self.extra_dice > 0)
        if self.attack == "any":
            return voice.say("action.attack", range=self.range, dice=dice, **voice.about(self.who))
        about = voice.about_enemy(self.who)
        if isinstance(self.attack, Name):
            target = voice.say("prey.named", prey=self.attack, range=self.range)
        else:
            target = voice.target(f"prey.{self.attack}", range=self.range)
        voice.has_named_another = True
        key = "action.attack.whole-area" if self.whole_area else "action.attack.enemy"
        return voice.say(key, target=target, dice=dice, **about)


class TriggerOmen(Action):
    """An enemy uses its own omen ability once, with no roll."""

    timings = frozenset(timing.name for timing in TIMINGS) - {"omen"}

    trigger_omen: Literal[True] = Field(description="Write `trigger_omen` alone.")
    target: CogName | None = Field(default=None, description="Who counts as its `target`.")
    who: EnemyName | None = Field(default=None, description="By default the enemy named last.")

    def check(self, scope: "Scope") -> None:
        if "enemy" not in scope.names.values():
            check_actor(self, scope, None, "enemy")

    def subject(self, voice: Voice) -> str | None:
        return self.who or voice.actor

    def touches(self) -> Iterator[Touch]:
        yield touches.TriggersOmen()

    def run(self, world: World, bound: Bound) -> None:
        if enemy := acting_enemy(bound, self.who):
            world.trigger_omen(enemy, bound[self.target] if self.target else None)

    def phrase(self, voice: Voice) -> Rich:
        return voice.say("action.trigger_omen", target=self.target, **voice.about_enemy(self.who))


class AddWounds(Action):
    """Adds to the wounds that the attack has rolled. Shields cancel these too."""

    timings = frozenset({"omen"})

    add_wounds: int = Field(ge=1, le=20, description="How many.")

    def touches(self) -> Iterator[Touch]:
        yield touches.AddsWounds(self.add_wounds)

    def run(self, world: World, bound: Bound) -> None:
        world.add_wounds(self.add_wounds)


class DealWounds(Action):
    """Deals wounds outside an attack, so with no defence roll: `{deal_wounds: 1, to: prey}`,
    `{deal_wounds: 2, to: every-figure, in: {of: brute}, other_than: brute}`."""

    deal_wounds: int = Field(ge=1, le=99, description="How many.")
    to: Annotated[Crowd, OrName("cog", "enemy")] = Field(
        description="Who takes them: a name, or all of a sort."
    )
    in_: Place | None = Field(default=None, alias="in", description="Only those who stand there.")
    other_than: FigureName | None = Field(default=None, description="One figure that is spared.")

    @model_validator(mode="after")
    def _has_a_crowd_to_limit(self) -> Self:
        if isinstance(self.to, Name) and (self.in_ or self.other_than):
            raise ValueError(f"`in` and `other_than` go with {one_of(get_args(Crowd))}")
        return self

    def subject(self, voice: Voice) -> str | None:
        return self.to if isinstance(self.to, Name) else None

    def touches(self) -> Iterator[Touch]:
        if isinstance(self.to, Name):
            yield touches.Wounds(self.to, self.deal_wounds)
        else:
            place = self.in_ or Place.model_construct(spot="anywhere")
            yield touches.WoundsAll(self.to, place, self.other_than, self.deal_wounds)

    def run(self, world: World, bound: Bound) -> None:
        (touch,) = self.touches()
        if isinstance(touch, touches.WoundsAll):
            areas = touch.place.picked(world, bound, friendly=False)
            victims = touch.victims(world, bound, areas)
        else:
            victims = [figure] if (figure := bound[self.to]) else []
        for victim in victims:
            world.wound(victim, self.deal_wounds, last_enemy(bound))

    def phrase(self, voice: Voice) -> Rich:
        if isinstance(self.to, Name):
            return voice.say("action.deal_wounds", wounds=self.deal_wounds, **voice.about(self.to))
        voice.has_named_another = True  # the victims
        there = self.in_ and self.in_.inside(voice)
        voice.has_named_another = True
        said = {"victims": voice.noun(self.to.removeprefix("every-")), "spared": self.other_than}
        return voice.say("action.deal_wounds.all", wounds=self.deal_wounds, there=there, **said)


class Heal(Action):
    """Takes an enemy's wound marker off."""

    heal: EnemyName = Field(description="The enemy.")

    @field_validator("heal")
    @classmethod
    def _is_not_an_amount(cls, name: Name) -> Name:
        if name.isdigit():
            repair = f"a COG heals by drawing cards: `draw: {name}`"
            raise wrong_value(name, "`heal` takes the name of an enemy", repair)
        return name

    def subject(self, voice: Voice) -> str | None:
        return self.heal

    def touches(self) -> Iterator[Touch]:
        yield touches.HealsEnemy(self.heal)

    def run(self, world: World, bound: Bound) -> None:
        if enemy := acting_enemy(bound, self.heal):
            world.heal(enemy)

    def phrase(self, voice: Voice) -> Rich:
        return voice.say("action.heal", **voice.about(self.heal))


class Remove(Action):
    """Returns an enemy to the box. It does not count as killed."""

    remove: EnemyName = Field(description="The enemy.")

    def touches(self) -> Iterator[Touch]:
        yield touches.RemovesEnemy(self.remove)

    def run(self, world: World, bound: Bound) -> None:
        if enemy := acting_enemy(bound, self.remove):
            world.remove(enemy)

    def phrase(self, voice: Voice) -> Rich:
        return voice.say("action.remove", **voice.about(self.remove))


class Revive(Action):
    """Stands a bleeding-out COG up, at no cost."""

    revive: CogName = Field(description="The COG.")

    def touches(self) -> Iterator[Touch]:
        yield touches.RevivesCog(self.revive)

    def run(self, world: World, bound: Bound) -> None:
        if (cog := bound[self.revive]) and cog.bleeding:
            world.revive(bound["you"], cog)


class ReviveFromWeapon(Action):
    """Swaps the nearest dropped weapon for an enemy of the type that dropped it."""

    revive_from_weapon: Distance = Field(description="How near the weapon must lie.")

    def touches(self) -> Iterator[Touch]:
        yield touches.RaisesEnemy()

    def run(self, world: World, bound: Bound) -> None:
        near = self.revive_from_weapon
        drops = sorted(world.dropped, key=lambda drop: near.excess(world, bound, drop.area))
        if drops and near.excess(world, bound, drops[0].area) <= 0:
            world.raise_enemy(drops[0])


class Grant(Action):
    """Gives a figure constant effects for a time:
    `{grant: {defence_dice: 1}, until: next-turn}`."""

    grant: tuple[AnyModifier, ...] = Field(min_length=1, description="The effects.")
    until: Until = Field(description="`next-turn` is the start of the active player's next turn.")
    to: FigureName | None = Field(default=None, description="Who gets them: you by default.")

    def touches(self) -> Iterator[Touch]:
        yield touches.Grants(self.to or "you")

    def run(self, world: World, bound: Bound) -> None:
        if figure := bound[self.to or "you"]:
            world.grant(figure, self.grant, self.until)

    def phrase(self, voice: Voice) -> Rich:
        bearer, voice.bearer = voice.bearer, self.to or "you"
        effects = [modifier.phrase(voice) for modifier in self.grant]
        voice.bearer = bearer
        return voice.say("action.grant", effects=effects, until=voice.until(self.until))
