"""Steps that make an attack, or use an omen."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from deckwright.core.rich import Rich
from deckwright.core.rules.terms import Action, Bound, Name
from deckwright.core.rules.touches import Touch
from deckwright.gears.documents.fields import CogName, EnemyName, FigureName, OrName
from deckwright.gears.vocabulary import touches
from deckwright.gears.vocabulary.scopes import check_actor
from deckwright.gears.vocabulary.timings import TIMINGS
from deckwright.gears.vocabulary.voice import Voice
from deckwright.gears.vocabulary.world import (
    Assault,
    CogTarget,
    Figure,
    Sweep,
    World,
    acting_enemy,
    meant,
)

if TYPE_CHECKING:
    from deckwright.core.rules.checking import Scope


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
        elif (enemy := acting_enemy(bound, self.who)) and (target := meant(self.attack, bound)):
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
