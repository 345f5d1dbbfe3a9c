"""Asks each layout's game for the change that lets the box build it, and makes that change."""

from collections.abc import Iterable
from pathlib import Path

from deckwright.core.edits import EditError
from deckwright.core.located import Span
from deckwright.core.model import Document
from deckwright.core.reports import Fit
from deckwright.games import GAMES
from deckwright.pipeline.project import Project
from deckwright.source.edits import edit_file


def fits(project: Project) -> dict[str, tuple[Document, Fit]]:
    """Of every layout that can be read. The project's diagnostics say why any is missing."""
    found = {}
    for layout in project.documents(Document):
        billing = GAMES.kind(layout.kind).pieces
        if billing and (fit := project.apply(billing.fit, layout)):
            found[project.key(layout)] = layout, fit
    return found


def write_fits(found: Iterable[tuple[Document, Fit]]) -> tuple[list[str], dict[Span, str]]:
    """The files changed, and why any layout was left as it is."""
    files, refusals = set(), {}
    # From the bottom up, so that no edit moves a document that is still to be edited.
    for layout, fit in sorted(found, key=lambda one: one[0].at()[:2], reverse=True):
        span = layout.at("id")
        try:
            if fit.edits:
                edit_file(Path(span.file), span.line, fit.edits)
                files.add(span.file)
        except (EditError, OSError) as error:
            refusals[span] = (getattr(error, "strerror", "") or "").lower() or str(error)
    return sorted(files), refusals
