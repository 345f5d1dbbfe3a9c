"""Any picklable `play(seed)` can be shared out among processes."""

import os
import subprocess
import sys
import time
from functools import partial

import pytest

from deckwright.core.playtests.trial import Series
from deckwright.gears.bots.games import play
from deckwright.pipeline.processes import WorkerStopped, worker_pool
from deckwright.pipeline.workers import play_series
from tests.gears.engine.games import starter_kits


def counted(plays, seeds, workers, **options):
    counts = [{} for _ in plays]
    series = [
        Series("", one, count.__setitem__, bool) for one, count in zip(plays, counts, strict=True)
    ]
    play_series(series, seeds, workers, **options)
    return [list(count.items()) for count in counts]


@pytest.mark.parametrize("workers", [1, 2])
def test_each_series_counts_every_seed_in_order(workers):
    told = []
    seeds = range(3, 500)
    counts = counted(
        [partial(pow, exp=2), str], seeds, workers, progress=lambda *at: told.append(at)
    )

    assert counts == [[(seed, seed**2) for seed in seeds], [(seed, str(seed)) for seed in seeds]]
    assert told == sorted(told) and told[-1] == (994, 994)


def test_games_are_the_same_in_processes_that_start_afresh():
    plays = [partial(play, starter_kits()["rising-water"], players) for players in (1, 2)]

    assert counted(plays, range(5, 9), 3, start_method="spawn") == counted(plays, range(5, 9), 1)


def test_an_error_in_a_worker_is_raised_here():
    with pytest.raises(ZeroDivisionError):
        counted([partial(pow, exp=-1)], range(2), 2)


def test_a_worker_is_stopped_in_the_middle_of_its_task():
    with worker_pool(1, 10_000, (700,)) as submit:
        asleep = submit(time.sleep)
    assert asleep.cancelled() or isinstance(asleep.exception(), WorkerStopped)


def test_a_worker_that_dies_is_reported():
    with pytest.raises(OSError, match="a worker process was stopped"):
        counted([os._exit], range(2), 2)


KILLED = """
import os
from deckwright.pipeline.processes import worker_pool

with worker_pool(2, -1, (700,)) as submit:
    print(submit(abs).result(), flush=True)
    os._exit(9)
"""


def test_workers_do_not_outlive_a_process_that_is_killed():
    # They hold its output open, so this would wait for them.
    ended = subprocess.run([sys.executable, "-c", KILLED], capture_output=True, timeout=120)
    assert (ended.returncode, ended.stdout.strip()) == (9, b"1")
