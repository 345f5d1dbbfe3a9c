"""What a stage can ask for. These are tests, so a mission's rules may use them too."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from pydantic import Field

from deckwright.core.rich import Rich
from deckwright.core.rules.rule import Either
from deckwright.core.rules.terms import Bound, Condition
from deckwright.gears.documents.fields import AnyEnemy, Count, LevelNumber, LocationRef, for_players
from deckwright.gears.documents.location import Equipment
from deckwright.gears.vocabulary import needs
from deckwright.gears.vocabulary.needs import Need, Test
from deckwright.gears.vocabulary.places import Place
from deckwright.gears.vocabulary.scopes import check_in_mission, check_level
from deckwright.gears.vocabulary.voice import Voice
from deckwright.gears.vocabulary.world import View

if TYPE_CHECKING:
    from deckwright.core.rules.checking import Scope


class _Objective(Test):
    def check(self, scope: "Scope") -> None:
        check_in_mission(self, scope)

    def arguments(self, voice: Voice) -> dict[str, object]:
        return dict(self)

    def phrase(self, voice: Voice) -> Rich:
        return voice.say(f"condition.{self.verb()}", **self.arguments(voice))

    def goal(self, voice: Voice) -> Rich:
        """As an order to the players: "seal every emergence hole"."""
        return voice.say(f"goal.{self.verb()}", **self.arguments(voice))


class AllSealed(_Objective):
    """Every emergence hole on the map is sealed."""

    all_sealed: Literal[True] = Field(description="Write `all_sealed` alone.")

    def need(self) -> Need:
        return needs.NoHoleLeft()

    def holds(self, world: View, bound: Bound) -> bool:
        return not world.holes


class Sealed(_Objective):
    """So many emergence holes have been sealed during this stage."""

    sealed: Count = Field(description="How many: one number, or four by player count.")

    def need(self) -> Need:
        return needs.Seals(self.sealed)

    def holds(self, world: View, bound: Bound) -> bool:
        return world.holes_sealed() >= for_players(self.sealed, len(world.cogs))

    def arguments(self, voice: Voice) -> dict[str, object]:
        return {"holes": voice.counted(self.sealed, voice.noun("hole"))}


class Cleared(_Objective):
    """No such enemy is left on the map."""

    cleared: AnyEnemy = Field(description="An enemy's id, its letter, or `any`.")

    def need(self) -> Need:
        return needs.NoEnemyLeft(self.cleared)

    def holds(self, world: View, bound: Bound) -> bool:
        return not world.enemies(self.cleared)

    def arguments(self, voice: Voice) -> dict[str, object]:
        return {"enemy": voice.enemy(self.cleared)}


class Killed(_Objective):
    """Such enemies have been killed during this stage: a boss, or a body count."""

    killed: AnyEnemy = Field(description="An enemy's id, its letter, or `any`.")
    count: Count = Field(default=(1,), description="How many: one number, or four.")

    def need(self) -> Need:
        return needs.Kills(self.killed, self.count)

    def holds(self, world: View, bound: Bound) -> bool:
        return world.kills(self.killed) >= for_players(self.count, len(world.cogs))

    def arguments(self, voice: Voice) -> dict[str, object]:
        return {"enemies": voice.counted(self.count, voice.enemy(self.killed))}


class Lured(_Objective):
    """Such an enemy stands in a place."""

    lured: AnyEnemy = Field(description="An enemy's id, its letter, or `any`.")
    to: Place = Field(description="The place.")

    def need(self) -> Need:
        return needs.EnemyIn(self.lured, self.to)

    def holds(self, world: View, bound: Bound) -> bool:
        areas = self.to.areas(world, bound)
        return any(enemy.area in areas for enemy in world.enemies(self.lured))

    def arguments(self, voice: Voice) -> dict[str, object]:
        return {"enemy": voice.enemy(self.lured), "place": self.to, "there": self.to.inside(voice)}


class Used(_Objective):
    """Equipment has been used during this stage."""

    used: Equipment = Field(description="Its sort.")
    location: LocationRef | None = Field(default=None, description="Only that Location's counts.")
    count: Count = Field(default=(1,), description="How many times: one number, or four.")

    def need(self) -> Need:
        return needs.Uses(self.used, self.location, self.count)

    def holds(self, world: View, bound: Bound) -> bool:
        return world.uses(self.used, self.location) >= for_players(self.count, len(world.cogs))

    def arguments(self, voice: Voice) -> dict[str, object]:
        times = None if self.count == (1,) else voice.counted(self.count, voice.noun("time"))
        equipment = voice.say("equipment-used", sort=self.used, location=self.location)
        return {"equipment": equipment, "times": times}


class Explored(_Objective):
    """The door at the end of a level has been explored."""

    explored: LevelNumber = Field(description="The level, from 1.")

    def check(self, scope: "Scope") -> None:
        check_level(self, scope, self.explored)

    def need(self) -> Need:
        return needs.DoorExplored(self.explored)

    def holds(self, world: View, bound: Bound) -> bool:
        return self.explored in world.explored


class Built(_Objective):
    """A level is on the table: after a choice, this tells which was picked."""

    built: LevelNumber = Field(description="The level, from 1.")

    def check(self, scope: "Scope") -> None:
        check_level(self, scope, self.built)

    def need(self) -> Need:
        return needs.LevelBuilt(self.built)

    def holds(self, world: View, bound: Bound) -> bool:
        return self.built in world.built


class Reached(_Objective):
    """A standing COG is in a place."""

    reached: Place = Field(description="The place.")

    def need(self) -> Need:
        return needs.CogsIn(self.reached)

    def holds(self, world: View, bound: Bound) -> bool:
        areas = self.reached.areas(world, bound)
        return any(cog.area in areas and not cog.bleeding for cog in world.cogs)

    def arguments(self, voice: Voice) -> dict[str, object]:
        return {"place": self.reached, "there": self.reached.inside(voice)}


class Gathered(_Objective):
    """Every COG is in a place, bleeding out or not."""

    gathered: Place = Field(description="The place.")

    def need(self) -> Need:
        return needs.CogsIn(self.gathered)

    def holds(self, world: View, bound: Bound) -> bool:
        areas = self.gathered.areas(world, bound)
        return all(cog.area in areas for cog in world.cogs)

    def arguments(self, voice: Voice) -> dict[str, object]:
        return {"there": self.gathered.inside(voice)}


class Outlasted(_Objective):
    """The AI deck has run out during this stage, and its last card is resolved."""

    outlasted: int = Field(ge=1, le=9, description="How many times.")

    def need(self) -> Need:
        return needs.Time()

    def holds(self, world: View, bound: Bound) -> bool:
        return world.decks_outlasted() >= self.outlasted


class Survived(_Objective):
    """So many turns have ended during this stage."""

    survived: Count = Field(description="How many turns: one number, or four by player count.")

    def need(self) -> Need:
        return needs.Time()

    def holds(self, world: View, bound: Bound) -> bool:
        return world.turns_survived() >= for_players(self.survived, len(world.cogs))

    def arguments(self, voice: Voice) -> dict[str, object]:
        return {"turns": voice.counted(self.survived, voice.noun("turn"))}


class Collected(_Objective):
    """The team holds so many of the mission's tokens."""

    collected: Count = Field(description="How many: one number, or four by player count.")

    def need(self) -> Need:
        return needs.Tokens(self.collected)

    def holds(self, world: View, bound: Bound) -> bool:
        return world.tokens_held >= for_players(self.collected, len(world.cogs))

    def arguments(self, voice: Voice) -> dict[str, object]:
        return {"tokens": voice.counted(self.collected, voice.mission_noun("token"))}


