"""A replay as one HTML file, with its map, fonts, style and script inside."""

from collections.abc import Iterator, Mapping
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from deckwright.core.playtests.replay import ReplayPage
from deckwright.core.resources import bundled
from deckwright.core.rich import Rich, plain
from deckwright.output.site.markup import as_json, inline
from deckwright.output.svg import inline_svg
from deckwright.output.tracing import lettering_of
from deckwright.output.webfonts import embedded_fonts


def replay_html(page: ReplayPage) -> bytes:
    folder = bundled("site") / "replay"
    templates = Environment(
        loader=FileSystemLoader(folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(inline=inline, plain=plain)
    _, fonts = embedded_fonts(lettering_of(page.scene).runs, ())
    html = templates.get_template("index.html").render(
        page=page,
        map=Markup(inline_svg(page.scene, "map")),
        frames=as_json(list(_changes(page))),
        style=Markup(fonts + (folder / "replay.css").read_text("utf-8")),
        script=Markup((folder / "replay.js").read_text("utf-8")),
    )
    return html.encode()


def _changes(page: ReplayPage) -> Iterator[dict[str, Any]]:
    """Each frame holds only what differs from the one before, or the page would be megabytes."""
    shown: frozenset[str] = frozenset()
    readings: Mapping[str, Rich] = {}
    for frame in page.frames:
        changed = {id: text for id, text in frame.readings.items() if readings.get(id) != text}
        yield {
            "turn": plain(frame.turn),
            "phase": plain(frame.phase),
            "lines": [inline(line) for line in frame.lines],
            "show": sorted(frame.shown - shown),
            "hide": sorted(shown - frame.shown),
            "routes": {
                id: [[round(x, 1), round(y, 1)] for x, y in route]
                for id, route in frame.routes.items()
            },
            "readings": {id: plain(text) for id, text in changed.items()},
            "focus": [[round(x), round(y)] for x, y in frame.focus],
        }
        shown, readings = frame.shown, frame.readings
