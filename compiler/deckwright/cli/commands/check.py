"""`deckwright check`."""

from pathlib import Path

import click

from deckwright.cli.options import format_option, path_argument
from deckwright.cli.reporting import finish
from deckwright.cli.terminal import counted, progress_bar


@click.command()
@path_argument
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--print", "lay_out", is_flag=True, help="Also find text that will not fit on paper.")
@format_option
def command(path: Path | None, strict: bool, lay_out: bool, report_format: str) -> None:
    """Report every problem in the content."""
    from deckwright.pipeline.counting import count_rules
    from deckwright.pipeline.project import Project

    project = Project(path)
    with progress_bar() as progress:
        if lay_out:
            from deckwright.pipeline.building import check_print

            diagnostics = check_print(project, progress)
        else:
            diagnostics = project.check(lambda done, total: progress("Checking", done, total))
    counts = count_rules(project)
    text = f"Checked {counted(counts['documents'], 'document')}."
    if counts["text_only"] or counts["own_wording"] or counts["as_data"]:
        text += (
            f" Rules: {counts['as_data']} as data, {counts['own_wording']} as data in your own"
            f" words, {counts['text_only']} as text only. Your own words are not checked."
        )
    finish(report_format, diagnostics, {"counts": counts}, text, strict=strict)
