"""`deckwright build`."""

from collections import Counter
from pathlib import Path

import click

from deckwright.cli.options import (
    format_option,
    language_option,
    only_option,
    output_option,
    path_argument,
    select_option,
)
from deckwright.cli.print_options import print_options, with_used_option
from deckwright.cli.reporting import finish
from deckwright.cli.terminal import progress_bar
from deckwright.core.cores import cores
from deckwright.core.english import counted
from deckwright.output.options import PrintOptions
from deckwright.pipeline.building import OUTPUTS, BuildOptions, build


@click.command()
@path_argument
@output_option("build")
@only_option(OUTPUTS)
@language_option
@select_option
@with_used_option
@print_options
@format_option
def command(
    path: Path | None,
    folder: Path,
    only: tuple[str, ...],
    languages: tuple[str, ...],
    select: tuple[str, ...],
    borrows: bool,
    print_options: PrintOptions,
    report_format: str,
) -> None:
    """Check, then write maps, cards, sheets and the website."""
    if print_options.bleed is not None and not print_options.print_shop:
        raise click.UsageError("--bleed needs --print-shop: cards on a sheet lie edge to edge")
    options = BuildOptions(
        only=only, languages=languages, select=select, borrows=borrows, printing=print_options
    )
    with progress_bar() as progress:
        built = build(path, folder, options, progress, cores())
    finish(report_format, built.diagnostics, {"files": built.files}, _summary(built.files, folder))


def _summary(files: list[str], folder: Path) -> str:
    counts = Counter(file.partition("/")[0] for file in files)
    lines = [
        f"{name:7}{folder / name} ({counted(counts[name], 'file')})"
        for name in OUTPUTS[:-1]
        if counts[name]
    ]
    if counts["site"]:
        lines.append(f"site   {folder / 'site' / 'index.html'}")
    return "\n".join(lines)
