"""What a player must decide in the middle of an action, and who answers."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from deckwright.boarding.documents.cards import Side
from deckwright.boarding.engine import log
from deckwright.boarding.engine.errors import MISSION_RULES, Refused, Undecided
from deckwright.core.diagnostics import one_of
from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import Term

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Decision:
    """`side` picks one of the `options`, which are ids. Under `choose`, it goes by its `name`."""

    side: Side | None
    name: str
    options: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class PickTarget(Decision):
    """What a name under a rule's `choose` stands for."""

    rule: Rule | None


@dataclass(frozen=True, kw_only=True)
class PickEffect(Decision):
    """Which of a step's effects happens."""

    step: Term


Picks = Mapping[str, str | Sequence[str]]
"""By name. Where several rules ask for one name, each takes the first pick that suits it."""

Decider = Callable[["Battle", Decision], str]
"""Gives one of a decision's options. It may look at the battle, and must not act in it."""


class Answers:
    """The picks given with one action, and who decides where they give out."""

    def __init__(self, picks: Picks | None = None, decider: Decider | None = None) -> None:
        self.decider = decider
        self._left = {
            str(name): [picked] if isinstance(picked, str) else list(picked)
            for name, picked in (picks or {}).items()
        }
        self._offered: dict[str, list[str]] = {}

    def given(self, decision: Decision, page: str | None) -> str | None:
        """Uses up the first pick that suits the decision, if there is one."""
        name, options = decision.name, decision.options
        self._offered.setdefault(name, []).extend(options)
        left = self._left.get(name, [])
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
    if len(options) < 2:
        if page and not options:
            raise Refused(page, f"nothing can be picked for `{name}`")
        return options[0] if options else None
    if option is None:
        if battle.answers.decider is None:
            hint = f"under `choose`, give {one_of(options)}"
            raise Undecided(f"a rule asks for `{name}`", hint, decision)
        option = battle.answers.decider(battle, decision)
        if option not in options:
            raise Refused(page or MISSION_RULES, _unsuited(name, str(option), options))
    battle.state.log.append(log.Decided(name, option))
    return option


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
