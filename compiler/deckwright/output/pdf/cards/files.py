"""The PDFs of cards: one for each pack and size."""

from collections.abc import Iterator, Sequence

from deckwright.core.diagnostics import ContentError
from deckwright.core.parts import Publication, Rendered
from deckwright.core.rich import plain
from deckwright.output import codes
from deckwright.output.options import PrintOptions
from deckwright.output.pdf import names
from deckwright.output.pdf.cards.imposition import best_grid
from deckwright.output.pdf.cards.leaves import Leaf, cards_by_pack, compose
from deckwright.output.pdf.cards.pages import Pages, imposed, one_a_page, sides
from deckwright.output.pdf.typesetter import Typesetter, typesetter

_CARDS_IN_A_FILE = 1000  # Typst holds a whole file in memory


def card_files(publication: Publication, options: PrintOptions) -> Rendered:
    rendered, bleed = Rendered(), options.page_bleed
    for cards in cards_by_pack(publication):
        with typesetter(publication, cards[0][0], rendered) as setter:
            by_size: dict[tuple[float, float], list[Leaf]] = {}
            composed = compose(
                cards, setter, bleed=bleed, safe_area=options.safe_area, save_ink=options.save_ink
            )
            for leaf in composed:
                by_size.setdefault(leaf.card.size, []).append(leaf)
            grids = {size: best_grid(size, options) for size in by_size}
            for size, leaves in by_size.items():
                _check_size(leaves[0], options)
                if options.check_only:
                    continue
                title = plain(names.cards_title(setter.words, setter.pack, size))
                for number, pages in enumerate(_volumes(leaves, options, setter), 1):
                    if number > 1:
                        setter.forget()
                    path = names.cards_path(setter.language, setter.pack.id, size, number)
                    rendered.files[path] = setter.pdf("cards", pages.data(title, bleed))
            if options.is_duplex and not options.check_only:
                from deckwright.output.pdf.cards.calibration import calibration

                for grid in grids.values():
                    path = names.calibration_path(setter.language, grid.page)
                    if path not in rendered.files:
                        rendered.files[path] = calibration(grid, options, setter)
    return rendered


def _check_size(leaf: Leaf, options: PrintOptions) -> None:
    if not (options.print_shop or best_grid(leaf.card.size, options)):
        size = "{:g} x {:g}".format(*leaf.card.size)
        paper = "half a sheet of " * (options.backs == "fold") + options.paper.title()
        raise ContentError(codes.CARD_TOO_LARGE.at(leaf.entry.span, size=size, paper=paper))


def _volumes(leaves: Sequence[Leaf], options: PrintOptions, setter: Typesetter) -> Iterator[Pages]:
    size, pairs = leaves[0].card.size, sides(leaves, options)
    grid = best_grid(size, options)
    step = _CARDS_IN_A_FILE + (0 if options.print_shop else -_CARDS_IN_A_FILE % len(grid))
    for start in range(0, len(pairs), step):
        volume = pairs[start : start + step]
        if options.print_shop:
            yield one_a_page((face for pair in volume for face in pair), size, setter)
        else:
            yield imposed(volume, grid, options, setter)
