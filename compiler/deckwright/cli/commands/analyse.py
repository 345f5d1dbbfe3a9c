"""`deckwright analyse`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from deckwright.cli.balance_text import as_text
from deckwright.cli.options import format_option, language_option, path_argument
from deckwright.cli.reporting import finish
from deckwright.core.english import counted

if TYPE_CHECKING:
    from deckwright.boarding.checks.balance.report import Report
    from deckwright.boarding.documents.mission import Mission
    from deckwright.core.context import Context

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
    from deckwright.boarding.checks.balance.report import report_of
    from deckwright.boarding.documents.mission import Mission
    from deckwright.boarding.publish.balance_json import record_of
    from deckwright.core.diagnostics import ContentError, has_errors
    from deckwright.pipeline.output_folder import refuse_sources, write
    from deckwright.pipeline.project import Project

    project = Project(path)
    project.check()
    records: dict[str, Any] = {}
    files: dict[str, bytes] = {}
    lines = []
    for mission in project.documents(Mission):
        key = project.key(mission)
        if report := project.apply(partial(report_of, move=move), mission):
            records[key] = record_of(report)
            lines.append(as_text(key, records[key], mission.rounds))
            for language in (languages or project.languages) if folder else ():
                drawn = project.apply(partial(_drawn, report, language), mission) or {}
                stem = f"{_FOLDER}/{language}/{key.replace(':', '.')}"
                files |= {f"{stem}.{layer}.svg": svg for layer, svg in drawn.items()}
    diagnostics = project.diagnostics()
    if folder:
        # A mission that is broken for now keeps its last good drawings.
        covered = [] if has_errors(diagnostics) else [f"{one}/" for one in languages] or [""]
        prefixes = tuple(f"{_FOLDER}/{language}" for language in covered)
        try:
            refuse_sources(folder, project.loaded.roots)
            write(files, folder, lambda file: file.startswith(prefixes))
            lines.append(f"Wrote {counted(len(files), 'map')} to {folder / _FOLDER}.")
        except ContentError as error:
            diagnostics, files = project.diagnostics(*error.diagnostics), {}
    text = "\n\n".join(lines) if records else "There is no Boarding mission to analyse here."
    finish(report_format, diagnostics, {"missions": records, "files": sorted(files)}, text)


def _drawn(
    report: "Report", language: str, mission: "Mission", context: "Context"
) -> dict[str, bytes]:
    from deckwright.boarding.publish.balance_maps import layer_figures
    from deckwright.core.rich import plain
    from deckwright.output.svg import standalone_svg

    figures = layer_figures(mission, report, context, context.words(language))
    return {one.id: standalone_svg(one.scene, title=plain(one.title)) for one in figures}
