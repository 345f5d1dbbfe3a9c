"""The checks of layouts, terrain sets and pieces."""

import math
from collections.abc import Iterator
from itertools import combinations

from deckwright.boarding.board import codes
from deckwright.boarding.board.battlefield import Battlefield
from deckwright.boarding.board.build import build_battlefield
from deckwright.boarding.board.fitting.enclosures import ways_out
from deckwright.boarding.board.grid import Zone
from deckwright.boarding.board.terrain_kit import (
    SMALL_PARTS,
    STANDARD_SET,
    code_of,
    contents_of,
    sets_of,
)
from deckwright.boarding.checks.shortage import shortages
from deckwright.boarding.documents.layout import Layout
from deckwright.boarding.documents.terrain import LONGEST_CODE, TerrainPiece, TerrainSet
from deckwright.core import codes as core_codes
from deckwright.core.context import Context
from deckwright.core.diagnostics import Diagnostic


def check_layout(layout: Layout, context: Context) -> None:
    battlefield = context.derive(build_battlefield, layout)
    context.report(*_overlapping_markers(battlefield), *_holes_in_regions(layout, battlefield))
    if battlefield.missing:
        context.report(*shortages(layout, battlefield, sets_of(layout), context))


def check_set(terrain_set: TerrainSet, context: Context) -> None:
    contents = context.derive(contents_of, terrain_set)
    is_standard = (terrain_set.replaces or "").endswith(f":{STANDARD_SET}")
    if is_standard and contents.sizes is None:
        about = f"other sets take their sizes from `{STANDARD_SET}`, so its replacement needs them"
        context.report(core_codes.MISSING_KEY.at(terrain_set.at("id"), key="sizes", about=about))


def check_piece(piece: TerrainPiece, context: Context) -> None:
    if code_of(piece) in SMALL_PARTS:
        return
    if piece.length is None:
        about = "say how many zones long the wall is"
        context.report(core_codes.MISSING_KEY.at(piece.at("id"), key="length", about=about))
    elif max(piece.hatchways, default=0) > piece.length:
        problem = f"a wall of length {piece.length} has no zone {max(piece.hatchways)}"
        repair = "count its zones from 1"
        span = piece.at("hatchways")
        context.report(core_codes.wrong_at(span, problem, repair))
    if piece.length and len(code_of(piece)) > LONGEST_CODE:
        problem = f"a wall's code on maps has {LONGEST_CODE} characters at most"
        repair = "give it a shorter one, such as `code: C1`"
        context.report(core_codes.wrong_at(piece.at("id"), problem, repair))


def _overlapping_markers(battlefield: Battlefield) -> Iterator[Diagnostic]:
    reported = set()
    for first, second in combinations(battlefield.markers, 2):
        if (
            math.dist(first.centre, second.centre) < 2 * first.radius
            and second.span not in reported
        ):
            reported.add(second.span)
            yield codes.MARKERS_OVERLAP.at(second.span, first=first.name, second=second.name)


def _holes_in_regions(layout: Layout, battlefield: Battlefield) -> Iterator[Diagnostic]:
    """Finds a digit that was typed over a zone's letter."""
    placed = {name for name, spot in layout.markers.items() if spot.at_}
    drawn = [region for region in battlefield.regions if len(region.name) == 1]
    seen = set()  # a marker's image has the same span
    for marker in battlefield.markers:
        x, y = marker.at
        if marker.name in placed or marker.span in seen or (x % 1, y % 1) != (0.5, 0.5):
            continue
        seen.add(marker.span)
        zone = math.floor(x), math.floor(y)
        if not battlefield.grid.is_zone(zone) or any(zone in region.zones for region in drawn):
            continue
        around = _open_neighbours(zone, battlefield)
        for region in drawn:
            if len(around) > 1 and around <= region.zones:
                yield codes.HOLE_IN_REGION.at(marker.span, marker=marker.name, region=region.name)
                break


def _open_neighbours(zone: Zone, battlefield: Battlefield) -> set[Zone]:
    return {
        other
        for edge, other in ways_out(zone, battlefield.grid)
        if edge not in battlefield.walls and battlefield.grid.is_zone(other)
    }
