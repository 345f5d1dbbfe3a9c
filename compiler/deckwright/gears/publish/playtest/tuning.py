"""What Gears gives `tune`."""

from deckwright.core.context import Context
from deckwright.core.playtests.trial import Request
from deckwright.core.playtests.tuning import Tuning
from deckwright.gears.bots.knobs import SORTS, Knobs
from deckwright.gears.documents.mission import Mission
from deckwright.gears.publish.playtest.subject import Subject

_TARGET = 0.55
_GAMES = 6000


def tuning_of(mission: Mission, context: Context, request: Request) -> Tuning:
    subject = Subject.of(mission, context).at(request.difficulty)
    knobs = Knobs(mission, subject.kit)
    return Tuning(
        knobs=knobs.all,
        edits=knobs.edits,
        sorts=SORTS,
        target=_TARGET,
        games=_GAMES,
        caveats=subject.caveats(request),
        heading=subject.heading(request),
    )
