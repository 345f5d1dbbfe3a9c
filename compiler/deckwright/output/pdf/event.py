"""An event's one PDF: the organiser's pages, then a copy of each sheet for each table."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from deckwright.core.parts import Entry, Publication, Rendered, Sheet
from deckwright.core.rich import joined, plain
from deckwright.output.options import PrintOptions
from deckwright.output.pdf.sheets.files import Loose, loose_sheet
from deckwright.output.pdf.typesetter import Data, Typesetter, typesetter


class Copy(NamedTuple):
    entry: Entry
    sheet: Sheet
    table: int | None = None
    round: int | None = None


def event_file(
    publication: Publication, path: str, copies: Sequence[Copy], options: PrintOptions
) -> Rendered:
    """Each sheet is set and stored once, however many tables get it."""
    rendered, first = Rendered(), copies[0]
    sheets = {id(copy.sheet): copy for copy in copies}  # by identity: a map is slow to hash
    loose = {
        key: made
        for key, (entry, sheet, *_) in sheets.items()
        if (made := loose_sheet(publication, entry, sheet, options, rendered))
    }
    if len(loose) < len(sheets):
        return rendered
    with typesetter(publication, first.entry, rendered) as setter:
        stored = {
            key: {
                "file": setter.stored(f"{sha256(made.pdf).hexdigest()}.pdf", made.pdf),
                "sides": _sides(made),
                "blanks": made.blanks,
            }
            for key, made in loose.items()
        }
        bound = [stored[id(copy.sheet)] | _marks(copy, setter) for copy in copies]
        data = {"title": plain(first.sheet.title), "fonts": setter.families(), "copies": bound}
        rendered.files[path] = setter.pdf("event", data)
    return rendered


def _sides(sheet: Loose) -> list[tuple[int, bool]]:
    """Each side of its leaves: a page, and whether it is printed or only lends its size to a blank.
    Nothing shares a leaf with another sheet, or with what is to be cut out."""
    sides: list[tuple[int, bool]] = []

    def end_leaf() -> None:
        if len(sides) % 2:
            sides.append((sides[-1][0], False))

    for page in range(1, sheet.pages + 1):
        if page in sheet.to_cut or page - 1 in sheet.to_cut:
            end_leaf()
        sides.append((page, True))
    end_leaf()
    return sides


def _marks(copy: Copy, setter: Typesetter) -> Data:
    """What tells this copy from the others."""
    numbers = {"round": copy.round, "table": copy.table}
    given = {key: number for key, number in numbers.items() if number}
    said = (setter.words.say(f"print.event.{key}", **given) for key in given)
    stamp = joined(said, " · ")
    is_main = copy.sheet.id == copy.entry.address.id or not given
    name = (copy.sheet.title, () if is_main else copy.sheet.subtitle)
    return {
        "numbers": given,
        "stamp": setter.runs(stamp),
        "bookmark": plain(joined((stamp, *name), " · ")),
    }
