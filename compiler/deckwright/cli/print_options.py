"""The flags that say how cards and sheets are put on paper."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any, get_args

import click

from deckwright.output.options import Backs, Paper, PrintOptions

_MOST_OFFSET = 10.0
_NUMBER = r"\s*([+-]?\d{0,3}\.?\d+)\s*(?:mm)?\s*"


def _offset(_context: click.Context, _option: click.Parameter, value: str) -> tuple[float, float]:
    match = re.fullmatch(f"{_NUMBER},{_NUMBER}", value.replace("−", "-"))
    if not match:
        raise click.BadParameter("give millimetres to the right and down, such as `1.5,-0.5`")
    right, down = float(match[1]), float(match[2])
    if max(abs(right), abs(down)) > _MOST_OFFSET:
        raise click.BadParameter(f"backs can move {_MOST_OFFSET:g} mm at most")
    return right, down


_FLAGS = (
    click.option(
        "--paper",
        type=click.Choice(get_args(Paper), case_sensitive=False),
        default="a4",
        show_default=True,
        help="The size of the paper.",
    ),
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
    click.option("--save-ink", is_flag=True, help="Outlines instead of filled bands."),
    click.option(
        "--print-shop", is_flag=True, help="One card a page, with 3 mm of bleed, then its back."
    ),
)


def print_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the flags, and hands the command one `print_options: PrintOptions` for them."""

    @wraps(command)
    def with_options(**arguments: Any) -> None:
        names = ("paper", "backs", "back_offset", "save_ink", "print_shop")
        options = PrintOptions(**{name: arguments.pop(name) for name in names})
        if options.print_shop and options.backs != "none":
            raise click.UsageError("--print-shop prints every back on its own page: drop --backs")
        if any(options.back_offset) and not options.is_duplex:
            raise click.UsageError("--back-offset needs --backs long-edge or --backs short-edge")
        command(print_options=options, **arguments)

    for flag in reversed(_FLAGS):
        flag(with_options)
    return with_options
