"""Continuous effects that let a unit do what the rules forbid, or narrow its targets."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from deckwright.boarding.documents.characteristics import Dice
from deckwright.boarding.vocabulary.lookup import units_meant
from deckwright.boarding.vocabulary.modifiers import (
    Against,
    Attacks,
    NotedWeapon,
    OfAttacks,
    WithWeapons,
)
from deckwright.boarding.vocabulary.names import ATTACK, Always, Distance, WhichUnit
from deckwright.boarding.vocabulary.touches import ChangesAttacks, ChangesUnit, PassesWalls, Permits
from deckwright.boarding.vocabulary.world import BoardingWorld, UnitInPlay
from deckwright.core.fields import Ref, To
from deckwright.core.rich import Rich
from deckwright.core.rules.checking import Scope
from deckwright.core.rules.terms import Bound, Modifier
from deckwright.core.rules.touches import Touch

if TYPE_CHECKING:
    from deckwright.boarding.vocabulary.wording import BoardingWords


MoveKind = Literal["normal", "advance", "fall-back", "charge", "pile-in", "consolidate"]
ShortMove = Literal["pile-in", "consolidate"]


def _obstacles(things: Sequence[str], words: "BoardingWords", only: object = None) -> list[Rich]:
    keys = (key for one in things for key in ((one, "hatchways") if one == "walls" else (one,)))
    return [words.say(f"obstacle.{key}", only=only) for key in keys]


class Can(Modifier):
    """Lets a unit act in a turn in which it Advanced or Fell Back."""

    can: tuple[Literal["shoot", "charge", "manoeuvre"], ...] = Field(
        min_length=1, description="What it can do."
    )
    after: tuple[Literal["advance", "fall-back"], ...] = Field(
        min_length=1, description="The moves that no longer stop it."
    )

    def touches(self) -> Iterable[Touch]:
        return (Permits(f"{deed}-after-{move}") for deed in self.can for move in self.after)

    def phrase(self, words: "BoardingWords") -> Rich:
        deeds = [words.say(f"able.{deed}") for deed in self.can]
        moves = [words.say(f"after.{move}") for move in self.after]
        return words.effect("can", words.subject_unit, deeds=deeds, moves=moves)


class CanMake(Modifier):
    """Lets a unit make a manoeuvre that its card keeps for other units."""

    can_make: Annotated[Ref, To("boarding/manoeuvre")] = Field(description="The manoeuvre.")

    def touches(self) -> Iterable[Touch]:
        yield Permits("manoeuvre")

    def phrase(self, words: "BoardingWords") -> Rich:
        return words.effect("can-make", words.subject_unit, manoeuvre=self.can_make)


class MovesThrough(Modifier):
    """Models move through things as if they were not there, and still end on open floor."""

    moves_through: tuple[Literal["models", "walls"], ...] = Field(
        min_length=1, description="Other models; or walls, with closed hatchways."
    )
    only: WhichUnit | None = Field(default=None, description="Only the models of these units.")
    during: tuple[MoveKind, ...] = Field(default=(), description="Only in these moves.")
    at_most: Distance | None = Field(
        default=None, description="The longest move of a model that goes through a wall."
    )

    def touches(self) -> Iterable[Touch]:
        for thing in self.moves_through:
            yield PassesWalls() if thing == "walls" else Permits("move-through-models")

    def check(self, scope: Scope) -> None:
        for field, thing in (("only", "models"), ("at_most", "walls")):
            if getattr(self, field) and thing not in self.moves_through:
                problem = f"`{field}` is about moving through {thing}"
                scope.malformed(self.key_at(field), problem, "remove it")

    def phrase(self, words: "BoardingWords") -> Rich:
        only = words.whom(self.only, 2) if self.only else None
        return words.effect(
            "moves-through",
            words.subject,
            things=_obstacles(self.moves_through, words, only),
            moves=[words.say(f"move.{kind}") for kind in self.during],
            most=self.at_most and self.at_most.inches,
        )


class SeesThrough(Modifier):
    """Some things do not block a model's sight."""

    sees_through: tuple[Literal["squadmates", "models", "walls"], ...] = Field(
        min_length=1, description="Its own unit; all models; or walls, with closed hatchways."
    )
    during: tuple[ShortMove, ...] = Field(default=(), description="Only in these moves.")

    def touches(self) -> Iterable[Touch]:
        return (Permits(f"see-through-{thing}") for thing in self.sees_through)

    def phrase(self, words: "BoardingWords") -> Rich:
        return words.effect(
            "sees-through",
            words.subject,
            things=_obstacles(self.sees_through, words),
            moves=[words.say(f"move.{kind}") for kind in self.during],
        )


