"""What a player must decide in the middle of an action, and who answers."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from deckwright.boarding.board.features import Feature
from deckwright.boarding.documents.cards import RollKind, Side, Stratagem
from deckwright.boarding.engine import log
from deckwright.boarding.engine.errors import MISSION_RULES, Refused, Undecided
from deckwright.core.diagnostics import one_of
from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import Term

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle
    from deckwright.boarding.engine.state import Event

T = TypeVar("T")
PASS = "pass"
KEEP, REROLL = "keep", "re-roll"
# The names under `choose` of the referee's own decisions. A die goes by its place in `dice`.
ALLOCATE_TO, LOSE_MODEL, BLAST_MODEL = "allocate-to", "lose-model", "blast-model"
RESISTED_BY, WHEN_TARGETED = "resisted-by", "when-targeted"
AFTER_DIE, REROLL_DIE = "after-die-", "re-roll-die-"
IN_ANSWER, MAY, FOR_MODELS, ATTACK_TARGET = "in-answer", "may", "for-models", "attack-target"
ATTACK_WEAPON = "attack-weapon"
YES, NO = "yes", "no"
MODEL_PICKS = (ALLOCATE_TO, LOSE_MODEL, BLAST_MODEL, FOR_MODELS)
PAUSES = (AFTER_DIE, WHEN_TARGETED, IN_ANSWER)  # how the names start whose picks are stratagems


@dataclass(frozen=True, kw_only=True)
class Decision:
    """`side` picks one of the `options`, which are ids. Under `choose`, it goes by its `name`.

    One with a `default` needs no answer.
    """

    side: Side | None
    name: str
    options: tuple[str, ...]
    default: str | None = None


@dataclass(frozen=True, kw_only=True)
class PickTarget(Decision):
    """What a name under a rule's `choose` stands for."""

    rule: Rule | None


@dataclass(frozen=True, kw_only=True)
class PickEffect(Decision):
    """Which of a step's effects happens."""

    step: Term


@dataclass(frozen=True, kw_only=True)
class UseRule(Decision):
    """Whether the optional steps of a rule happen: `YES` or `NO`."""

    rule: Rule | None


@dataclass(frozen=True, kw_only=True)
class PickModels(Decision):
    """One more of a unit's models for a rule to affect, or `PASS` for no more."""

    unit: str


@dataclass(frozen=True, kw_only=True)
class PickAim(Decision):
    """The enemy unit that a unit attacks out of its turn, or `PASS`."""

    unit: str


@dataclass(frozen=True, kw_only=True)
class PickModel(Decision):
    """One of a unit's models."""

    unit: str


@dataclass(frozen=True, kw_only=True)
class Allocate(PickModel):
    """The model that an attack or mortal wounds go to."""


@dataclass(frozen=True, kw_only=True)
class LoseModel(PickModel):
    """A model that is destroyed outright."""

    cause: log.Cause


@dataclass(frozen=True, kw_only=True)
class Resist(Decision):
    """The unit that holds a hatchway against an enemy `unit`, or `PASS`."""

    unit: str
    hatchway: Feature


class Die(NamedTuple):
    """A roll that has just been made, in the middle of an action."""

    kind: RollKind
    unit: str
    faces: tuple[int, ...]
    failed: bool  # of a number that is rolled: it is below the mean
    stake: float  # about how many wounds a re-roll would gain or save; below zero for a loss


@dataclass(frozen=True, kw_only=True)
class RerollDie(Decision):
    """Whether to `KEEP` a success that an ability lets its player `REROLL` for a critical."""

    die: Die


@dataclass(frozen=True, kw_only=True)
class React(Decision):
    """One of the stratagems that can answer an event in the middle of an action, or `PASS`."""

    event: Event
    cards: Mapping[str, Stratagem]
    die: Die | None = None


Picks = Mapping[str, str | Sequence[str]]
"""By name. Where several rules ask for one name, each takes the first pick that suits it."""

Decider = Callable[["Battle", Decision], str]
"""Gives one of a decision's options. It may look at the battle, and must not act in it."""


class Transcript(NamedTuple):
    faces: tuple[int, ...]
    picks: Mapping[str, tuple[str, ...]]  # without those that need no saying


