"""`deckwright export`."""

from collections import Counter
from pathlib import Path

import click

from deckwright.cli.options import (
    format_option,
    language_option,
    only_option,
    output_option,
    path_argument,
)
from deckwright.cli.print_options import print_options, with_used_option
from deckwright.cli.reporting import finish
from deckwright.core.english import counted
from deckwright.output.options import PrintOptions

FORMS = ("png", "tabletop", "json", "zip")


def _address(_context: click.Context, _option: click.Parameter, value: str | None) -> str | None:
    if value is not None and not value.startswith(("https://", "http://", "file://")):
        raise click.BadParameter("give a whole address, starting with `https://`")
    return value


@click.command()
@path_argument
@output_option("export")
@only_option(FORMS)
@language_option
@click.option(
    "--dpi",
    type=click.IntRange(30, 1200),
    default=300,
    show_default=True,
    help="The dots an inch of PNG pictures.",
)
@click.option(
    "--url",
    callback=_address,
    help="Where you will put the folder `tabletop` on the web; this computer by default.",
)
@with_used_option
@print_options
@format_option
def command(
    path: Path | None,
    folder: Path,
    only: tuple[str, ...],
    languages: tuple[str, ...],
    dpi: int,
    url: str | None,
    borrows: bool,
    print_options: PrintOptions,
    report_format: str,
) -> None:
    """Write PNG pictures, Tabletop Simulator decks, JSON, and a zip for players.

    The options for paper apply to the PDFs in the zip, and --bleed and --safe-area also to
    PNG cards.
    """
    from deckwright.pipeline.exporting import ExportOptions, export

    has_bleed = "png" in only or ("zip" in only and print_options.print_shop)
    if print_options.bleed is not None and not has_bleed:
        raise click.UsageError("--bleed is for PNG cards, and for a zip with --print-shop")
    options = ExportOptions(
        only=only,
        languages=languages,
        borrows=borrows,
        dots_per_inch=dpi,
        address=url,
        printing=print_options,
    )
    built = export(path, folder, options)
    counts = Counter(file.partition("/")[0] for file in built.files)
    lines = (
        f"{form:9}{folder / form} ({counted(counts[form], 'file')})"
        for form in FORMS
        if counts[form]
    )
    finish(report_format, built.diagnostics, {"files": built.files}, "\n".join(lines))
