"""Finds the documents that a caller names, under the path or in the packs that it uses."""

from collections.abc import Collection, Iterator

from deckwright.core.diagnostics import ContentError, suggest
from deckwright.core.located import NOWHERE
from deckwright.core.spelling import fold
from deckwright.pipeline import codes
from deckwright.pipeline.project import Project
from deckwright.source.documents import Source
from deckwright.source.view import View


def selection(project: Project, names: Collection[str], *, borrows: bool = False) -> set[Source]:
    """By id or kind. A used pack's need the pack's name before that, unless the caller `borrows`
    from them all. One that has been replaced gives its replacement."""
    known = [(source, {*_bare_names(source), *_full_names(source)}) for source in project.selected]
    for source, view in _of_used_packs(project):
        called = {*_full_names(source), *(_bare_names(source) if borrows else ())}
        known.append((view.current(source), called))
    chosen = set()
    for name in names:
        matches = {source for source, called in known if fold(name) in called}
        if not matches:
            every = sorted({one for _, called in known for one in called})
            longer = [one for one in every if one.endswith(f":{fold(name)}")]
            hint = f"did you mean `{longer[0]}`?" if longer else suggest(name, every)
            raise ContentError(codes.NOTHING_SELECTED.at(NOWHERE, name=name, suggestion=hint))
        chosen |= matches
    return chosen


def in_reach(project: Project) -> Iterator[tuple[Source, View]]:
    """Every document that could be published. A used pack's is seen as its user sees it."""
    return ((one, view) for one, view in _with_views(project) if view.current(one) is one)


def thing_of(source: Source) -> str:
    """Its kind, without the game."""
    return (source.kind or "").partition("/")[2]


def _with_views(project: Project) -> Iterator[tuple[Source, View]]:
    named = project.loaded.named
    for pack in project.loaded.packs.values():
        user = pack if pack in named else next((one for one in named if pack in one.uses), None)
        if user:
            view = project.views[user.id]
            yield from ((source, view) for source in pack.by_id.values() if source.kind)


def _of_used_packs(project: Project) -> Iterator[tuple[Source, View]]:
    return ((one, view) for one, view in _with_views(project) if one.pack != view.pack.id)


def _bare_names(source: Source) -> list[str]:
    return [fold(name) for name in (source.id or "", source.kind or "", thing_of(source))]


def _full_names(source: Source) -> list[str]:
    return [f"{fold(source.pack)}:{name}" for name in _bare_names(source)]
