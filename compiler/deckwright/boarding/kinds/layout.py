"""`boarding/layout`: terrain on the boards."""

from collections.abc import Iterable

from deckwright.boarding.checks.terrain import check_layout
from deckwright.boarding.documents.layout import Layout
from deckwright.core.context import Context
from deckwright.core.game import Kind
from deckwright.core.parts import Part
from deckwright.core.words import Words


def publish(layout: Layout, context: Context, words: Words) -> Iterable[Part]:
    from deckwright.boarding.publish.layout import publish_layout

    return publish_layout(layout, context, words)


KIND = Kind(Layout, check=check_layout, publish=publish)