class ShortMoves(Modifier):
    """Changes how far a unit piles in or consolidates, or where it may end."""

    short_move: tuple[ShortMove, ...] = Field(min_length=1, description="The moves.")
    up_to: Dice | None = Field(default=None, description="In inches, such as `6` or `D3+3`.")
    may_end: Literal["anywhere", "at-marker", "by-unseen"] | None = Field(
        default=None,
        description="`anywhere`, if it can reach no enemy that it sees; `at-marker`, the closest, "
        "if it is not engaged; or `by-unseen`, engaged with the closest unit that it did not see.",
    )

    def touches(self) -> Iterable[Touch]:
        return map(Permits, self.short_move)

    def check(self, scope: Scope) -> None:
        if not (self.up_to or self.may_end):
            problem = "this says nothing of those moves"
            scope.malformed(self.key_at("short_move"), problem, "add `up_to` or `may_end`")

    def phrase(self, words: "BoardingWords") -> Rich:
        it = words.any_unit
        ways = [words.say("short-move.up-to", it=it, inches=self.up_to)] if self.up_to else []
        ways += [words.say(f"short-move.{self.may_end}", it=it)] if self.may_end else []
        moves = [words.say(f"move.{kind}") for kind in self.short_move]
        return words.say("modifier.short-move", it=it, moves=moves, ways=words.series(ways or [()]))


class DeepStrikes(Modifier):
    """Changes where or when a unit that has Deep Strike may arrive by it."""

    deep_strike_beyond: Distance = Field(description="How far from every enemy, in place of 9.")
    any_round: bool = Field(default=False, description="Also in rounds that the rules forbid.")

    def touches(self) -> Iterable[Touch]:
        yield Permits("deep-strike")

    def phrase(self, words: "BoardingWords") -> Rich:
        inches = self.deep_strike_beyond.inches
        return words.effect("deep-strike", words.subject_unit, inches=inches, early=self.any_round)


class ChargesUnseen(Modifier):
    """Lets a unit declare a charge against units that it does not see."""

    charge_unseen: WhichUnit = Field(description="Those units.")

    def touches(self) -> Iterable[Touch]:
        yield Permits("charge-unseen")

    def phrase(self, words: "BoardingWords") -> Rich:
        targets = words.whom(self.charge_unseen, 2)
        return words.effect("charge-unseen", words.subject_unit, targets=targets)


class ShootsAt(Modifier):
    """Lets a unit shoot at units that a fight would rule out."""

    shoot_at: WhichUnit = Field(description="Those units.")
    despite: Literal["their-fight", "its-fight"] = Field(
        description="That they are engaged with its friends; or that it is engaged with others, "
        "though it still fires only Pistols."
    )

    def touches(self) -> Iterable[Touch]:
        yield Permits("shoot-engaged")

    def phrase(self, words: "BoardingWords") -> Rich:
        targets, own = words.whom(self.shoot_at, 2), self.despite == "its-fight"
        return words.effect("shoot-at", words.subject_unit, targets=targets, own=own)


Targeting = Annotated[
    tuple[Literal["ranged", "overwatch", "melee", "charge"], ...],
    Field(alias="with", min_length=1, description="What is limited. `ranged` covers Overwatch."),
]


