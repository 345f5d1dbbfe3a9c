"""Descriptions of figures, which selectors and tests share."""

from dataclasses import replace
from typing import ClassVar

from pydantic import Field

from deckwright.core.rich import Rich
from deckwright.core.rules.terms import Bound
from deckwright.core.words import Noun
from deckwright.gears.documents.fields import AnyEnemy, FigureName
from deckwright.gears.vocabulary.places import Distance, Part, Place
from deckwright.gears.vocabulary.voice import Voice
from deckwright.gears.vocabulary.world import Figure, FigureState, View

_ADJECTIVES = ("wounded", "unwounded", "bleeding-out")


class Filter(Part):
    """What a figure must be. Everything given must hold."""

    shorthand: ClassVar[str | None] = "state"

    state: tuple[FigureState, ...] = Field(
        default=(), description="A COG counts as wounded while its hand is below its limit."
    )
    within: Distance | None = Field(default=None, description="It is this near, or nearer.")
    at_least: Distance | None = Field(default=None, description="It is this far, or further.")
    seen_by: FigureName | None = Field(default=None, description="It is in that figure's sight.")
    in_: Place | None = Field(default=None, alias="in", description="It stands there.")
    health_at_most: int | None = Field(
        default=None, ge=0, le=99, description="Its current health: for a COG, the cards in hand."
    )
    other_than: FigureName | None = Field(default=None, description="It is not that figure.")

    def fits(self, world: View, bound: Bound, figure: Figure) -> bool:
        if self.within and self.within.excess(world, bound, figure.area) > 0:
            return False
        if self.at_least and self.at_least.excess(world, bound, figure.area) < 0:
            return False
        if self.state and not all(map(figure.is_in_state, self.state)):
            return False
        if self.other_than and bound[self.other_than] is figure:
            return False
        if self.health_at_most is not None and figure.health > self.health_at_most:
            return False
        if self.in_ and figure.area not in self.in_.areas(world, bound):
            return False
        if self.seen_by:
            return bool(bound[self.seen_by]) and world.sees(bound[self.seen_by], figure)
        return True

    def qualities(self, voice: Voice, noun: Noun, of_a_cog: bool) -> list[Rich]:
        """Phrases that can follow either the noun or "is"."""
        said = [voice.say(f"state.{state}", noun=noun) for state in self.state if state != "any"]
        if self.health_at_most is not None:
            said.append(
                voice.say(
                    "cards-at-most" if of_a_cog else "health-at-most", health=self.health_at_most
                )
            )
        if self.within:
            said.append(self.within.phrase(voice))
        if self.at_least:
            said.append(self.at_least.phrase(voice, "at-least"))
        if self.in_:
            said.append(self.in_.inside(voice))
        if self.seen_by:
            said.append(voice.say("seen-by", **voice.about(self.seen_by)))
        return said

    def split(self, voice: Voice, noun: Noun) -> tuple[Noun, list[Rich]]:
        """The noun with its adjectives, "other wounded Drone", and the qualities that are left."""
        for state in self.state:
            if state in _ADJECTIVES:
                noun = replace(noun, text=voice.say(f"with-state.{state}", noun=noun))
        if self.other_than:
            about = voice.about(self.other_than)
            noun = replace(noun, text=voice.say("other-than", noun=noun, **about))
        others = tuple(state for state in self.state if state not in _ADJECTIVES)
        rest = self.model_copy(update={"state": others})
        return noun, rest.qualities(voice, noun, isinstance(self, CogFilter))

    def describing(self, voice: Voice, noun: Noun) -> Rich:
        """A bare noun phrase: "COG within range 2 of it"."""
        subject, qualities = self.split(voice, noun)
        if not qualities:
            return subject.text
        return voice.say("described", noun=subject, qualities=qualities)


class CogFilter(Filter):
    """Which COGs are meant. Those bleeding out count only with `state: bleeding-out`."""

    def found(self, world: View, bound: Bound) -> list[Figure]:
        bleeding = "bleeding-out" in self.state
        return [
            cog for cog in world.cogs if cog.bleeding == bleeding and self.fits(world, bound, cog)
        ]


class EnemyFilter(Filter):
    """Which enemies in play are meant."""

    shorthand = "type"

    type: AnyEnemy = Field(
        default="any",
        description="An enemy's id, which includes its variants; its letter; or `any`.",
    )

    def found(self, world: View, bound: Bound) -> list[Figure]:
        return [one for one in world.enemies(self.type) if self.fits(world, bound, one)]
