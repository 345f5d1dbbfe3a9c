"""`boarding/layout`: terrain on the boards."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from deckwright.boarding.board import codes
from deckwright.boarding.checks.terrain import check_layout
from deckwright.boarding.documents.layout import Layout
from deckwright.boarding.documents.terrain import TerrainSet
from deckwright.core.context import Context
from deckwright.core.edits import Edit
from deckwright.core.game import Kind
from deckwright.core.parts import Part
from deckwright.core.reports import Bill, Billing, Fit
from deckwright.core.words import Words

if TYPE_CHECKING:
    from deckwright.core.canvas import Canvas


def publish(layout: Layout, context: Context, words: Words) -> Iterable[Part]:
    from deckwright.boarding.publish.layout import publish_layout

    return publish_layout(layout, context, words)


def bill(layout: Layout, context: Context, sets: Mapping[str, int]) -> Bill:
    from deckwright.boarding.publish.bill import bill_for

    return bill_for(layout, context, sets)


def fit(layout: Layout, context: Context) -> Fit:
    from deckwright.boarding.publish.fit import fit_for

    return fit_for(layout, context)


def random(layout: Layout, context: Context, seed: int) -> Sequence[Edit]:
    from deckwright.boarding.board.random_decks.deck import random_layout

    return random_layout(layout, context, seed)


def canvas(layout: Layout, context: Context) -> "Canvas":
    from deckwright.boarding.publish.canvas import layout_canvas

    return layout_canvas(layout, context)


KIND = Kind(
    Layout,
    check=check_layout,
    publish=publish,
    is_slow_to_publish=True,
    random=random,
    canvas=canvas,
    pieces=Billing(
        bill=bill,
        fit=fit,
        sets=lambda context: context.all("boarding/terrain-set", TerrainSet),
        shortage_codes=(codes.SHORT_OF_PIECES, codes.SHORT_OF_PILLARS),
    ),
)
