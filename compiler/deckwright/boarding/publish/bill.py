"""The pieces that build a layout, as `deckwright pieces` reports them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial

from deckwright.boarding.board.battlefield import Battlefield
from deckwright.boarding.board.build import build_battlefield, build_from
from deckwright.boarding.board.explicit import placed_pieces
from deckwright.boarding.board.grid import Vertex, written
from deckwright.boarding.board.pieces import PILLAR_HALF, WALL_END
from deckwright.boarding.board.plans.draft import draft_of
from deckwright.boarding.board.terrain_kit import sets_of, terrain_kit_of
from deckwright.boarding.checks.shortage import shortages
from deckwright.boarding.documents.layout import Layout
from deckwright.boarding.publish.frozen_layout import frozen_layout
from deckwright.core.context import Context
from deckwright.core.english import counted
from deckwright.core.reports import Bill, TextLine, Toned

_PLACES_IN_A_LINE = 4


def bill_for(layout: Layout, context: Context, other_sets: Mapping[str, int]) -> Bill:
    """Built from `other_sets` if there are any, and else from the layout's own."""
    sets = other_sets or sets_of(layout)
    if other_sets:
        field = build_from(terrain_kit_of(sets, context), layout, context.derive(draft_of, layout))
    else:
        field = context.derive(build_battlefield, layout)
    boxes = ", ".join(f"{count} × {name}" for name, count in sets.items())
    held, used = Counter(dict(field.kit.stock)), Counter(field.bill)
    return Bill(
        record={
            "pieces": placed_pieces(field),
            "wall_ends": field.wall_ends,
            "bill": field.bill,
            "missing": field.missing,
            "left": {code: held[code] - used[code] for code in held | used},
            "bare": field.bare_vertices,
        },
        summary=f"{counted(len(field.grid.boards), 'board')}, from {boxes}",
        lines=list(_table(field)),
        frozen=partial(frozen_layout, layout, field, sets),
        shortages=list(shortages(layout, field, sets, context)) if other_sets else (),
    )


def _table(field: Battlefield) -> Iterator[TextLine]:
    if field.bill:
        yield [Toned(f"  {'piece':<12} {'used':>4} {'box':>4} {'short':>5}  where", "faint")]
    for code, count in field.bill.items():
        counts = f"  {code:<12} {count:>4} {field.kit.count(code):>4} "
        places = _places(code, field)
        starts = range(0, len(places), _PLACES_IN_A_LINE)
        first, *rest = ["  ".join(places[at : at + _PLACES_IN_A_LINE]) for at in starts] or [""]
        if code in field.missing:
            yield [counts, Toned(f"{field.missing[code]:>5}", "alarm"), f"  {first}".rstrip()]
        else:
            yield f"{counts}{'':5}  {first}".rstrip()
        yield from (f"{'':32}{row}" for row in rest)


def _places(code: str, field: Battlefield) -> list[str]:
    if code in (PILLAR_HALF, WALL_END):
        return list(map(_tight, field.wall_ends if code == WALL_END else ()))
    return [f"{_tight(one.start)}-{_tight(one.end)}" for one in field.pieces if one.code == code]


def _tight(vertex: Vertex) -> str:
    return written(vertex).replace(" ", "")
