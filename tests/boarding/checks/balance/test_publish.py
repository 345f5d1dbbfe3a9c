from itertools import combinations

import pytest
from shapely import box

from deckwright.boarding.checks.balance.report import report_of
from deckwright.boarding.documents.mission import Mission
from deckwright.boarding.drawing.balance import overlays
from deckwright.boarding.publish.balance import balance_blocks
from deckwright.core.rich import plain
from deckwright.core.scene import Rect
from tests.boarding.checks.balance.samples import mission


def worded(project, language, function):
    def work(document, context):
        return tuple(function(report_of(document, context), context.words(language)))

    return project.apply(work, project.documents(Mission)[0])


@pytest.mark.parametrize(
    ("language", "arrival", "sight", "chokepoint"),
    [
        (
            "en",
            "Round 3: 12.6″, 1 closed hatchway",
            "None at the start. With the hatchways open, one pair of zones can see each other.",
            "Blocking the hatchway at [3.5, 3] cuts the Attacker off from marker 2 "
            "and cuts the Defender off from marker 1.",
        ),
        (
            "fr",
            "Round 3 : 12,6″, 1 Écoutille fermée",
            "Aucune au départ. Écoutilles ouvertes, deux zones se voient.",
            "Bloquer l’Écoutille en [3,5 ; 3] coupe l’Attaquant du pion 2 "
            "et coupe le Défenseur du pion 1.",
        ),
    ],
)
def test_the_report_in_words(load, language, arrival, sight, chokepoint):
    table, findings, _, chokepoints = worded(load(mission()), language, balance_blocks)
    said = (table.rows[1][1], findings.entries[0][1], chokepoints.items[0])
    assert [" ".join(plain(text).split()) for text in said] == [arrival, sight, chokepoint]


def test_each_finding_has_a_layer_that_starts_hidden(load):
    layers, under, over = worded(load(mission()), "en", overlays)
    assert len(layers) == 7 and not any(layer.shown for layer in layers)
    assert {group.layer for group in (*under, *over)} == {layer.id for layer in layers}


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_two_sides_route_tags_do_not_cover_each_other(bundled, language):
    def over(document, context):
        return overlays(report_of(document, context), context.words(language))[2]

    groups = bundled.start("salvage-rights", Mission, over)
    routes = (shape for one in groups if one.layer.startswith("routes") for shape in one.shapes)
    tags = [one for one in routes if isinstance(one, Rect)]
    plates = [box(one.x, one.y, one.x + one.width, one.y + one.height) for one in tags]
    assert len(plates) == 10
    assert not any(one.intersects(other) for one, other in combinations(plates, 2))
