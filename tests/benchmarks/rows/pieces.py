"""Choosing the pieces for the hardest two-board plan, beside starting `check` on one card."""

from random import Random

from deckwright.boarding.board.build import walls_of
from deckwright.boarding.board.fitting.assembly import choose_pieces
from deckwright.boarding.board.plans.draft import draft_of
from deckwright.boarding.documents.layout import Layout
from deckwright.pipeline.project import Project
from tests.benchmarks.harness import DECKWRIGHT, Row, run, side_by_side, timed
from tests.boarding.board.geometry.tables import random_table
from tests.boarding.board.layouts import planned

CARD = "kind: boarding/enhancement\nid: it\ntext: Re-roll one die.\n"
PLANS = 18


def random_plan(seed):
    """The walls of as many pieces as the box holds, thrown on two boards."""
    table = random_table(Random(seed), down=2, pieces=32)
    walls = dict.fromkeys(table.walls, "-") | {one.edge: "H" for one in table.hatchways}
    return planned(walls=walls, down=2).replace("id: it", f"id: plan-{seed}")


def measure(folder):
    (folder / "plans").mkdir()
    (folder / "plans" / "all.yaml").write_text("---\n".join(map(random_plan, range(PLANS))))
    project = Project(folder / "plans")
    two_boards = [project.apply(draft_of, layout) for layout in project.documents(Layout)]
    assert len(two_boards) == PLANS and all(two_boards), project.diagnostics()

    def choose(draft):
        choose_pieces.cache_clear()
        return timed(lambda: choose_pieces(walls_of(draft), draft.kit))

    choose(two_boards[0])  # loads the solver
    card = folder / "card.yaml"
    card.write_text(CARD)
    ours, theirs = side_by_side(
        lambda: max(map(choose, two_boards)),
        lambda: run([*DECKWRIGHT, "check", card]).seconds,
    )
    work = f"Choosing pieces, worst of {len(two_boards)} two-board plans"
    return [Row(work, "`check` of one card", ours, theirs, 1)]
