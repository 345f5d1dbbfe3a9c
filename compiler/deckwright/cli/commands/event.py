"""`deckwright event`."""

from pathlib import Path

import click

from deckwright.cli.options import (
    format_option,
    language_option,
    output_option,
    path_argument,
    split_commas,
)
from deckwright.cli.print_options import paper_option, save_ink_option
from deckwright.cli.reporting import finish
from deckwright.output.options import Paper, PrintOptions

_MOST_TABLES, _MOST_ROUNDS = 50, 12


def _missions(
    _context: click.Context, _option: click.Parameter, values: tuple[str, ...]
) -> tuple[str, ...]:
    """A mission may be played twice, so repeats stay."""
    names = tuple(filter(None, (name.strip() for value in values for name in value.split(","))))
    if not 1 <= len(names) <= _MOST_ROUNDS:
        raise click.BadParameter(f"name from 1 to {_MOST_ROUNDS} missions")
    return names


@click.command()
@path_argument
@click.option(
    "--missions",
    multiple=True,
    required=True,
    callback=_missions,
    metavar="ID,ID",
    help="The missions, in the order of play.",
)
@click.option(
    "--tables",
    type=click.IntRange(1, _MOST_TABLES),
    default=1,
    show_default=True,
    help="How many games are played at once.",
)
@click.option(
    "--rounds", type=click.IntRange(1, _MOST_ROUNDS), help="One for each mission, by default."
)
@click.option(
    "--fixed-tables", is_flag=True, help="Each table keeps one mission, and the players move."
)
@click.option("--name", default="", metavar="TEXT", help="The title of the organiser's pages.")
@click.option(
    "--hand-out",
    "hand_outs",
    multiple=True,
    callback=split_commas,
    metavar="ID,ID",
    help="Other sheets for each table, such as boarding-quick-reference.",
)
@click.option("--no-set-up", is_flag=True, help="Leave out the large maps and the tokens.")
@output_option("event")
@language_option
@paper_option
@save_ink_option
@format_option
def command(
    path: Path | None,
    missions: tuple[str, ...],
    tables: int,
    rounds: int | None,
    fixed_tables: bool,
    name: str,
    hand_outs: tuple[str, ...],
    no_set_up: bool,
    folder: Path,
    languages: tuple[str, ...],
    paper: Paper,
    save_ink: bool,
    report_format: str,
) -> None:
    """Write one PDF for a club night: the terrain to bring, and every table's sheets."""
    from deckwright.pipeline.events.bundle import Event, WrongName, bundle
    from deckwright.pipeline.events.schedule import Schedule

    rounds = rounds or len(missions)
    flag, turns = ("--tables", tables) if fixed_tables else ("--rounds", rounds)
    if turns < len(missions):
        raise click.UsageError(f"`{missions[turns]}` would not be played: raise {flag}, or drop it")
    schedule = Schedule(
        missions=len(missions), tables=tables, rounds=rounds, fixed_tables=fixed_tables
    )
    event = Event(
        name=" ".join(name.split()),
        missions=missions,
        schedule=schedule,
        hand_outs=hand_outs,
        with_set_up=not no_set_up,
        languages=languages,
        printing=PrintOptions(paper=paper, save_ink=save_ink),
    )
    try:
        made = bundle(path, folder, event)
    except WrongName as error:
        raise click.UsageError(str(error)) from None
    text = "\n".join(str(folder / file) for file in made.files)
    finish(report_format, made.diagnostics, {"files": made.files, "needs": made.needs}, text)
