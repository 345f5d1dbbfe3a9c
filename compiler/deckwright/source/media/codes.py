"""Problems with a pack's pictures and fonts."""

from deckwright.core.diagnostics import Code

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
