"""Worker processes that share one value, and end with the process that started them.

Python's own process pool cannot stop a worker in the middle of a task, and hangs under Wine, which
is how we test for Windows. So here a pool of threads hands each task to a process.
"""

import gc
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import get_context, parent_process
from multiprocessing.connection import wait
from queue import SimpleQueue
from threading import Thread
from traceback import format_exc
from typing import Any

from deckwright.pipeline.interruptions import starting_workers

Submit = Callable[..., Future[Any]]


class WorkerStopped(OSError):
    """Such as by the system, for want of memory."""


@contextmanager
def worker_pool(
    workers: int, shared: object, collections: tuple[int, ...], start_method: str | None = None
) -> Iterator[Submit]:
    """Gives `submit(function, *arguments)`, for a worker to call with `shared` first.

    That value crosses over once, so it keeps what it learns. `collections` are the garbage
    collector's thresholds. Leaving the block stops the workers at once.
    """
    context: Any = get_context(start_method)
    idle: SimpleQueue[Any] = SimpleQueue()
    with ExitStack() as stack:
        threads = ThreadPoolExecutor(workers)
        pipes = stack.enter_context(ExitStack())
        stack.callback(threads.shutdown, cancel_futures=True)
        with starting_workers():
            for _ in range(workers):
                ours, theirs = context.Pipe()
                pipes.enter_context(ours)
                with theirs:
                    process = context.Process(target=_serve, args=(theirs, shared, collections))
                    process.start()
                stack.callback(process.join)
                stack.callback(process.kill)
                idle.put((ours, process.sentinel))
        yield lambda *call: threads.submit(_call, idle, *call)


def _call(idle: SimpleQueue[Any], function: Callable[..., Any], *arguments: object) -> Any:
    worker = pipe, _ = idle.get()
    try:
        pipe.send((function, arguments))
        # On Windows, the pipe stays open if the process ends before it has taken its end.
        if pipe not in wait(worker):
            raise EOFError
        result, error = pipe.recv()
    except (EOFError, OSError):
        raise WorkerStopped("a worker process was stopped") from None
    finally:
        idle.put(worker)
    if error:
        raise error
    return result


def _serve(pipe: Any, shared: object, collections: tuple[int, ...]) -> None:
    gc.freeze()  # what it has been given lives to its end
    gc.set_threshold(*collections)
    # Ctrl-C reaches every process; the first one stops the others.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            function, arguments = pipe.recv()
            pipe.send(_outcome(function, shared, *arguments))


def _outcome(function: Callable[..., Any], *arguments: object) -> tuple[Any, Exception | None]:
    try:
        return function(*arguments), None
    except Exception as error:
        error.add_note(format_exc())
        return None, error


def _end_with_parent() -> None:
    """A parent that is killed cannot stop its workers."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
