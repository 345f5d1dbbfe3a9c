from deckwright.gears.bots.games import Record
from deckwright.gears.bots.results import Results


def test_a_stalled_game_is_not_won_and_has_no_length():
    results = Results(players=2, stages=2)
    games = [("won", 10, 1), ("lost", 4, 0), ("stalled", 500, 1), ("lost", 7, 1)]
    for seed, game in enumerate(games):
        results.add(seed, Record(*game, frozenset({f"card-{seed % 2}"})))
    assert results.win_rate == 0.25
    assert [results.length(percentile) for percentile in (10, 50, 90)] == [4, 7, 10]
    assert (results.falls, results.stalls) == ({0: 1, 1: 1}, {1: 1})
    assert results.seeds == {"won": [0], "lost": [1, 3], "stalled": [2]}
    assert results.mattered == {"card-0", "card-1"}
