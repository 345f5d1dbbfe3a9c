"""`boarding/terrain-set`: a box of terrain."""

from collections.abc import Iterable

from deckwright.boarding.checks.terrain import check_set
from deckwright.boarding.documents.terrain import TerrainSet
from deckwright.core.context import Context
from deckwright.core.game import Kind
from deckwright.core.parts import Part
from deckwright.core.words import Words


def publish(terrain_set: TerrainSet, context: Context, words: Words) -> Iterable[Part]:
    from deckwright.boarding.publish.terrain import publish_set

    return publish_set(terrain_set, context, words)


KIND = Kind(TerrainSet, check=check_set, publish=publish)
