"""Figures as SVG files."""

from deckwright.core.blocks import Figure
from deckwright.core.file_names import file_stem
from deckwright.core.parts import Publication, Rendered
from deckwright.core.rich import plain
from deckwright.output.glyphs import Glyphs
from deckwright.output.svg import standalone_svg
from deckwright.output.themes import Themes
from deckwright.output.tracing import lettering_of


def render_maps(publication: Publication) -> Rendered:
    rendered, themes = Rendered(), Themes(publication)
    for entry, figure in publication.parts(Figure):
        fonts = themes.fonts(entry.address.pack)
        runs = lettering_of(figure.scene).runs
        rendered.diagnostics += Glyphs(publication.language, fonts).missing(runs, entry.span)
        path = f"maps/{publication.language}/{file_stem(entry.prefix + figure.id)}.svg"
        title = plain(figure.title or entry.name)
        rendered.files[path] = standalone_svg(
            figure.scene, title=title, extra_fonts=fonts, cache=publication.cache
        )
    return rendered
