"""What a table needs for a mission, for the organiser of an event."""

from deckwright.boarding.board.pieces import PieceType
from deckwright.boarding.board.terrain_kit import sets_of
from deckwright.boarding.documents.layout import Layout
from deckwright.boarding.documents.mission import SIDES, Mission
from deckwright.boarding.documents.terrain import TerrainSet
from deckwright.boarding.drawing.components import Component
from deckwright.boarding.publish.mission_map import battlefield_of
from deckwright.boarding.publish.set_up import bill_components
from deckwright.core.blocks import Table
from deckwright.core.context import Context
from deckwright.core.reports import Need, Needs
from deckwright.core.rich import joined, rich
from deckwright.core.words import Words


def needs_of(mission: Mission, context: Context, words: Words) -> Needs:
    layout, field = context.get(mission.layout, Layout), battlefield_of(mission, context)
    sets = ((context.get(ref, TerrainSet), count) for ref, count in sets_of(layout).items())
    bill = zip(field.bill, bill_components(field.bill, layout, context, words), strict=True)
    on_the_table = [
        Need("boards", words.say("boarding.event.boards"), len(field.grid.boards)),
        Need("markers", words.say("boarding.event.markers"), len(field.markers)),
        *(_piece(code, component) for code, component in bill),
    ]
    sides = [words.noun(f"boarding.{side}").text for side in SIDES]
    points = words.say("boarding.score.vp")
    return Needs(
        groups={
            words.say("boarding.event.sets"): [
                Need(str(one.address), words.title(one), count) for one, count in sets
            ],
            words.say("boarding.event.pieces"): on_the_table,
        },
        note=words.say("boarding.event.note"),
        results=Table(
            header=(sides[0], points, sides[1], points), rows=(), align=("left", "right") * 2
        ),
    )


def _piece(code: str, component: Component) -> Need:
    """Two sets may give one code to different pieces, so a wall is known by its id."""
    part, number = component.part, component.count or 0
    if isinstance(part, PieceType):
        return Need(part.id, joined([rich(code, bold=True), component.name]), number, f"1 {code}")
    return Need(code, component.name, number, f"2 {code}")
