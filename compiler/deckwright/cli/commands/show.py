"""`deckwright show`."""

from pathlib import Path

import click

from deckwright.cli.options import format_option, path_argument
from deckwright.cli.reporting import finish


@click.command()
@path_argument
@format_option
def command(path: Path | None, report_format: str) -> None:
    """Print the documents as they are understood."""
    from deckwright.cli.yaml_text import as_yaml
    from deckwright.pipeline.project import Project
    from deckwright.pipeline.shown_documents import shown_documents

    project = Project(path)
    diagnostics = project.check()
    documents = shown_documents(project)
    text = as_yaml(documents) if documents and report_format != "json" else ""
    finish(report_format, diagnostics, {"documents": documents}, text)
