"""Which PDF goes with which page."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from deckwright.core.cards import Card
from deckwright.core.parts import Publication, Sheet
from deckwright.core.rich import Address, Rich, rich


@dataclass(frozen=True, eq=False)
class Download:
    source: str  # its path in the output folder
    kind: Literal["sheets", "cards"]
    title: Rich
    kilobytes: int
    documents: frozenset[Address]  # those that it prints

    @property
    def path(self) -> str:
        """From the site's folder."""
        return f"downloads/{self.source}"


def downloads(publication: Publication, pdfs: Mapping[str, bytes]) -> list[Download]:
    language = publication.language
    known: dict[str, tuple[Rich, set[Address]]] = {}
    for entry, sheet in publication.parts(Sheet):
        known[f"sheets/{language}/{entry.prefix}{sheet.id}.pdf"] = (sheet.title, {entry.address})
    names = {pack.id: publication.words.text(pack.name) for pack in publication.packs}
    for entry, card in publication.parts(Card):
        pack = entry.address.pack
        for name, title in ((pack, names[pack]), (card.deck, card.deck_name)):
            known.setdefault(f"cards/{language}/{name}.pdf", (title, set()))[1].add(entry.address)

    found = []
    for path in dict.fromkeys([*known, *sorted(pdfs)]):
        folder, _, file = path.partition(f"/{language}/")
        if path not in pdfs or folder not in ("sheets", "cards"):
            continue
        name = file.removesuffix(".pdf")
        title, documents = known.get(path) or (names.get(name) or rich(name), set())
        kind: Literal["sheets", "cards"] = "cards" if folder == "cards" else "sheets"
        size = max(1, round(len(pdfs[path]) / 1000))
        found.append(Download(path, kind, title, size, frozenset(documents)))
    return found
