"""`deckwright playtest`."""

from functools import partial
from pathlib import Path

import click

from deckwright.cli.options import format_option, path_argument, split_commas
from deckwright.cli.reporting import finish
from deckwright.cli.terminal import printable, progress_bar, styled
from deckwright.core.english import counted

_SEEDS = click.IntRange(0, 10**12)


def _player_counts(
    context: click.Context, option: click.Parameter, values: tuple[str, ...]
) -> list[int]:
    counts = split_commas(context, option, values)
    if not set(counts) <= set("1234"):
        raise click.BadParameter("give numbers from 1 to 4, such as `2` or `3,4`")
    return sorted(map(int, counts))


@click.command()
@click.argument("mission", required=False)
@path_argument
@click.option(
    "--games",
    type=click.IntRange(1, 100_000),
    default=200,
    show_default=True,
    help="How many games to play for each number of players.",
)
@click.option(
    "--players",
    multiple=True,
    callback=_player_counts,
    metavar="1,2,3,4",
    help="The numbers of players; by default all, and 2 for a replay.",
)
@click.option("--difficulty", metavar="ID", help="One of the mission's; by default its usual one.")
@click.option("--seed", type=_SEEDS, default=1, show_default=True, help="The first game's seed.")
@click.option("--replay", type=_SEEDS, metavar="SEED", help="Print that one game, turn by turn.")
@click.option(
    "--bot",
    type=click.Choice(["sensible", "random"], case_sensitive=False),
    default="sensible",
    help="Who plays: `random` shows how much good play matters.",
)
@click.option(
    "--workers",
    type=click.IntRange(1, 256),
    help="How many processes to use; by default one for each core. The result is the same.",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Also write the charts, as DIR/playtest/LANG/*.svg.",
)
@format_option
def command(
    mission: str | None,
    path: Path | None,
    games: int,
    players: list[int],
    difficulty: str | None,
    seed: int,
    replay: int | None,
    bot: str,
    workers: int | None,
    output: Path | None,
    report_format: str,
) -> None:
    """Have a bot play a Gears mission many times, and report how it went.

    MISSION is a mission's id, or a file or pack that holds one mission. By default it is the
    only mission of the pack around the current folder.
    """
    import shlex

    from deckwright.cli.excerpts import relative
    from deckwright.cli.trials import open_trial
    from deckwright.core.diagnostics import ContentError, Diagnostic
    from deckwright.core.playtests.trial import Request, WrongRequest
    from deckwright.pipeline.output_folder import refuse_sources
    from deckwright.pipeline.workers import cores, play_series

    if replay is not None and (players[1:] or output):
        raise click.UsageError("a replay is one game: give one number of players, and no --output")
    project, found = open_trial(mission, path)
    if found is None:
        finish(report_format, project.diagnostics())
    document, trial = found
    request = Request(
        mission=project.key(document),
        bot=bot,
        players=players,
        difficulty=difficulty,
        command=shlex.join(
            ["deckwright", "playtest", *(str(one) for one in (mission, path) if one)]
        ),
        file_name=relative,
    )
    seeds = range(seed, seed + games)
    try:
        if replay is not None:
            record, lines = trial.replay(request, replay)
            finish(report_format, project.diagnostics(), {"replay": record}, styled(lines))
        playtest = trial.playtest(request, seeds)
    except WrongRequest as wrong:
        raise click.UsageError(str(wrong)) from None

    results, text = {}, ""
    warnings: list[Diagnostic] = []
    try:
        if output:
            refuse_sources(output, project.loaded.roots)
        with progress_bar() as tell:
            play_series(playtest.series, seeds, workers or cores(), partial(tell, "Playing"))
        record, lines = playtest.account()
        results, text = {"playtest": record}, styled(lines)
        if output:
            from deckwright.pipeline.charts import write_charts

            files, warnings = write_charts(project, document, playtest, output)
            text += printable(f"\nWrote {counted(len(files), 'chart')} to {output / 'playtest'}.")
    except ContentError as error:
        finish(report_format, project.diagnostics(*error.diagnostics), results, text)
    finish(report_format, project.diagnostics(*warnings), results, text)
