"""`gears/mission`: a mission's set-up and stages."""

from typing import TYPE_CHECKING

from deckwright.core.context import Context
from deckwright.core.game import Kind
from deckwright.gears.checks.mission import check as check_mission
from deckwright.gears.documents.mission import Mission
from deckwright.gears.publish.mission import publish

if TYPE_CHECKING:
    from deckwright.core.canvas import Canvas
    from deckwright.core.playtests.trial import Request, Trial
    from deckwright.core.playtests.tuning import Tuning
    from deckwright.core.reports import Needs
    from deckwright.core.words import Words


def check(mission: Mission, context: Context) -> None:
    check_mission(mission, context)
    if mission.stand_ins:
        from deckwright.gears.bots.stand_ins import check_choices

        check_choices(mission, context)


def playtest(mission: Mission, context: Context) -> "Trial":
    from deckwright.gears.publish.playtest.subject import Subject
    from deckwright.gears.publish.playtest.trial import Trial

    return Trial(Subject.of(mission, context))


def tune(mission: Mission, context: Context, request: "Request") -> "Tuning":
    from deckwright.gears.publish.playtest.tuning import tuning_of

    return tuning_of(mission, context, request)


def needs(mission: Mission, context: Context, words: "Words") -> "Needs":
    from deckwright.gears.publish.needs import needs_of

    return needs_of(mission, context, words)


def canvas(mission: Mission, context: Context) -> "Canvas":
    from deckwright.gears.publish.canvas_levels import LevelsCanvas

    return LevelsCanvas(mission, context)


KIND = Kind(
    Mission, check=check, publish=publish, playtest=playtest, tune=tune, needs=needs, canvas=canvas
)
