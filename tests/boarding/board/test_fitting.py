import json
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from deckwright.boarding.board.build import build_battlefield
from deckwright.boarding.board.fitting.assembly import Walls, choose_pieces
from deckwright.boarding.board.fitting.enclosures import enclosures
from deckwright.boarding.board.fitting.repair import Leeway, smallest_repair
from deckwright.boarding.board.grid import Edge, Grid
from deckwright.boarding.board.pieces import Piece, bill_of
from deckwright.boarding.board.symmetry import Symmetry
from deckwright.boarding.documents.layout import Layout
from deckwright.pipeline.project import Project
from tests.boarding.board.layouts import CASES, SIZES, TYPES, all_edges, built, kit, planned

BOARD = Grid(1, 1, SIZES)
MIDDLE = [e for e in all_edges() if all(2 <= x <= 5 and 2 <= y <= 4 for x, y in e.ends)]
kits = st.tuples(*[st.integers(0, 3)] * 7).map(lambda counts: kit(*counts))


@st.composite
def some_walls(draw):
    symmetry = draw(st.sampled_from([None, "mirror", "half-turn"]))
    symmetry = symmetry and Symmetry.of(symmetry, BOARD)
    most = 5 if symmetry else 10
    edges = draw(st.dictionaries(st.sampled_from(MIDDLE), st.booleans(), min_size=2, max_size=most))
    for edge in list(edges) if symmetry else ():
        edges[symmetry.edge(edge)] = edges[edge]
    meeting = Counter(vertex for edge in edges for vertex in edge.ends)
    ends = {vertex for vertex, count in meeting.items() if count == 1 and draw(st.booleans())}
    ends |= {symmetry.point(vertex) for vertex in ends if symmetry}
    return Walls(tuple(sorted(edges.items())), frozenset(ends), symmetry)


def assemblies(edges):
    """Every way to cover the edges, in the order of the tie-break."""
    if not edges:
        yield ()
        return
    first = min(edges)
    x, y = start = first.ends[0]
    for one in sorted(TYPES, key=lambda one: (-one.length, not one.pillared)):
        end = (x, y + one.length) if first.down else (x + one.length, y)
        for piece in (Piece(one, start, end), Piece(one, end, start)):
            if tuple(edges.get(edge) for edge in piece.edges) == one.hatchways:
                rest = {edge: kind for edge, kind in edges.items() if edge not in piece.edges}
                yield from ((piece, *others) for others in assemblies(rest))
                break


def outline(pieces, move=lambda vertex: vertex):
    return sorted((one.code, *sorted(map(move, (one.start, one.end)))) for one in pieces)


def joins(pieces, walls):
    passed = Counter(vertex for piece in pieces for vertex in piece.middles)
    halves = Counter(v for piece in pieces if piece.type.pillared for v in (piece.start, piece.end))
    room = {v: 0 if v in passed or v in walls.wall_ends else 2 for v in halves}
    return (
        max(passed.values(), default=0) < 2
        and all(halves[vertex] <= room[vertex] for vertex in halves)
        and (not walls.symmetry or outline(pieces, walls.symmetry.point) == outline(pieces))
    )


def cost(pieces, walls, box):
    bill = bill_of(pieces, walls.wall_ends)
    return sum(box.lacks(bill).get(one.code, 0) for one in TYPES), bill.get("pillar-half", 0)


@settings(max_examples=250)
@given(some_walls(), kits)
def test_the_choice_is_the_first_of_the_best_by_brute_force(walls, box):
    legal = (pieces for pieces in assemblies(dict(walls.edges)) if joins(pieces, walls))
    best = min(legal, key=lambda pieces: cost(pieces, walls, box))
    assert choose_pieces(walls, box) == best


def stocked(box, halves, ends):
    return replace(box, stock=(*box.stock, ("pillar-half", halves), ("wall-end", ends)))


def fits(edges, wall_ends, symmetry, box):
    pieces = choose_pieces(Walls(tuple(sorted(edges.items())), wall_ends, symmetry), box)
    return not box.lacks(bill_of(pieces, wall_ends))


def repaired(walls, changes):
    edges = dict(walls.edges) | {edge: to == "hatchway" for edge, to in changes.items()}
    return {edge: has_one for edge, has_one in edges.items() if changes.get(edge) != "nothing"}


