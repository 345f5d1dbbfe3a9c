"""Why an action was not taken. Either way, the battle is left as it was."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from deckwright.boarding.engine.decisions import Decision

MISSION_RULES = "rule-mission-rules"


class Refused(Exception):
    """The action breaks a rule. `rule` is the id of that rule's page."""

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__(f"{reason} ({rule})")
        self.rule = rule
        self.reason = reason

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.rule, self.reason)


class Undecided(Exception):
    """The referee cannot rule: it lacks a die or a choice, or does not know a name.

    Where it lacks a choice, `decision` lists the options.
    """

    def __init__(self, reason: str, hint: str = "", decision: "Decision | None" = None) -> None:
        super().__init__(f"{reason}; {hint}" if hint else reason)
        self.reason = reason
        self.hint = hint
        self.decision = decision

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.reason, self.hint, self.decision)
