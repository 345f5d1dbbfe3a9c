"""`build` of release 1's Boarding missions, beside release 1: cold, unchanged and edited."""

import re
import shutil
from itertools import count

from tests.benchmarks.harness import RELEASE_1_PACKS, Row, deckwright, side_by_side

MOST_MEGABYTES = 700
POINTS = re.compile(r"(?<=\n    vp: )\d+")


def measure(folder):
    pack = shutil.copytree(RELEASE_1_PACKS / "boarding-missions", folder / "pack")
    mission, points = pack / "missions" / "4-slow-burn.yaml", count(1)

    def build(*, released=False, cold=False, edited=False):
        output = folder / ("theirs" if released else "ours")
        if cold:
            shutil.rmtree(output, ignore_errors=True)
        if edited:
            text, changes = POINTS.subn(str(next(points)), mission.read_text("utf-8"), count=1)
            assert changes
            mission.write_text(text, "utf-8")
        return deckwright("build", pack, "-o", output, released=released)

    def both(repeats, **how):
        return side_by_side(
            lambda: build(**how), lambda: build(released=True, **how), repeats=repeats
        )

    ours, theirs = both(3, cold=True)
    note, is_small = (
        f"{ours.megabytes:.0f} MB, of {MOST_MEGABYTES}",
        ours.megabytes < MOST_MEGABYTES,
    )
    work = "Cold build of release 1's `boarding-missions`"
    yield Row(work, "Release 1", ours.seconds, theirs.seconds, 0.55, note, is_small)
    times = (usage.seconds for usage in both(9))
    yield Row("The same again, with nothing changed", "Release 1", *times, 1)
    times = (usage.seconds for usage in both(3, edited=True))
    yield Row("The same after one mission's VP is changed", "Release 1", *times, 0.15)
