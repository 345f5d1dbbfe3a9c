"""Shares games out among processes. A game depends on its seed alone, so their number does not
change the result."""

import gc
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from deckwright.core.playtests.trial import Series
from deckwright.pipeline.processes import WorkerStopped, worker_pool

_Plays = Sequence[Callable[[int], Any]]

_MOST_WORKERS = 61  # each takes a few hundred megabytes
# Small enough that no worker is left with a long last batch while the others wait.
_BATCHES_FOR_A_WORKER = 40
_LARGEST_BATCH = 10
# Games leave garbage. At the command line's rare collections, a worker would grow past 400 MB.
COLLECTIONS = (20_000, 3, 3)


class _Batch(NamedTuple):
    series: int
    seeds: range


def play_series(
    series: Sequence[Series[Any]],
    seeds: range | Sequence[range],
    workers: int,
    progress: Callable[[int, int], None] = lambda done, total: None,
    start_method: str | None = None,
) -> None:
    """Plays every seed in each series, and has the series count it in this process.

    The seeds are the same for all, or else a range for each.
    """
    ranges = [seeds] * len(series) if isinstance(seeds, range) else seeds
    total = sum(map(len, ranges))
    if not total:
        return
    workers = min(workers, total, _MOST_WORKERS)
    size = max(1, min(total // (workers * _BATCHES_FOR_A_WORKER), _LARGEST_BATCH))
    batches = [
        _Batch(number, own[start : start + size])
        for start in range(0, max(map(len, ranges)), size)
        for number, own in enumerate(ranges)
        if start < len(own)
    ]
    done = 0
    with _played([one.play for one in series], batches, workers, start_method) as played:
        for batch, results in zip(batches, played, strict=True):
            for seed, result in zip(batch.seeds, results, strict=True):
                series[batch.series].count(seed, result)
            done += len(results)
            progress(done, total)


@contextmanager
def _played(
    plays: _Plays, batches: Sequence[_Batch], workers: int, start_method: str | None
) -> Iterator[Iterator[list[Any]]]:
    if workers == 1:
        before = gc.get_threshold()
        gc.set_threshold(*COLLECTIONS)
        try:
            yield (_play(plays, batch) for batch in batches)
        finally:
            gc.set_threshold(*before)
        return
    try:
        with worker_pool(workers, plays, COLLECTIONS, start_method) as submit:
            waiting = deque(submit(_play, batch) for batch in batches)
            yield (waiting.popleft().result() for _ in batches)
    except WorkerStopped as error:
        raise OSError(f"{error}; try again with `--workers 1`") from None


def _play(plays: _Plays, batch: _Batch) -> list[Any]:
    return list(map(plays[batch.series], batch.seeds))
