"""`boarding/ruleset`: the edition that a pack plays by."""

from deckwright.boarding.documents.ruleset import STANDARD_RULESET, Ruleset, ruleset_of
from deckwright.core.codes import MISSING_KEY
from deckwright.core.context import Context
from deckwright.core.game import Kind


def check(ruleset: Ruleset, context: Context) -> None:
    if not ruleset.replaces and str(ruleset.address) != STANDARD_RULESET:
        about = f"a ruleset counts only in place of another: write `{ruleset_of(context).address}`"
        context.report(MISSING_KEY.at(ruleset.at("id"), key="replaces", about=about))


KIND = Kind(Ruleset, check=check)
