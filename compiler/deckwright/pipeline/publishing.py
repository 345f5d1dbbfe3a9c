"""Turns a checked project into publication parts, one language at a time."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator

from deckwright.core.diagnostics import ContentError, has_errors, suggest
from deckwright.core.located import NOWHERE
from deckwright.core.parts import Entry, Part, Publication
from deckwright.core.rich import Rich
from deckwright.core.spelling import fold
from deckwright.games import GAMES
from deckwright.pipeline import codes
from deckwright.pipeline.project import Project
from deckwright.source.documents import Source
from deckwright.source.packs import Pack
from deckwright.source.tasks import Task
from deckwright.source.view import View


def publish(
    project: Project, language: str, *, with_used: bool = False, select: Collection[str] = ()
) -> Publication:
    """`with_used` adds the documents of the used packs, for the site. What goes wrong here is
    then in `project.diagnostics()`."""
    chosen = _chosen(project, select)
    sources = list(_sources(project, chosen, with_used))
    namesakes = Counter(source.id for source, _ in sources)
    entries = []
    for source, view in sources:
        outcome = project.run(source, ("publish", language), _publisher(source, language), view)
        if outcome.value:
            name, parts = outcome.value
            entry = Entry(
                address=source.address,
                kind=source.kind or "",
                name=name,
                parts=parts,
                selected=source in chosen,
                prefix=f"{source.pack}-" if _is_shared_id(source, chosen, namesakes) else "",
                span=source.id_span,
            )
            entries.append(entry)
    return Publication(
        language=language,
        words=project.context(_widest_view(project)).words(language),
        packs=tuple(pack.info for pack in project.loaded.packs.values()),
        entries=tuple(entries),
    )


def _is_shared_id(source: Source, chosen: set[Source], namesakes: Counter[str | None]) -> bool:
    """Under the path, a file is named by its id alone unless another there has that id."""
    if namesakes[source.id] == 1:
        return False
    return source not in chosen or sum(other.id == source.id for other in chosen) > 1


def _publisher(source: Source, language: str) -> Callable[[Task], tuple[Rich, tuple[Part, ...]]]:
    def work(task: Task) -> tuple[Rich, tuple[Part, ...]]:
        document = source.document
        if document is None:
            raise ContentError
        words = task.words(language)
        to_parts = GAMES.kind(document.kind).publish
        return words.title(document), tuple(to_parts(document, task, words)) if to_parts else ()

    return work


def _chosen(project: Project, select: Collection[str]) -> set[Source]:
    if not select:
        return set(project.selected)
    chosen = set()
    for name in select:
        matches = [source for source in project.selected if fold(name) in _names(source)]
        if not matches:
            hint = suggest(name, (one for source in project.selected for one in _names(source)))
            raise ContentError(codes.NOTHING_SELECTED.at(NOWHERE, name=name, suggestion=hint))
        chosen.update(matches)
    return chosen


def _names(source: Source) -> list[str]:
    kind = source.kind or ""
    return [
        fold(name) for name in (source.id or "", str(source.address), kind, kind.partition("/")[2])
    ]


def _sources(
    project: Project, chosen: set[Source], with_used: bool
) -> Iterator[tuple[Source, View]]:
    named = project.loaded.named
    games = {(source.kind or "").partition("/")[0] for source in chosen}
    for pack in project.loaded.packs.values():
        user = pack if pack in named else next((one for one in named if pack in one.uses), None)
        if user is None:
            continue
        view = project.views[user.id]
        is_wanted = (
            with_used and pack not in named and not (user.is_loose and _is_idle(pack, games))
        )
        for source in pack.by_id.values():
            if source.kind is None or view.current(source) is not source:
                continue
            is_needed = source in chosen or is_wanted or source.kind in GAMES.shared_kinds
            is_trusted = pack.is_bundled and source not in chosen
            if is_needed and (is_trusted or not has_errors(project.check_one(source).diagnostics)):
                yield source, view


def _is_idle(pack: Pack, games: set[str]) -> bool:
    """Loose files use every game's rules, but their site needs only those of their own game."""
    played = {GAMES.by_name[game].core_pack for game in games - {GAMES.common.name, ""}}
    return bool(played) and pack.id not in (*played, GAMES.common.core_pack)


def _widest_view(project: Project) -> View:
    """A view of every pack, for the renderers' own wording and for the packs' names."""
    first, *others = sorted(project.loaded.named, key=lambda pack: -len(pack.uses))
    if not others:
        return project.views[first.id]
    uses = [pack for pack in reversed(project.loaded.packs.values()) if pack is not first]
    return View(Pack(first.manifest, first.root, uses=uses, by_id=first.by_id), GAMES)
