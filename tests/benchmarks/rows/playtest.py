"""`playtest` on two workers beside one, as whole processes."""

from deckwright.core.cores import cores
from tests.benchmarks.harness import DECKWRIGHT, Row, Unavailable, run, side_by_side

GAMES = 100  # for each of four numbers of players


def measure(folder):
    if cores() < 2:
        raise Unavailable("it needs two cores")

    def on(workers):
        call = [*DECKWRIGHT, "playtest", "rising-water", "--games", GAMES, "--workers", workers]
        return lambda: run(call, cwd=folder).seconds

    two, one = side_by_side(on(2), on(1), repeats=3)
    note = f"{4 * GAMES / two:.0f} games a second, and {4 * GAMES / one:.0f} on one"
    return [Row("`playtest` on two workers", "On one", two, one, 1 / 1.7, note)]
