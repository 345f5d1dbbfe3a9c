"""Shares games out among processes. A game depends on its seed alone, so their number does not
change the result."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing import get_context
from typing import Literal, NamedTuple

from deckwright.gears.bots import Record, play
from deckwright.gears.engine import Kit
from deckwright.gears.playtest.results import Results

Bot = Literal["sensible", "random"]

_MOST_WORKERS = 61  # what Windows allows
# Small enough that no worker is left with a long last batch while the others wait.
_BATCHES_FOR_A_WORKER = 40
_LARGEST_BATCH = 25

_worker_kit: Kit


class _Batch(NamedTuple):
    players: int
    seeds: range
    bot: Bot


def cores() -> int:
    usable = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else ()
    return len(usable) or os.cpu_count() or 1


def play_games(
    kit: Kit,
    player_counts: Sequence[int],
    seeds: range,
    bot: Bot,
    workers: int,
    progress: Callable[[int, int], None] = lambda done, total: None,
    start_method: str | None = None,
) -> list[Results]:
    """Plays every seed at every number of players."""
    total = len(seeds) * len(player_counts)
    workers = min(workers, total, _MOST_WORKERS)
    size = max(1, min(total // (workers * _BATCHES_FOR_A_WORKER), _LARGEST_BATCH))
    batches = [
        _Batch(players, seeds[start : start + size], bot)
        for start in range(0, len(seeds), size)
        for players in player_counts
    ]
    stages = len(kit.stage_rules)
    results = {players: Results(players, stages) for players in player_counts}
    with _played(kit, batches, workers, start_method) as played:
        for batch, records in zip(batches, played, strict=True):
            for seed, record in zip(batch.seeds, records, strict=True):
                results[batch.players].add(seed, record)
            progress(sum(one.games for one in results.values()), total)
    return list(results.values())


@contextmanager
def _played(
    kit: Kit, batches: Sequence[_Batch], workers: int, start_method: str | None
) -> Iterator[Iterator[list[Record]]]:
    if workers == 1:
        yield map(partial(_play_batch, kit), batches)
        return
    pool = ProcessPoolExecutor(workers, get_context(start_method), _start_worker, (kit,))
    try:
        yield pool.map(_play_in_worker, batches)
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(kit: Kit) -> None:
    """The kit crosses over once, and keeps what it learns about sight from game to game."""
    global _worker_kit
    _worker_kit = kit
    # Ctrl-C reaches every process; the first one stops the others.
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play_in_worker(batch: _Batch) -> list[Record]:
    return _play_batch(_worker_kit, batch)


def _play_batch(kit: Kit, batch: _Batch) -> list[Record]:
    return [play(kit, batch.players, seed, batch.bot) for seed in batch.seeds]
