"""Gears games played by the sensible bot, beside release 1, in processor time.

Each side is a process of its own that plays the same seeds of release 1's starter missions.
"""

import os
import subprocess
import sys

from tests.benchmarks.harness import RELEASE_1_PACKS, Row, release_1, side_by_side

SEEDS = 25  # for each of three missions and four numbers of players
GAMES = 3 * 4 * SEEDS
PLAY = f"""
import sys, time, deckwright
from deckwright.gears.bots import SensibleBot
from deckwright.gears.engine import Game

content = deckwright.load(sys.argv[1])
kits = [content.game(one).kit for one in ("rising-water", "the-surveyor", "the-main-shaft")]
started = time.process_time()
for kit in kits:
    for players in (1, 2, 3, 4):
        for seed in range({SEEDS}):
            game = Game(kit, SensibleBot(), seed)
            game.set_up(players)
            game.play()
print(time.process_time() - started)
"""


def measure(folder):
    def playing(environment):
        call = [sys.executable, "-c", PLAY, RELEASE_1_PACKS / "gears-starter"]
        return lambda: float(subprocess.check_output(call, cwd=folder, env=environment))

    ours, theirs = side_by_side(playing(os.environ), playing(release_1()), repeats=3)
    note = f"{GAMES / ours:.0f} games a second on one core"
    return [Row(f"{GAMES} Gears games", "Release 1", ours, theirs, 1 / 2, note)]
