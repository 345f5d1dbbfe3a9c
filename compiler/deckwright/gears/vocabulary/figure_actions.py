"""Steps that hurt, heal, remove or strengthen a figure."""

from collections.abc import Iterator
from typing import Annotated, Self, get_args

from pydantic import Field, field_validator, model_validator

from deckwright.core.diagnostics import one_of
from deckwright.core.reading import wrong_value
from deckwright.core.rich import Rich
from deckwright.core.rules.terms import Action, AnyModifier, Bound, Name
from deckwright.core.rules.touches import Touch
from deckwright.gears.documents.fields import CogName, EnemyName, FigureName, OrName
from deckwright.gears.vocabulary import touches
from deckwright.gears.vocabulary.places import Distance, Place
from deckwright.gears.vocabulary.voice import Voice
from deckwright.gears.vocabulary.world import Crowd, Until, World, acting_enemy, last_enemy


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
