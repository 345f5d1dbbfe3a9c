"""Finds the mission that a call names, and makes it ready to play."""

import shlex
from pathlib import Path

import click

from deckwright.cli.playtesting.report import Trial
from deckwright.core.context import Context
from deckwright.core.diagnostics import has_errors, suggest
from deckwright.core.rich import plain
from deckwright.gears.documents.mission import Mission
from deckwright.gears.engine import kit_of
from deckwright.pipeline.project import Project
from deckwright.source.documents import Source
from deckwright.source.files import DISK
from deckwright.source.listing import manifest_in

_KIND = "gears/mission"


def open_trial(name: str | None, path: Path | None, bot: str) -> tuple[Project, Trial | None]:
    """`name` is a mission's id, or a path that holds one. There is no trial if it has errors."""
    is_path = name is not None and path is None and _is_path(Path(name))
    project = Project(name if is_path else path)
    source = _source_of(None if is_path else name, project)
    if source is None:
        return project, None
    project.check_one(source)
    mission = source.document
    if not isinstance(mission, Mission) or has_errors(project.diagnostics()):
        return project, None
    kit, names = project.apply(kit_of, mission), project.apply(_names, mission)
    if kit is None or names is None or has_errors(project.diagnostics()):
        return project, None
    call = shlex.join(["deckwright", "playtest", *(str(one) for one in (name, path) if one)])
    return project, Trial(project.key(mission), names[0], names[1:], kit, bot, call)


def _is_path(path: Path) -> bool:
    """A folder that is not a pack may just be named after its mission."""
    return path.is_file() or (path.is_dir() and manifest_in(DISK, path) is not None)


def _source_of(name: str | None, project: Project) -> Source | None:
    missions = [source for source in project.selected if source.kind == _KIND and source.id]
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


def _names(mission: Mission, context: Context) -> list[str]:
    """The mission's, then its stages'."""
    language = "en" if "en" in context.pack.languages else context.pack.languages[0]
    words = context.words(language)
    stages = (words.text(stage.name) for stage in mission.stages)
    return [plain(text) for text in (words.title(mission), *stages)]
