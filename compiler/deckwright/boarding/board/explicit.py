"""A built layout written out in full, as the fields of a layout that has no plan."""

from collections.abc import Mapping
from typing import Any

from deckwright.boarding.board.battlefield import Battlefield, Named
from deckwright.boarding.board.grid import Point
from deckwright.boarding.documents.layout import Layout
from deckwright.core.text import Text, Version


class Line(dict[str, Any]):
    """A mapping that reads best on one line. So does every tuple."""


def placed_pieces(battlefield: Battlefield, *, by_id: bool = False) -> list[Line]:
    """A document names a piece by its id, which for most pieces is their code."""
    lines = []
    for piece in battlefield.pieces:
        name = piece.type.id if by_id and piece.type.id != piece.code.lower() else piece.code
        line = Line({"code": name, "from": piece.start, "to": piece.end})
        if not battlefield.open_edges.isdisjoint(piece.edges):
            line["open"] = True
        lines.append(line)
    return lines


def explicit_form(layout: Layout, field: Battlefield, sets: Mapping[str, int]) -> dict[str, Any]:
    """Read again, it gives the same battlefield, whatever is in the box."""
    grid, symmetry = field.grid, field.symmetry
    boards = Line(across=grid.across, down=grid.down, **({"apart": True} if grid.apart else {}))
    swaps = Line(pair for pair in (symmetry.swaps if symmetry else ()) if pair[0] <= pair[1])
    fields = {
        "kind": "boarding/layout",
        "id": str(layout.id),
        "name": _text(layout.name),
        "text": _text(layout.text),
        "replaces": layout.replaces and str(layout.replaces),
        "silence": {str(code): str(reason) for code, reason in layout.silence.items()},
        "terrain": Line((str(name), count) for name, count in sets.items()),
        "boards": boards,
        "symmetry": symmetry and ({"by": symmetry.by, "swap": swaps} if swaps else symmetry.by),
        "pieces": placed_pieces(field, by_id=True),
        "wall_ends": field.wall_ends,
        "markers": {one.name: _named(one, "at", _point(one.at)) for one in field.markers},
        "regions": {
            one.name: _named(one, "zones", tuple(sorted(one.zones, key=lambda zone: zone[::-1])))
            for one in field.regions
        },
        "hatchways": {
            one.name: _named(one, "at", one.edge.middle) for one in field.named_hatchways
        },
        "walls": {one.name: _named(one, "at", one.edge.middle) for one in field.named_walls},
    }
    return {key: value for key, value in fields.items() if value or key == "pieces"}


def _point(point: Point) -> tuple[float, ...]:
    return tuple(int(value) if value == int(value) else value for value in point)


def _named(thing: Named, key: str, place: object) -> object:
    return {key: place, "name": _text(thing.title)} if thing.title else place


def _text(text: Text | None) -> dict[str, object] | None:
    return {one.language: _version(one) for one in text.versions} if text else None


def _version(version: Version) -> object:
    plural = version.plural and str(version.plural)
    grammar = {"gender": version.gender, "plural": plural, "elision": version.elision}
    given = {key: value for key, value in grammar.items() if value is not None}
    return {"text": str(version.source), **given} if given else str(version.source)
