"""The flags that say how cards and sheets are put on paper."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any, get_args

import click

from deckwright.output.options import SAFE_AREA, Backs, Paper, PrintOptions

_MOST_OFFSET = 10.0
_MOST_EDGE = 8.0  # of bleed or safe area
_LENGTH = re.compile(r'(\d{0,3}[.,]?\d+|\d/[1-9]\d?)\s*(mm|in|inch|")?')
_NUMBER = r"\s*([+-]?\d{0,3}\.?\d+)\s*(?:mm)?\s*"


def _offset(_context: click.Context, _option: click.Parameter, value: str) -> tuple[float, float]:
    match = re.fullmatch(f"{_NUMBER},{_NUMBER}", value.replace("−", "-"))
    if not match:
        raise click.BadParameter("give millimetres to the right and down, such as `1.5,-0.5`")
    right, down = float(match[1]), float(match[2])
    if max(abs(right), abs(down)) > _MOST_OFFSET:
        raise click.BadParameter(f"backs can move {_MOST_OFFSET:g} mm at most")
    return right, down


def _edge(_context: click.Context, _option: click.Parameter, value: str | None) -> float | None:
    if value is None:
        return None
    match = _LENGTH.fullmatch(value.strip().lower())
    if not match or ("/" in match[1] and not match[2]):
        raise click.BadParameter("give millimetres, such as `3.175`, or inches, such as `1/8in`")
    above, _, below = match[1].replace(",", ".").partition("/")
    length = float(above) / float(below or 1)
    if match[2] not in (None, "mm"):
        from deckwright.core.bitmaps import INCH

        length *= INCH
    if length > _MOST_EDGE:
        raise click.BadParameter(f"it can be {_MOST_EDGE:g} mm at most")
    return length


paper_option = click.option(
    "--paper",
    type=click.Choice(get_args(Paper), case_sensitive=False),
    default="a4",
    show_default=True,
    help="The size of the paper.",
)
save_ink_option = click.option("--save-ink", is_flag=True, help="Outlines instead of filled bands.")
with_used_option = click.option(
    "--with-used",
    "borrows",
    is_flag=True,
    help="Also the cards and sheets of the packs under `uses`, but for their missions.",
)

_FLAGS = (
    paper_option,
    click.option(
        "--backs",
        type=click.Choice(get_args(Backs), case_sensitive=False),
        default="none",
        show_default=True,
        help="Card backs: for a printer that flips the sheet on that edge, or to fold and glue.",
    ),
    click.option(
        "--back-offset",
        default="0,0",
        callback=_offset,
        metavar="RIGHT,DOWN",
        help="Moves the backs by the millimetres that calibration.pdf shows.",
    ),
    save_ink_option,
    click.option("--print-shop", is_flag=True, help="One card a page, with bleed, then its back."),
    click.option(
        "--bleed",
        callback=_edge,
        metavar="MM",
        help="How far a card's ground runs past its edge: 3 with --print-shop, and 0 in a PNG.",
    ),
    click.option(
        "--safe-area",
        default=f"{SAFE_AREA:g}",
        show_default=True,
        callback=_edge,
        metavar="MM",
        help="How far inside a card's edge its text keeps, at least.",
    ),
)


def print_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the flags, and hands the command one `print_options: PrintOptions` for them."""

    @wraps(command)
    def with_options(**arguments: Any) -> None:
        names = ("paper", "backs", "back_offset", "save_ink", "print_shop", "bleed", "safe_area")
        options = PrintOptions(**{name: arguments.pop(name) for name in names})
        if options.print_shop and options.backs != "none":
            raise click.UsageError("--print-shop prints every back on its own page: drop --backs")
        if any(options.back_offset) and not options.is_duplex:
            raise click.UsageError("--back-offset needs --backs long-edge or --backs short-edge")
        command(print_options=options, **arguments)

    for flag in reversed(_FLAGS):
        flag(with_options)
    return with_options
