"""What `playtest` and `tune` share: the mission that a call names, and how it is to be played."""

import shlex
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import click

from deckwright.cli.options import Command, path_argument, split_commas

if TYPE_CHECKING:
    from deckwright.core.playtests.trial import Request
    from deckwright.pipeline.project import Project
    from deckwright.pipeline.trials import Prepared

SEEDS = click.IntRange(0, 10**12)
_BOTS = click.Choice(["sensible", "random"], case_sensitive=False)


def _player_counts(
    context: click.Context, option: click.Parameter, values: tuple[str, ...]
) -> list[int]:
    counts = split_commas(context, option, values)
    if not set(counts) <= set("1234"):
        raise click.BadParameter("give numbers from 1 to 4, such as `2` or `3,4`")
    return sorted(map(int, counts))


def _bots(context: click.Context, option: click.Parameter, value: str) -> str:
    return ",".join(_BOTS.convert(name.strip(), option, context) for name in value.split(","))


_OPTIONS: Sequence[Callable[[Any], Any]] = (
    click.argument("mission", required=False),
    path_argument,
    click.option(
        "--players",
        multiple=True,
        callback=_player_counts,
        metavar="1,2,3,4",
        help="Gears: the numbers of players; by default all, and 2 for a replay.",
    ),
    click.option(
        "--difficulty", metavar="ID", help="Gears: one of the mission's; by default its usual one."
    ),
    click.option("--attacker", metavar="ROSTER", help="Boarding: the Attacker's roster."),
    click.option("--defender", metavar="ROSTER", help="Boarding: the Defender's roster."),
    click.option(
        "--with",
        "packs",
        multiple=True,
        type=click.Path(exists=True, file_okay=False, path_type=Path),
        metavar="PACK",
        help="Play as if your pack also used this one, such as your own box or armies.",
    ),
    click.option(
        "--bot",
        default="sensible",
        callback=_bots,
        metavar="sensible|random",
        help="Who plays: `random` shows how much good play matters. "
        "`sensible,random` gives the Attacker's and the Defender's.",
    ),
    click.option("--seed", type=SEEDS, default=1, show_default=True, help="The first game's seed."),
    click.option(
        "--workers",
        type=click.IntRange(1, 256),
        help="How many processes to use; by default one for each core. The result is the same.",
    ),
)


def trial_options(command: Command) -> Command:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def open_trial(
    name: str | None, path: Path | None, packs: Sequence[Path]
) -> "tuple[Project, Prepared | None]":
    """`name` is a mission's id, or a path that holds one. One with errors is not given."""
    from deckwright.core.playtests.trial import WrongRequest
    from deckwright.pipeline.trials import holds_missions, prepare, project_for

    if stray := next((pack for pack in packs if not holds_missions(pack)), None):
        raise click.UsageError(f"--with takes a pack, and `{stray}` has no deckwright.yaml")
    is_path = name is not None and path is None and holds_missions(Path(name))
    project = project_for(name if is_path else path, packs)
    try:
        return project, prepare(project, None if is_path else name)
    except WrongRequest as wrong:
        raise click.UsageError(str(wrong)) from None


def request_for(
    prepared: "Prepared",
    packs: Sequence[Path],
    mission: str | None,
    path: Path | None,
    bot: str,
    **options: Any,
) -> "Request":
    """From the values of `trial_options`, but for the seed and the workers."""
    from deckwright.cli.excerpts import relative
    from deckwright.core.playtests.trial import Option, Request

    trial, kind = prepared.trial, prepared.mission.kind
    for option in get_args(Option):
        if options[option] and option not in trial.options:
            raise click.UsageError(f"--{option} does not apply to a `{kind}`")
    bots = bot.split(",")
    if len(bots) not in (1, trial.sides):
        sides = f", or one for each of its {trial.sides} sides" if trial.sides > 1 else ""
        raise click.UsageError(f"for a `{kind}`, give --bot one bot{sides}")
    named = [mission, path, *(word for pack in packs for word in ("--with", pack))]
    return Request(
        mission=prepared.key,
        bots=bots * (trial.sides // len(bots)),
        command=shlex.join(["deckwright", "playtest", *(str(one) for one in named if one)]),
        file_name=relative,
        **options,
    )
