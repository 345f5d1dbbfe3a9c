"""`deckwright tune`."""

from functools import partial
from pathlib import Path
from typing import Any

import click

from deckwright.cli import codes
from deckwright.cli.options import format_option, split_commas
from deckwright.cli.reporting import finish
from deckwright.cli.terminal import progress_bar, styled
from deckwright.cli.trials import open_trial, request_for, trial_options

_WITHIN = 0.07


def _share(_context: click.Context, _option: click.Parameter, value: str | None) -> float | None:
    """`55`, `55%` and `0.55` are the same."""
    if value is None:
        return None
    try:
        number = float(value.strip().removesuffix("%").replace(",", "."))
    except ValueError:
        number = 0
    share = number if number < 1 and "%" not in value else number / 100
    if not 0.01 <= share <= 0.99:
        raise click.BadParameter("give a percentage from 1 to 99, such as `55`")
    return share


@click.command()
@trial_options
@click.option(
    "--target",
    callback=_share,
    metavar="PERCENT",
    help="The win rate to aim for; by default 55 for Gears' players, 50 for Boarding's Attacker.",
)
@click.option(
    "--within", callback=_share, metavar="POINTS", help="How near is near enough; by default 7."
)
@click.option(
    "--vary",
    multiple=True,
    callback=split_commas,
    metavar="SORT,...",
    help="What may change, beside lines marked `# tune`. Gears: spawns, reinforcements, turns "
    "(the default), objectives, locations. Boarding: vp, cp (the default), hatchways.",
)
@click.option(
    "--games",
    type=click.IntRange(40, 1_000_000),
    help="The most games to play in all; by default 6,000 for Gears and 1,200 for Boarding.",
)
@click.option("--write", is_flag=True, help="Make the changes. Nothing else in a file is touched.")
@format_option
def command(
    packs: tuple[Path, ...],
    target: float | None,
    within: float | None,
    vary: tuple[str, ...],
    games: int | None,
    seed: int,
    workers: int | None,
    write: bool,
    report_format: str,
    **asked: Any,
) -> None:
    """Search for small changes that bring a mission to a target win rate.

    MISSION is a mission's id, or a file or pack that holds one mission. By default it is the
    only mission of the pack around the current folder.
    """
    from deckwright.core.cores import cores
    from deckwright.core.diagnostics import ContentError
    from deckwright.core.edits import EditError
    from deckwright.core.english import listed
    from deckwright.core.playtests.trial import WrongRequest
    from deckwright.core.playtests.tuning_report import TuningReport
    from deckwright.games import GAMES
    from deckwright.pipeline.tuning import Versions

    project, prepared = open_trial(asked["mission"], asked["path"], packs)
    if prepared is None:
        finish(report_format, project.diagnostics())
    request = request_for(prepared, packs, **asked)
    mission, pack = prepared.mission, project.loaded.packs[prepared.source.pack]
    hook = GAMES.kind(mission.kind).tune
    if hook is None:
        raise click.UsageError(f"a `{mission.kind}` cannot be tuned")
    if write and pack.is_bundled:
        raise click.UsageError(
            f"`{mission.id}` comes with Deckwright: copy it into your pack first"
        )

    results: dict[str, Any] = {}
    text = ""
    try:
        tuning = hook(mission, prepared.context, request)
        versions = Versions(prepared, tuning, request)
        goals = versions.goals([sort.lower() for sort in vary])
        target = target or tuning.target
        seeds = range(seed, seed + (games or tuning.games))
        with progress_bar() as tell:
            outcomes = versions.tune(
                goals, target, seeds, workers or cores(), partial(tell, "Tuning")
            )
        changes = {knob: value for one in outcomes for knob, value in one.changes.items()}
        varied = list(dict.fromkeys(knob.sort for knobs in goals.values() for knob in knobs))
        report = TuningReport(
            request=request,
            measure=prepared.trial.measure,
            target=target,
            within=within or _WITHIN,
            seed=seed,
            games=versions.played,
            outcomes=outcomes,
            varied=varied,
            left_alone=sorted({knob.sort for knob in tuning.knobs}.difference(varied)),
            diff=versions.diff(changes),
        )
        results = {"tune": {**tuning.heading, **report.record()}, "files": []}
        text = styled([*tuning.caveats, *report.lines()])
        if not changes:
            text += "\nThere is nothing to change."
        elif write:
            results["files"] = [request.file_name(file) for file in versions.write(changes)]
            text += styled(["", f"Changed {listed(results['files'])}."])
        else:
            text += "\nNothing was changed. To make these changes, add --write."
    except WrongRequest as wrong:
        raise click.UsageError(str(wrong)) from None
    except (EditError, OSError) as error:
        why = (getattr(error, "strerror", "") or "").lower() or str(error)
        stopped = codes.STOPPED.at(mission.at("id"), reason=f"this mission was not changed: {why}")
        finish(report_format, project.diagnostics(stopped), results, text)
    except ContentError as error:
        finish(report_format, project.diagnostics(*error.diagnostics))
    finish(report_format, project.diagnostics(), results, text)
