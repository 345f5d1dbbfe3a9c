"""Gathers an event's sheets and writes its PDF, or else leaves the last one alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from deckwright.core.context import Context
from deckwright.core.diagnostics import ContentError, Diagnostic, has_errors, suggest
from deckwright.core.located import NOWHERE
from deckwright.core.model import Document
from deckwright.core.parts import Entry, Publication, Rendered, Sheet
from deckwright.core.reports import Needs
from deckwright.core.spelling import fold
from deckwright.games import GAMES
from deckwright.output.options import PrintOptions
from deckwright.output.pdf.event import Copy, event_file
from deckwright.pipeline.events.plan import Billed, plan_sheet
from deckwright.pipeline.events.schedule import Schedule
from deckwright.pipeline.output_folder import refuse_sources, write
from deckwright.pipeline.project import Project
from deckwright.pipeline.publishing import publish
from deckwright.pipeline.selection import in_reach, thing_of
from deckwright.source.documents import Source


class WrongName(LookupError):
    """The caller named a mission or a sheet that is not there, or that could be several."""


@dataclass(frozen=True, kw_only=True)
class Event:
    name: str
    missions: tuple[str, ...]
    schedule: Schedule
    hand_outs: tuple[str, ...]  # documents whose sheets each table gets once
    with_set_up: bool
    languages: tuple[str, ...]  # empty for the packs' own
    printing: PrintOptions


@dataclass(frozen=True)
class Bundled:
    diagnostics: list[Diagnostic]
    files: list[str] = field(default_factory=list)
    needs: dict[str, int] = field(default_factory=dict)  # for all the tables


def bundle(path: Path | None, folder: Path, event: Event) -> Bundled:
    project, rendered = Project(path), Rendered()
    try:
        refuse_sources(folder, project.loaded.roots)
        if has_errors(diagnostics := project.diagnostics()):
            return Bundled(diagnostics)
        missions = [_find(project, name, "mission") for name in event.missions]
        hand_outs = [_find(project, name) for name in event.hand_outs]
        for language in event.languages or project.languages:
            needs = _add_file(project, language, event, missions, hand_outs, rendered)
        if has_errors(diagnostics := project.diagnostics(*rendered.diagnostics)):
            return Bundled(diagnostics)
        written = write(rendered.files, folder, covers=lambda _: False)
    except ContentError as error:
        return Bundled(project.diagnostics(*error.diagnostics))
    return Bundled([*written.warnings, *diagnostics], sorted(rendered.files), needs)


def _find(project: Project, name: str, thing: str | None = None) -> Source:
    """Under the path first, and then in the packs that it uses."""
    known = [one for one, _ in in_reach(project) if thing in (None, thing_of(one))]
    called = [one for one in known if fold(name) in (one.id, str(one.address))]
    found = [one for one in called if one in project.selected] or called
    if len(found) == 1:
        return found[0]
    if found:
        raise WrongName(f"`{name}` could be " + " or ".join(f"`{one.address}`" for one in found))
    if has_errors(project.check()):
        raise ContentError  # it may be in a file that could not be read
    hint = suggest(name, (str(one.id) for one in known))
    raise WrongName(f"there is no {thing or 'document'} `{name}`{hint and '; ' + hint}")


def _add_file(
    project: Project,
    language: str,
    event: Event,
    missions: Sequence[Source],
    hand_outs: Sequence[Source],
    rendered: Rendered,
) -> dict[str, int]:
    """Gives what the event needs in all."""
    addresses = [str(one.address) for one in (*missions, *hand_outs)]
    publication = publish(project, language, select=addresses)
    entries = {entry.address: entry for entry in publication.entries}
    if has_errors(project.diagnostics()):
        raise ContentError
    billed = [Billed(entries[one.address], _needs(project, one, language)) for one in missions]
    extras = [entries[one.address] for one in hand_outs]
    if bare := next((entry for entry in extras if not _sheets(entry)), None):
        raise WrongName(f"`{bare.address}` has no sheet to hand out")
    copies = list(_copies(publication, event, billed, extras))
    rendered.add(event_file(publication, f"event-{language}.pdf", copies, event.printing))
    return dict(event.schedule.totals([one.needs for one in billed]))


def _needs(project: Project, source: Source, language: str) -> Needs:
    view = dict(in_reach(project))[source]
    mission = source.document
    needs = project.apply(partial(_ask, language), mission, view) if mission else None
    if needs is None:
        raise ContentError
    return needs


def _ask(language: str, mission: Document, context: Context) -> Needs:
    hook = GAMES.kind(mission.kind).needs
    assert hook, "every game's missions say what they need"
    return hook(mission, context, context.words(language))


def _copies(
    publication: Publication, event: Event, missions: Sequence[Billed], hand_outs: Sequence[Entry]
) -> Iterator[Copy]:
    """In the order of handing out: by round, then by table. What a table may keep comes once."""
    plan = plan_sheet(event.name, event.schedule, missions, publication.words)
    yield Copy(replace(missions[0].entry, span=NOWHERE), plan)  # in its look, but not its fault
    given = set()
    for game in event.schedule.games():
        entry = missions[game.mission].entry
        main, *set_up = _sheets(entry)
        yield Copy(entry, main, game.table, game.round)
        to_keep = [(entry, sheet) for sheet in set_up if event.with_set_up]
        to_keep += ((one, sheet) for one in hand_outs for sheet in _sheets(one))
        for owner, sheet in to_keep:
            if (key := (game.table, owner.address, sheet.id)) not in given:
                given.add(key)
                yield Copy(owner, sheet, game.table)


def _sheets(entry: Entry) -> list[Sheet]:
    return [part for part in entry.parts if isinstance(part, Sheet)]
