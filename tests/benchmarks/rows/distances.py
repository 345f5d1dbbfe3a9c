"""Preparing a two-board layout and measuring 100 distances on it, beside a path-finding library."""

import json
import subprocess
from itertools import combinations
from random import Random

import shapely

from deckwright.boarding.board.geometry.shapes import INCH
from tests.benchmarks.harness import Row, peer_python, side_by_side, timed
from tests.boarding.board.geometry.brute_force import free_floor
from tests.boarding.board.geometry.tables import opened, random_bases, random_table

# The peer is handed finished polygons; our time includes joining the solids.
PEER = """\
import json, sys, time
from extremitypathfinder import PolygonEnvironment

work = json.load(sys.stdin)
started = time.perf_counter()
floor = PolygonEnvironment()
floor.store(work["outline"], work["holes"], validate=False)
lengths = [floor.find_shortest_path(tuple(a), tuple(b))[1] for a, b in work["pairs"]]
json.dump({"seconds": time.perf_counter() - started, "lengths": lengths}, sys.stdout)
"""


def measure(_folder):
    random = Random(1)
    battlefield = random_table(random, down=2, pieces=32)  # as many as the box holds
    every_hatchway = {door.edge for door in battlefield.hatchways}
    parts = shapely.get_parts(free_floor(battlefield, every_hatchway))
    floor = shapely.orient_polygons(shapely.set_precision(max(parts, key=shapely.area), 0.01))
    floor = floor.simplify(0)
    bases = random_bases(random, battlefield, 24)
    bases = [base for base in bases if floor.contains(shapely.Point(base.centre))][:16]
    pairs = random.sample(list(combinations(bases, 2)), 100)
    work = {
        "outline": floor.exterior.coords[:-1],
        "holes": [hole.coords[:-1] for hole in floor.interiors],
        "pairs": [(a.centre, b.centre) for a, b in pairs],
    }
    python = peer_python("extremitypathfinder", "extremitypathfinder==2.7.2")
    answers = {}

    def ours():
        space = opened(battlefield)
        answers["ours"] = [space.distance(a, b) * INCH + a.radius + b.radius for a, b in pairs]

    def theirs():
        printed = subprocess.check_output([python, "-c", PEER], input=json.dumps(work), text=True)
        answers.update(json.loads(printed))
        return answers["seconds"]

    our_time, their_time = side_by_side(lambda: timed(ours), theirs)
    both = zip(answers["ours"], answers["lengths"], strict=True)
    differing = sum(other is None or abs(own - other) > 0.1 for own, other in both)
    work_done = "Two boards: prepare, then 100 distances"
    note = f"its length differs from ours on {differing} of 100"
    return [Row(work_done, "extremitypathfinder", our_time, their_time, 1 / 20, note)]
