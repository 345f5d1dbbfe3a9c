"""`deckwright pieces`."""

import re
from pathlib import Path

import click

from deckwright.cli.options import format_option, path_argument, split_commas
from deckwright.cli.reporting import finish
from deckwright.cli.terminal import styled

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
    from deckwright.core.reports import Toned
    from deckwright.pipeline.bills import UnknownSet, bills
    from deckwright.pipeline.project import Project

    try:
        found, diagnostics = bills(Project(path), terrain)
    except UnknownSet as error:
        raise click.BadParameter(str(error), param_hint="--terrain") from None
    layouts = {key: dict(bill.record) for key, bill in found.items()}
    if freeze:
        frozen = {key: bill.frozen() for key, bill in found.items()}
        for key, layout in layouts.items():
            layout["frozen"] = frozen[key] + "\n"
        text = "\n---\n".join(frozen.values())
    else:
        text = "\n\n".join(
            styled([[Toned(key, "strong"), f": {bill.summary}"], *bill.lines])
            for key, bill in found.items()
        )
    finish(report_format, diagnostics, {"layouts": layouts}, text or "There is no layout here.")
