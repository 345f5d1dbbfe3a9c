"""A mission's balance, as `deckwright analyse` reports it."""

from functools import partial

from deckwright.boarding.checks.balance.report import report_of
from deckwright.boarding.documents.mission import Mission
from deckwright.boarding.publish.balance_json import record_of
from deckwright.boarding.publish.balance_maps import layer_figures
from deckwright.boarding.publish.balance_text import balance_lines
from deckwright.core.context import Context
from deckwright.core.reports import Analysis


def analysis_of(mission: Mission, context: Context, move: int) -> Analysis:
    report = report_of(mission, context, move)
    record = record_of(report)
    return Analysis(
        record=record,
        lines=balance_lines(record, mission.rounds),
        figures=partial(layer_figures, mission, report),
    )
