"""One document's cards and sheets as they will print, in pictures."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from deckwright.core.diagnostics import Diagnostic
from deckwright.core.parts import Publication, Rendered
from deckwright.core.rich import Address

_CARD_DOTS = 200  # to an inch
_SHEET_DOTS = 110
_MOST_CARDS = 24


class Printed(NamedTuple):
    """The pictures are PNG."""

    cards: list[bytes]  # each front, then its back unless that has been shown
    sheets: list[bytes]  # page by page
    diagnostics: list[Diagnostic]  # why any is missing


def printed(publication: Publication, address: Address | str) -> Printed:
    """It reads nothing but the publication, so it needs no lock on the project."""
    from deckwright.output.exports.pictures import card_pictures
    from deckwright.output.pdf.cards.leaves import cards_by_pack, compose
    from deckwright.output.pdf.sheets.files import sheet_pictures
    from deckwright.output.pdf.typesetter import typesetter

    alone, problems = only(publication, {str(address)}), Rendered()
    cards: list[bytes] = []
    for listed in cards_by_pack(alone):
        with typesetter(alone, listed[0][0], problems) as setter:
            leaves = compose(listed[:_MOST_CARDS], setter)
            sizes = {face: leaf.card.size for leaf in leaves for face in (leaf.front, leaf.back)}
            for size in dict.fromkeys(sizes.values()):
                faces = [face for face in sizes if sizes[face] == size]
                cards += card_pictures(faces, size, setter, _CARD_DOTS)
    sheets = sheet_pictures(alone, _SHEET_DOTS)
    return Printed(cards, list(sheets.files.values()), problems.diagnostics + sheets.diagnostics)


def only(publication: Publication, addresses: Collection[str]) -> Publication:
    """The same publication, with just those documents to be printed."""
    entries = (replace(one, selected=str(one.address) in addresses) for one in publication.entries)
    return replace(publication, entries=tuple(entries))
