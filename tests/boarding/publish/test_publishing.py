import subprocess

import pytest

from deckwright.core.blocks import Checklist, Figure, Tally
from deckwright.core.parts import Page, Sheet
from deckwright.core.rich import plain
from deckwright.core.scene import Circle, Group
from deckwright.pipeline.publishing import publish
from tests.boarding.board.layouts import listed, planned
from tests.boarding.drawing.scenes import cropped_labels, flattened, overlapping_labels, texts

KINDS = ("boarding/mission", "boarding/layout", "boarding/terrain-set", "boarding/piece")
PLAIN_MISSION = """
---
kind: boarding/mission
id: raid
layout: it
entry_zones: {attacker: a, defender: d}
"""


@pytest.fixture(scope="module", params=["en", "fr"])
def entries(bundled, request):
    publication = publish(bundled, request.param, with_used=False, select=KINDS)
    return {entry.address.id: entry for entry in publication.entries if entry.kind in KINDS}


def parts(entry, wanted):
    return [part for part in entry.parts if isinstance(part, wanted)]


def figures(entry):
    blocks = (block for part in parts(entry, Page | Sheet) for block in part.blocks)
    return [*parts(entry, Figure), *(block for block in blocks if isinstance(block, Figure))]


def ids(shapes):
    groups = [shape for shape in shapes if isinstance(shape, Group)]
    return {group.id for group in groups}.union(*(ids(group.shapes) for group in groups))


def test_no_bundled_label_overlaps_another_or_leaves_its_figure(entries):
    for entry in entries.values():
        for figure in figures(entry):
            if not any(not layer.shown for layer in figure.scene.layers):
                assert overlapping_labels(figure.scene) == [], (entry.address, figure.id)
            if not figure.id.startswith("board-"):
                assert cropped_labels(figure.scene) == [], (entry.address, figure.id)


def test_the_components_figure_shows_every_code(entries):
    (figure,) = parts(entries["boarding-set"], Figure)
    assert {"A1", "A2", "A3", "A4", "B1", "B2", "B3", "× 32"} <= set(texts(figure.scene))


def test_a_mission_page_has_layers_a_tally_and_a_step_for_every_piece(entries):
    (page,) = parts(entries["the-strongroom"], Page)
    (checklist,) = (block for block in page.blocks if isinstance(block, Checklist))
    (figure,) = (
        one for one in page.blocks if isinstance(one, Figure) and one.id == checklist.figure
    )
    lit = {group for step in checklist.steps for group in step.lights}
    drawn = ids(figure.scene.shapes) - {None}
    assert lit <= drawn
    assert {name for name in drawn if name.startswith(("piece-", "marker-", "entry-"))} <= lit
    assert [layer.id for layer in figure.scene.layers if layer.shown] == ["codes", "zones"]
    assert len(figure.scene.layers) > 3
    assert any(isinstance(block, Tally) for block in page.blocks)


def test_a_line_for_the_end_of_one_round_names_that_round_alone(entries):
    (page,) = parts(entries["the-strongroom"], Page)
    (tally,) = (block for block in page.blocks if isinstance(block, Tally))
    (line,) = (line for line in tally.lines if line.rounds == (1,))
    starts = ("At the end of battle round 1", "À la fin du round de bataille 1")
    assert plain(line.text).replace("\xa0", " ").startswith(starts)


def test_the_set_up_sheet_has_each_board_and_true_size_markers(entries):
    _, sheet = parts(entries["salvage-rights"], Sheet)
    assert [figure.fit for figure in sheet.blocks] == ["page", "page", "true-size"]
    shapes = flattened(sheet.blocks[-1].scene.shapes)
    cut = [
        one.radius * scale for one, _, scale in shapes if isinstance(one, Circle) and one.style.fill
    ]
    assert cut == [20] * 5


def test_a_missions_own_layout_is_not_listed_twice(entries):
    assert not parts(entries["salvage-rights-layout"], Page)[0].listed
    assert parts(entries["cargo-spine"], Page)[0].listed


def test_long_names_stay_whole_and_inside_the_map(load):
    name = "Auxiliary Coolant Recirculation Gallery " * 3
    more = f"name: {name}\nregions: {{a: {{zones: [0, 0], name: {name}}}}}\n"
    more += f"markers: {{1: {{at: [3, 3], name: {'W' * 60}}}}}"
    (figure,) = (
        part for _, part in publish(load(listed(more=more)), "en", with_used=False).parts(Figure)
    )
    assert cropped_labels(figure.scene) == overlapping_labels(figure.scene) == []
    assert " ".join(texts(figure.scene)).count("Recirculation") == 6
    assert "W" * 60 in texts(figure.scene)
    assert plain(figure.title) == name.strip()


@pytest.mark.parametrize(("paper", "across"), [("a4", 1), ("letter", 1), ("letter", 2)])
def test_a_plain_mission_prints_on_one_sheet_of_paper(deckwright, tool, paper, across):
    more = f"symmetry: {{by: mirror, swap: {{a: d}}}}\nboards: {{across: {across}}}"
    layout = planned({(1, 2): "a", (6, 8): "1"}, more)
    flags = "--only", "maps,sheets", "--paper", paper
    result = deckwright("build", "it.yaml", *flags, files={"it.yaml": layout + PLAIN_MISSION})
    assert result.codes == []
    text = subprocess.check_output([tool("pdftotext"), "build/sheets/en/raid.pdf", "-"], text=True)
    front, back, rest = text.split("\f")
    assert "Objective marker" in front
    assert "Scoring" in back
    assert not rest
