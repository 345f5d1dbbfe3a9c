"""What the commands share that show a page in the browser."""

import sys
import threading
from collections.abc import Callable

import click

from deckwright.cli.options import Command

open_option = click.option(
    "--open/--no-open", "opens", default=True, help="Whether to open a browser."
)


def port_option(default: int) -> Callable[[Command], Command]:
    return click.option(
        "--port",
        type=click.IntRange(0, 65535),
        default=default,
        show_default=True,
        help="The port to try first; if it is taken, another is used.",
    )


def open_in_browser(url: str) -> None:
    """Not under a script. Starting a browser may block, so it has a thread of its own."""
    import webbrowser

    if sys.stdout.isatty():
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
