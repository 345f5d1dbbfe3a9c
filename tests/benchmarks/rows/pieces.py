"""Choosing the pieces for the hardest two-board plan, beside starting `check` on one card."""

import os

from deckwright.boarding.board.build import walls_of
from deckwright.boarding.board.fitting.assembly import choose_pieces
from deckwright.boarding.board.plans.draft import draft_of
from deckwright.boarding.documents.layout import Layout
from deckwright.pipeline.project import Project
from tests.benchmarks.harness import DECKWRIGHT, Row, run, side_by_side, timed
from tests.boarding.board.layouts import CASES

CARD = "kind: boarding/enhancement\nid: it\ntext: Re-roll one die.\n"


def measure(folder):
    project = Project(os.environ.get("DECKWRIGHT_PLANS") or CASES / "plans.yaml")
    drafts = [project.apply(draft_of, layout) for layout in project.documents(Layout)]
    two_boards = [draft for draft in drafts if len(draft.grid.boards) == 2]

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
