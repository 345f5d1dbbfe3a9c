"""Text that cannot be printed."""

from deckwright.core.diagnostics import Code

TEXT_TOO_LONG = Code(
    "text-too-long",
    "in {language}, {what} is about {amount} too long, even at {size} pt",
    "{repair}",
)
WORD_TOO_WIDE = Code(
    "word-too-wide",
    "in {language}, `{word}` is about {amount} mm too wide for {what}",
    "shorten it, or give it a space or a hyphen where it may break",
)
MISSING_GLYPH = Code(
    "missing-glyph",
    "in {language}, no font has {characters}",
    "use another character or an icon, or add a font under `fonts: {{extra: ...}}` in a theme",
)
CARD_TOO_LARGE = Code(
    "card-too-large",
    "a card of {size} mm does not fit on {paper}",
    "make the card smaller, or print with `--print-shop`",
)
COARSE_PICTURE = Code(
    "coarse-picture",
    "this picture has only {size} pixels, and will look blurred in print",
    "use one about {width} pixels wide, or an SVG",
    "warning",
)
CANNOT_PRINT = Code(
    "cannot-print",
    "this cannot be typeset: {reason}",
    "check the pictures and fonts that it uses",
)
