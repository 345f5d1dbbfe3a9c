"""A level map shows the way to each level, and has a key to its marks."""

import pytest

from deckwright.core.blocks import Checklist, Figure
from deckwright.core.parts import Page, Sheet
from deckwright.core.rich import plain
from deckwright.core.scene import Group, Label
from deckwright.pipeline.publishing import publish
from tests.gears.checks.missions import mission, with_starter


def part_of(project, sort):
    ((_, part),) = publish(project, "en").parts(sort)
    assert project.diagnostics() == []
    return part


def labels_in(shapes):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from labels_in(shape.shapes)
        elif isinstance(shape, Label):
            yield shape


def figures_of(part):
    figures = (block for block in part.blocks if isinstance(block, Figure))
    return {figure.id: list(labels_in(figure.scene.shapes)) for figure in figures}


@pytest.mark.parametrize("sort", [Sheet, Page])
def test_a_schematic_has_a_key_to_the_equipment_that_it_shows(load, sort):
    figures = figures_of(part_of(load(mission(levels=[["1a", "5b"]])), sort))
    assert list(figures) == ["raid", "raid-schematic-key"]
    key = " ".join(plain(label.text) for label in figures["raid-schematic-key"])
    assert "Ammo" in key and "Door" in key and "Grenade" not in key


def test_a_side_door_is_marked_in_its_own_area(load):
    def mark(**where):
        branch = {"locations": ["chapel-location"], "door": {"location": "depot-location", **where}}
        sheet = part_of(load(with_starter(levels=[["depot-location"], branch])), Sheet)
        labels = figures_of(sheet)["raid"]
        assert "Level 2, by a side door" in [plain(label.text) for label in labels]
        (label,) = (one for one in labels if one.text[0].icon and one.text[-1].text == "2")
        return label.at

    assert mark(spot="entrance") == mark(area="a") != mark(spot="equipment")


def test_only_a_level_whose_order_can_vary_is_shuffled(load):
    levels = [["1a"], {"locations": ["2a", "3a"], "fixed": {1: "2a"}}, ["4a", "5a"]]
    page = part_of(
        load(mission(levels=levels, enemies={"a": "wretch", "b": "drone", "c": "none"})), Page
    )
    (checklist,) = (block for block in page.blocks if isinstance(block, Checklist))
    steps = [plain(step.text) for step in checklist.steps]
    assert ["Shuffle" in step for step in steps if step.startswith("Level")] == [False, False, True]
