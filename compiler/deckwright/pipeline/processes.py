"""Worker processes that share one value, and end with the process that started them."""

import gc
import os
import signal
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from itertools import takewhile
from multiprocessing import get_context, parent_process
from multiprocessing.synchronize import Event
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")

_shared: Any
_called_off: Event


@contextmanager
def worker_pool(
    workers: int, shared: object, collections: tuple[int, ...], start_method: str | None = None
) -> Iterator[ProcessPoolExecutor]:
    """Give it its first work within `starting_workers`. `collections` are the garbage
    collector's thresholds. Leaving the block calls off what is not done."""
    context = get_context(start_method)
    called_off = context.Event()
    pool = ProcessPoolExecutor(workers, context, _start, (shared, collections, called_off))
    try:
        yield pool
    finally:
        called_off.set()
        pool.shutdown(cancel_futures=True)


def shared_value() -> Any:
    """In a worker. It crosses over once, so it keeps what it learns from task to task."""
    return _shared


def until_called_off(items: Iterable[T]) -> Iterator[T]:
    """In a worker."""
    return takewhile(lambda _: not _called_off.is_set(), items)


def _start(shared: object, collections: tuple[int, ...], called_off: Event) -> None:
    global _shared, _called_off
    _shared, _called_off = shared, called_off
    gc.freeze()  # what it has been given lives to its end
    gc.set_threshold(*collections)
    # Ctrl-C reaches every process; the first one calls the others off.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed cannot call its workers off, and they would wait for ever."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
