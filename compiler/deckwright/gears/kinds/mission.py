"""`gears/mission`: a mission's set-up and stages."""

from typing import TYPE_CHECKING

from deckwright.core.context import Context
from deckwright.core.game import Kind
from deckwright.gears.checks.mission import check
from deckwright.gears.documents.mission import Mission
from deckwright.gears.publish.mission import publish

if TYPE_CHECKING:
    from deckwright.core.canvas import Canvas
    from deckwright.core.playtests.trial import Trial
    from deckwright.core.reports import Needs
    from deckwright.core.words import Words


def playtest(mission: Mission, context: Context) -> "Trial":
    from deckwright.gears.publish.playtest import trial_of

    return trial_of(mission, context)


def needs(mission: Mission, context: Context, words: "Words") -> "Needs":
    from deckwright.gears.publish.needs import needs_of

    return needs_of(mission, context, words)


def canvas(mission: Mission, context: Context) -> "Canvas":
    from deckwright.gears.publish.canvas_levels import LevelsCanvas

    return LevelsCanvas(mission, context)


KIND = Kind(Mission, check=check, publish=publish, playtest=playtest, needs=needs, canvas=canvas)
