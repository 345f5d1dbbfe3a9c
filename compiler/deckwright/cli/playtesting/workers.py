"""Shares games out among processes. A game depends on its seed alone, so their number does not
change the result."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from itertools import takewhile
from multiprocessing import get_context
from multiprocessing.synchronize import Event
from typing import Literal, NamedTuple

from deckwright.gears.bots.games import Record, play
from deckwright.gears.bots.results import Results
from deckwright.gears.engine import Kit

Bot = Literal["sensible", "random"]

_MOST_WORKERS = 61  # what Windows allows
# Small enough that no worker is left with a long last batch while the others wait.
_BATCHES_FOR_A_WORKER = 40
_LARGEST_BATCH = 10

_worker: tuple[Kit, Event]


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
        yield ([play(kit, one.players, seed, one.bot) for seed in one.seeds] for one in batches)
        return
    context = get_context(start_method)
    called_off = context.Event()
    pool = ProcessPoolExecutor(workers, context, _start_worker, (kit, called_off))
    try:
        yield pool.map(_play_in_worker, batches)
    finally:
        called_off.set()
        pool.shutdown(cancel_futures=True)


def _start_worker(kit: Kit, called_off: Event) -> None:
    """The kit crosses over once, and keeps what it learns about sight from game to game."""
    global _worker
    _worker = kit, called_off
    # Ctrl-C reaches every process; the first one calls the others off after their current game.
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play_in_worker(batch: _Batch) -> list[Record]:
    kit, called_off = _worker
    seeds = takewhile(lambda _: not called_off.is_set(), batch.seeds)
    return [play(kit, batch.players, seed, batch.bot) for seed in seeds]
