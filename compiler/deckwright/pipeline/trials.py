"""Finds a mission by its name, and makes it ready to play."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from deckwright.core.context import Context
from deckwright.core.diagnostics import ContentError, has_errors, suggest
from deckwright.core.model import Document
from deckwright.core.playtests.trial import Playtest, Request, Trial, WrongRequest
from deckwright.core.resources import bundled
from deckwright.games import GAMES
from deckwright.pipeline.project import Project
from deckwright.source.checks import check_source
from deckwright.source.documents import Source
from deckwright.source.files import DISK, Files
from deckwright.source.listing import manifest_in, read_bytes
from deckwright.source.overlay import Overlay
from deckwright.source.view import View

T = TypeVar("T")


@dataclass(frozen=True)
class Prepared:
    """A sound mission, as the pack that the call named sees it."""

    project: Project
    source: Source
    view: View
    mission: Document
    trial: Trial

    @property
    def key(self) -> str:
        return self.project.key(self.mission)

    @property
    def context(self) -> Context:
        return self.project.context(self.view)

    def playtest(self, request: Request, seeds: range) -> Playtest:
        return self.checked(self.trial.playtest(request, seeds))

    def checked(self, value: T) -> T:
        """The value, unless there is an error in a document that the trial has read since."""
        if has_errors(found := self.project.diagnostics()):
            raise ContentError(*found)
        return value


def holds_missions(path: Path) -> bool:
    """A folder that is not a pack may just be named after its mission."""
    return path.is_file() or (path.is_dir() and manifest_in(DISK, path) is not None)


def project_for(path: str | Path | None, packs: Sequence[Path], files: Files = DISK) -> Project:
    """With those packs, and with the rosters and missions that each game has for a first try."""
    samples = (game.sample_pack for game in GAMES.by_name.values())
    lent = [*map(files.real, packs), *(bundled("content") / name for name in samples if name)]
    return Project(path, files=files, lent=lent)


def prepare(project: Project, name: str | None) -> Prepared | None:
    """The mission of that id, or the only one. None if it has errors: the project has them."""
    found = _find(project, name)
    if found is None:
        return None
    source, view = found
    project.run(source, "check", lambda task: check_source(source, task), view)
    mission = source.document
    if mission is None or has_errors(project.diagnostics()):
        return None
    hook = GAMES.kind(mission.kind).playtest
    assert hook
    # A trial goes on reading through its context, so it is never reused: the key is its own.
    trial: Trial | None = project.run(source, object(), partial(hook, mission), view).value
    if trial is None or has_errors(project.diagnostics()):
        return None
    project.tolerated = trial.tolerated
    return Prepared(project, source, view, mission, trial)


def other_version(
    prepared: Prepared, other: str, packs: Sequence[Path]
) -> tuple[Project, str | None]:
    """Where another version is, and its name there. It is given by an id or a path.

    A file that no pack reads, such as a copy kept aside, is read in place of the mission's own.
    """
    path, project, name = Path(other), prepared.project, str(prepared.mission.id)
    if not holds_missions(path):
        return project, other
    elsewhere = project_for(path, packs)
    is_of_a_pack = elsewhere.selected and not any(one.is_loose for one in elsewhere.loaded.named)
    if path.is_file() and not is_of_a_pack:
        own = Path(prepared.source.span.file)
        overlay = Overlay({own: read_bytes(DISK, str(path))})
        elsewhere = project_for(project.path, packs, overlay)
        return elsewhere, str(prepared.mission.address)
    has_namesake = any(one.id == name for one in _playable(elsewhere.selected))
    return elsewhere, name if has_namesake else None


def _find(project: Project, name: str | None) -> tuple[Source, View] | None:
    missions = _playable(project.selected)
    named = [(one, project.views[one.pack]) for one in missions if _is_called(one, name)]
    if name and not named:
        for pack in project.loaded.named:
            view = project.views[pack.id]
            used = _playable(one for other in pack.uses for one in other.by_id.values())
            named += dict.fromkeys(
                (view.current(one), view) for one in used if _is_called(one, name)
            )
            missions += used
    if len(named) == 1:
        return named[0]
    if not named and has_errors(project.check()):
        return None  # it may be in a file that could not be read
    if len({source for source, _ in named}) == 1:
        packs = ", ".join(f"`{view.pack.id}`" for _, view in named)
        raise WrongRequest(f"`{name}` is used by {packs}; give the PATH of one")
    if named:
        choices = ", ".join(f"`{one.address if name else one.id}`" for one, _ in named)
        raise WrongRequest(f"that could be {choices}; name one, before any PATH")
    hint = suggest(name or "", (str(one.id) for one in missions))
    what = f"no mission `{name}`" if name else "no mission there"
    raise WrongRequest(f"there is {what}{f'; {hint}' if hint else ''}")


def _is_called(source: Source, name: str | None) -> bool:
    return name is None or name.lower() in (source.id, str(source.address))


def _playable(sources: Iterable[Source]) -> list[Source]:
    """By the kind's name first, so that no other kind has to be imported."""
    missions = (one for one in sources if one.id and (one.kind or "").endswith("/mission"))
    return [
        one for one in missions if one.kind in GAMES.kind_names and GAMES.kind(one.kind).playtest
    ]
