"""Keeps Ctrl-C from the moments at which it would do harm."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_STOPS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Holds back Ctrl-C, and the system's requests to stop, until the block has ended."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    received: list[int] = []
    handlers = {
        stop: signal.signal(stop, lambda number, _frame: received.append(number))
        for stop in signal.Signals
        if stop.name in _STOPS and signal.getsignal(stop) is not None
    }
    try:
        yield
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)
        for number in dict.fromkeys(received):
            signal.raise_signal(number)


@contextmanager
def starting_workers() -> Iterator[None]:
    """Processes that start in the block never see Ctrl-C, so none prints a traceback while it is
    still importing. This one sees it afterwards; on Windows it must be pressed again."""
    with uninterrupted():
        if sys.platform == "win32":
            import ctypes

            ignore = ctypes.windll.kernel32.SetConsoleCtrlHandler
            ignore(None, True)
            try:
                yield
            finally:
                ignore(None, False)
        else:
            before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            try:
                yield
            finally:
                signal.pthread_sigmask(signal.SIG_SETMASK, before)
