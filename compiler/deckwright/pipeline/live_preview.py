"""The state of a live preview: each document's last good result, and today's problems."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import quote

from deckwright.core.cards import Card
from deckwright.core.diagnostics import Diagnostic, has_errors
from deckwright.core.parts import Entry, Publication, Sheet
from deckwright.core.rich import Address
from deckwright.core.theme import Theme
from deckwright.output.site.preview import preview
from deckwright.pipeline.printed import only
from deckwright.pipeline.project import Project
from deckwright.pipeline.publishing import included, publish
from deckwright.source.files import DISK, Files, kind_of

_PHRASEBOOK = "common/phrasebook"


@dataclass(frozen=True)
class Shown:
    """One document as the preview shows it."""

    language: str
    listed: list[Entry] = field(default_factory=list)
    entry: Entry | None = None
    html: str = ""
    is_outdated: bool = False  # an error keeps it from being made again
    diagnostics: list[Diagnostic] = field(default_factory=list)


class LivePreview:
    """It is not safe to call from two threads at once."""

    def __init__(self, path: Path | None, files: Files = DISK) -> None:
        self.project = Project(path, files=files)
        self.pictures: dict[str, bytes] = {}
        self._last_good: dict[str, Publication] = {}
        self._before_the_edit: dict[str, Publication] = {}
        self._outdated: dict[str, set[Address]] = {}  # by language, once published since the reload
        self._last_written: dict[Address, object] = {}
        self._edited: list[Address] = []
        self._note_edits(())

    @property
    def languages(self) -> list[str]:
        return self.project.languages or list(self._last_good) or ["en"]

    def reload(self, changed: Collection[str] = (), files: Files | None = None) -> bool:
        """Reads the files again, and says whether there is a document to turn to."""
        project = self.project.reloaded(files)
        if has_errors(project.check()):
            # What is about to be the last good result may not have been looked at yet.
            for language in self.languages:
                self._published(language)
        self.project = project
        self._outdated.clear()
        edited = self._note_edits(changed)
        if edited:
            self._edited, self._before_the_edit = edited, dict(self._last_good)
        return bool(edited)

    def show(self, address: str, language: str, *, follow: bool = False) -> Shown:
        """With `follow`, it turns to the document that was last saved, unless this shows it."""
        language = language if language in self.languages else self.languages[0]
        publication = self._published(language)
        diagnostics = self.project.diagnostics()
        if publication is None:
            return Shown(language, diagnostics=diagnostics)
        entries = {str(entry.address): entry for entry in publication.entries if _is_visible(entry)}
        listed = [entry for entry in entries.values() if entry.selected]
        edited = [entries[name] for name in map(str, self._edited) if name in entries]
        entry = entries.get(address)
        if follow and edited and not (entry and self._shows_the_edit(entry, edited, language)):
            entry = _foremost(edited)
        entry = entry or _foremost(listed)
        if entry is None:
            return Shown(language, diagnostics=diagnostics)
        page = preview(publication, entry, href=lambda other: f"#/{quote(str(other), safe=':')}")
        self.pictures |= page.pictures
        is_outdated = entry.address in self._outdated[language]
        return Shown(language, listed, entry, page.html, is_outdated, diagnostics)

    def last_good(self, language: str) -> Publication | None:
        return self._published(language) if language in self.languages else None

    def up_to_date(self, language: str) -> Publication | None:
        """With only those documents to be printed that no error has held back."""
        if (publication := self.last_good(language)) is None:
            return None
        chosen = {entry.address for entry in publication.entries if entry.selected}
        return only(publication, set(map(str, chosen - self._outdated[language])))

    def setting(self, publication: Publication) -> object:
        """All that a document's layout on paper depends on, but for its own parts."""
        quoted = {address for entry in publication.entries for address in included(entry.parts)}
        packs = (pack for pack in self.project.loaded.packs.values() if not pack.is_bundled)
        return (
            publication.packs,
            [theme for _, theme in publication.parts(Theme, everywhere=True)],
            [entry.parts for entry in publication.entries if entry.address in quoted],
            [one.written for pack in packs for one in pack.sources if one.kind == _PHRASEBOOK],
        )

    def _published(self, language: str) -> Publication | None:
        if language not in self._outdated:
            self.project.check()
            last, fresh = self._last_good.get(language), None
            if self.project.loaded.named:
                fresh = publish(self.project, language, with_used=True)
            made = fresh.entries if fresh else ()
            kept: list[Entry] = []
            if last and has_errors(self.project.diagnostics()):
                addresses = {entry.address for entry in made}
                missing = (entry for entry in last.entries if entry.address not in addresses)
                kept = list(filter(self._may_still_exist, missing))
            if publication := fresh or last:
                self._last_good[language] = replace(publication, entries=(*made, *kept))
            self._outdated[language] = {entry.address for entry in kept}
        return self._last_good.get(language)

    def _may_still_exist(self, entry: Entry) -> bool:
        """False for a document that was deleted or renamed, and is not merely broken."""
        loaded, file = self.project.loaded, entry.span.file
        pack = loaded.packs.get(entry.address.pack)
        if pack is None:
            return file not in loaded.contents and kind_of(self.project.files, file) is not None
        if entry.address.id in pack.by_id:
            return True
        nameless = (one for one in pack.sources if one.id is None and one.span.file == file)
        return any(has_errors(one.diagnostics) for one in nameless)

    def _note_edits(self, changed: Collection[str]) -> list[Address]:
        """The documents whose values differ from when they could last be read."""
        sources = [one for one in self.project.selected if one.id]
        edited = [one for one in sources if self._last_written.get(one.address) != one.written]
        self._last_written |= {one.address: one.written for one in sources if one.written}
        saved = [one.address for one in sources if one.span.file in changed]
        # One save may be reported twice; but a file saved as it was is still asked to be seen.
        is_echo = not set(saved).isdisjoint(self._edited)
        return [one.address for one in edited] or ([] if is_echo else saved)

    def _shows_the_edit(self, entry: Entry, edited: list[Entry], language: str) -> bool:
        """As a mission shows its layout. A card is only seen whole on its own page."""
        if entry.address in self._edited:
            return True
        if any(isinstance(part, Card) for one in edited for part in one.parts):
            return False
        source = next((one for one in self.project.selected if one.address == entry.address), None)
        read = {other.address for other in self.project.read_by(source)} if source else set()
        if read.isdisjoint(self._edited):
            return False
        before = self._before_the_edit.get(language)
        is_broken = not self._outdated[language].isdisjoint(self._edited)
        return is_broken or before is None or entry not in before.entries


def _is_visible(entry: Entry) -> bool:
    return any(not isinstance(part, Theme) for part in entry.parts)


def _foremost(entries: list[Entry]) -> Entry | None:
    """A mission, rather than the layout or the cards beside it."""
    with_sheets = (
        entry for entry in entries if any(isinstance(part, Sheet) for part in entry.parts)
    )
    return next(with_sheets, entries[0] if entries else None)
