import pytest

from deckwright.boarding.documents.mission import Mission

LAYOUT = """
---
kind: boarding/layout
id: deck
boards: {across: 1, down: 1}
pieces: [{code: B3, from: [3, 1], to: [3, 2]}, {code: B1, from: [4, 4], to: [4, 5]}]
markers: {1: [3.5, 0.5], 2: [3.5, 5.5]}
regions: {a: [[0, 0]], d: [[6, 5]], l: [[2, 1]], m: [[5, 3]]}
hatchways: {door: [3, 1.5]}
walls: {panel: [4, 4.5]}
"""


@pytest.fixture
def mission_text():
    def text(*lines, more=""):
        head = ["kind: boarding/mission", "id: it", "layout: deck", "states: {dark: in darkness}"]
        if not any(line.startswith("entry_zones") for line in lines):
            head.append("entry_zones: {attacker: a, defender: d}")
        return "\n".join([*head, *lines]) + LAYOUT + more

    return text


@pytest.fixture
def mission(load, mission_text):
    """The mission with these lines, and its context."""

    def make(*lines, more=""):
        project = load(mission_text(*lines, more=more))
        (document,) = project.documents(Mission)
        return document, project.context(project.views[document.address.pack])

    return make