class Answers:
    """The picks given with one action, and who decides where they give out."""

    def __init__(
        self,
        picks: Picks | None = None,
        decider: Decider | None = None,
        *,
        skips_newer_rolls: bool = False,
    ) -> None:
        self.decider = decider
        # Rolls that release 1 did not make in an action that it had.
        self.skips_newer_rolls = skips_newer_rolls
        self.made_newer_roll = False
        self._made: dict[str, list[str]] = {}
        self._needed: dict[str, int] = {}  # how many of them, up to the last that was a choice
        self._left = {
            str(name): [picked] if isinstance(picked, str) else list(picked)
            for name, picked in (picks or {}).items()
        }
        self._offered: dict[str, list[str]] = {}

    def has_pick(self, name: str) -> bool:
        return bool(self._left.get(name))

    def record(self, decision: Decision, option: str) -> bool:
        """Whether it was a choice: neither the only option nor the default."""
        made = self._made.setdefault(decision.name, [])
        made.append(str(option))
        is_choice = len(decision.options) > 1 and option != decision.default
        if is_choice:
            self._needed[decision.name] = len(made)
        return is_choice

    def made(self) -> dict[str, tuple[str, ...]]:
        return {name: tuple(self._made[name][:count]) for name, count in self._needed.items()}

    def given(self, decision: Decision, page: str | None) -> str | None:
        """Uses up the first pick that suits the decision, if there is one."""
        name, options = decision.name, decision.options
        self._offered.setdefault(name, []).extend(options)
        left = self._left.get(name, [])
        if decision.default is not None:
            # Strictly in order. A pick that does not suit may be meant for a later decision.
            return left.pop(0) if left and left[0] in options else None
        for picked in left:
            if picked in options:
                left.remove(picked)
                return picked
        if left and (page or len(options) > 1):
            raise Refused(page or MISSION_RULES, _unsuited(name, left[0], options))
        return None

    def check_all_used(self, dice_left: Sequence[int]) -> None:
        for name, left in self._left.items():
            if left and name in self._offered:
                raise Refused(MISSION_RULES, _unsuited(name, left[0], self._offered[name]))
            if left:
                asked = (
                    f"the rules ask for {one_of(self._offered)}" if self._offered else "remove it"
                )
                raise Undecided(f"no rule asks for `{name}` here", asked)
        if dice_left:
            count = "one die is" if len(dice_left) == 1 else f"{len(dice_left)} dice are"
            raise Undecided(f"{count} given and not rolled", "shorten `dice`")


def decide(battle: Battle, decision: Decision, page: str | None = None) -> str | None:
    """The only option needs no answer. With the `page` of a rule, having none breaks that rule."""
    name, options = decision.name, decision.options
    option = battle.answers.given(decision, page)
    if not options:
        if page:
            raise Refused(page, f"nothing can be picked for `{name}`")
        return None
    if option is None:
        option = options[0] if len(options) == 1 else _asked(battle, decision, page)
    if battle.answers.record(decision, option):
        battle.state.log.append(log.Decided(name, option))
    return option


def _asked(battle: Battle, decision: Decision, page: str | None) -> str:
    name, options, decider = decision.name, decision.options, battle.answers.decider
    if decider is None:
        if decision.default is not None:
            return decision.default
        hint = f"under `choose`, give {one_of(options)}"
        raise Undecided(f"a rule asks for `{name}`", hint, decision)
    battle.world.is_acting = False  # what a player looks up is no part of the action
    option = decider(battle, decision)
    battle.world.is_acting = True
    if option not in options:
        raise Refused(page or MISSION_RULES, _unsuited(name, str(option), options))
    return option


def makes_newer_roll(battle: Battle, rule: str, what: str) -> bool:
    """Whether a roll is made that a script written for release 1 has no dice for."""
    battle.answers.made_newer_roll = True
    if battle.answers.skips_newer_rolls:
        battle.doubt(rule, f"no dice are given for {what}, so it is left out")
    return not battle.answers.skips_newer_rolls


def pick_target(
    battle: Battle, side: Side | None, name: str, candidates: Sequence[T], page: str | None = None
) -> T | None:
    by_id = {str(getattr(candidate, "id", candidate)): candidate for candidate in candidates}
    decision = PickTarget(side=side, name=str(name), options=tuple(by_id), rule=battle.world.rule)
    option = decide(battle, decision, page)
    return None if option is None else by_id[option]


def _unsuited(name: str, picked: str, offered: Sequence[str]) -> str:
    others = f"only {one_of(dict.fromkeys(offered))} can" if offered else "nothing can"
    return f"`{picked[:80]}` cannot be picked for `{name}`: {others}"
