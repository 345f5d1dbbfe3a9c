"""`deckwright fit`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from deckwright.cli import codes
from deckwright.cli.excerpts import relative
from deckwright.cli.options import format_option, path_argument
from deckwright.cli.reporting import finish
from deckwright.cli.terminal import styled

if TYPE_CHECKING:
    from deckwright.core.reports import Fit


@click.command()
@path_argument
@click.option("--write", is_flag=True, help="Make the changes. Nothing else in a file is touched.")
@format_option
def command(path: Path | None, write: bool, report_format: str) -> None:
    """Show the smallest change that lets the box build each plan, pillars included."""
    from deckwright.core.english import listed
    from deckwright.core.reports import Toned
    from deckwright.pipeline.fits import fits, write_fits
    from deckwright.pipeline.project import Project

    project = Project(path)
    found = fits(project)
    files, refusals = write_fits(found.values()) if write else ([], {})
    if files:
        project = project.reloaded()
    project.check()
    names = [relative(file) for file in files]
    texts = [
        styled([[Toned(key, "strong"), f": {fit.summary}"], *fit.lines]) + "\n" * bool(fit.lines)
        for key, (_, fit) in found.items()
    ]
    if names:
        texts.append(f"Changed {listed(names)}.")
    elif not write and any(fit.edits for _, fit in found.values()):
        texts.append("Nothing was changed. To make these changes, add --write.")
    layouts = {key: _record(fit) for key, (_, fit) in found.items()}
    stopped = [
        codes.STOPPED.at(span, reason=f"this layout could not be changed: {why}")
        for span, why in refusals.items()
    ]
    finish(
        report_format,
        project.diagnostics(*stopped),
        {"layouts": layouts, "files": names},
        "\n".join(texts) or "There is no layout here.",
    )


def _record(fit: "Fit") -> dict[str, Any]:
    changes = [
        {"at": one.at, "from": one.was, "to": one.becomes, "opens_a_room": one.opens_a_room}
        for one in fit.changes
    ]
    return {"fits": fit.fits, "changes": changes}
