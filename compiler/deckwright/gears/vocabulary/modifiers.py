"""Constant effects. They affect the card's owner, or each figure of the rule's `for_each`;
in a mission without one, every COG."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import AfterValidator, Field

from deckwright.core.rich import Rich
from deckwright.core.rules.terms import Modifier, Term
from deckwright.core.rules.touches import Touch
from deckwright.gears.documents.fields import OneEnemy, WeaponRef
from deckwright.gears.vocabulary.touches import Modifies
from deckwright.gears.vocabulary.voice import Voice

if TYPE_CHECKING:
    from deckwright.core.rules.checking import Scope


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


class WoundedOnlyBy(_Effect):
    """Nothing but an attack with one of these weapons wounds it, not even direct wounds."""

    wounded_only_by: tuple[WeaponRef, ...] = Field(min_length=1, description="The weapons.")

    def touches(self) -> Iterator[Touch]:
        yield Modifies("immune", unless=self.wounded_only_by)

    def phrase(self, voice: Voice) -> Rich:
        weapons = [voice.the(weapon) for weapon in self.wounded_only_by]
        return voice.say("modifier.wounded_only_by", weapons=weapons, **voice.about(voice.bearer))


class AreaAttack(_Effect):
    """Its attacks strike every other figure in the target's area too: one attack roll, and each
    figure's own defence and cover."""

    area_attack: Literal[True] = Field(description="Write `area_attack` alone.")

    def touches(self) -> Iterator[Touch]:
        yield Modifies("area_attack")


class Forbidden(_Effect):
    """Nobody may Guard, or no enemy is spawned."""

    forbid: Literal["guard", "spawns"] = Field(description="What cannot happen.")
    of: OneEnemy | None = Field(default=None, description="Only this enemy's spawns.")

    def check(self, scope: "Scope") -> None:
        check_ban(self, scope)

    def touches(self) -> Iterator[Touch]:
        yield Modifies("no_guard" if self.forbid == "guard" else "no_spawns", only=self.of)

    def phrase(self, voice: Voice) -> Rich:
        if self.of:
            return voice.say("modifier.forbid.enemy", enemy=voice.enemy(self.of))
        return voice.say("modifier.forbid", value=self.forbid)


def check_ban(term: Term, scope: "Scope") -> None:
    if vars(term)["of"] and vars(term)["forbid"] != "spawns":
        scope.malformed(term.key_at("of"), "`of` goes with `forbid: spawns`", "remove it")


class ExtraAiCards(_Effect):
    """More AI cards are drawn in each Locust Activation step."""

    extra_ai_cards: int = Field(ge=1, le=5, description="How many more.")

    def touches(self) -> Iterator[Touch]:
        yield Modifies("extra_ai_cards", self.extra_ai_cards)
