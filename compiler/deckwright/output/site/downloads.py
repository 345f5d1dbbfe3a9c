"""Which PDF goes with which page."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from deckwright.core.parts import Publication
from deckwright.core.rich import Address, Rich, rich
from deckwright.output.pdf.names import printed

Pdfs = Mapping[str, Callable[[], bytes]]  # each by its path; to read one may wait for the press

_LATER_VOLUME = re.compile(r"(cards/.+)-(\d+)\.pdf")


@dataclass(frozen=True, eq=False)
class Download:
    source: str  # its path in the output folder
    form: str  # cards, sheet or booklet
    title: Rich
    read: Callable[[], bytes]

    @property
    def kilobytes(self) -> int:
        return max(1, round(len(self.read()) / 1000))

    @property
    def path(self) -> str:
        """From the site's folder."""
        return f"downloads/{self.source}"


class Downloads:
    """The PDFs of one language that this build made."""

    def __init__(self, publication: Publication, pdfs: Pdfs) -> None:
        self.all: list[Download] = []
        self._by_document: dict[Address, list[Download]] = {}
        later: dict[str, list[tuple[int, str]]] = {}
        for path in pdfs:
            if volume := _LATER_VOLUME.fullmatch(path):
                later.setdefault(f"{volume[1]}.pdf", []).append((int(volume[2]), path))
        for first, (form, title, documents) in (printed(publication) if pdfs else {}).items():
            if first not in pdfs:
                continue
            volumes = {first: title}
            for number, path in sorted(later.get(first, ())):
                volumes[path] = title + rich(f" ({number})")
            files = [Download(path, form, name, pdfs[path]) for path, name in volumes.items()]
            self.all += files
            for address in documents:
                self._by_document.setdefault(address, []).extend(files)

    def holding(self, addresses: Iterable[Address], *forms: str) -> list[Download]:
        found = (file for address in addresses for file in self._by_document.get(address, ()))
        return [file for file in dict.fromkeys(found) if file.form in forms]
