"""`deckwright check`."""

from pathlib import Path

import click

from deckwright.cli.options import format_option, path_argument
from deckwright.cli.reporting import finish
from deckwright.cli.terminal import progress_bar
from deckwright.core.english import counted


@click.command()
@path_argument
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--print", "lay_out", is_flag=True, help="Also find text that will not fit on paper.")
@format_option
def command(path: Path | None, strict: bool, lay_out: bool, report_format: str) -> None:
    """Report every problem in the content."""
    from deckwright.pipeline.project import Project
    from deckwright.pipeline.rule_counts import count_rules

    project = Project(path)
    with progress_bar() as progress:
        if lay_out:
            from deckwright.pipeline.building import check_print

            diagnostics = check_print(project, progress)
        else:
            diagnostics = project.check(lambda done, total: progress("Checking", done, total))
    counts = count_rules(project)
    finish(report_format, diagnostics, {"counts": counts}, _summary(counts), strict=strict)


def _summary(counts: dict[str, int]) -> str:
    sorts = {
        "as_data": "as data",
        "own_wording": "as data with your own wording",
        "text_only": "as text only",
    }
    rules = [f"{counted(counts[key], 'rule')} {sort}" for key, sort in sorts.items() if counts[key]]
    text = f"Checked {counted(counts['documents'], 'document')}"
    text += f", with {', '.join(rules)}." if rules else "."
    if counts["own_wording"] or counts["text_only"]:
        text += " The engine cannot check your own words."
    return text
