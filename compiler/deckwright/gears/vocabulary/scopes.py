"""Checks that a term stands where it can work."""

from typing import TYPE_CHECKING

from deckwright.core.rules.terms import Term

if TYPE_CHECKING:
    from deckwright.core.rules.checking import Scope


def check_actor(term: Term, scope: "Scope", who: str | None, wanted: str) -> None:
    """An enemy's step needs an enemy to take it, and a COG's step a COG."""
    if who is not None:
        if scope.names.get(who, wanted) != wanted:
            whose = "an enemy" if wanted == "enemy" else "a COG"
            problem = f"as it is written, this `{term.verb()}` is for {whose}, which `{who}` is not"
            scope.malformed(term.at("who"), problem, f"name {whose}, or change the step")
    elif wanted == "enemy" and "enemy" not in scope.names.values():
        repair = "name one first, as in `for_each: {hunter: {enemy: any}}`"
        scope.malformed(term.key_at(term.verb()), "no enemy is here to take this step", repair)
    elif wanted == "cog" and scope.setting.sort in ("ai", "enemy"):
        problem = f"as it is written, this `{term.verb()}` is a COG's, on an enemy's card"
        repair = "say where the enemy goes or whom it attacks; or add `who: you`"
        scope.malformed(term.key_at(term.verb()), problem, repair)


def check_in_mission(term: Term, scope: "Scope") -> bool:
    if scope.setting.mission is None:
        problem = f"`{term.verb()}` belongs to a mission"
        scope.malformed(term.key_at(term.verb()), problem, "move it to a stage")
    return scope.setting.mission is not None


def check_level(term: Term, scope: "Scope", level: int) -> None:
    if check_in_mission(term, scope) and level > (levels := len(scope.setting.mission.levels)):
        repair = f"levels count from 1, and this mission has {levels}"
        scope.malformed(term.at(term.verb()), f"there is no level {level}", repair)
