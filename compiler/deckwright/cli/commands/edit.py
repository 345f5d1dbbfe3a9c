"""`deckwright edit`."""

import sys
import threading
from contextlib import suppress
from functools import partial
from pathlib import Path
from urllib.parse import urlencode

import click

from deckwright.cli.options import format_option, path_argument
from deckwright.cli.reporting import say_json
from deckwright.cli.terminal import say


@click.command()
@path_argument
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8060,
    show_default=True,
    help="The port to try first; if it is taken, another is used.",
)
@click.option("--open/--no-open", "opens", default=True, help="Whether to open a browser.")
@format_option
def command(path: Path | None, port: int, opens: bool, report_format: str) -> None:
    """Open the editor: draw maps, fill in cards, playtest and build, all in a browser.

    PATH is a pack, a file of one, or an empty folder in which to start one; by default, the
    current folder. Only this computer can reach the editor, and it writes only in that pack.
    """
    import webbrowser

    from deckwright.editor.desk import Desk
    from deckwright.editor.server import EditorServer
    from deckwright.pipeline.loopback import first_free
    from deckwright.source.files import DISK
    from deckwright.source.listing import pack_around

    given = (path or Path()).resolve()
    root = pack_around(DISK, given) or (given if given.is_dir() else given.parent)
    desk = Desk(root)
    if others := [pack.root for pack in desk.edition.project.loaded.named if pack.root != root]:
        example = others[0].relative_to(root)
        raise click.UsageError(f"this folder holds other packs; name one, such as `{example}`")
    with first_free(port, partial(EditorServer, desk)) as server, suppress(KeyboardInterrupt):
        url = server.url
        if given.is_file():
            url += "#" + urlencode({"document": desk.edition.key_of_file(given)})
        threading.Thread(target=server.serve_forever, daemon=True).start()
        if report_format == "json":
            with desk.changed:
                say_json(desk.edition.diagnostics, {"url": url})
        else:
            say(f"The editor is at {url}\nIt saves as you go. Ctrl-C stops it.")
        if opens and sys.stdout.isatty():  # not under a script
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.watch(threading.Event())
