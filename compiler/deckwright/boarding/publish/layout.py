"""A layout's map and page."""

from collections.abc import Iterator

from deckwright.boarding.board.build import build_battlefield
from deckwright.boarding.documents.layout import Layout
from deckwright.boarding.drawing.legend import legend_scene, poster
from deckwright.boarding.drawing.map import MapOptions, draw_map
from deckwright.boarding.publish.set_up import bill_components, checklist, what_it_takes
from deckwright.boarding.publish.terrain import bill_table
from deckwright.core.blocks import Block, Figure, Heading, Paragraph
from deckwright.core.context import Context
from deckwright.core.model import Document
from deckwright.core.parts import Page, Part
from deckwright.core.words import Words

_OF_A_MISSION = "-layout"


def publish_layout(layout: Layout, context: Context, words: Words) -> Iterator[Part]:
    battlefield = context.derive(build_battlefield, layout)
    drawn = draw_map(battlefield, words, MapOptions())
    bill = bill_components(battlefield.bill, layout, context, words)
    mission = _mission_of(layout, context)
    title = words.title(mission if mission and not layout.name else layout)
    yield Figure(id=str(layout.id), scene=poster(drawn, bill, words, title), title=title)
    blocks: list[Block] = [Paragraph(words.text(layout.text))] if layout.text else []
    blocks.append(Figure(id="map", scene=drawn.scene))
    if mission:
        blocks.append(Paragraph(words.say("boarding.terrain.of", mission=mission)))
    else:
        blocks += (
            Figure(id="legend", scene=legend_scene(drawn, words, columns=2)),
            Heading(words.say("boarding.map.bill"), "bill"),
            Paragraph(what_it_takes(layout, battlefield, context, words)),
            bill_table(bill, words),
            Heading(words.say("boarding.setup.title"), "setting-up"),
            checklist("map", drawn, words),
        )
    yield Page(
        game="boarding",
        chapter="terrain",
        title=words.say("boarding.terrain.title", mission=title) if mission else title,
        blocks=tuple(blocks),
        group=words.say("boarding.terrain.layouts"),
        order=2,
        listed=mission is None,
    )


def _mission_of(layout: Layout, context: Context) -> Document | None:
    """The mission `X` of the layout `X-layout`: its page already shows this map."""
    if not layout.id.endswith(_OF_A_MISSION):
        return None
    found = context.find(f"{layout.address.pack}:{layout.id.removesuffix(_OF_A_MISSION)}", Document)
    return found if found and found.kind == "boarding/mission" else None
