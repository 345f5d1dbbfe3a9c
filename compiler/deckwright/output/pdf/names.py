"""What each PDF is called and what it holds, for those who link to one without making it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from deckwright.core.cards import Card
from deckwright.core.context import PackInfo
from deckwright.core.file_names import file_stem
from deckwright.core.parts import Entry, Publication, Sheet
from deckwright.core.rich import Address, Rich, joined
from deckwright.core.words import Words


class Printed(NamedTuple):
    form: Literal["cards", "sheet", "booklet"]
    title: Rich
    documents: tuple[Address, ...]


def entries_by_pack(publication: Publication) -> dict[str, list[Entry]]:
    """The entries to print."""
    packs: dict[str, list[Entry]] = {}
    for entry in publication.entries:
        if entry.is_printed:
            packs.setdefault(entry.address.pack, []).append(entry)
    return packs


def cards_path(language: str, pack: str, size: tuple[float, float], volume: int = 1) -> str:
    return f"cards/{language}/{pack}-{size[0]:g}x{size[1]:g}{f'-{volume}' * (volume > 1)}.pdf"


def calibration_path(language: str, page: tuple[float, float]) -> str:
    return f"cards/{language}/calibration{'-landscape' * (page[0] > page[1])}.pdf"


def cards_title(words: Words, pack: PackInfo, size: tuple[float, float]) -> Rich:
    return words.say("print.cards", pack=pack.name, width=size[0], height=size[1])


def sheet_path(language: str, entry: Entry, sheet: Sheet) -> str:
    return f"sheets/{language}/{file_stem(entry.prefix + sheet.id)}.pdf"


def booklet_path(language: str, pack: str, entries: Sequence[Entry]) -> str:
    name = f"{pack}-booklet"
    is_taken = any(entry.address.id == name for entry in entries)
    return f"sheets/{language}/{file_stem(f'{pack}.booklet') if is_taken else name}.pdf"


def _sheet_title(sheet: Sheet, entry: Entry) -> Rich:
    """A document's main sheet goes by its title; any other needs its subtitle too."""
    return (
        sheet.title
        if sheet.id == entry.address.id
        else joined((sheet.title, sheet.subtitle), " · ")
    )


def printed(publication: Publication) -> dict[str, Printed]:
    """The PDFs that a build may write, by path. A deck's later volumes are left out."""
    language, words, files = publication.language, publication.words, {}
    packs = {pack.id: pack for pack in publication.packs}
    for pack, entries in entries_by_pack(publication).items():
        title = words.say("print.booklet.title", pack=packs[pack].name)
        addresses = tuple(entry.address for entry in entries)
        files[booklet_path(language, pack, entries)] = Printed("booklet", title, addresses)
        sizes: dict[tuple[float, float], dict[Address, None]] = {}
        for entry in entries:
            for part in entry.parts:
                if isinstance(part, Sheet):
                    sheet = Printed("sheet", _sheet_title(part, entry), (entry.address,))
                    files[sheet_path(language, entry, part)] = sheet
                elif isinstance(part, Card) and part.copies:
                    sizes.setdefault(part.size, {})[entry.address] = None
        for size, holders in sizes.items():
            title = cards_title(words, packs[pack], size)
            files[cards_path(language, pack, size)] = Printed("cards", title, tuple(holders))
    return files
