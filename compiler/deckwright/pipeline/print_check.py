"""Lays out all that a build would print, again and again, but only what has changed."""

from collections.abc import Iterator, Sequence

from deckwright.core.diagnostics import Diagnostic
from deckwright.core.parts import Entry, Part, Publication, Sheet
from deckwright.core.rich import Address
from deckwright.output.options import PrintOptions
from deckwright.pipeline.printed import only

_AT_ONCE = 60  # documents with no sheet


class PrintCheck:
    """It remembers only what was sound, since a problem's place in its file may have moved."""

    def __init__(self) -> None:
        self._settings: dict[str, object] = {}
        self._sound: dict[str, dict[Address, tuple[Part, ...]]] = {}

    def steps(self, publication: Publication, setting: object) -> Iterator[list[Diagnostic]]:
        """The problems of a few documents at a time, so that the caller can give up between them.

        `setting` stands for all that the layout depends on, but for each document's own parts.
        """
        language = publication.language
        if self._settings.get(language) != setting:
            self._settings[language], self._sound[language] = setting, {}
        sound = self._sound[language]
        wanted = (entry for entry in publication.entries if entry.selected and entry.parts)
        for batch in _batches([one for one in wanted if sound.get(one.address) != one.parts]):
            found = _misfits(only(publication, {str(entry.address) for entry in batch}))
            if not found:
                sound.update((entry.address, entry.parts) for entry in batch)
            yield found


def _batches(entries: Sequence[Entry]) -> Iterator[Sequence[Entry]]:
    """Cards first: they are quick, and most often too long."""
    slow = [one for one in entries if any(isinstance(part, Sheet) for part in one.parts)]
    addresses = {entry.address for entry in slow}
    quick = [entry for entry in entries if entry.address not in addresses]
    yield from (quick[start : start + _AT_ONCE] for start in range(0, len(quick), _AT_ONCE))
    yield from ([entry] for entry in slow)


def _misfits(publication: Publication) -> list[Diagnostic]:
    from deckwright.output.maps import render_maps
    from deckwright.output.pdf import render_cards, render_sheets

    options = PrintOptions(check_only=True)
    return [
        *render_maps(publication).diagnostics,
        *render_cards(publication, options).diagnostics,
        *render_sheets(publication, options).diagnostics,
    ]
