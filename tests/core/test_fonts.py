import pytest

from deckwright.core import fonts
from deckwright.core.rich import Asset


@pytest.mark.parametrize(("bold", "italic"), fonts.STYLES)
def test_the_stored_widths_are_the_fonts_own(bold, italic):
    file = fonts.font_file(bold=bold, italic=italic)
    font = fonts.read_font(Asset(file.name, "font/ttf", file.read_bytes()))
    printable = {character: width for character, width in font.advances.items() if character >= " "}
    assert fonts.advances(bold=bold, italic=italic) == printable
