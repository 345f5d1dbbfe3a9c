"""Why an action was not taken. Either way, the battle is left as it was."""

MISSION_RULES = "rule-mission-rules"


class Refused(Exception):
    """The action breaks a rule. `rule` is the id of that rule's page."""

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__(f"{reason} ({rule})")
        self.rule = rule
        self.reason = reason


class Undecided(Exception):
    """The referee cannot rule: it lacks a die or a choice, or does not know a name."""

    def __init__(self, reason: str, hint: str = "") -> None:
        super().__init__(f"{reason}; {hint}" if hint else reason)
        self.reason = reason
        self.hint = hint
