"""Figures as SVG files."""

from functools import partial

from deckwright.core.blocks import Figure
from deckwright.core.file_names import file_stem
from deckwright.core.parts import Publication, Rendered
from deckwright.core.rich import plain
from deckwright.output.glyphs import Glyphs
from deckwright.output.svg import labels, standalone_svg
from deckwright.output.themes import Themes


def render_maps(publication: Publication) -> Rendered:
    rendered, themes = Rendered(), Themes(publication)
    for entry, figure in publication.parts(Figure):
        fonts = themes.fonts(entry.address.pack)
        runs = (run for label in labels(figure.scene) for run in label.text)
        rendered.diagnostics += Glyphs(publication.language, fonts).missing(runs, entry.span)
        path = f"maps/{publication.language}/{file_stem(entry.prefix + figure.id)}.svg"
        title = plain(figure.title or entry.name)
        draw = partial(standalone_svg, figure.scene, title=title, extra_fonts=fonts)
        rendered.files[path] = publication.cache.made(draw, "map", figure.scene, title, fonts)
    return rendered
