"""What is drawn knows where it was written."""

from deckwright.core.blocks import Figure
from deckwright.core.scene import Group
from deckwright.pipeline.publishing import publish
from tests.gears.board.plans import tile_yaml
from tests.gears.checks.missions import mission, with_starter

PLAN = """
+---+---+---+
E a*= b | d$|
+~v~+   +   +
| c@  c   c X
+---+---+---+
"""


def spans_in(shapes):
    for shape in shapes:
        yield from [shape.span] if shape.span else []
        yield from spans_in(shape.shapes) if isinstance(shape, Group) else ()


def sources_drawn(project, text):
    """The text behind the shapes of a pack's figures."""
    lines = text.split("\n")
    figures = [figure for _, figure in publish(project, "en").parts(Figure)]
    return {
        lines[span.line - 1][span.column - 1 : span.end_column - 1].strip()
        for figure in figures
        for span in spans_in(figure.scene.shapes)
    }


def test_each_part_of_a_tile_leads_to_its_mark_in_the_plan(load):
    text = tile_yaml(PLAN)
    marks = {"a*", "b", "c@", "d$", "=", "|", "---", "~v~", "E", "X"}

    assert sources_drawn(load(text), text) == marks


def test_a_tile_of_a_level_map_leads_to_its_place_in_the_mission(load):
    files = with_starter(levels=[["courtyard-location", "depot-location"]])

    assert sources_drawn(load(files), files["it.yaml"]) == {"courtyard-location", "depot-location"}


def test_so_does_a_tile_that_is_not_drawn(load):
    assert sources_drawn(load(mission()), mission()) == {"1a", "4a"}
