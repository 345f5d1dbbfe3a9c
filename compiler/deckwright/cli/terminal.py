"""Writing to the terminal: colour, progress and last words."""

import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from rich.progress import Progress

    from deckwright.core.reports import TextLine, Tone

_QUICK_SECONDS = 0.7
_CONTROLS = {code: "?" for code in (*range(32), *range(127, 160)) if chr(code) not in "\n\t"}
_TONES: "dict[Tone, dict[str, Any]]" = {
    "title": {"bold": True, "underline": True},
    "strong": {"bold": True},
    "faint": {"dim": True},
    "warning": {"fg": "yellow", "bold": True},
    "alarm": {"fg": "red", "bold": True},
}


def say(text: str = "", *, err: bool = False) -> None:
    """Prints a line; its colours are dropped under NO_COLOR and where it is not a terminal."""
    click.echo(text, err=err, color=False if os.environ.get("NO_COLOR") else None)


def printable(text: str) -> str:
    """An author's text, with nothing in it that a terminal would act on."""
    return text.translate(_CONTROLS)


def styled(lines: "Iterable[TextLine]") -> str:
    """A report's lines, printable and in their colours."""
    return "\n".join(map(_styled_line, lines))


def _styled_line(line: "TextLine") -> str:
    if isinstance(line, str):
        return printable(line)
    return "".join(
        printable(part)
        if isinstance(part, str)
        else click.style(printable(part.text), **_TONES[part.tone])
        for part in line
    )


def complain(message: str) -> None:
    say(f"{click.style('error', fg='red', bold=True)}: {printable(message)}", err=True)


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    """Gives a function to call with what is being done, how much is done, and of how much.

    The bar appears only on a terminal, and only once the work has taken a while.
    """
    started = time.monotonic()
    is_watched = sys.stderr.isatty()

    @cache
    def bar() -> "Progress":
        from rich.console import Console
        from rich.progress import Progress

        progress = Progress(console=Console(stderr=True), transient=True)
        progress.add_task("")
        return stack.enter_context(progress)

    def tell(doing: str, done: int, total: int) -> None:
        if is_watched and time.monotonic() - started > _QUICK_SECONDS:
            bar().update(bar().task_ids[0], description=doing, completed=done, total=total)

    with ExitStack() as stack:
        yield tell
