"""`deckwright edit`."""

import threading
from contextlib import suppress
from functools import partial
from pathlib import Path
from urllib.parse import urlencode

import click

from deckwright.cli.local_pages import open_in_browser, open_option, port_option
from deckwright.cli.options import format_option, path_argument
from deckwright.cli.reporting import say_json
from deckwright.cli.terminal import say


@click.command()
@path_argument
@port_option(8060)
@open_option
@format_option
def command(path: Path | None, port: int, opens: bool, report_format: str) -> None:
    """Open the editor: draw maps, fill in cards, playtest and build, all in a browser.

    PATH is a pack, a file of one, or an empty folder in which to start one; by default, the
    current folder. Only this computer can reach the editor, and it writes only in that pack.
    """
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
        if opens:
            open_in_browser(url)
        server.watch(threading.Event())
