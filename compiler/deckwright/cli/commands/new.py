"""`deckwright new`."""

import os
import shlex
from collections.abc import Collection, Iterable, Sequence
from itertools import count
from pathlib import Path
from random import randrange

import click

from deckwright.cli.excerpts import relative
from deckwright.cli.options import format_option, language_option
from deckwright.cli.reporting import finish
from deckwright.core.diagnostics import ContentError, one_of, suggest
from deckwright.core.fields import as_id, short_id
from deckwright.core.file_names import file_stem
from deckwright.core.resources import bundled
from deckwright.core.spelling import fold
from deckwright.games import GAMES
from deckwright.pipeline import starters
from deckwright.pipeline.project import Project
from deckwright.source.documents import read_documents
from deckwright.source.files import DISK
from deckwright.source.listing import manifest_in, pack_around

_SEEDS = 100_000  # short enough to tell a friend
_PLAYED = [name for name in GAMES.by_name if name != GAMES.common.name]
_KINDS = "\n\n".join(f"{name}/: {', '.join(game.things)}" for name, game in GAMES.by_name.items())


def _complete(_context: click.Context, _argument: click.Parameter, start: str) -> list[str]:
    return [kind for kind in ("pack", *GAMES.kind_names) if kind.startswith(start)]


@click.command(epilog=f"The kinds are `pack`, and:\n\n{_KINDS}")
@click.argument("kind", shell_complete=_complete)
@click.argument("name", required=False)
@click.option(
    "--game",
    "games",
    multiple=True,
    type=click.Choice(_PLAYED, case_sensitive=False),
    help="For a pack: the game that it is for; by default, all.",
)
@click.option(
    "--for",
    "box",
    metavar="BOX",
    help="For a pack: make it a private one, in which to enter the cards and tiles of a box "
    "that is only listed: `retail-box`.",
)
@click.option(
    "--random",
    "is_random",
    is_flag=True,
    help="For a layout: draw a whole deck that fits the box, with entry zones and markers.",
)
@click.option(
    "--seed",
    type=click.IntRange(min=0),
    help="For --random, which it implies: the same number draws the same deck.",
)
@language_option
@format_option
def command(
    kind: str,
    name: str | None,
    games: tuple[str, ...],
    box: str | None,
    is_random: bool,
    seed: int | None,
    languages: tuple[str, ...],
    report_format: str,
) -> None:
    """Start a pack, or a document of any KIND, as a short commented file. Nothing is overwritten.

    \b
    deckwright new pack "My campaign" --game boarding
    deckwright new pack my-box --for retail-box
    deckwright new mission "Cold Start"
    deckwright new layout --random --seed 7
    """
    if is_random and seed is None:
        seed = randrange(_SEEDS)
    if box and fold(kind) != "pack":
        raise click.UsageError("--for starts a pack: deckwright new pack NAME --for retail-box")
    if fold(kind) == "pack":
        _refuse_seed("pack", seed)
        files, advice = _new_pack(
            name or ("my-box" if box else "my-pack"), games or _PLAYED, languages or ("en",), box
        )
    else:
        try:
            files, advice = _new_document(fold(kind), name, games, seed)
        except ContentError as error:
            finish(report_format, error.diagnostics, {"files": []})
    names = [relative(str(file)) for file in files]
    if seed is None:
        finish(report_format, [], {"files": names}, f"Wrote {names[0]}. {advice}")
    text = f"Wrote {names[0]} from seed {seed}. {advice}"
    finish(report_format, [], {"files": names, "seed": seed}, text)


def _refuse_seed(kind: str, seed: int | None) -> None:
    if seed is not None and (kind == "pack" or not GAMES.kind(kind).random):
        kinds = (other for other in GAMES.kind_names if GAMES.kind(other).random)
        raise click.UsageError(f"--random draws a {one_of(kinds)}, and not a `{kind}`")


def _refuse_existing(files: Iterable[Path]) -> None:
    if existing := next(filter(os.path.lexists, files), None):
        raise click.UsageError(f"`{relative(str(existing))}` already exists, and is left as it is")


