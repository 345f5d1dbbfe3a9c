"""`boarding/mission`: a battle, with its rules and scoring."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from deckwright.boarding.checks.balance.faults import check_map
from deckwright.boarding.checks.mission.rules import check_rules
from deckwright.boarding.documents.mission import Mission
from deckwright.boarding.vocabulary.setting import setting_of
from deckwright.core.context import Context
from deckwright.core.game import Kind
from deckwright.core.parts import Part
from deckwright.core.reports import Analysis, Needs
from deckwright.core.rich import Rich
from deckwright.core.words import Words

if TYPE_CHECKING:
    from deckwright.core.canvas import Canvas
    from deckwright.core.playtests.trial import Request, Trial
    from deckwright.core.playtests.tuning import Tuning


def check(mission: Mission, context: Context) -> None:
    if context.derive(check_rules, mission):
        check_map(mission, context)


def publish(mission: Mission, context: Context, words: Words) -> Iterable[Part]:
    from deckwright.boarding.publish.mission import publish_mission

    return publish_mission(mission, context, words)


def wording(mission: Mission, context: Context, words: Words) -> Iterable[tuple[Rich, Rich]]:
    from deckwright.boarding.publish.mission_wording import rule_entries, scoring_entries

    return (*rule_entries(mission, context, words), *scoring_entries(mission, context, words))


def analyse(mission: Mission, context: Context, move: int) -> Analysis:
    from deckwright.boarding.publish.analysis import analysis_of

    return analysis_of(mission, context, move)


def playtest(mission: Mission, context: Context) -> "Trial":
    from deckwright.boarding.publish.playtest.trial import Trial

    return Trial(mission, context)


def needs(mission: Mission, context: Context, words: Words) -> Needs:
    from deckwright.boarding.publish.needs import needs_of

    return needs_of(mission, context, words)


def tune(mission: Mission, context: Context, _request: "Request") -> "Tuning":
    from deckwright.boarding.bots.knobs import tuning_of

    return tuning_of(mission, context)


def canvas(mission: Mission, context: Context) -> "Canvas":
    from deckwright.boarding.publish.canvas import mission_canvas

    return mission_canvas(mission, context)


def names(mission: Mission, context: Context) -> Mapping[str, str]:
    return setting_of(mission, context).names


KIND = Kind(
    Mission,
    check=check,
    publish=publish,
    is_slow_to_publish=True,
    wording=wording,
    analyse=analyse,
    playtest=playtest,
    needs=needs,
    tune=tune,
    canvas=canvas,
    names=names,
)
