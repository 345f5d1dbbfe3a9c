"""Turns a checked project into publication parts, one language at a time."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import partial

from deckwright.core.blocks import Block, Callout, Columns, Include
from deckwright.core.diagnostics import ContentError, has_errors, suggest
from deckwright.core.located import NOWHERE
from deckwright.core.model import Document
from deckwright.core.parts import Entry, Page, Part, Publication, Sheet
from deckwright.core.rich import Address, Rich
from deckwright.core.spelling import fold
from deckwright.core.words import Words
from deckwright.games import GAMES
from deckwright.pipeline import codes
from deckwright.pipeline.project import Project
from deckwright.source.documents import Source
from deckwright.source.packs import Pack
from deckwright.source.tasks import Task
from deckwright.source.view import View

_THEME = "common/theme"  # it serves every pack that uses its own
Published = tuple[Rich, tuple[Part, ...]]  # a document's name and parts


def publish(
    project: Project, language: str, *, with_used: bool = False, select: Collection[str] = ()
) -> Publication:
    """`with_used` adds the documents of the used packs, for the site. What goes wrong here is
    then in `project.diagnostics()`."""
    chosen = _chosen(project, select)
    views = dict(_in_reach(project))
    used = _used_packs(project, chosen) if with_used else set()
    pending = [one for one in views if one in chosen or one.pack in used or one.kind == _THEME]
    by_address = {source.address: source for source in views}
    made: dict[Source, Published | None] = {}
    for source in pending:  # it grows by what the pages include
        if source not in made:
            made[source] = published = _published(
                project, source, views[source], language, source in chosen
            )
            quoted = included(published[1]) if published else ()
            pending += (by_address[address] for address in quoted if address in by_address)

    # A file is named by its id alone, unless another under the path has that id.
    namesakes, rivals = Counter(one.id for one in made), Counter(one.id for one in chosen)
    entries = (
        Entry(
            address=source.address,
            kind=source.kind or "",
            name=published[0],
            parts=published[1],
            selected=source in chosen,
            prefix=f"{source.pack}-"
            if (rivals if source in chosen else namesakes)[source.id] > 1
            else "",
            span=source.id_span,
        )
        for source in views
        if (published := made.get(source))
    )
    return Publication(
        language=language,
        words=project.context(_widest_view(project)).words(language),
        packs=tuple(pack.info for pack in project.loaded.packs.values()),
        entries=tuple(entries),
    )


def _published(
    project: Project, source: Source, view: View, language: str, is_chosen: bool
) -> Published | None:
    if is_chosen or not project.loaded.packs[source.pack].is_bundled:
        checked = project.check_one(source)
        if checked.failed or has_errors(checked.diagnostics):
            return None
    work = partial(_parts, source, language)
    published: Published | None = project.run(source, ("publish", language), work, view).value
    return published


def _parts(source: Source, language: str, task: Task) -> Published:
    document = source.document
    if document is None:
        raise ContentError(*source.diagnostics)
    words = task.words(language)
    to_parts = GAMES.kind(document.kind).publish
    parts = to_parts(document, task, words) if to_parts else ()
    return words.title(document), tuple(_with_ruleset(part, task, words) for part in parts)


def _with_ruleset(part: Part, task: Task, words: Words) -> Part:
    if not isinstance(part, Page | Sheet):
        return part
    game = GAMES.by_name.get(part.game if isinstance(part, Page) else part.design)
    ruleset = task.find(game.ruleset, Document) if game and game.ruleset else None
    return replace(part, ruleset=words.title(ruleset)) if ruleset else part


def included(items: Iterable[Part | Block]) -> Iterator[Address]:
    """The documents whose pages these take in."""
    for item in items:
        if isinstance(item, Include):
            yield item.document
        elif isinstance(item, Page | Sheet | Callout):
            yield from included(item.blocks)
        elif isinstance(item, Columns):
            yield from included(block for column in item.columns for block in column)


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
    names = (source.id or "", str(source.address), kind, kind.partition("/")[2])
    return [fold(name) for name in names]


def _in_reach(project: Project) -> Iterator[tuple[Source, View]]:
    """Every document that could be published. A used pack's is seen as its user sees it."""
    named = project.loaded.named
    for pack in project.loaded.packs.values():
        user = pack if pack in named else next((one for one in named if pack in one.uses), None)
        if user:
            view = project.views[user.id]
            sources = (source for source in pack.by_id.values() if source.kind)
            yield from ((source, view) for source in sources if view.current(source) is source)


def _used_packs(project: Project, chosen: set[Source]) -> set[str]:
    """Loose files use every game's rules, but their site needs only those of their own game."""
    played = {GAMES.game_of(source.kind).core_pack for source in chosen if source.kind}
    played -= {GAMES.common.core_pack}
    used: set[str] = set()
    for pack in project.loaded.named:
        used |= {*played, GAMES.common.core_pack} if pack.is_loose and played else {*pack.info.uses}
    return used - {pack.id for pack in project.loaded.named}


def _widest_view(project: Project) -> View:
    """A view of every pack, for the renderers' own wording and for the packs' names."""
    first, *others = sorted(project.loaded.named, key=lambda pack: -len(pack.uses))
    if not others:
        return project.views[first.id]
    uses = [pack for pack in reversed(project.loaded.packs.values()) if pack is not first]
    return View(
        Pack(first.manifest, first.root, uses=uses, by_id=first.by_id), GAMES, project.files
    )
