"""One board with a wall across it, and a mission on it."""

from textwrap import indent

ROWS = [
    ".   .   .   .   .   .   .   .",
    "              a              ",
    ".   .   .   .   .   .   .   .",
    "              1              ",
    ".   .   .   .   .   .   .   .",
    "                             ",
    "+---+---+---+-H-+---+---+---+",
    "                             ",
    ".   .   .   .   .   .   .   .",
    "              2              ",
    ".   .   .   .   .   .   .   .",
    "              d              ",
    ".   .   .   .   .   .   .   .",
]
SOLID_WALL = "+---+---+---+---+---+---+---+"


def mission(*fields, rows=(), layout="", zones="{attacker: a, defender: d}"):
    """`rows` replaces lines of the plan, by their number."""
    plan = "\n".join(dict(rows).get(number, row).rstrip() for number, row in enumerate(ROWS))
    return (
        "kind: boarding/layout\nid: deck\nterrain: {boarding-set: 9}\n"
        f"{layout}\nplan: |\n{indent(plan, '  ')}\n---\n"
        f"kind: boarding/mission\nid: it\nlayout: deck\nentry_zones: {zones}\n"
        + "".join(f"{field}\n" for field in fields)
    )
