"""`deckwright analyse`."""

from pathlib import Path

import click

from deckwright.cli.options import format_option, language_option, path_argument
from deckwright.cli.reporting import finish
from deckwright.cli.terminal import styled
from deckwright.core.english import counted

_FOLDER = "balance"


@click.command()
@path_argument
@click.option(
    "--move",
    type=click.IntRange(2, 24),
    default=6,
    show_default=True,
    metavar="INCHES",
    help="The Move characteristic that rounds of arrival are worked out for.",
)
@click.option(
    "-o",
    "--output",
    "folder",
    type=click.Path(path_type=Path),
    help=f"Also draw each finding on the map, in this folder's `{_FOLDER}`.",
)
@language_option
@format_option
def command(
    path: Path | None,
    move: int,
    folder: Path | None,
    languages: tuple[str, ...],
    report_format: str,
) -> None:
    """Report how evenly each Boarding mission treats the two sides."""
    from deckwright.core.diagnostics import ContentError, has_errors
    from deckwright.core.reports import Toned
    from deckwright.pipeline.analyses import analyses
    from deckwright.pipeline.output_folder import refuse_sources, write
    from deckwright.pipeline.project import Project

    project = Project(path)
    found, maps = analyses(project, move, (languages or project.languages) if folder else ())
    records = {key: analysis.record for key, analysis in found.items()}
    files = {f"{_FOLDER}/{name}": svg for name, svg in maps.items()}
    lines = [styled([[Toned(key, "title")], *analysis.lines]) for key, analysis in found.items()]
    diagnostics = project.diagnostics()
    if folder:
        # A mission that is broken for now keeps its last good drawings.
        covered = [] if has_errors(diagnostics) else [f"{one}/" for one in languages] or [""]
        prefixes = tuple(f"{_FOLDER}/{language}" for language in covered)
        try:
            refuse_sources(folder, project.loaded.roots)
            diagnostics += write(files, folder, lambda file: file.startswith(prefixes)).warnings
            lines.append(f"Wrote {counted(len(files), 'map')} to {folder / _FOLDER}.")
        except ContentError as error:
            diagnostics, files = project.diagnostics(*error.diagnostics), {}
    text = "\n\n".join(lines) if records else "There is no Boarding mission to analyse here."
    finish(report_format, diagnostics, {"missions": records, "files": sorted(files)}, text)
