"""The files that every page needs: style, script, font and icons."""

from functools import cache
from urllib.parse import quote

from deckwright.core.fonts import font_file
from deckwright.core.resources import bundled


@cache
def static_files() -> dict[str, bytes]:
    """By their path in one folder. A page links `site.css` and `site.js`, in its head."""
    folder = bundled("site")
    files = {
        "site.css": _joined("styles", "*.css") + _icons(),
        # Modules do not load from file://, so the scripts share one function's scope instead.
        "site.js": b'(() => {\n"use strict";\n\n' + _joined("scripts", "*.js") + b"})();\n",
        "icon.svg": (folder / "icon.svg").read_bytes(),
        "fonts/LICENSE.txt": font_file().with_name("LICENSE.txt").read_bytes(),
    }
    for picture in sorted((folder / "home-screen").glob("*.png")):
        files[picture.name] = picture.read_bytes()
    for bold in (False, True):
        for italic in (False, True):
            font = font_file(bold=bold, italic=italic)
            files[f"fonts/{font.name}"] = font.read_bytes()
    return files


def _joined(folder: str, pattern: str) -> bytes:
    paths = sorted((bundled("site") / folder).glob(pattern))
    return "\n".join(path.read_text("utf-8") for path in paths).encode()


def _icons() -> bytes:
    """Each as `--icon-NAME` and a class `i-NAME`. Under file://, a mask cannot be a file."""
    rules = []
    for path in sorted((bundled("site") / "icons").glob("*.svg")):
        svg = path.read_text("utf-8").replace("\n", "").replace('"', "'")
        address = "data:image/svg+xml," + quote(svg, safe=" '=/:")
        rules.append(f':root {{ --icon-{path.stem}: url("{address}"); }}\n')
        rules.append(f".i-{path.stem} {{ --icon: var(--icon-{path.stem}); }}\n")
    return "".join(rules).encode()
