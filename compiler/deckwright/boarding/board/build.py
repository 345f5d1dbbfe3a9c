"""Builds a layout into a battlefield."""

from dataclasses import replace

from deckwright.boarding.board import codes
from deckwright.boarding.board.battlefield import Battlefield
from deckwright.boarding.board.fitting.assembly import Walls, choose_pieces
from deckwright.boarding.board.fitting.solver import MOST_ITERATIONS, TooHard
from deckwright.boarding.board.pieces import Piece, TerrainKit
from deckwright.boarding.board.plans.draft import Draft, draft_of
from deckwright.boarding.board.plans.places import name_places
from deckwright.boarding.documents.layout import Layout
from deckwright.core import codes as core_codes
from deckwright.core.context import Context
from deckwright.core.diagnostics import ContentError


def build_battlefield(layout: Layout, context: Context) -> Battlefield:
    """For `Context.derive`. A shortage in the box is left to the layout's own check."""
    draft = context.derive(draft_of, layout)
    return build_from(draft.kit, layout, draft)


def build_from(kit: TerrainKit, layout: Layout, draft: Draft) -> Battlefield:
    """The layout as built from any kit."""
    named, sketch = name_places(layout, draft), draft.sketch
    pieces = tuple(sketch.pieces) or _chosen(kit, layout, draft)
    return replace(
        named,
        kit=kit,
        pieces=pieces,
        wall_ends=tuple(sorted(sketch.wall_ends, key=lambda vertex: vertex[::-1])),
        open_edges=frozenset(edge for edge, (how, _) in sketch.walls.items() if how == "open"),
        wall_spans={edge: span for edge, (_, span) in sketch.walls.items()},
        wall_end_spans=sketch.wall_ends,
    )


def _chosen(kit: TerrainKit, layout: Layout, draft: Draft) -> tuple[Piece, ...]:
    try:
        pieces = choose_pieces(walls_of(draft), kit)
    except TooHard:
        problem = core_codes.OVER_LIMIT.at(
            layout.key_at("plan"),
            what="choosing the pieces for this maze",
            limit=f"{MOST_ITERATIONS:,} steps",
            repair="draw fewer walls, or list them as `pieces`",
        )
        raise ContentError(problem) from None
    if pieces is None:
        known = ", ".join(piece_type.code for piece_type in kit.types)
        raise ContentError(codes.NO_SUCH_PIECE.at(layout.key_at("plan"), codes=known))
    return pieces


def walls_of(draft: Draft) -> Walls:
    hatchways = tuple(sorted(draft.sketch.hatchways.items()))
    symmetry = draft.symmetry and replace(draft.symmetry, swaps=())
    return Walls(hatchways, frozenset(draft.sketch.wall_ends), symmetry)
