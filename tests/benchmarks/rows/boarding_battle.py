"""A 500-point Boarding battle beside a two-player Gears game of release 1, in processor time.

Each side is a process of its own, which collects garbage as its `playtest` does. The battles
include the bots' first look at the mission.
"""

import subprocess
import sys

from tests.benchmarks.harness import RELEASE_1_PACKS, Row, deckwright, release_1, side_by_side

GAMES = 20
MOST_MEGABYTES = 300
BATTLES = f"""
import gc, time, deckwright
from deckwright.boarding.bots.play import play
from deckwright.core.resources import bundled
from deckwright.pipeline.workers import COLLECTIONS

gc.set_threshold(*COLLECTIONS)
content = deckwright.load(bundled("content") / "boarding-missions")
kit = content.battle("salvage-rights", attacker="third-night-watch", defender="barons-welcome").kit
started = time.process_time()
for seed in range({GAMES}):
    assert not play(kit, seed).stall
print((time.process_time() - started) / {GAMES})
"""
RISING_WATER = f"""
import gc, sys, time, deckwright
from deckwright.gears.bots import SensibleBot
from deckwright.gears.engine import Game

gc.set_threshold(200_000, 20, 20)
kit = deckwright.load(sys.argv[1]).game("rising-water").kit
started = time.process_time()
for seed in range({GAMES}):
    game = Game(kit, SensibleBot(), seed)
    game.set_up(2)
    game.play()
print((time.process_time() - started) / {GAMES})
"""


def measure(folder):
    def battles():
        return float(subprocess.check_output([sys.executable, "-c", BATTLES], cwd=folder))

    def games():
        call = [sys.executable, "-c", RISING_WATER, RELEASE_1_PACKS / "gears-starter"]
        return float(subprocess.check_output(call, cwd=folder, env=release_1()))

    ours, theirs = side_by_side(battles, games, repeats=3)
    work, beside = "A 500-point Boarding battle", "Rising Water for two, in release 1"
    peak = deckwright("playtest", "salvage-rights", "--games", 50, "--workers", 1).megabytes
    note = f"{peak:.0f} MB after 100 battles, of {MOST_MEGABYTES}"
    return [Row(work, beside, ours, theirs, 20, note, peak < MOST_MEGABYTES)]
