"""`deckwright serve`."""

import threading
from contextlib import suppress
from functools import partial
from pathlib import Path

import click

from deckwright.cli.local_pages import open_in_browser, open_option, port_option
from deckwright.cli.options import format_option, path_argument
from deckwright.cli.reporting import say_json, summary
from deckwright.cli.terminal import say
from deckwright.core.diagnostics import Diagnostic


@click.command()
@path_argument
@port_option(8040)
@open_option
@format_option
def command(path: Path | None, port: int, opens: bool, report_format: str) -> None:
    """Show a live preview, which follows each save. Only this computer can reach it."""
    from deckwright.cli.preview.editions import Editions
    from deckwright.cli.preview.server import PreviewServer
    from deckwright.pipeline.loopback import first_free
    from deckwright.pipeline.saves import saves

    def report(found: list[Diagnostic]) -> None:
        if is_saved.is_set() and report_format != "json":
            say(f"Saved: {summary(found) if found else 'no problems.'}", err=True)
        is_saved.clear()

    editions, is_saved = Editions(path), threading.Event()
    with (
        first_free(port, partial(PreviewServer, editions)) as server,
        suppress(KeyboardInterrupt),
        editions.checking_print(report),
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        if report_format == "json":
            say_json(editions.diagnostics(), {"url": server.url})
        else:
            say(f"The preview is at {server.url} and follows each save. Ctrl-C stops it.")
        if opens:
            open_in_browser(server.url)
        for files in saves(editions.folders, threading.Event()):
            editions.saved(files)
            if files:
                is_saved.set()
