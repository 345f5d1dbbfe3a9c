from itertools import combinations

import pytest

from deckwright.boarding.board.grid import Box
from deckwright.boarding.drawing.shading import beams, shadows
from deckwright.core.blocks import Columns, Figure, Items, LookUp
from deckwright.core.parts import Page
from deckwright.core.rich import plain
from deckwright.core.scene import Line, Rect
from deckwright.output.tracing import lettering_of
from deckwright.pipeline.publishing import publish
from tests.boarding.board.geometry.tables import LONG_WALL, as_built, base_at, table
from tests.boarding.situations.samples import MODELS, situation

SENTENCES = {
    "distance: [A, B]": (
        "The shortest path from A to B is 1.6″ long.",
        "Le plus court trajet entre A et B mesure 1,6″.",
    ),
    "engaged: [A, B]": (
        "A and B are 1.6″ apart through an open hatchway: they are in Engagement Range.",
        "Les figurines A et B sont à 1,6″ l’une de l’autre par une Écoutille ouverte, "
        "donc à Portée d’Engagement.",
    ),
    "marker_range: [B, 1]": (
        "B is 1.01″ from marker 1: it is out of range.",
        "La figurine B est à 1,01″ du pion 1\u00a0: elle est hors de portée.",
    ),
    "move: {model: A, to: [3.5, 2]}": (
        "A cannot move this way: B is in the way.",
        "A ne peut pas passer par là\u00a0: B lui barre la route.",
    ),
}
OTHERS = (
    "sight: [A, C]",
    "sight: [D, B]",
    "cover: [A, C]",
    "deep_strike: D",
    "distance: [D, hold]",
    "hatchway_range: [C, airlock]",
    "contest: {operator: 4, opponent: 5}",
    "attack: {attacks: D6, skill: 3, strength: 4, toughness: 4}",
)


@pytest.fixture
def parts(load):
    def published(text, language="en"):
        project = load(text)
        project.check()
        entries = publish(project, language).entries
        assert project.diagnostics() == []
        return next(entry.parts for entry in entries if entry.address.id == "it")

    return published


def block(page, wanted):
    return next(block for block in page.blocks if isinstance(block, wanted))


@pytest.mark.parametrize(("index", "language"), [(0, "en"), (1, "fr")])
def test_each_answer_is_worded(parts, index, language):
    *_, page = parts(situation(*SENTENCES, *OTHERS), language)
    said = [plain(item) for item in block(page, Items).items]
    assert said[: len(SENTENCES)] == [texts[index] for texts in SENTENCES.values()]
    assert len(set(said)) == len(SENTENCES) + len(OTHERS)
    assert not any("[en]" in sentence or "{" in sentence for sentence in said)
    assert not page.listed


def test_the_diagram_draws_the_measured_path_and_names_the_models(parts):
    figure, _ = parts(situation("distance: [A, B]"))
    assert {"A", "B", "C", "D", "1.6″"} <= {run.text for run in lettering_of(figure.scene).runs}
    lines = [shape.points for shape in figure.scene.shapes if isinstance(shape, Line)]
    assert any(sum(line, ()) == pytest.approx((352, 96.4, 352, 135.8)) for line in lines)


def test_tags_stay_in_the_window_and_apart(parts):
    figure, _ = parts(situation(*SENTENCES, *OTHERS[:4]))
    scene = figure.scene
    left, top = scene.origin
    window = Box(left, top, left + scene.width, top + scene.height)
    plates = [
        Box(one.x, one.y, one.x + one.width, one.y + one.height)
        for one in scene.shapes
        if isinstance(one, Rect) and one.radius and one.style.stroke
    ]
    assert len(plates) == len(SENTENCES) + 4
    assert all(window.holds(plate[:2]) and window.holds(plate[2:]) for plate in plates)
    assert not any(first.overlaps(second) for first, second in combinations(plates, 2))


def test_each_state_of_the_hatchways_gets_a_panel(parts):
    *figures, page = parts(situation("engaged: [A, B], closed: airlock", "engaged: [A, B]"))
    assert [figure.id for figure in figures] == ["it", "it.2"]
    panels = [column[0] for column in block(page, Columns).columns]
    assert [plain(panel.caption) for panel in panels] == ["Hatchway closed", "Hatchway open"]
    assert panels[0].scene.origin == panels[1].scene.origin


def test_the_shading_shows_what_is_seen_and_hidden():
    field = table((LONG_WALL, (3, 0), (3, 2)))
    view = as_built(field).view(base_at(field, 1, 3), base_at(field, 5, 1.2))
    assert view.visibility == "partial"
    ((shadow,), (_,)) = shadows(view), beams(view)
    assert min(y for _, y in shadow) == pytest.approx(view.target.square.top, abs=0.01)
    assert max(y for _, y in shadow) < view.target.square.bottom - 1


def test_the_calculator_has_every_pair_of_toughness(parts):
    (page,) = parts("kind: boarding/situation\nid: it\ncalculator: true\n")
    calculator = block(page, LookUp)
    assert isinstance(page, Page) and page.chapter == "tools"
    assert len(calculator.answers) == 36
    assert calculator.answers[6 * 3 + 4] == ("32.3%", "10/31")
    assert not any(isinstance(one, Figure) for one in page.blocks)


def test_a_script_is_drawn_before_and_after_and_its_outcome_is_asked_about(parts):
    script = "battle: {phase: movement}\nsteps:\n  - {operate: A, hatchway: airlock, dice: [6, 1]}"
    models = "".join(MODELS.splitlines(keepends=True)[:2])
    *_, page = parts(situation("engaged: [A, B], is: true", fields=script, models=models))
    panels = [column[0] for column in block(page, Columns).columns]
    assert [plain(panel.caption) for panel in panels] == ["Before", "After"]
    assert len(block(page, Items).items) == 1


def test_a_window_is_kept_to_the_table(parts):
    figure, _ = parts(situation("sight: [A, B]", fields="window: [[999, 2], [2, -999]]"))
    assert (*figure.scene.origin, figure.scene.width, figure.scene.height) == (194, 0, 510, 219)