@given(some_walls(), kits, st.integers(0, 12), st.integers(0, 2), st.sets(st.sampled_from(MIDDLE)))
def test_a_repair_wholly_fits_keeps_pins_and_walls_nothing_in(walls, box, halves, ends, pins):
    box, pins = stocked(box, halves, ends), frozenset(sorted(pins)[:2])
    repair = smallest_repair(walls, box, BOARD, Leeway(pinned=pins))
    if repair is None:
        assert pins
        return
    edges, wall_ends = repaired(walls, repair.edges), walls.wall_ends ^ repair.wall_ends.keys()
    assert fits(edges, frozenset(wall_ends), walls.symmetry, box)
    assert all(sum(vertex in edge.ends for edge in edges) == 1 for vertex in wall_ends)
    assert pins.isdisjoint(repair.edges)
    is_needed = not fits(dict(walls.edges), walls.wall_ends, walls.symmetry, box)
    assert bool(repair.edges or repair.wall_ends) == is_needed
    before, after = (
        enclosures(BOARD, {edge for edge, has_one in drawn.items() if not has_one})
        for drawn in (dict(walls.edges), edges)
    )
    assert all(before[zone] <= after[zone] for zone in before)


@settings(max_examples=25)
@given(some_walls(), kits, st.integers(4, 12))
def test_where_one_change_will_do_a_repair_makes_one(walls, box, halves):
    walls, box = Walls(walls.edges), stocked(box, halves, 0)
    repair = smallest_repair(walls, box, BOARD, Leeway())
    if len(repair.edges) > 2:  # one more is allowed, to keep a room closed
        for edge, to in product(MIDDLE, ("wall", "hatchway", "nothing")):
            assert not fits(repaired(walls, {edge: to}), frozenset(), None, box)


def test_a_repair_walls_no_room_in():
    door, wall = Edge(1, 0, down=False), Edge(0, 1, down=True)
    corner = Walls(tuple(sorted({door: True, wall: False}.items())))
    box = stocked(kit(0, 0, 0, 0, 2, 0, 0), 9, 0)
    assert smallest_repair(corner, box, BOARD, Leeway()).edges == {door: "nothing"}


def test_the_solver_shares_a_process_with_a_caller_that_uses_other_threads():
    program = """
import highspy
from deckwright.boarding.board.fitting.solver import Program

def theirs():
    highs = highspy.Highs()
    highs.setOptionValue("output_flag", False)
    highs.setOptionValue("threads", 3)
    highs.addVar(0, 1)
    assert highs.run() == highspy.HighsStatus.kOk

for _ in range(2):
    assert Program([1]).minimise({0: -1}) == [1]
    theirs()
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_the_choice_for_known_plans_never_changes():
    project = Project(CASES / "plans.yaml")
    chosen = {
        layout.id: [
            [code, *start, *end]
            for code, start, end in outline(project.apply(build_battlefield, layout).pieces)
        ]
        for layout in project.documents(Layout)
    }
    assert chosen == json.loads((CASES / "choices.json").read_text())


def test_symmetry_comes_before_the_stock(load):
    """One A2 and one A1 would do, but then only one side would have the A2's pillars."""
    box = "---\nkind: boarding/terrain-set\nid: box\nstock: {A1: 1, A2: 1, pillar-half: 9}\n"
    more = "symmetry: mirror\nterrain: {box: 1}\n" + box
    battlefield = built(load(planned({(2, 5): "---+---"}, more)))
    assert [piece.code for piece in battlefield.pieces] == ["A2", "A2"]
    assert battlefield.missing == {"A2": 1}


def test_a_plain_wall_ends_against_a_long_one_with_no_pillar(load):
    battlefield = built(load(planned({(2, 5): "---+---", (3, 8): "|"})))
    assert outline(battlefield.pieces) == [("A2", (1, 1), (3, 1)), ("B1", (2, 1), (2, 2))]
    assert battlefield.pillars == {(1, 1): 1, (3, 1): 1, (2, 2): 2}


def test_a_wall_end_takes_a_plain_piece(load):
    assert built(load(planned({(2, 4): "x-H-"}))).bill == {"B2": 1, "pillar-half": 2, "wall-end": 1}
