"""The colours of Gears drawings. Nothing is told by colour alone."""

INK = "#1f2328"
PAPER = "#ffffff"
MUTED = "#5b6168"
WALL = "#33373c"
ROOF = "#70757b"
FLOORS = ("#e4dfd3", "#cdd2d1", "#dccfb9", "#c9cfbb", "#d9d3d6", "#c5ccd6")
JOINT = "#8a8578"
SANDBAG = "#b39b66"
SANDBAG_SEAM = "#54462a"
LEDGE = "#1f5f99"
LEDGE_LIGHT = "#bcd7ee"
EMBER = "#d9661f"
EARTH = "#7a6a58"
CRATE = "#f0c23b"
WAY = "#1e6b3c"
COG = "#1d4f91"
LOCUST = "#9c1f17"
COG_COLOURS = (COG, "#0f6e6e", "#53408f", "#3d6420")
# One for each `enemy-N` accent of the theme.
LOCUST_COLOURS = (LOCUST, "#8a4b0b", "#6d2a5c", "#3b3b3b", "#4d5a14", "#8c2f4b", "#1f4f4a")
