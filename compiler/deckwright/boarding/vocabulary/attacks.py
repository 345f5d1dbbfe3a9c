"""The test of the attack being made."""

import operator
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Literal

from pydantic import Field

from deckwright.boarding.vocabulary.lookup import regions_named, units_meant
from deckwright.boarding.vocabulary.names import ATTACK, Distance, RegionName, WhichUnit
from deckwright.boarding.vocabulary.needs import AnAttack, Need, WithNeeds
from deckwright.boarding.vocabulary.world import AttackInPlay, BoardingWorld
from deckwright.core.rich import Rich
from deckwright.core.rules.terms import Bound, Condition

if TYPE_CHECKING:
    from deckwright.boarding.vocabulary.wording import BoardingWords

_COMPARISONS = {
    "higher": operator.gt,
    "not-lower": operator.ge,
    "lower": operator.lt,
    "not-higher": operator.le,
}


class AttackIs(WithNeeds, Condition):
    """Under `while`: holds for an attack of this sort. `apply` then changes that attack."""

    timings = frozenset({"while"})

    attack: Literal["ranged", "melee", "any"] = Field(description="The sort of attack.")
    from_: tuple[RegionName, ...] = Field(
        default=(), alias="from", description="Regions, in one of which the attacking unit is."
    )
    target_in: tuple[RegionName, ...] = Field(
        default=(),
        description="Regions, in one of which the target is. A state stands for those in it.",
    )
    by: WhichUnit | None = Field(default=None, description="The unit that must make it.")
    target: WhichUnit | None = Field(default=None, description="The unit that it must target.")
    within: Distance | None = Field(
        default=None, description="The attacking model is this near to the target."
    )
    beyond: Distance | None = Field(
        default=None, description="The attacking model is not this near to the target."
    )
    strength: Literal["higher", "not-lower", "lower", "not-higher"] | None = Field(
        default=None, description="Its Strength, compared with the target's Toughness."
    )
    overwatch: bool = Field(default=False, description="It is fired on Overwatch.")

    def holds(self, world: BoardingWorld, bound: Bound) -> bool:
        attack: AttackInPlay | None = bound.get(ATTACK)
        if attack is None or self.attack not in ("any", attack.sort):
            return False
        ends = (attack.unit, self.from_, self.by), (attack.target, self.target_in, self.target)
        for unit, names, whom in ends:
            regions = regions_named(world, names, bound)
            if names and not any(world.table.is_in(unit.bases, one) for one in regions):
                return False
            if whom and unit not in units_meant(world, whom, bound):
                return False
        return (
            (attack.overwatch or not self.overwatch)
            and (not self.within or attack.is_within(self.within.inches))
            and not (self.beyond and attack.is_within(self.beyond.inches))
            and self._is_strong_enough(attack)
        )

    def _is_strong_enough(self, attack: AttackInPlay) -> bool:
        if not self.strength:
            return True
        lead = attack.strength_lead
        return lead is not None and _COMPARISONS[self.strength](lead, 0)

    def needs(self) -> Iterable[Need]:
        yield AnAttack(self.attack)

    def details(self, words: "BoardingWords") -> Iterator[Rich]:
        """What must be so of an attack that the sentence has already brought up."""
        for field in ("by", "target"):
            if whom := getattr(self, field):
                yield words.say(f"attack.{field}", unit=words.whom(whom))
        if self.overwatch:
            yield words.say("attack.overwatch")
        for field in ("within", "beyond"):
            if distance := getattr(self, field):
                yield words.say(f"attack.{field}", inches=distance.inches)
        if self.strength:
            yield words.say("attack.strength", how=self.strength.replace("-", "_"))

    def phrase(self, words: "BoardingWords") -> Rich:
        with words.affirming():
            details = words.all_of(list(self.details(words)))
        return words.say(
            "condition.attack-such" if details else "condition.attack",
            sort=self.attack,
            origin=words.things(self.from_, "or") if self.from_ else None,
            target=words.things(self.target_in, "or") if self.target_in else None,
            details=details,
        )
