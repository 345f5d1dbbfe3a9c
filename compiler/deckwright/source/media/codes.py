"""Problems with a pack's pictures and fonts."""

from deckwright.core.diagnostics import Code, ContentError
from deckwright.core.fields import File

MISSING_ASSET = Code("missing-asset", "there is no file `{file}`", "{suggestion}")
ASSET_OUTSIDE_PACK = Code(
    "asset-outside-pack",
    "`{file}` leads outside the pack",
    "copy the file into the pack's folder, and give its path from this file's folder",
)
DAMAGED_ASSET = Code("damaged-asset", "`{file}` {problem}", "{repair}")
UNSAFE_SVG = Code(
    "unsafe-svg",
    "`{file}` {problem}",
    "an SVG may only draw; remove that, or export the picture as a plain SVG or a PNG",
)
SVG_COLOUR = Code(
    "svg-colour",
    "`{file}` has a colour that only a browser can work out, `{colour}`, so paper will differ",
    "give it a plain colour such as `#ffd700`, or export the picture as a PNG",
    "warning",
)


def damaged(file: File, problem: str, repair: str) -> ContentError:
    return ContentError(DAMAGED_ASSET.at(file.span, file=file, problem=problem, repair=repair))
