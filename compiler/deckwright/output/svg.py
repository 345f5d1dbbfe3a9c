"""Scenes as SVG: for a file of its own, for a web page, and for a PDF."""

from collections.abc import Sequence
from functools import lru_cache
from html import escape
from typing import Any

from deckwright.core import fonts
from deckwright.core.cache import NO_CACHE, Cache
from deckwright.core.rich import Asset, plain
from deckwright.core.scene import Scene
from deckwright.output.svg_elements import PREFIX, enclosing, factory, number
from deckwright.output.tracing import lettering_of, tracing_of

_LONGEST_ON_PAPER = 297.0


def standalone_svg(
    scene: Scene, *, title: str = "", extra_fonts: Sequence[Asset] = (), cache: Cache = NO_CACHE
) -> bytes:
    """A file that carries its own letters, so that it needs no installed font."""
    from deckwright.output.webfonts import embedded_fonts

    families, css = embedded_fonts(lettering_of(scene).runs, extra_fonts, cache)
    root = _root(scene, [*families, fonts.FAMILY])
    root.set_desc(title or None, plain(scene.description) or None)
    if max(scene.width, scene.height) > _LONGEST_ON_PAPER:
        # At its true size, a browser would show and print only a corner of a whole table.
        root["style"] += ";max-width:100vw;max-height:100vh"
    content = _style(css) + tracing_of(scene).on_paper.replace(PREFIX, "d")
    return f'<?xml version="1.0" encoding="utf-8"?>\n{enclosing(root, content)}\n'.encode()


def inline_svg(scene: Scene, prefix: str, *, spans: bool = False) -> str:
    """An element for a web page, whose ids start with `prefix`. The page supplies the font.

    Groups carry `data-id` and `data-layer`; those of a hidden layer have `display="none"`.
    With `spans`, a shape that has one carries `data-span`: its file, line, column, end line and
    end column, as a JSON list. That names the author's folders, so it is not for publishing.
    """
    root = _root(scene, [fonts.FAMILY])
    del root.attribs["width"], root.attribs["height"]
    root["role"] = "img"
    if scene.description:
        root["aria-label"] = plain(scene.description)
    return enclosing(root, tracing_of(scene, spans=spans).on_screen.replace(PREFIX, escape(prefix)))


def printed_svg(scene: Scene, families: Sequence[str] = (fonts.FAMILY,)) -> bytes:
    """A picture for a PDF, which has these font families itself."""
    content = tracing_of(scene).on_paper.replace(PREFIX, "d")
    return enclosing(_root(scene, families), content).encode()


def _root(scene: Scene, families: Sequence[str]) -> Any:
    import svgwrite

    root = svgwrite.Drawing(
        size=(f"{number(scene.width)}mm", f"{number(scene.height)}mm"),
        viewBox=" ".join(map(number, (*scene.origin, scene.width, scene.height))),
        debug=False,
    )
    root.elements.remove(root.defs)  # the tracing has its own
    root["font-family"] = ", ".join([*(f"'{name}'" for name in families), "sans-serif"])
    root["text-rendering"] = "geometricPrecision"
    # Without kerning, a label is as wide in every viewer as `core.fonts` measures it.
    root["style"] = "font-kerning:none;font-variant-ligatures:none"
    return root


@lru_cache(maxsize=8)
def _style(css: str) -> str:
    return str(factory().style(css).tostring()) if css else ""
