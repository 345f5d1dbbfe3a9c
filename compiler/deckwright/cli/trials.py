"""Finds the mission that a call names, and makes it ready to play."""

from pathlib import Path

import click

from deckwright.core.diagnostics import has_errors, suggest
from deckwright.core.model import Document
from deckwright.core.playtests.trial import Trial
from deckwright.games import GAMES
from deckwright.pipeline.project import Project
from deckwright.source.documents import Source
from deckwright.source.files import DISK
from deckwright.source.listing import manifest_in


def open_trial(
    name: str | None, path: Path | None
) -> tuple[Project, tuple[Document, Trial] | None]:
    """`name` is a mission's id, or a path that holds one. One with errors is not given."""
    is_path = name is not None and path is None and _is_path(Path(name))
    project = Project(name if is_path else path)
    source = _source_of(None if is_path else name, project)
    if source is None:
        return project, None
    project.check_one(source)
    mission = source.document
    if mission is None or has_errors(project.diagnostics()):
        return project, None
    prepare = GAMES.kind(mission.kind).playtest
    trial = project.apply(prepare, mission) if prepare else None
    if trial is None or has_errors(project.diagnostics()):
        return project, None
    return project, (mission, trial)


def _can_be_played(source: Source) -> bool:
    """By name first, so that no other kind has to be imported."""
    kind = source.kind or ""
    return (
        kind.endswith("/mission") and kind in GAMES.kind_names and bool(GAMES.kind(kind).playtest)
    )


def _is_path(path: Path) -> bool:
    """A folder that is not a pack may just be named after its mission."""
    return path.is_file() or (path.is_dir() and manifest_in(DISK, path) is not None)


def _source_of(name: str | None, project: Project) -> Source | None:
    missions = [source for source in project.selected if source.id and _can_be_played(source)]
    named = [one for one in missions if name is None or name.lower() in (one.id, str(one.address))]
    if len(named) == 1:
        return named[0]
    if not named and has_errors(project.check()):
        return None  # it may be in a file that could not be read
    if named:
        choices = ", ".join(f"`{one.address if name else one.id}`" for one in named)
        raise click.UsageError(f"that could be {choices}; name one, before any PATH")
    hint = suggest(name or "", (str(one.id) for one in missions))
    what = f"no Gears mission `{name}`" if name else "no Gears mission there"
    raise click.UsageError(f"there is {what}{f'; {hint}' if hint else ''}")
