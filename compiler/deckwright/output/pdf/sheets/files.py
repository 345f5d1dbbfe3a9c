from deckwright.core.parts import Publication, Rendered
from deckwright.output.options import PrintOptions


def sheet_files(publication: Publication, options: PrintOptions) -> Rendered:
    return Rendered()
