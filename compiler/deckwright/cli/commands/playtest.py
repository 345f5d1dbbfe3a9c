"""`deckwright playtest`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from deckwright.cli.options import format_option, path_argument, split_commas
from deckwright.cli.reporting import finish
from deckwright.cli.terminal import printable, progress_bar
from deckwright.core.english import counted

if TYPE_CHECKING:
    from deckwright.cli.playtesting.workers import Bot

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
    seed: int,
    replay: int | None,
    bot: "Bot",
    workers: int | None,
    output: Path | None,
    report_format: str,
) -> None:
    """Have a bot play a Gears mission many times, and report how it went.

    MISSION is a mission's id, or a file or pack that holds one mission. By default it is the
    only mission of the pack around the current folder.
    """
    from concurrent.futures import BrokenExecutor

    from deckwright.cli.playtesting import report
    from deckwright.cli.playtesting.missions import open_trial
    from deckwright.cli.playtesting.workers import cores, play_games
    from deckwright.core.diagnostics import ContentError
    from deckwright.gears.bots.games import play
    from deckwright.pipeline.output_folder import refuse_sources

    if replay is not None and (players[1:] or output):
        raise click.UsageError("a replay is one game: give one number of players, and no --output")
    project, trial = open_trial(mission, path, bot)
    if trial is None:
        finish(report_format, project.diagnostics())
    most = min(4, len(trial.kit.cogs))
    if players and players[-1] > most:
        raise click.UsageError(f"this mission has only {counted(most, 'COG')} to play with")

    if replay is not None:
        count = players[0] if players else min(2, most)
        game = trial, replay, count, play(trial.kit, count, replay, bot, log=True)
        results = {"replay": report.replay_json(*game)}
        finish(report_format, project.diagnostics(), results, report.replay_text(*game))

    seeds = range(seed, seed + games)
    results, text = {}, ""
    try:
        if output:
            refuse_sources(output, project.loaded.roots)
        with progress_bar() as tell:
            played = play_games(
                trial.kit,
                players or range(1, most + 1),
                seeds,
                bot,
                workers or cores(),
                lambda done, total: tell("Playing", done, total),
            )
        results = {"playtest": report.playtest_json(trial, seeds, played)}
        text = report.playtest_text(trial, seeds, played)
        if output:
            from deckwright.cli.playtesting.charts import write_charts

            files = write_charts(project, trial, played, output)
            text += printable(f"\nWrote {counted(len(files), 'chart')} to {output / 'playtest'}.")
    except BrokenExecutor:
        raise OSError("a worker process was stopped; try again with `--workers 1`") from None
    except ContentError as error:
        finish(report_format, project.diagnostics(*error.diagnostics), results, text)
    finish(report_format, project.diagnostics(), results, text)
