"""Constant effects. They affect the card's owner, or each figure of the rule's `for_each`;
in a mission without one, every COG."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from deckwright.core.rich import Rich
from deckwright.core.rules.terms import Modifier
from deckwright.core.rules.touches import Touch
from deckwright.gears.vocabulary.touches import Modifies
from deckwright.gears.vocabulary.voice import Voice


def _not_zero(change: int) -> int:
    if not change:
        raise ValueError("0 changes nothing")
    return change


Change = Annotated[int, Field(ge=-20, le=20), AfterValidator(_not_zero)]


class _Effect(Modifier):
    def subject(self, voice: Voice) -> str | None:
        of_a_figure = ("attack_dice", "defence_dice", "extra_move", "extra_healing")
        return voice.bearer if self.verb() in of_a_figure else None

    def phrase(self, voice: Voice) -> Rich:
        value = getattr(self, self.verb())
        size = abs(value) if isinstance(value, int) else 0
        about = voice.about(voice.bearer) | ({} if voice.bearer else {"person": "weapon"})
        key = f"modifier.{self.verb()}"
        return voice.say(key, value=value, size=size, more=size == value, **about)


class AttackDice(_Effect):
    """More or fewer attack dice. On a weapon, only in attacks made with it."""

    attack_dice: Change = Field(description="How many more; negative for fewer.")

    def touches(self) -> Iterator[Touch]:
        yield Modifies("attack_dice", self.attack_dice)


class DefenceDice(_Effect):
    """More or fewer defence dice when attacked."""

    defence_dice: Change = Field(description="How many more; negative for fewer.")

    def touches(self) -> Iterator[Touch]:
        yield Modifies("defence_dice", self.defence_dice)


class Pierce(_Effect):
    """The targets of its attacks roll fewer defence dice."""

    pierce: int = Field(ge=1, le=20, description="How many fewer.")

    def touches(self) -> Iterator[Touch]:
        yield Modifies("pierce", self.pierce)


class ExtraRange(_Effect):
    """A longer or shorter range."""

    extra_range: Change = Field(description="How many areas longer; negative for shorter.")

    def touches(self) -> Iterator[Touch]:
        yield Modifies("extra_range", self.extra_range)


class ExtraMove(_Effect):
    """Each move is longer or shorter. Crawling never is."""

    extra_move: Change = Field(description="How many areas longer; negative for shorter.")

    def touches(self) -> Iterator[Touch]:
        yield Modifies("extra_move", self.extra_move)


class ExtraHealing(_Effect):
    """More or fewer cards drawn in the Heal step."""

    extra_healing: Change = Field(description="How many more; negative for fewer.")

    def touches(self) -> Iterator[Touch]:
        yield Modifies("extra_healing", self.extra_healing)


class IgnoreCover(_Effect):
    """Cover gives no dice against its attacks."""

    ignore_cover: Literal[True] = Field(description="Write `ignore_cover` alone.")

    def touches(self) -> Iterator[Touch]:
        yield Modifies("ignore_cover")


class FireWhenEmpty(_Effect):
    """Normal attacks need no ammo."""

    fire_when_empty: Literal[True] = Field(description="Write `fire_when_empty` alone.")

    def touches(self) -> Iterator[Touch]:
        yield Modifies("fire_when_empty")


class StrictRange(_Effect):
    """Targets beyond its range cannot be attacked at all."""

    strict_range: Literal[True] = Field(description="Write `strict_range` alone.")

    def touches(self) -> Iterator[Touch]:
        yield Modifies("strict_range")


class Invulnerable(_Effect):
    """Attacks deal it no wounds. Wounds dealt outside an attack still count."""

    invulnerable: Literal[True] = Field(description="Write `invulnerable` alone.")

    def touches(self) -> Iterator[Touch]:
        yield Modifies("invulnerable")


class Forbidden(_Effect):
    """Nobody may Guard, or no enemy is spawned."""

    forbid: Literal["guard", "spawns"] = Field(description="What cannot happen.")

    def touches(self) -> Iterator[Touch]:
        yield Modifies("no_guard" if self.forbid == "guard" else "no_spawns")


class ExtraAiCards(_Effect):
    """More AI cards are drawn in each Locust Activation step."""

    extra_ai_cards: int = Field(ge=1, le=5, description="How many more.")

    def touches(self) -> Iterator[Touch]:
        yield Modifies("extra_ai_cards", self.extra_ai_cards)
