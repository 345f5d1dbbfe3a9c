"""`boarding/layout`: terrain on the boards."""

from collections.abc import Iterable, Mapping

from deckwright.boarding.board import codes
from deckwright.boarding.checks.terrain import check_layout
from deckwright.boarding.documents.layout import Layout
from deckwright.boarding.documents.terrain import TerrainSet
from deckwright.core.context import Context
from deckwright.core.game import Kind
from deckwright.core.parts import Part
from deckwright.core.reports import Bill, Billing
from deckwright.core.words import Words


def publish(layout: Layout, context: Context, words: Words) -> Iterable[Part]:
    from deckwright.boarding.publish.layout import publish_layout

    return publish_layout(layout, context, words)


def bill(layout: Layout, context: Context, sets: Mapping[str, int]) -> Bill:
    from deckwright.boarding.publish.bill import bill_for

    return bill_for(layout, context, sets)


KIND = Kind(
    Layout,
    check=check_layout,
    publish=publish,
    pieces=Billing(
        bill=bill,
        sets=lambda context: context.all("boarding/terrain-set", TerrainSet),
        shortage_codes=(codes.SHORT_OF_PIECES, codes.SHORT_OF_PILLARS),
    ),
)
