"""Writing to the terminal: colour, progress and last words."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import NoReturn

import click

_QUICK_SECONDS = 0.7
_CONTROLS = {code: "?" for code in (*range(32), *range(127, 160)) if chr(code) not in "\n\t"}


def say(text: str = "", *, err: bool = False) -> None:
    """Prints a line; its colours are dropped under NO_COLOR and where it is not a terminal."""
    click.echo(text, err=err, color=False if os.environ.get("NO_COLOR") else None)


def printable(text: str) -> str:
    """An author's text, with nothing in it that a terminal would act on."""
    return text.translate(_CONTROLS)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def fail(message: str, status: int = 1) -> NoReturn:
    say(f"{click.style('error', fg='red', bold=True)}: {printable(message)}", err=True)
    sys.exit(status)


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    """Gives a function to call with what is being done, how much is done, and of how much.

    The bar appears only on a terminal, and only once the work has taken a while.
    """
    started = time.monotonic()
    update: Callable[[str, int, int], None] | None = None

    def tell(doing: str, done: int, total: int) -> None:
        nonlocal update
        if update is None and time.monotonic() - started > _QUICK_SECONDS and sys.stderr.isatty():
            from rich.console import Console
            from rich.progress import Progress

            bar = stack.enter_context(Progress(console=Console(stderr=True), transient=True))
            task = bar.add_task(doing)

            def update(doing: str, done: int, total: int) -> None:
                bar.update(task, description=doing, completed=done, total=total)

        if update:
            update(doing, done, total)

    with ExitStack() as stack:
        yield tell
