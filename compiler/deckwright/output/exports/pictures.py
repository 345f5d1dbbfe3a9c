"""Cards and maps as PNG."""

from deckwright.core.bitmaps import INCH
from deckwright.core.blocks import Figure
from deckwright.core.file_names import file_stem
from deckwright.core.parts import Publication, Rendered
from deckwright.output.options import PrintOptions
from deckwright.output.pdf.cards.leaves import Leaf, cards_by_pack, compose
from deckwright.output.pdf.cards.pages import one_a_page
from deckwright.output.pdf.cards.slots import Face
from deckwright.output.pdf.names import entries_by_pack
from deckwright.output.pdf.typesetter import Typesetter, typesetter

MOST_PIXELS = 4096  # along a picture's longer side
_AT_ONCE = 50  # faces held in memory


def render_pictures(
    publication: Publication, dots_per_inch: int, options: PrintOptions
) -> Rendered:
    rendered, folder = Rendered(), f"png/{publication.language}"
    bleed = options.bleed or 0.0
    for cards in cards_by_pack(publication):
        with typesetter(publication, cards[0][0], rendered) as setter:
            leaves = compose(cards, setter, bleed=bleed, safe_area=options.safe_area)
            for size, faces in _faces_by_size(leaves, setter.pack.id).items():
                pngs = card_pictures(list(faces.values()), size, setter, dots_per_inch, bleed)
                paths = (f"{folder}/{name}.png" for name in faces)
                rendered.files.update(zip(paths, pngs, strict=True))
    for entries in entries_by_pack(publication).values():
        own = (entry for entry in entries if entry.selected)
        figures = [(one, part) for one in own for part in one.parts if isinstance(part, Figure)]
        with typesetter(publication, entries[0], rendered) as setter:
            for entry, figure in figures:
                rendered.diagnostics += setter.missing_in(figure.scene, entry.span)
                size = (figure.scene.width, figure.scene.height)
                data = {"drawings": [{"file": setter.drawing(figure.scene), "size": size}]}
                (png,) = setter.pngs("drawings", data, _limited(dots_per_inch, size))
                rendered.files[f"{folder}/maps/{file_stem(entry.prefix + figure.id)}.png"] = png
    return rendered


def card_pictures(
    faces: list[Face],
    size: tuple[float, float],
    setter: Typesetter,
    dots_per_inch: float,
    bleed: float = 0.0,
) -> list[bytes]:
    pictures = []
    setter.dots_per_inch = _limited(dots_per_inch, (size[0] + 2 * bleed, size[1] + 2 * bleed))
    for start in range(0, len(faces), _AT_ONCE):
        pages = one_a_page(faces[start : start + _AT_ONCE], size, setter, bleed)
        pictures += setter.pngs("cards", pages.data(), setter.dots_per_inch)
    return pictures


def _limited(dots_per_inch: float, size: tuple[float, float]) -> float:
    return min(dots_per_inch, MOST_PIXELS * INCH / max(size))


def _faces_by_size(leaves: list[Leaf], pack: str) -> dict[tuple[float, float], dict[str, Face]]:
    """Each face under its file's name. No id has a dot, so none can clash with a back's."""
    sizes: dict[tuple[float, float], dict[str, Face]] = {}
    for leaf in leaves:
        faces = sizes.setdefault(leaf.card.size, {})
        name = f"cards/{file_stem(leaf.entry.prefix + leaf.id)}"
        faces[name] = leaf.front
        faces[f"{name}.back" if leaf.has_own_back else f"backs/{pack}-{leaf.card.deck}"] = leaf.back
    return sizes
