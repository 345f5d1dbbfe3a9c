"""`deckwright show`."""

from pathlib import Path

import click

from deckwright.cli.options import format_option, path_argument
from deckwright.cli.reporting import finish


@click.command()
@path_argument
@format_option
def command(path: Path | None, report_format: str) -> None:
    """Print the documents as they are understood, and their rules as they are printed."""
    from deckwright.cli.yaml_text import as_yaml
    from deckwright.pipeline.project import Project
    from deckwright.pipeline.shown_documents import shown_documents, shown_wording

    project = Project(path)
    diagnostics = project.check()
    documents = shown_documents(project)
    wording = shown_wording(project)
    text = (
        as_yaml(documents) + _as_comments(wording) if documents and report_format != "json" else ""
    )
    finish(report_format, diagnostics, {"documents": documents, "wording": wording}, text)


def _as_comments(wording: dict[str, dict[str, str]]) -> str:
    """So that what is printed still reads as the documents' YAML."""
    lines: list[str] = []
    for name, texts in wording.items():
        for language, text in texts.items():
            lines += "", f"# {name}, in {language}:", *(f"#   {line}" for line in text.splitlines())
    return "".join(f"\n{line}" for line in lines)
