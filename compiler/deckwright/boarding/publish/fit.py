"""The change that lets the box build a plan, as `deckwright fit` shows and makes it."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import cast

from deckwright.boarding.board.build import build_battlefield
from deckwright.boarding.board.fitting.solver import TooHard
from deckwright.boarding.board.grid import Point, written
from deckwright.boarding.board.plans.draft import draft_of
from deckwright.boarding.board.plans.marks import Mark, has_wall_end, redrawn
from deckwright.boarding.board.plans.plan_text import PlanText
from deckwright.boarding.board.repairs import changes_of, repair_for
from deckwright.boarding.documents.layout import Layout
from deckwright.core.context import Context
from deckwright.core.edits import Edit, Remove, Set
from deckwright.core.english import counted
from deckwright.core.reports import Change, Fit, TextLine, Tone, Toned

_NAMES = {"closed": "hatchway", "open": "open hatchway", "wall-end": "wall end"}


def fit_for(layout: Layout, context: Context) -> Fit:
    field = context.derive(build_battlefield, layout)
    draft = context.derive(draft_of, layout)
    if not field.missing:
        return Fit(fits=True, summary="it fits as it is")
    if draft.text is None:
        return Fit(fits=False, summary="its pieces are listed, and only a `plan` is changed")
    try:
        repair = repair_for(draft, field)
    except TooHard:
        return Fit(fits=False, summary="it is too far from fitting for a change to be found")
    if repair is None:
        return Fit(fits=False, summary="no change fits and keeps its pinned and named walls")
    changes = changes_of(repair, draft)
    drawn = [change for change in changes if not change.is_twin]
    listed = {index: at for index, at in enumerate(layout.wall_ends) if at in repair.wall_ends}
    plan = redrawn(draft.text, dict(_marks(drawn, draft.text)))
    edits: list[Edit] = [Remove(("wall_ends", index)) for index in reversed(listed)]
    summary = f"it fits with {counted(len(drawn), 'change')}"
    if len(drawn) < len(changes):
        summary += ", which the other half follows"
    if not repair.is_smallest:
        summary += "; fewer might do"
    return Fit(
        fits=True,
        summary=summary,
        changes=changes,
        edits=[Set(("plan",), plan), *edits],
        lines=[*map(_sentence, drawn), "", *_comparison(draft.text, plan)],
    )


def _marks(changes: Sequence[Change], text: PlanText) -> Iterator[tuple[Point, Mark]]:
    """A wall end that goes may be in `wall_ends`, and not on the plan."""
    for change in changes:
        if change.was != "wall-end":
            yield change.at, cast("Mark", change.becomes)
        elif has_wall_end(text, change.at):
            yield change.at, "pillar"


def _sentence(change: Change) -> TextLine:
    was, becomes = (_NAMES.get(mark, mark) for mark in (change.was, change.becomes))
    if change.was == "nothing":
        action = f"add a {becomes}"
    elif change.becomes == "nothing":
        action = f"remove the {was}"
    else:
        action = f"make the {was} a {becomes}"
    note = [Toned(", which opens a closed room", "warning")] if change.opens_a_room else []
    return [f"  {written(change.at):<11} {action}", *note]


def _comparison(text: PlanText, plan: str) -> Iterator[TextLine]:
    """The plan as it will be; beside the present one, if both fit in a terminal."""
    lines = plan.split("\n")
    for row in text.rows:
        old = row.typed.ljust(text.width)
        new = lines[row.number].rstrip().ljust(len(old))
        arrow = "  " if old == new else "=>"
        before = [*_changed(old, new, "alarm"), " "] if text.across == 1 else []
        yield ["  ", *before, f" {arrow}  ", *_changed(new.rstrip(), old, "strong")]


def _changed(line: str, other: str, tone: Tone) -> Iterator[str | Toned]:
    pairs = zip(line, other.ljust(len(line)), strict=False)
    for is_same, run in groupby(pairs, lambda pair: pair[0] == pair[1]):
        part = "".join(mark for mark, _ in run)
        yield part if is_same else Toned(part, tone)
