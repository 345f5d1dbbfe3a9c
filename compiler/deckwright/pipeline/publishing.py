"""Turns a checked project into publication parts, one language at a time."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import partial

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
    """`with_used` adds the documents of the used packs, for the site, and `borrows` has their
    cards and sheets printed. What goes wrong here is then in `project.diagnostics()`."""
    views, own = dict(in_reach(project)), set(project.selected)
    chosen = selection(project, select, borrows=borrows) if select else own
    used = _used_packs(project, own)
    # An author's players need the rules' cards and aids, but not other people's missions.
    lent = {one for one in views if borrows and not select and one.pack in used}
    lent -= {one for one in lent if thing_of(one) == "mission"}
    wanted = chosen | lent | {one for one in views if with_used and one.pack in used}
    pending = [one for one in views if one in wanted or one.kind == _THEME]
    by_address = {source.address: source for source in views}
    made: dict[Source, Published | None] = {}
    for source in pending:  # it grows by what the pages include
        if source not in made:
            is_own = source in chosen and source in own
            made[source] = published = _published(project, source, views[source], language, is_own)
            quoted = included(published.parts) if published else ()
            pending += (by_address[address] for address in quoted if address in by_address)

    borrowed = (chosen - own) | {one for one in lent if _goes_on_the_table(made[one])}
    # A file is named by its id alone, unless another under the path has that id.
    namesakes, rivals = Counter(one.id for one in made), Counter(one.id for one in chosen)
    entries = (
        Entry(
            address=source.address,
            kind=source.kind or "",
            name=published.name,
            parts=published.parts,
            selected=source in chosen,
            prefix=f"{source.pack}-"
            if (rivals if source in chosen else namesakes)[source.id] > 1
            else "",
            span=source.id_span,
            ruleset=published.ruleset,
            borrower=views[source].pack.id if source in borrowed else None,
        )
        for source in views
        if (published := made.get(source))
    )
    return Publication(
        language=language,
        words=project.context(_widest_view(project)).words(language),
        packs=tuple(pack.info for pack in project.loaded.packs.values()),
        entries=tuple(entries),
        cache=project.cache,
    )


def _published(
    project: Project, source: Source, view: View, language: str, is_own: bool
) -> Published | None:
    if is_own or not project.loaded.packs[source.pack].is_bundled:
        checked = project.check_one(source)
        if checked.failed or has_errors(checked.diagnostics):
            return None
    work = partial(_parts, source, language)
    outcome = project.run(source, ("publish", language), work, view, is_kept=True)
    published: Published | None = outcome.value
    return published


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


def _goes_on_the_table(published: Published | None) -> bool:
    return published is not None and any(isinstance(one, Card | Sheet) for one in published.parts)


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
