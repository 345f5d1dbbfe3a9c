import pytest

from deckwright.core.playtests.statistics import wilson_interval


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_wilson_interval(wins, games, interval):
    assert wilson_interval(wins, games) == pytest.approx(interval, abs=5e-5)
    low, high = wilson_interval(games - wins, games)
    assert (1 - high, 1 - low) == pytest.approx(interval, abs=5e-5)