class Escorted(_Objective):
    """The mission's escort, put down by `place_escort`, is in a place."""

    escorted: Place = Field(description="The place.")

    def need(self) -> Need:
        return needs.EscortIn(self.escorted)

    def holds(self, world: View, bound: Bound) -> bool:
        return world.escort in self.escorted.areas(world, bound)

    def arguments(self, voice: Voice) -> dict[str, object]:
        there = self.escorted.inside(voice)
        return {"escort": voice.mission_noun("escort"), "place": self.escorted, "there": there}


def goal_of(tests: Sequence[Condition], voice: Voice) -> Rich:
    """Any tests as one objective. Those that cannot be said as orders become its proviso."""
    goals = [_order(test, voice, len(tests) > 1) for test in tests if _is_an_order(test)]
    others = voice.tests([test for test in tests if not _is_an_order(test)])
    if goals and others:
        return voice.say("goal.provided", goals=goals, test=others)
    return voice.say("goal.other", test=others) if others else voice.words.listed(goals)


def _is_an_order(test: Condition) -> bool:
    if isinstance(test, Either):
        return all(map(_is_an_order, test.either))
    return isinstance(test, _Objective)


def _order(test: Condition, voice: Voice, among_others: bool) -> Rich:
    if isinstance(test, _Objective):
        return test.goal(voice)
    assert isinstance(test, Either)
    ways = voice.words.listed([_order(inner, voice, False) for inner in test.either], "or")
    return voice.say("rule.grouped", clause=ways) if among_others else ways
