"""`deckwright playtest`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from deckwright.cli.options import format_option
from deckwright.cli.reporting import finish
from deckwright.cli.terminal import printable, progress_bar, styled
from deckwright.cli.trials import SEEDS, open_trial, request_for, trial_options
from deckwright.core.english import counted

if TYPE_CHECKING:
    from deckwright.core.playtests.trial import Account, Request
    from deckwright.pipeline.trials import Prepared


@click.command()
@trial_options
@click.option(
    "--games",
    type=click.IntRange(1, 100_000),
    default=200,
    show_default=True,
    help="How many games to play for each number of players, or pairing of rosters.",
)
@click.option(
    "--against",
    metavar="MISSION",
    help="Another version to compare on the same seeds: its id, its pack, or a copy of the file.",
)
@click.option("--replay", type=SEEDS, metavar="SEED", help="Print that one game, turn by turn.")
@click.option(
    "--script",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Boarding: write the replay as a situation, with every step and die.",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Also write the charts, or a Boarding replay's page, under DIR/playtest/LANG/.",
)
@format_option
def command(
    packs: tuple[Path, ...],
    games: int,
    seed: int,
    against: str | None,
    replay: int | None,
    script: Path | None,
    workers: int | None,
    output: Path | None,
    report_format: str,
    **asked: Any,
) -> None:
    """Have a bot play a mission many times, and report how it went.

    MISSION is a mission's id, or a file or pack that holds one mission. By default it is the
    only mission of the pack around the current folder.
    """
    from deckwright.core.diagnostics import ContentError, Diagnostic
    from deckwright.core.playtests.trial import WrongRequest
    from deckwright.pipeline.output_folder import refuse_sources

    if replay is not None and asked["players"][1:]:
        raise click.UsageError("a replay is one game: give one number of players")
    if replay is not None and against:
        raise click.UsageError("a replay is one game: it takes no --against")
    if replay is None and script:
        raise click.UsageError("--script writes one game: give its seed with --replay")
    project, prepared = open_trial(asked["mission"], asked["path"], packs)
    if prepared is None:
        finish(report_format, project.diagnostics())
    request = request_for(prepared, packs, **asked)

    results, text = {}, ""
    warnings: list[Diagnostic] = []
    try:
        if output:
            refuse_sources(output, project.loaded.roots)
        if replay is None:
            other = _other(prepared, against, packs) if against else None
            account = _played(prepared, other, request, range(seed, seed + games), workers)
        else:
            account = prepared.checked(prepared.trial.replay(request, replay))
        for flag, is_lacking in (
            ("--output", output and not account.files),
            ("--script", script and not account.script),
        ):
            if is_lacking:
                raise WrongRequest(f"a replay of a `{prepared.mission.kind}` takes no {flag}")
        results = {"playtest" if replay is None else "replay": account.record}
        text = styled(account.lines)
        if script and account.script:
            from deckwright.pipeline.playtest_files import write_script

            write_script(account.script, script)
            text += printable(f"\nWrote {script}.")
        if output and account.files:
            from deckwright.pipeline.playtest_files import write_attachments

            files, warnings = write_attachments(
                account.files, prepared.mission, prepared.context, output
            )
            text += printable(f"\nWrote {_named(files, output / 'playtest')}.")
    except WrongRequest as wrong:
        raise click.UsageError(str(wrong)) from None
    except ContentError as error:
        finish(report_format, project.diagnostics(*error.diagnostics), results, text)
    finish(report_format, project.diagnostics(*warnings), results, text)


def _other(prepared: "Prepared", against: str, packs: tuple[Path, ...]) -> tuple[str, "Prepared"]:
    from deckwright.core.diagnostics import ContentError
    from deckwright.core.playtests.trial import WrongRequest
    from deckwright.pipeline.trials import other_version, prepare

    project, name = other_version(prepared, against, packs)
    other = prepare(project, name)
    if other is None:
        raise ContentError(*project.diagnostics())
    if other.mission.kind != prepared.mission.kind:
        raise WrongRequest(
            f"`{against}` is a `{other.mission.kind}`, so the two cannot be compared"
        )
    return against, other


def _played(
    prepared: "Prepared",
    other: "tuple[str, Prepared] | None",
    request: "Request",
    seeds: range,
    workers: int | None,
) -> "Account":
    from deckwright.core.cores import cores
    from deckwright.core.playtests.comparison import Comparison
    from deckwright.pipeline.workers import play_series

    playtest = prepared.playtest(request, seeds)
    comparison = other and Comparison(playtest.series, other[1].playtest(request, seeds).series)
    with progress_bar() as tell:
        series = (comparison or playtest).series
        play_series(series, seeds, workers or cores(), partial(tell, "Playing"))
    account = playtest.account()
    if other and comparison:
        compared = comparison.account(other[0], prepared.trial.measure)
        record = {**account.record, "against": compared.record}
        return account._replace(record=record, lines=[*account.lines, "", *compared.lines])
    return account


def _named(files: list[Path], folder: Path) -> str:
    """A page is there to be opened, so it is named."""
    pages = [str(file) for file in files if file.suffix != ".svg"]
    charts = len(files) - len(pages)
    return ", ".join([*([f"{counted(charts, 'chart')} to {folder}"] if charts else []), *pages])
