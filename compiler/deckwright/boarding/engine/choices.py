"""The players' picks for the names that rules ask about."""

from collections.abc import Mapping, Sequence
from typing import Any

from deckwright.boarding.engine.errors import MISSION_RULES, Refused, Undecided
from deckwright.core.diagnostics import one_of

Picks = Mapping[str, str | Sequence[str]]
"""By name. Where several rules ask for one name, each takes the first pick that suits it."""


def id_of(candidate: Any) -> str:
    return str(getattr(candidate, "id", candidate))


class Choices:
    """The picks given with one action."""

    def __init__(self, picks: Picks) -> None:
        self._left = {
            str(name): [picked] if isinstance(picked, str) else list(picked)
            for name, picked in picks.items()
        }
        self._offered: dict[str, list[str]] = {}

    def pick(self, name: str, candidates: Sequence[Any], rule: str | None = None) -> Any | None:
        """The only candidate needs no pick. With `rule`, finding none is against that rule."""
        by_id = {id_of(candidate): candidate for candidate in candidates}
        self._offered.setdefault(name, []).extend(by_id)
        given = self._left.get(name, [])
        for picked in given:
            if picked in by_id:
                given.remove(picked)
                return by_id[picked]
        if given and (rule or len(by_id) > 1):
            raise Refused(rule or MISSION_RULES, _unsuited(name, given[0], list(by_id)))
        if len(by_id) > 1:
            raise Undecided(f"a rule asks for `{name}`", f"under `choose`, give {one_of(by_id)}")
        if rule and not by_id:
            raise Refused(rule, f"nothing can be picked for `{name}`")
        return candidates[0] if candidates else None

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


def _unsuited(name: str, picked: str, offered: Sequence[str]) -> str:
    others = f"only {one_of(dict.fromkeys(offered))} can" if offered else "nothing can"
    return f"`{picked[:80]}` cannot be picked for `{name}`: {others}"
