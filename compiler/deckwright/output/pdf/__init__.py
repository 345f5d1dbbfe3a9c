"""Cards and sheets as PDF, typeset by Typst."""

from deckwright.core.parts import Publication, Rendered
from deckwright.output.options import PrintOptions


def render_cards(publication: Publication, options: PrintOptions) -> Rendered:
    """`cards/LANG/PACK-63x88.pdf` for each pack and size of card."""
    from deckwright.output.pdf.cards.files import card_files

    return card_files(publication, options)


def render_sheets(publication: Publication, options: PrintOptions) -> Rendered:
    """`sheets/LANG/ID.pdf` for each sheet, and `sheets/LANG/PACK-booklet.pdf` for each pack."""
    from deckwright.output.pdf.press import Press
    from deckwright.output.pdf.sheets.files import start_booklets, start_sheets

    with Press() as press:
        start_booklets(publication, options, press)
        for entry in publication.entries:
            if entry.is_printed:
                start_sheets(publication, entry, options, press)
        return press.finished()
