"""`playtest` of release 1's starter missions beside release 1, on one core, in processor time."""

import os
import resource
import subprocess
import sys

from tests.benchmarks.harness import RELEASE_1_PACKS, Row, release_1

MISSIONS = ("rising-water", "the-surveyor", "the-main-shaft")
SEEDS = 50  # for each mission and each of four numbers of players
GAMES = len(MISSIONS) * 4 * SEEDS


def measure(folder):
    def seconds(mission, environment):
        call = [sys.executable, "-m", "deckwright", "playtest", mission]
        call += [RELEASE_1_PACKS / "gears-starter", "--games", str(SEEDS), "--workers", "1"]
        before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
        subprocess.run(call, cwd=folder, env=environment, stdout=subprocess.DEVNULL, check=True)
        return resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before

    turns = [(seconds(one, os.environ), seconds(one, release_1())) for one in MISSIONS]
    ours, theirs = map(sum, zip(*turns, strict=True))
    note = f"{GAMES / ours:.0f} games a second on one core"
    return [Row(f"`playtest`: {GAMES} Gears games", "Release 1", ours, theirs, 1 / 2, note)]
