"""Turns a checked project into publication parts, one language at a time."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from deckwright.core.blocks import Block, Callout, Columns, Include
from deckwright.core.cards import Card
from deckwright.core.diagnostics import ContentError, has_errors
from deckwright.core.model import Document
from deckwright.core.parts import Entry, Page, Part, Publication, Published, Sheet
from deckwright.core.rich import Address, Rich
from deckwright.core.words import Words
from deckwright.games import GAMES
from deckwright.pipeline.project import Project
from deckwright.pipeline.selection import in_reach, selection, thing_of
from deckwright.source.documents import Source
from deckwright.source.packs import Pack
from deckwright.source.tasks import Task
from deckwright.source.view import View

_THEME = "common/theme"  # it serves every pack that uses its own


def publish(
    project: Project,
    language: str,
    *,
    with_used: bool = False,
    borrows: bool = False,
    select: Collection[str] = (),
) -> Publication:
    """What goes wrong here is then in `project.diagnostics()`."""
    return Publisher(project, language, with_used=with_used, borrows=borrows, select=select).whole()


class Publisher:
    """`with_used` adds the documents of the used packs, for the site, and `borrows` has their
    cards and sheets printed."""

    def __init__(
        self,
        project: Project,
        language: str,
        *,
        with_used: bool,
        borrows: bool,
        select: Collection[str],
    ) -> None:
        self._project, self._language = project, language
        self._views = views = dict(in_reach(project))
        self._own = set(project.selected)
        self._chosen = selection(project, select, borrows=borrows) if select else self._own
        used = _used_packs(project, self._own)
        of_used = {one for one in views if one.pack in used}
        # An author's players need the rules' cards and aids, but not other people's missions.
        lendable = of_used if borrows and not select else ()
        self._lent = {one for one in lendable if thing_of(one) != "mission"}
        self._themes = [one for one in views if one.kind == _THEME]
        wanted = {*self._chosen, *self._lent, *self._themes, *(of_used if with_used else ())}
        self._wanted = [one for one in views if one in wanted]
        self._namesakes = Counter(one.id for one in wanted)
        self._rivals = Counter(one.id for one in self._chosen)
        self._by_address = {source.address: source for source in views}
        self._order = {source: place for place, source in enumerate(views)}
        self._words = project.context(_widest_view(project)).words(language)
        self._entry = cache(self._entry_of)

    def whole(self) -> Publication:
        return self._publication(self._with_included(self._wanted))

    def sheet_by_sheet(self) -> Iterator[tuple[Entry, Publication]]:
        """Each entry with sheets to print, as soon as it is worded, and all that they need."""
        for source in self._wanted:
            entry = self._entry(source)
            if entry and entry.is_printed and any(isinstance(one, Sheet) for one in entry.parts):
                yield entry, self._publication(self._with_included([*self._themes, source]))

    def _publication(self, sources: Iterable[Source]) -> Publication:
        entries = map(self._entry, sorted(sources, key=self._order.__getitem__))
        return Publication(
            language=self._language,
            words=self._words,
            packs=tuple(pack.info for pack in self._project.loaded.packs.values()),
            entries=tuple(filter(None, entries)),
            cache=self._project.cache,
        )

    def _with_included(self, sources: Sequence[Source]) -> set[Source]:
        found: set[Source] = set()
        for source in (pending := list(sources)):  # it grows
            if source not in found and (entry := self._entry(source)):
                found.add(source)
                pending += filter(None, map(self._by_address.get, included(entry.parts)))
        return found

    def _entry_of(self, source: Source) -> Entry | None:
        view, is_chosen = self._views[source], source in self._chosen
        is_own = is_chosen and source in self._own
        published = _published(self._project, source, view, self._language, is_own)
        if not published:
            return None
        is_lent = source in self._lent and _goes_on_the_table(published)
        # A file is named by its id alone, unless another under the path has that id.
        has_namesake = (self._rivals if is_chosen else self._namesakes)[source.id] > 1
        return Entry(
            address=source.address,
            kind=source.kind or "",
            name=published.name,
            parts=published.parts,
            selected=is_chosen,
            prefix=f"{source.pack}-" if has_namesake else "",
            span=source.id_span,
            ruleset=published.ruleset,
            borrower=view.pack.id if is_lent or (is_chosen and not is_own) else None,
        )


def _published(
    project: Project, source: Source, view: View, language: str, is_own: bool
) -> Published | None:
    if is_own or not project.loaded.packs[source.pack].is_bundled:
        checked = project.check_one(source)
        if checked.failed or has_errors(checked.diagnostics):
            return None
    return run_publish(project, source, view, language)


def run_publish(project: Project, source: Source, view: View, language: str) -> Published | None:
    """For a document that has been checked."""
    work = partial(_parts, source, language)
    outcome = project.run(source, ("publish", language), work, view, is_kept=True)
    published: Published | None = outcome.value
    return published


def is_kept(project: Project, source: Source, view: View, language: str) -> bool:
    """Whether an earlier build has left what `run_publish` would give."""
    return bool(project.kept and project.kept.recalled(view, ("publish", language), source))


def _parts(source: Source, language: str, task: Task) -> Published:
    document = source.document
    if document is None:
        raise ContentError(*source.diagnostics)
    words = task.words(language)
    to_parts = GAMES.kind(document.kind).publish
    parts = to_parts(document, task, words) if to_parts else ()
    return Published(
        words.title(document),
        tuple(_with_ruleset(part, task, words) for part in parts),
        _ruleset(GAMES.game_of(document.kind).name, task, words),
    )


def _goes_on_the_table(published: Published) -> bool:
    return any(isinstance(one, Card | Sheet) for one in published.parts)


def _with_ruleset(part: Part, task: Task, words: Words) -> Part:
    if not isinstance(part, Page | Sheet):
        return part
    ruleset = _ruleset(part.game if isinstance(part, Page) else part.design, task, words)
    return replace(part, ruleset=ruleset) if ruleset else part


def _ruleset(game_name: str, task: Task, words: Words) -> Rich:
    game = GAMES.by_name.get(game_name)
    ruleset = task.find(game.ruleset, Document) if game and game.ruleset else None
    return words.title(ruleset) if ruleset else ()


def included(items: Iterable[Part | Block]) -> Iterator[Address]:
    """The documents whose pages these take in."""
    for item in items:
        if isinstance(item, Include):
            yield item.document
        elif isinstance(item, Page | Sheet | Callout):
            yield from included(item.blocks)
        elif isinstance(item, Columns):
            yield from included(block for column in item.columns for block in column)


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
