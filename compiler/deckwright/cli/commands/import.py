"""`deckwright import`."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from deckwright.cli.excerpts import relative
from deckwright.cli.options import format_option, output_option, split_commas
from deckwright.cli.reporting import finish
from deckwright.cli.terminal import printable
from deckwright.core.diagnostics import has_errors
from deckwright.core.english import counted, listed

if TYPE_CHECKING:
    from deckwright.pipeline.imports import Imported

_COUNTED = ("unit", "detachment", "stratagem", "enhancement")


@click.command()
@click.argument(
    "files",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, path_type=Path),
    metavar="FILE...",
)
@output_option("armies")
@click.option(
    "--select",
    multiple=True,
    callback=split_commas,
    metavar="NAME",
    help="From Wahapedia's files: only this faction or detachment.",
)
@format_option
def command(
    files: tuple[Path, ...], folder: Path, select: tuple[str, ...], report_format: str
) -> None:
    """Make a pack of army lists or detachments, or add them to one. Nothing is overwritten.

    A FILE is a list from BattleScribe or New Recruit (.ros, .rosz or .json), or one of the CSV
    files of Wahapedia's export.

    \b
    deckwright import patrol.rosz -o my-army
    deckwright import wahapedia/*.csv --select Necrons -o my-army
    """
    from deckwright.pipeline.imports import import_files

    imported = import_files(files, folder, select)
    names = [relative(str(file)) for file in imported.files]
    rosters = {roster: {"points": points} for roster, points in imported.rosters.items()}
    pack = printable(relative(str(folder)))
    kinds = Counter(kind.partition("/")[2] for kind in imported.kinds)
    added = [counted(kinds[thing], thing) for thing in _COUNTED if kinds[thing]]
    lines = [
        f"Roster {name}: {counted(points, 'point')}" for name, points in imported.rosters.items()
    ]
    if names:
        what = f", with {listed(added)}" if added else ""
        lines.append(f"Wrote {counted(len(names), 'file')} in {pack}{what}.")
        lines += _next_steps(imported, pack)
    elif not has_errors(imported.diagnostics):
        lines.append(f"{pack} has all of this already, and is left as it is.")
    finish(
        report_format, imported.diagnostics, {"files": names, "rosters": rosters}, "\n".join(lines)
    )


def _next_steps(imported: "Imported", pack: str) -> Iterator[str]:
    if any(one.code.name == "list-over-points" for one in imported.diagnostics):
        yield f"Next, cut the roster down until this passes: deckwright check {pack}"
        return
    yield f"Next, try: deckwright build {pack}"
    for roster in list(imported.rosters)[:1]:
        yield f"To see it fight: deckwright playtest salvage-rights {pack} --attacker {roster}"
