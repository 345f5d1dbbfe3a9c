"""Descriptions of figures, which selectors and tests share."""

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, ClassVar

from pydantic import Field

from deckwright.core.rich import Rich
from deckwright.core.rules.terms import Bound, Name
from deckwright.core.words import Noun
from deckwright.gears.documents.fields import EnemyTypes, FigureName, OrWord
from deckwright.gears.vocabulary.places import Distance, Part, Place
from deckwright.gears.vocabulary.voice import Voice
from deckwright.gears.vocabulary.world import Act, Figure, FigureState, Since, View, cogs_for

if TYPE_CHECKING:
    from deckwright.core.rules.checking import Scope

Viewer = Annotated[FigureName, OrWord("any-cog")]

_ADJECTIVES = ("wounded", "unwounded", "bleeding-out")


class Filter(Part):
    """What a figure must be. Everything given must hold."""

    shorthand: ClassVar[str | None] = "state"

    state: tuple[FigureState, ...] = Field(
        default=(), description="A COG counts as wounded while its hand is below its limit."
    )
    within: Distance | None = Field(default=None, description="It is this near, or nearer.")
    at_least: Distance | None = Field(default=None, description="It is this far, or further.")
    seen_by: Viewer | None = Field(
        default=None, description="It is in that figure's sight, or in that of `any-cog`."
    )
    unseen_by: Viewer | None = Field(default=None, description="It is not, likewise.")
    in_: Place | None = Field(default=None, alias="in", description="It stands there.")
    health_at_most: int | None = Field(
        default=None, ge=0, le=99, description="Its current health: for a COG, the cards in hand."
    )
    other_than: FigureName | None = Field(default=None, description="It is not that figure.")
    has: Act | None = Field(default=None, description="What it has done.")
    has_not: Act | None = Field(default=None, description="What it has not done.")
    since: Since = Field(default="this-turn", description="Since when; `this-card` on an AI card.")

    def check(self, scope: "Scope") -> None:
        if self.since == "this-card" and scope.timings != ("ai-card",):
            scope.malformed(self.at("since"), "there is no AI card here", "remove `since`")
        elif self.since == "this-card" and not (self.has or self.has_not):
            scope.malformed(self.at("since"), "nothing here has a time", "add `has` or `has_not`")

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
        if self.has and not world.has_done(figure, self.has, self.since):
            return False
        if self.has_not and world.has_done(figure, self.has_not, self.since):
            return False
        if self.unseen_by and _sees(self.unseen_by, world, bound, figure):
            return False
        return not self.seen_by or _sees(self.seen_by, world, bound, figure)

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
        for key, viewer in (("seen-by", self.seen_by), ("unseen-by", self.unseen_by)):
            if isinstance(viewer, Name):
                said.append(voice.say(key, **voice.about(viewer)))
            elif viewer:
                said.append(voice.say(f"{key}.any-cog"))
        return said

    def deeds(self, voice: Voice, noun: Noun, person: str = "other") -> list[Rich]:
        """Phrases that can follow the noun, or "that": "has not attacked this turn"."""
        since = voice.say(f"since.{self.since}")
        return [
            voice.say(
                f"act.{act}", noun=noun, since=since, person=person, done=done != voice.negated
            )
            for act, done in ((self.has, True), (self.has_not, False))
            if act
        ]

    def with_deeds(self, voice: Voice, noun: Noun) -> Noun:
        """ "Drone that has not attacked this turn"."""
        negated, voice.negated = voice.negated, False
        deeds = self.deeds(voice, noun)
        voice.negated = negated
        return replace(noun, text=voice.say("that", noun=noun, deeds=deeds)) if deeds else noun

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
        if qualities:
            subject = replace(noun, text=voice.say("described", noun=subject, qualities=qualities))
        return self.with_deeds(voice, subject).text


def _sees(viewer: str, world: View, bound: Bound, figure: Figure) -> bool:
    if isinstance(viewer, Name):
        return bool(bound[viewer]) and world.sees(bound[viewer], figure)
    return any(world.sees(cog, figure) for cog in world.cogs if not (cog.bleeding or cog is figure))


class FigureFilter(Filter):
    """What a named figure must be. Everything given must hold."""

    type: EnemyTypes | None = Field(
        default=None, description="It is an enemy of this type, or of one of several."
    )

    def fits(self, world: View, bound: Bound, figure: Figure) -> bool:
        is_of_type = not self.type or world.is_of_type(figure, self.type)
        return is_of_type and super().fits(world, bound, figure)

    def qualities(self, voice: Voice, noun: Noun, of_a_cog: bool) -> list[Rich]:
        sort = [voice.words.form(voice.enemy(self.type), "a").text] if self.type else []
        return sort + super().qualities(voice, noun, of_a_cog)


class CogFilter(Filter):
    """Which COGs are meant. Those bleeding out count only with `state: bleeding-out`."""

    def found(self, world: View, bound: Bound) -> list[Figure]:
        bleeding = "bleeding-out" in self.state
        return [
            cog
            for cog in cogs_for(world, bound)
            if cog.bleeding == bleeding and self.fits(world, bound, cog)
        ]


class EnemyFilter(Filter):
    """Which enemies in play are meant."""

    shorthand = "type"

    type: EnemyTypes = Field(
        default="any",
        description="An enemy's id, which includes its variants; its letter; `any`; or a list.",
    )

    @property
    def is_a_type_alone(self) -> bool:
        return self.model_fields_set <= {"type"}

    def found(self, world: View, bound: Bound) -> list[Figure]:
        return [one for one in world.enemies(self.type) if self.fits(world, bound, one)]
