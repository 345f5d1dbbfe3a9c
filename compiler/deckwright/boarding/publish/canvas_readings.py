"""What the editor shows beside a map: the box, when each side arrives, and the ruler."""

from collections.abc import Sequence
from typing import Any

from deckwright.boarding.board.battlefield import Battlefield
from deckwright.boarding.board.geometry.shapes import Disc
from deckwright.boarding.board.geometry.space import space_of
from deckwright.boarding.board.grid import Point
from deckwright.boarding.checks.balance.access import ground_of
from deckwright.boarding.checks.balance.report import graph_of
from deckwright.boarding.checks.mission.rules import check_rules
from deckwright.boarding.documents.mission import SIDES, Mission
from deckwright.boarding.documents.terrain import TerrainPiece
from deckwright.core.context import Context
from deckwright.core.diagnostics import ContentError
from deckwright.core.rich import plain
from deckwright.core.words import Words


def box_of(field: Battlefield, context: Context, words: Words) -> list[dict[str, Any]]:
    types = {piece.code: piece for piece in field.kit.types}
    parts = []
    for code in dict(field.kit.stock) | field.bill:
        stock, piece = field.kit.count(code), types.get(code)
        document = context.find(piece.id if piece else code, TerrainPiece)
        parts.append(
            {
                "code": code,
                "title": plain(words.title(document)) if document else code,
                "stock": stock,
                "left": stock - field.bill.get(code, 0),
                "hatchways": piece and piece.hatchways,
                "pillared": piece and piece.pillared,
            }
        )
    return parts


def arrivals(mission: Mission, context: Context, move: float) -> dict[str, Any]:
    if not context.derive(check_rules, mission):
        raise ContentError
    ground = context.derive(ground_of, mission)
    routes = {side: graph_of(ground, side).quickest(move) for side in SIDES}
    return {
        "markers": [
            {"name": marker.name}
            | {
                side: {"round": route.round, "inches": route.inches}
                for side in SIDES
                if (route := routes[side].get(marker.name))
            }
            for marker in ground.battlefield.markers
        ]
    }


def ruler(field: Battlefield, ends: Sequence[Point], bases: Sequence[float]) -> dict[str, Any]:
    """Between two bases, with the hatchways as they start."""
    space = space_of(field)
    first, second = (
        Disc(field.grid.to_mm(at), max(across, 1) / 2)
        for at, across in zip(ends, bases, strict=True)
    )
    if space.obstruction(first) or space.obstruction(second):
        return {"obstructed": True}
    path, straight = space.path(first, second), space.straight_distance(first, second)
    return {
        "inches": path and path.inches,
        "path": path and path.points,
        "straight": None if straight == float("inf") else straight,
        "sight": space.sight(first, second),
        "engaged": space.engaged(first, second),
    }
