"""Documents as they will print. Only the wording holds the desk: laying out is slow."""

import threading
from base64 import b64encode
from dataclasses import replace
from typing import Any

from deckwright.core.cards import Card
from deckwright.core.diagnostics import Diagnostic
from deckwright.core.parts import Entry, Page, Publication, Sheet
from deckwright.core.rich import plain
from deckwright.core.theme import Theme
from deckwright.editor.desk import Desk, Edition
from deckwright.pipeline.print_check import PrintCheck
from deckwright.pipeline.printed import printed
from deckwright.pipeline.publishing import publish
from deckwright.source.documents import Source

_CARDS_AT_ONCE = 30
_PROOFS_KEPT = 12


class Proofs:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._check = PrintCheck()
        self._checking = threading.Lock()
        self._last: dict[tuple[str, str], tuple[object, list[dict[str, Any]]]] = {}

    def of(self, key: str, language: str) -> dict[str, Any]:
        """While it has errors, its last pictures stand in."""
        with self._desk.changed:
            edition = self._desk.edition
            source = edition.subject(key).source
            languages = edition.view.pack.info.languages
            made = {one: _published(edition, source, one) for one in languages} if source else {}
        publication, entry = made.get(language) or (None, None)
        shown, pages = self._last.get((key, language), (None, []))
        if publication is None or entry is None:
            return {"pages": pages, "is_outdated": bool(pages), "refusal": "broken"}
        if shown != (content := (entry.parts, _setting_of(edition, publication))):
            pictures = printed(_with_a_sheet(publication, entry), entry.address)
            pages = [
                {"png": b64encode(png).decode(), "is_card": is_card}
                for is_card, some in ((False, pictures.sheets), (True, pictures.cards))
                for png in some
            ]
            others = [*self._last.items()][-_PROOFS_KEPT:]
            self._last = dict(others) | {(key, language): (content, pages)}
        wording = {one: _sentences(entry) for one, (_, entry) in made.items() if entry}
        return {"pages": pages, "wording": {one: lines for one, lines in wording.items() if lines}}

    def misfits(self) -> list[Diagnostic]:
        """What a build would report and `check` does not. It gives up when the pack changes."""
        with self._checking:
            with self._desk.changed:
                edition = self._desk.edition
                known, pack = edition.diagnostics, edition.view.pack
                sources = [one.source for one in edition.subjects.values() if one.source]
            found: list[Diagnostic] = []
            for language in pack.info.languages:
                for batch in _batches(sources):
                    with self._desk.changed:
                        if self._desk.edition is not edition:
                            return []
                        publication = publish(edition.project, language, select=batch)
                    for some in self._check.steps(publication, _setting_of(edition, publication)):
                        found += some
            with self._desk.changed:
                return [one for one in edition.project.diagnostics(*found) if one not in known]


def _published(edition: Edition, source: Source, language: str) -> tuple[Publication, Entry | None]:
    if source in edition.project.selected:
        publication = publish(edition.project, language, select=[str(source.address)])
    else:
        publication = publish(edition.project, language, with_used=True)
    entries = (entry for entry in publication.entries if entry.address == source.address)
    return publication, next(entries, None)


def _with_a_sheet(publication: Publication, entry: Entry) -> Publication:
    """What is printed only in its pack's booklet, such as a datasheet, is shown on a sheet."""
    pages = [part for part in entry.parts if isinstance(part, Page)]
    if not pages or any(isinstance(part, Card | Sheet) for part in entry.parts):
        return publication
    page = pages[0]
    sheet = Sheet(id=entry.address.id, design=page.game, title=page.title, blocks=page.blocks)
    with_sheet = replace(entry, parts=(*entry.parts, sheet))
    entries = (with_sheet if one is entry else one for one in publication.entries)
    return replace(publication, entries=tuple(entries))


def _setting_of(edition: Edition, publication: Publication) -> object:
    """What a layout on paper depends on, besides a document's own parts."""
    themes = [theme for _, theme in publication.parts(Theme, everywhere=True)]
    return publication.packs, themes, edition.view.phrasebook_sources(publication.language)


def _batches(sources: list[Source]) -> list[list[str]]:
    """Small enough that a stroke never waits long for the desk."""
    names = [str(one.address) for one in sources]
    size = max(1, min(_CARDS_AT_ONCE, len(names) // _CARDS_AT_ONCE))
    return [names[start : start + size] for start in range(0, len(names), size)]


def _sentences(entry: Entry) -> list[list[str]]:
    """Each as its label and its words."""
    cards = (part for part in entry.parts if isinstance(part, Card))
    faces = (face for card in cards for face in (card, card.back) if face)
    return [[plain(one.label), plain(one.text)] for face in faces for one in face.sections]
