"""All the checks of a mission."""

from deckwright.core.context import Context
from deckwright.core.rules.terms import touches_in
from deckwright.gears.checks.ai_deck import check_ai_deck
from deckwright.gears.checks.branches import wrong_ways
from deckwright.gears.checks.course import check_course
from deckwright.gears.checks.figures import check_figures
from deckwright.gears.checks.flow import check_flow
from deckwright.gears.checks.levels import check_levels
from deckwright.gears.checks.outline import outline_of
from deckwright.gears.checks.places import check_places
from deckwright.gears.checks.rules import check_mission_rules
from deckwright.gears.documents.mission import VICTORY, Mission
from deckwright.gears.vocabulary.touches import GoesTo


def check(mission: Mission, context: Context) -> None:
    check_mission_rules(mission, context)
    check_ai_deck(mission, context)
    outline = outline_of(mission, context)
    if wrong := list(wrong_ways(mission, outline, context)):
        context.report(*wrong)
        return
    check_levels(mission, outline, context)
    check_figures(mission, outline, context)
    check_places(mission, outline, context)
    if _stages_are_named_rightly(mission):
        check_flow(mission, outline, context)
        check_course(mission, outline, context)


def _stages_are_named_rightly(mission: Mission) -> bool:
    """A misspelt stage is reported as that, and not as a stage that nothing leads to."""
    ids = [VICTORY, *(stage.id for stage in mission.stages if stage.id)]
    named: list[str] = [stage.next for stage in mission.stages if stage.next]
    named += [jump.stage for jump in touches_in(mission, GoesTo)]
    return len(set(ids)) == len(ids) and all(name in ids for name in named)
