"""The state of a live preview: each document's last good result, and today's problems."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import quote

from deckwright.core.diagnostics import Diagnostic, has_errors
from deckwright.core.parts import Entry, Publication, Sheet
from deckwright.core.theme import Theme
from deckwright.output.options import PrintOptions
from deckwright.output.site.preview import preview
from deckwright.pipeline.project import Project
from deckwright.pipeline.publishing import publish
from deckwright.source.files import DISK, Files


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
        self._outdated: dict[str, set[str]] = {}  # by language, once published since the reload
        self._edited: list[str] = []

    def reload(self, changed: Collection[str] = (), files: Files | None = None) -> None:
        self.project = self.project.reloaded(files)
        self._outdated.clear()
        self._edited = [
            str(one.address) for one in self.project.selected if one.span.file in changed
        ]

    def show(self, address: str, language: str, *, follow: bool = False) -> Shown:
        """With `follow`, it turns to a document that was just saved, unless this is one."""
        languages = self.project.languages or list(self._last_good) or ["en"]
        language = language if language in languages else languages[0]
        publication = self._published(language)
        diagnostics = self.project.diagnostics()
        if publication is None:
            return Shown(language, diagnostics=diagnostics)
        entries = {str(entry.address): entry for entry in publication.entries if _is_visible(entry)}
        listed = [entry for entry in entries.values() if entry.selected]
        edited = [entries[name] for name in self._edited if name in entries]
        entry = entries.get(address)
        if follow and edited and entry not in edited and not self._leans_on_edit(entry):
            entry = _foremost(edited)
        entry = entry or _foremost(listed)
        if entry is None:
            return Shown(language, diagnostics=diagnostics)
        page = preview(publication, entry, href=lambda other: f"#/{quote(str(other), safe=':')}")
        self.pictures |= page.pictures
        is_outdated = str(entry.address) in self._outdated[language]
        return Shown(language, listed, entry, page.html, is_outdated, diagnostics)

    def misfits(self, address: str, language: str) -> list[Diagnostic]:
        """What of one document will not fit on paper. It is slow, so it is asked for last."""
        from deckwright.output.pdf import render_cards, render_sheets

        publication = self._last_good.get(language)
        if publication is None or address in self._outdated.get(language, (address,)):
            return []
        entries = (
            replace(one, selected=str(one.address) == address) for one in publication.entries
        )
        alone = replace(publication, entries=tuple(entries))
        options = PrintOptions(check_only=True)
        found = [
            *render_cards(alone, options).diagnostics,
            *render_sheets(alone, options).diagnostics,
        ]
        return [one for one in self.project.diagnostics(*found) if one in found]

    def _published(self, language: str) -> Publication | None:
        if language not in self._outdated:
            self.project.check()
            last = self._last_good.get(language)
            fresh = (
                publish(self.project, language, with_used=True)
                if self.project.loaded.named
                else None
            )
            made = {entry.address for entry in fresh.entries} if fresh else set()
            kept: tuple[Entry, ...] = ()
            if last and has_errors(self.project.diagnostics()):
                kept = tuple(entry for entry in last.entries if entry.address not in made)
            if fresh:
                self._last_good[language] = replace(fresh, entries=(*fresh.entries, *kept))
            self._outdated[language] = {str(entry.address) for entry in kept}
        return self._last_good.get(language)

    def _leans_on_edit(self, entry: Entry | None) -> bool:
        sources = (one for one in self.project.selected if entry and one.address == entry.address)
        read = (str(other.address) for one in sources for other in self.project.read_by(one))
        return any(name in self._edited for name in read)


def _is_visible(entry: Entry) -> bool:
    return any(not isinstance(part, Theme) for part in entry.parts)


def _foremost(entries: list[Entry]) -> Entry | None:
    """A mission, rather than the layout or the cards beside it."""
    with_sheets = (
        entry for entry in entries if any(isinstance(part, Sheet) for part in entry.parts)
    )
    return next(with_sheets, entries[0] if entries else None)
