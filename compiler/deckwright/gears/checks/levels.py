"""Checks that a mission's levels can be laid on a table."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from deckwright.core import codes as core_codes
from deckwright.core.context import Context
from deckwright.core.diagnostics import Diagnostic, has_errors
from deckwright.gears.checks import codes
from deckwright.gears.checks.branches import are_alternatives, chains
from deckwright.gears.checks.outline import Outline, Site
from deckwright.gears.checks.overlap import overlapping_order
from deckwright.gears.documents.location import Location
from deckwright.gears.documents.mission import Mission
from deckwright.gears.documents.tile import Tile

_MOST_CHAINS = 8  # looked at for overlaps


def check_levels(mission: Mission, outline: Outline, context: Context) -> None:
    context.report(*_misfixed(mission, outline, context))
    repeats = [*_repeats(mission, outline)]
    context.report(*repeats)
    if mission.levels[0].locked:
        problem, repair = "the first level has no door to lock", "remove `locked`"
        span = mission.levels[0].at("locked")
        context.report(core_codes.wrong_at(span, problem, repair))
    runs = ([outline.levels[number - 1] for number in chain] for chain in chains(mission))
    orders = filter(None, map(overlapping_order, islice(runs, _MOST_CHAINS)))
    if not has_errors(repeats) and (order := next(orders, None)):
        first, last = order[0], order[-1]
        names = ", ".join(site.ref for site in order)
        overlap = codes.TILES_OVERLAP.at(last.ref.span, first=first.ref, last=last.ref, order=names)
        context.report(overlap.see_also(first.ref.span, "the tile underneath"))


def _misfixed(mission: Mission, outline: Outline, context: Context) -> Iterator[Diagnostic]:
    for level, sites in zip(mission.levels, outline.levels, strict=True):
        for place, ref in level.fixed.items():
            if place > len(sites):
                problem = f"this level has no place {place}"
                repair = f"places count from 1, and it has {len(sites)}"
            elif sites[place - 1].place:
                continue
            elif any(site.location is context.get(ref, Location) for site in sites):
                problem, repair = f"`{ref}` has a fixed place already", "keep one of the two"
            else:
                problem, repair = f"`{ref}` is not in this level", "add it to `locations`"
            yield core_codes.wrong_at(ref.span, problem, repair)


def _repeats(mission: Mission, outline: Outline) -> Iterator[Diagnostic]:
    """Earlier levels stay on the table, so a mission can use each piece of card once."""
    decks = [sorted(site.location.address for site in level) for level in outline.levels]
    laid: dict[object, list[tuple[int, Site]]] = defaultdict(list)
    for index, level in enumerate(outline.levels):
        earlier = decks.index(decks[index])
        if earlier < index and not are_alternatives(mission, earlier + 1, index + 1):
            span = mission.at("levels", index)
            repeated = codes.REPEATED_LEVEL.at(span, level=index + 1, earlier=earlier + 1)
            yield repeated.see_also(mission.at("levels", earlier), f"level {earlier + 1}")
            continue
        for site in sorted(level, key=lambda site: site.ref.span[:3]):
            alike = laid[_piece(site.tile)]
            rivals = [
                one for other, one in alike if not are_alternatives(mission, other, index + 1)
            ]
            if rivals:
                yield _clash(site, rivals[0])
            alike.append((index + 1, site))
    for site in outline.placed:
        if _piece(site.tile) in laid:
            yield _clash(site, laid[_piece(site.tile)][0][1])


def _piece(tile: Tile) -> object:
    """The piece of card that a tile is printed on. Each pack numbers its own."""
    if not tile.side:
        return tile.address
    replaced, colon, _ = (tile.replaces or "").partition(":")
    return replaced if colon else tile.address.pack, tile.number


def _clash(site: Site, first: Site) -> Diagnostic:
    if site.tile.side == first.tile.side:
        clash = codes.REPEATED_TILE.at(site.ref.span, tile=site.tile.id)
    else:
        clash = codes.BOTH_SIDES.at(site.ref.span, one=first.tile.label, other=site.tile.label)
    return clash.see_also(first.ref.span, "first used here")
