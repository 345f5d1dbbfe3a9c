"""Figures as SVG files."""

from deckwright.core.blocks import Figure
from deckwright.core.parts import Publication, Rendered
from deckwright.core.rich import plain
from deckwright.output.svg import standalone_svg


def render_maps(publication: Publication) -> Rendered:
    rendered = Rendered()
    for entry, figure in publication.parts(Figure):
        path = f"maps/{publication.language}/{entry.prefix}{figure.id}.svg"
        rendered.files[path] = standalone_svg(figure.scene, title=plain(figure.title or entry.name))
    return rendered
