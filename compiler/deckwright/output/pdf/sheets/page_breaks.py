"""Keeps on one page what is read as one thing: a datasheet, or a diagram and its key."""

from collections.abc import Collection, Sequence

from deckwright.output.pdf.sheets.figures import Room
from deckwright.output.pdf.sheets.heights import is_taller
from deckwright.output.pdf.typesetter import Data

_SECTION_SHARE = 0.45  # of a page; to move a taller section would leave too large a gap
_NEED_PAGES = ("break", "tiles", "page-figure", "text-columns")


def sections_kept(items: Sequence[Data], room: Room, around: Collection[str]) -> list[Data]:
    """Each heading with all that is below it, where that has a block of a type in `around`."""
    sections: list[list[Data]] = [[]]
    for item in items:
        if item["type"] == "heading":
            sections.append([])
        sections[-1].append(item)
    kept = sections[0]
    for section in sections[1:]:
        is_one_thing = any(item["type"] in around for item in section)
        figures = [index for index, item in enumerate(section) if item["type"] == "figure"]
        if is_one_thing and len(figures) > 1:  # if it breaks, the key stays with the last figure
            section[figures[-1] :] = kept_whole(section[figures[-1] :], room, _SECTION_SHARE)
        kept += kept_whole(section, room, _SECTION_SHARE) if is_one_thing else section
    return kept


def kept_whole(items: list[Data], room: Room, share: float) -> list[Data]:
    """They may still break if they fill more than `share` of the page's height."""
    if any(item["type"] in _NEED_PAGES for item in items):
        return items
    tallest = share * room.height
    whole = {"type": "whole", "blocks": items, "width": room.width, "tallest": tallest}
    return [whole | {"is_tall": is_taller(items, tallest)}]