class LimitsTargets(Modifier):
    """Its subclasses have `with_`."""

    @property
    def ways(self) -> Sequence[str]:
        ways: Sequence[str] = vars(self)["with_"]
        return ways

    def allows(self, target: UnitInPlay, world: BoardingWorld, bound: Bound) -> bool:
        raise NotImplementedError

    def touches(self) -> Iterable[Touch]:
        for way in self.ways:
            if way == "charge":
                yield ChangesUnit("charge", 0)
            else:
                yield ChangesAttacks(
                    "target", "limit", sort="melee" if way == "melee" else "ranged"
                )

    def phrase(self, words: "BoardingWords") -> Rich:
        ways = [words.say(f"targeting.{way}") for way in self.ways]
        targets = words.whom(getattr(self, self.verb()), 2)
        return words.effect(self.verb(), words.subject, targets=targets, ways=ways)


class CannotTarget(LimitsTargets):
    """Forbids a unit some targets."""

    cannot_target: WhichUnit = Field(description="Those units.")
    with_: Targeting

    def allows(self, target: UnitInPlay, world: BoardingWorld, bound: Bound) -> bool:
        return target not in units_meant(world, self.cannot_target, bound)


class OnlyTargets(LimitsTargets):
    """Forbids a unit all but some targets."""

    only_target: WhichUnit = Field(description="Those units.")
    with_: Targeting

    def scope_of(self, field: str, scope: Scope) -> Scope:
        is_of_attacks = "charge" not in self.with_
        return replace(scope, names={**scope.names, ATTACK: "attack"}) if is_of_attacks else scope

    def allows(self, target: UnitInPlay, world: BoardingWorld, bound: Bound) -> bool:
        return target in units_meant(world, self.only_target, bound)


class AllocatesUnseen(OfAttacks):
    """Attacks can be allocated to models that the attacker does not see. Write `true`."""

    allocate_unseen: Always
    attacks: Attacks = "any"
    against: Against = False
    noted_weapon: NotedWeapon = False
    weapons: WithWeapons = None

    def touches(self) -> Iterable[Touch]:
        yield self.of_its_attacks(ChangesAttacks("allocation", "grant"))

    def phrase(self, words: "BoardingWords") -> Rich:
        return words.effect("allocate-unseen", self.attacks_noun(words))


class HatchwayReach(Modifier):
    """A model that sees a hatchway from afar counts as being within 1 inch of it."""

    hatchway_reach: Distance = Field(description="How far, in inches.")
    to: tuple[Literal["operate", "resist"], ...] = Field(min_length=1, description="To do what.")

    def touches(self) -> Iterable[Touch]:
        return (Permits(f"{deed}-from-afar") for deed in self.to)

    def phrase(self, words: "BoardingWords") -> Rich:
        deeds = [words.say(f"reach.{deed}") for deed in self.to]
        inches = self.hatchway_reach.inches
        return words.effect("hatchway-reach", words.subject, inches=inches, deeds=deeds)


class Contest(Modifier):
    """Changes the roll-off at a hatchway that is resisted."""

    contest: tuple[Literal["opening", "closing", "resisting"], ...] = Field(
        min_length=1, description="What the unit must be doing."
    )
    by: int = Field(default=0, ge=-9, le=9, description="What is added to its roll.")
    may_reroll: bool = Field(default=False, description="Its player re-rolls a die that loses.")
    unopposed: bool = Field(default=False, description="No enemy can resist it.")

    def touches(self) -> Iterable[Touch]:
        yield ChangesUnit("contest", self.by + self.may_reroll + 6 * self.unopposed)

    def check(self, scope: Scope) -> None:
        if not (self.by or self.may_reroll or self.unopposed):
            repair = "add `by`, `may_reroll` or `unopposed`"
            scope.malformed(self.key_at("contest"), "this says nothing of the roll-off", repair)
        elif self.unopposed and "resisting" in self.contest:
            problem = "only a unit that operates a hatchway can be unopposed"
            scope.malformed(self.key_at("unopposed"), problem, "remove `resisting`")

    def phrase(self, words: "BoardingWords") -> Rich:
        it = words.any_unit
        changes = [
            words.say(f"contest.{field}", by=self.by, size=abs(self.by), better=self.by > 0)
            for field in ("by", "may_reroll", "unopposed")
            if getattr(self, field)
        ]
        deeds = [words.say(f"contest.{deed}") for deed in self.contest]
        return words.say("modifier.contest", it=it, deeds=deeds, changes=changes)