def _new_pack(
    name: str, games: Sequence[str], languages: Sequence[str], box: str | None
) -> tuple[list[Path], str]:
    given = Path(name)
    is_path = len(given.parts) != 1 or name == ".." or given.is_dir()
    title = given.resolve().name if is_path else name
    pack_id = _id_of(title)
    folder = (given if is_path else Path(file_stem(pack_id))).resolve()
    if manifest_in(DISK, folder):
        raise click.UsageError(f"`{relative(str(folder))}` is already a pack, and is left as it is")
    if (bundled("content") / pack_id).exists():
        raise click.UsageError(f"`{pack_id}` is the id of a bundled pack; pick another name")
    if box:
        try:
            files = starters.private_pack(folder, pack_id, _name_of(title), box, languages)
        except LookupError:
            raise click.UsageError(f"no box `{box}` is listed; try `retail-box`") from None
        place = shlex.quote(relative(str(folder)))
        advice = f"Fill in its sheets, then try: deckwright playtest MISSION --with {place}"
    else:
        files = starters.pack_files(folder, pack_id, _name_of(title), games, languages)
        advice = f"Go into that folder, then try: deckwright new {games[0]}/mission"
    files = {**files, **{f: text for f, text in starters.extras(folder).items() if f not in files}}
    _refuse_existing(files)
    starters.create(files)
    starters.refresh_schemas(folder)
    return list(files), advice


def _new_document(
    asked: str, name: str | None, games: Sequence[str], seed: int | None
) -> tuple[list[Path], str]:
    given = Path(name or "")
    is_file = given.suffix.lower() in (".yaml", ".yml")
    folder = (given.parent if is_file else Path()).resolve()
    root = pack_around(DISK, folder)
    packs = Project(root or folder / "none.yaml").loaded.named
    uses = packs[0].info.uses if packs else ()
    playable = [
        game
        for game in GAMES.by_name
        if not uses or GAMES.by_name[game].core_pack in (*uses, packs[0].id)
    ]
    kind = _kind_of(asked, games or playable)
    if kind.partition("/")[0] not in playable:
        core = GAMES.game_of(kind).core_pack
        raise click.UsageError(f"first add `{core}` to `uses` in this pack's deckwright.yaml")
    _refuse_seed(kind, seed)
    taken = set(packs[0].by_id) if root and packs else set()
    title = given.stem if is_file else name or _free_id(kind, folder, taken)
    document_id = _id_of(title)
    text = starters.document_text(kind, document_id, _name_of(title), folder, root)
    file = folder / (given.name if is_file else f"{file_stem(document_id)}.yaml")
    files = {file: text, **starters.companions(kind, document_id, folder)}
    _refuse_existing(files)
    if clash := taken & _ids_in(text):
        raise click.UsageError(f"this pack already has a `{min(clash)}`; pick another name")
    if seed is not None:
        files[file] = starters.randomised(text, kind, file, seed)
    starters.create(files)
    if root:
        starters.refresh_schemas(root)
    watch = "deckwright serve" if root else f"deckwright serve {relative(str(file))}"
    return list(files), f"Open it in an editor, and watch it with: {watch}"


def _kind_of(asked: str, games: Sequence[str]) -> str:
    if asked in GAMES.kind_names:
        return asked
    namesakes = [kind for kind in GAMES.kind_names if kind.partition("/")[2] == asked]
    fitting = [kind for kind in namesakes if kind.partition("/")[0] in games] or namesakes
    if len(fitting) == 1:
        return fitting[0]
    things = [kind.partition("/")[2] for kind in GAMES.kind_names]
    hint = (
        f"say {one_of(fitting)}"
        if fitting
        else suggest(asked, ["pack", *GAMES.kind_names, *things])
    )
    problem = "is in more than one game" if fitting else "is not a kind"
    raise click.BadParameter(f"`{asked}` {problem}; {hint or 'see --help'}", param_hint="KIND")


def _free_id(kind: str, folder: Path, taken: Collection[str]) -> str:
    stem = f"my-{kind.partition('/')[2]}"
    for number in count(1):
        name = stem if number == 1 else f"{stem}-{number}"
        ids = _ids_in(starters.document_text(kind, name, name, folder, None))
        if not ids.intersection(taken) and not (folder / f"{name}.yaml").exists():
            break
    return name


def _ids_in(text: str) -> set[str]:
    return {one.id for one in read_documents(text.encode(), "new.yaml", "", "en", GAMES) if one.id}


def _id_of(title: str) -> str:
    if not as_id(title):
        raise click.BadParameter(
            f"`{title}` has no letter or digit to make an id of", param_hint="NAME"
        )
    return short_id(title)


def _name_of(title: str) -> str:
    return title.replace("-", " ").capitalize() if title == as_id(title) else title
