"""`boarding/piece`: a part of the terrain kit."""

from collections.abc import Iterable

from deckwright.boarding.checks.terrain import check_piece
from deckwright.boarding.documents.terrain import TerrainPiece
from deckwright.core.context import Context
from deckwright.core.game import Kind
from deckwright.core.parts import Part
from deckwright.core.words import Words


def publish(piece: TerrainPiece, context: Context, words: Words) -> Iterable[Part]:
    from deckwright.boarding.publish.terrain import publish_piece

    return publish_piece(piece, context, words)


KIND = Kind(TerrainPiece, check=check_piece, publish=publish)
