"""Asks each layout's game which pieces build it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from deckwright.core.context import Context
from deckwright.core.diagnostics import Code, Diagnostic, suggest
from deckwright.core.model import Document
from deckwright.core.reports import Bill, Billing
from deckwright.games import GAMES
from deckwright.pipeline.project import Project


class UnknownSet(LookupError):
    """The caller named a terrain set that a layout's pack does not have."""


def bills(project: Project, sets: Mapping[str, int]) -> tuple[dict[str, Bill], list[Diagnostic]]:
    """Every layout that can be built, from `sets` if there are any, and all the problems."""
    project.check()
    found = {}
    superseded: set[Code] = set()
    for layout in project.documents(Document):
        if billing := GAMES.kind(layout.kind).pieces:
            if sets:
                context = project.context(project.views[layout.address.pack])
                _need_sets(sets, billing.sets(context))
                superseded.update(billing.shortage_codes)
            if bill := project.apply(partial(_bill, billing, sets), layout):
                found[project.key(layout)] = bill
    tried = [shortage for bill in found.values() for shortage in bill.shortages]
    diagnostics = project.diagnostics(*tried)
    return found, [one for one in diagnostics if one.code not in superseded or one in tried]


def _bill(
    billing: Billing[Document], sets: Mapping[str, int], layout: Document, context: Context
) -> Bill:
    return billing.bill(layout, context, sets)


def _need_sets(names: Iterable[str], known: Sequence[Document]) -> None:
    for name in names:
        if not any(name in (one.id, str(one.address), one.replaces) for one in known):
            hint = suggest(name, (one.id for one in known))
            raise UnknownSet(f"there is no terrain set `{name}`{hint and '; ' + hint}")
