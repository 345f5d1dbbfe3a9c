"""`Game.copy()` of a four-player Gears game in mid-play, with its log and its bot."""

import deckwright
from tests.benchmarks.harness import Row, side_by_side, timed

COPIES = 1000
MOST_SECONDS = 0.0003


def measure(folder):
    game = deckwright.load().game("the-main-shaft", players=4, seed=1)
    for _ in range(12):
        game.play_turn()

    def each(work, times):
        return lambda: timed(lambda: [work() for _ in range(times)]) / times

    copy, turn = side_by_side(each(game.copy, COPIES), each(lambda: game.copy().play_turn(), 50))
    note = f"{copy * 1000:.3f} ms, against a limit of {MOST_SECONDS * 1000} ms"
    return [
        Row(
            "Copying a Gears game", "Playing one turn", copy, turn, 1 / 5, note, copy < MOST_SECONDS
        )
    ]
