"""`build` of release 1's Boarding missions, beside release 1: cold, unchanged and edited."""

import re
import shutil
from itertools import count

from tests.benchmarks.harness import RELEASE_1_PACKS, deckwright, release_1_row, side_by_side
from tests.pipeline.test_output_folder import tree

MOST_MEGABYTES = 700
POINTS = re.compile(r"(?<=\n    vp: )\d+")


def measure(folder):
    pack = shutil.copytree(RELEASE_1_PACKS / "boarding-missions", folder / "pack")
    mission, points = pack / "missions" / "4-slow-burn.yaml", count(1)
    ours, theirs = folder / "ours", folder / "theirs"

    def build(output):
        return deckwright("build", pack, "-o", output, released=output is theirs)

    def cold(output):
        incremental = tree(output) if output is ours else {}
        shutil.rmtree(output, ignore_errors=True)
        usage = build(output)
        assert not incremental or incremental == tree(output), "the cache has changed a file"
        return usage

    def edited():
        text, changes = POINTS.subn(str(next(points)), mission.read_text("utf-8"), count=1)
        assert changes
        mission.write_text(text, "utf-8")
        return build(ours)

    first, their_first, second, their_second = side_by_side(
        lambda: cold(ours), lambda: cold(theirs), edited, lambda: build(theirs), repeats=3
    )
    row = release_1_row("Cold build of release 1's `boarding-missions`", first, their_first, 0.55)
    row.note += f"; {first.megabytes:.0f} MB, of {MOST_MEGABYTES}"
    row.note_met = first.megabytes < MOST_MEGABYTES
    yield row
    yield release_1_row("The same after one mission's VP is changed", second, their_second, 0.15)
    usages = side_by_side(lambda: build(ours), lambda: build(theirs), repeats=9)
    yield release_1_row("The same with nothing changed", *usages, 1)
