"""Steps that move, attack, hurt or heal a figure."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from deckwright.core.reading import wrong_value
from deckwright.core.rich import Rich
from deckwright.core.rules.terms import Action, AnyModifier, Bound, Name
from deckwright.core.rules.touches import Touch
from deckwright.gears.documents.fields import CogName, EnemyName, FigureName
from deckwright.gears.vocabulary import touches
from deckwright.gears.vocabulary.places import Distance
from deckwright.gears.vocabulary.scopes import check_actor
from deckwright.gears.vocabulary.voice import Voice
from deckwright.gears.vocabulary.world import (
    Assault,
    CogTarget,
    Landmark,
    Route,
    Until,
    World,
    acting_enemy,
)

if TYPE_CHECKING:
    from deckwright.core.rules.checking import Scope


class Move(Action):
    """A COG moves up to so many areas, and may end in cover: `{move: 2}`. With `towards`,
    `away_from` or `to_cover`, an enemy moves: `{move: 2, towards: nearest-cog}`."""

    move: int = Field(ge=0, le=20, description="How many areas; 0 to take cover where it stands.")
    towards: Literal[CogTarget, Landmark] | None = Field(
        default=None, description="What the enemy makes for, by the shortest way."
    )
    away_from: CogTarget | None = Field(default=None, description="Whom the enemy backs away from.")
    to_cover: bool = Field(
        default=False, description="The enemy makes for the nearest free cover space."
    )
    until_range: int | None = Field(
        default=None, ge=1, le=20, description="It stops once it is this near, or this far."
    )
    who: FigureName | None = Field(
        default=None, description="Who moves: by default you, or the enemy named last."
    )

    @model_validator(mode="after")
    def _goes_one_way(self) -> Self:
        if sum(map(bool, (self.towards, self.away_from, self.to_cover))) > 1:
            raise ValueError("a move takes only one of `towards`, `away_from` and `to_cover`")
        if self.until_range and not (self.towards or self.away_from):
            raise ValueError("`until_range` needs `towards` or `away_from`")
        return self

    @property
    def is_an_enemys(self) -> bool:
        return bool(self.towards or self.away_from or self.to_cover)

    @property
    def _route(self) -> Route:
        return Route(self.move, self.towards, self.away_from, self.to_cover, self.until_range)

    def check(self, scope: "Scope") -> None:
        check_actor(self, scope, self.who, "enemy" if self.is_an_enemys else "cog")

    def subject(self, voice: Voice) -> str | None:
        return self.who or (voice.enemies[-1] if self.is_an_enemys else None)

    def touches(self) -> Iterator[Touch]:
        if self.is_an_enemys:
            yield touches.MovesEnemy(self._route)
        else:
            yield touches.MovesCog(self.who or "you", self.move)

    def run(self, world: World, bound: Bound) -> None:
        if not self.is_an_enemys:
            if cog := bound[self.who or "you"]:
                world.offer_move(cog, self.move)
        elif enemy := acting_enemy(bound, self.who):
            world.move_enemy(enemy, self._route)

    def phrase(self, voice: Voice) -> Rich:
        if not self.is_an_enemys:
            return voice.say("action.move", areas=self.move, **voice.about(self.who))
        about = voice.about_enemy(self.who)
        if self.to_cover:
            return voice.say("action.move.to-cover", areas=self.move, **about)
        goal = voice.say(f"goal-of-move.{self.towards or self.away_from}")
        key = "action.move.towards" if self.towards else "action.move.away"
        return voice.say(key, areas=self.move, goal=goal, until=self.until_range, **about)


class Attack(Action):
    """A COG makes one attack of its player's choice: `attack`. With a target, an enemy attacks
    a COG in its sight: `{attack: nearest-cog-in-sight, extra_dice: 1}`."""

    stands_alone: ClassVar[bool] = True

    attack: Annotated[
        Literal["any", CogTarget, "every-cog-in-area"],
        BeforeValidator(lambda target: "any" if target == "true" else target),
    ] = Field(description="Whom an enemy attacks; `any` for a COG's attack.")
    extra_dice: int = Field(
        default=0, ge=-20, le=20, description="More attack dice; negative for fewer."
    )
    range: int | None = Field(
        default=None, ge=0, le=20, description="Only a target within this range may be attacked."
    )
    who: FigureName | None = Field(
        default=None, description="Who attacks: by default you, or the enemy named last."
    )

    @model_validator(mode="after")
    def _has_a_range_to_limit(self) -> Self:
        if self.attack == "every-cog-in-area" and self.range is not None:
            raise ValueError("`every-cog-in-area` takes no `range`")
        return self

    def check(self, scope: "Scope") -> None:
        if "omen" in scope.timings:
            problem = "one attack cannot start in the middle of another"
            scope.malformed(self.key_at("attack"), problem, "use `when: after-attack`")
        else:
            check_actor(self, scope, self.who, "cog" if self.attack == "any" else "enemy")

    def subject(self, voice: Voice) -> str | None:
        return self.who or (None if self.attack == "any" else voice.enemies[-1])

    def touches(self) -> Iterator[Touch]:
        if self.attack == "any":
            yield touches.CogAttacks(self.who or "you", self.extra_dice, self.range)
        else:
            yield touches.EnemyAttacks(Assault(self.attack, self.extra_dice, self.range))

    def run(self, world: World, bound: Bound) -> None:
        if self.attack == "any":
            if cog := bound[self.who or "you"]:
                world.offer_attack(cog, self.extra_dice, self.range)
        elif enemy := acting_enemy(bound, self.who):
            world.attack_with(enemy, Assault(self.attack, self.extra_dice, self.range))

    def phrase(self, voice: Voice) -> Rich:
        dice = voice.say("with-dice", size=abs(self.extra_dice), more=self.extra_dice > 0)
        if self.attack == "any":
            return voice.say("action.attack", range=self.range, dice=dice, **voice.about(self.who))
        target = voice.say(f"prey.{self.attack}", range=self.range)
        about = voice.about_enemy(self.who)
        return voice.say("action.attack.enemy", target=target, dice=dice, **about)


class AddWounds(Action):
    """Adds to the wounds that the attack has rolled. Shields cancel these too."""

    timings = frozenset({"omen"})

    add_wounds: int = Field(ge=1, le=20, description="How many.")

    def touches(self) -> Iterator[Touch]:
        yield touches.AddsWounds(self.add_wounds)

    def run(self, world: World, bound: Bound) -> None:
        world.add_wounds(self.add_wounds)


class DealWounds(Action):
    """Deals wounds outside an attack, so with no defence roll."""

    deal_wounds: int = Field(ge=1, le=99, description="How many.")
    to: FigureName = Field(description="Who takes them.")

    def subject(self, voice: Voice) -> str | None:
        return self.to

    def touches(self) -> Iterator[Touch]:
        yield touches.Wounds(self.to, self.deal_wounds)

    def run(self, world: World, bound: Bound) -> None:
        if figure := bound[self.to]:
            world.wound(figure, self.deal_wounds)

    def phrase(self, voice: Voice) -> Rich:
        about = voice.about(self.to)
        return voice.say("action.deal_wounds", wounds=self.deal_wounds, **about)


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
