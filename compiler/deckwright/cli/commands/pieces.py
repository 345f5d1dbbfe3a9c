"""`deckwright pieces`."""

import re
from pathlib import Path

import click

from deckwright.cli.options import format_option, path_argument, split_commas
from deckwright.cli.reporting import finish

_SET = re.compile(r"([a-z0-9_:-]+?)(?:\s*[=:]\s*([1-9][0-9]?))?")
_EXAMPLE = "gallowdark-set=2"


def _terrain(
    context: click.Context, option: click.Parameter, values: tuple[str, ...]
) -> dict[str, int]:
    sets: dict[str, int] = {}
    for value in split_commas(context, option, tuple(value.strip("{} ") for value in values)):
        match = _SET.fullmatch(value.lower())
        if not match:
            raise click.BadParameter(f"write a set's id, and a count up to 99: `{_EXAMPLE}`")
        sets[match[1]] = int(match[2] or 1)
    return sets


@click.command()
@path_argument
@click.option(
    "--terrain",
    multiple=True,
    callback=_terrain,
    metavar="SET=N",
    help=f"Build from these terrain sets instead of each layout's own, such as {_EXAMPLE}.",
)
@click.option("--freeze", is_flag=True, help="Print each layout as YAML with its pieces listed.")
@format_option
def command(path: Path | None, terrain: dict[str, int], freeze: bool, report_format: str) -> None:
    """Show which pieces build each layout, and what the box lacks."""
    from deckwright.cli import bills
    from deckwright.pipeline.project import Project

    project = Project(path)
    built, diagnostics = bills.build_all(project, terrain)
    layouts = {key: bills.as_record(one, freeze=freeze) for key, one in built.items()}
    if freeze:
        text = "\n---\n".join(map(bills.as_yaml, built.values()))
    else:
        text = "\n\n".join(bills.as_table(key, one) for key, one in built.items())
    finish(report_format, diagnostics, {"layouts": layouts}, text or "There is no layout here.")
