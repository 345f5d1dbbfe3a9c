"""From a shape on a map to the text that it comes from."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from deckwright.boarding.documents.mission import Mission
from deckwright.boarding.publish.mission_map import battlefield_of
from deckwright.core.blocks import Figure
from deckwright.core.scene import Group, Rect
from deckwright.output.svg import inline_svg
from deckwright.pipeline.publishing import publish
from deckwright.source.overlay import Overlay

MISSION = """\
kind: boarding/mission
id: raid
layout: deck
entry_zones: {attacker: a, defender: [{region: d}]}
scoring: [standard]
---
kind: boarding/layout
id: deck
"""
PLANNED = """\
symmetry: {by: half-turn, swap: {a: d, 1: 3, hold: bay}}
regions:
  hold: [[5, 0], [3, 0]]
hatchways: {airlock: [0.5, 4]}
walls: {weak: [2.5, 3]}
plan: |
  .   .   .   .   .   .   .   .
    a
  .   .   .   .   .   .   .   .
    a                   r   r
  .   .   .   .   .   .   .   .

  .   .   +---+---x   .   .   .
          |
  +-H-+   +   .   .   +   .   .
                      O   1
  .   .   .   .   .   +   .   .

  .   .   .   .   .   .   .   .
"""
LISTED = """\
pieces:
  - {code: A1, from: [1, 2], to: [3, 2]}
wall_ends: [[3, 2]]
markers: {1: [4, 4]}
regions:
  a: [[0, 0], [1, 0]]
  d: {from: [0, 12], to: [2, 13]}
"""


def scene_of(project):
    project.check()
    figures = publish(project, "en", with_used=False).parts(Figure)
    return next(figure.scene for _, figure in figures if figure.id == "raid")


def battlefield(project):
    return project.apply(battlefield_of, project.documents(Mission)[0])


def spanned(shapes, span=None, id=None):
    """Each shape, with its span and its nearest group's id."""
    for shape in shapes:
        if isinstance(shape, Group):
            yield from spanned(shape.shapes, shape.span or span, shape.id or id)
        else:
            yield shape, shape.span or span, id


def typed(span):
    line = Path(span.file).read_text("utf-8").splitlines()[span.line - 1]
    return line[span.column - 1 : span.end_column - 1]


def behind(scene, id):
    return {span for _, span, group in spanned(scene.shapes) if group == id}


def clicked(project, at):
    """The span of the topmost rectangle at a point of the grid."""
    x, y = battlefield(project).grid.to_mm(at)
    return [
        span
        for shape, span, _ in spanned(scene_of(project).shapes)
        if isinstance(shape, Rect)
        and shape.x <= x <= shape.x + shape.width
        and shape.y <= y <= shape.y + shape.height
    ][-1]


@pytest.fixture
def planned(load):
    return load(MISSION + PLANNED)


def test_walls_and_hatchways_lead_to_their_own_characters_of_the_plan(planned):
    marks = {(2.2, 3): "---", (3.5, 3): "---", (2, 3.5): "|", (0.5, 4): "-H-", (5, 4.15): "O"}
    spans = {at: clicked(planned, at) for at in marks}
    assert {at: typed(span) for at, span in spans.items()} == marks
    assert spans[3.5, 3].column == spans[2.2, 3].column + 4
    assert clicked(planned, (6.5, 9)) == spans[0.5, 4]  # its twin has no text of its own


def test_named_places_lead_to_their_marks_or_items(planned):
    scene = scene_of(planned)
    expected = {
        "vertex-4-3": ["x"],
        "vertex-3-10": ["x"],
        "marker-1": ["1"],
        "marker-3": ["1"],
        "region-r": ["r", "r"],  # a patch in each half
        "region-hold": ["[3, 0]", "[5, 0]"],
        "region-bay": ["[3, 0]", "[5, 0]"],
        "entry-attacker-a": ["a", "a"],
        "entry-defender-d": ["a", "a"],
    }
    assert {id: sorted(map(typed, behind(scene, id))) for id in expected} == expected
    everything = {span for _, span, _ in spanned(scene.shapes) if span}
    assert {"airlock", "weak"} <= set(map(typed, everything))
    assert sorted(typed(span) for span in everything if span.line == 4) == ["a", "d"]


def test_listed_things_lead_to_their_items(load):
    project = load(MISSION + LISTED)
    scene = scene_of(project)
    assert typed(clicked(project, (1.3, 2))) == "{code: A1, from: [1, 2], to: [3, 2]}"
    expected = {
        "vertex-3-2": ["[3, 2]"],
        "marker-1": ["1"],
        "entry-attacker-a": ["[0, 0]", "[1, 0]"],
        "entry-defender-d": ["{from: [0, 12], to: [2, 13]}"],
    }
    assert {id: sorted(map(typed, behind(scene, id))) for id in expected} == expected


def test_moved_text_gives_an_equal_map_with_its_new_spans(planned, tmp_path):
    def lines(scene):
        elements = ElementTree.fromstring(inline_svg(scene, "m", spans=True)).iter()
        return [json.loads(one.get("data-span"))[1] for one in elements if one.get("data-span")]

    before = scene_of(planned)
    moved = planned.reloaded(Overlay({tmp_path / "it.yaml": "# Notes\n\n" + MISSION + PLANNED}))
    after = scene_of(moved)
    assert (after, hash(after)) == (before, hash(before))
    assert battlefield(moved) == battlefield(planned)
    assert len(lines(before)) > 20
    assert lines(after) == [line + 2 for line in lines(before)]
