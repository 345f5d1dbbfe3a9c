"""Builds and playtests, which take a while. Each reads the pack for itself, in a thread."""

import threading
from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from deckwright.core.cores import cores
from deckwright.core.diagnostics import ContentError, Diagnostic
from deckwright.core.playtests.trial import Option, Request, WrongRequest
from deckwright.core.reports import TextLine
from deckwright.core.rich import plain
from deckwright.core.scene import Scene
from deckwright.output.svg import standalone_svg
from deckwright.pipeline.building import BuildOptions, Progress, build
from deckwright.pipeline.trials import Prepared, prepare, project_for
from deckwright.pipeline.workers import play_series

OUTPUT = "build"
_GAMES_FOR_A_WORKER = 20  # fewer are played before a process would have started

Result = tuple[dict[str, Any], Sequence[Diagnostic]]


class _Stopped(Exception):
    """The author has called the job off."""


class Job:
    def __init__(self, work: Callable[[Progress], Result]) -> None:
        self.progress: dict[str, Any] = {"stage": "", "done": 0, "total": 0}
        self.result: dict[str, Any] | None = None
        self.diagnostics: Sequence[Diagnostic] = ()
        self._is_stopped = False
        self._thread = threading.Thread(target=self._run, args=[work], daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._is_stopped = True

    def wait(self, seconds: float) -> None:
        self._thread.join(seconds)

    def _run(self, work: Callable[[Progress], Result]) -> None:
        try:
            result, self.diagnostics = work(self._tell)
        except _Stopped:
            result = {"stopped": True}
        except ContentError as error:
            result, self.diagnostics = {}, error.diagnostics
        except (OSError, WrongRequest) as error:
            result = {"failure": str(error)}
        except Exception as error:  # the editor outlives a fault of ours
            result = {"failure": f"Deckwright failed: {type(error).__name__}: {error}"}
        self.result = result

    def _tell(self, stage: str, done: int, total: int) -> None:
        if self._is_stopped:
            raise _Stopped
        self.progress = {"stage": stage, "done": done, "total": total}


def build_pack(root: Path, options: BuildOptions, tell: Progress) -> Result:
    built = build(root, root / OUTPUT, options, tell)
    return {"files": built.files, "folder": str(root / OUTPUT)}, built.diagnostics


def prepared_in(root: Path, address: str) -> Prepared:
    """Raises `ContentError` with what keeps the mission from being played."""
    project = project_for(root, [])
    prepared = prepare(project, address)
    if prepared is None:
        raise ContentError(*project.diagnostics())
    return prepared


def playtest(
    root: Path,
    address: str,
    chosen: Mapping[Option, str],
    games: int,
    language: str,
    tell: Progress,
) -> Result:
    """What is not `chosen` is left to the game."""
    prepared, seeds = prepared_in(root, address), range(1, games + 1)
    try:
        test = prepared.playtest(_request(prepared, chosen), seeds)
    except ContentError as error:
        return {}, prepared.project.diagnostics(*error.diagnostics)
    total = games * len(test.series)
    tell("Playing", 0, total)
    workers = max(1, min(cores(), total // _GAMES_FOR_A_WORKER))
    # A process that is forked while other threads run may inherit a lock that nobody frees.
    play_series(test.series, seeds, workers, partial(tell, "Playing"), "spawn")
    account = test.account()
    files = account.files(prepared.context.words(language)) if account.files else {}
    charts = [
        {"title": plain(chart.description), "svg": b64encode(standalone_svg(chart)).decode()}
        for chart in files.values()
        if isinstance(chart, Scene)
    ]
    return {"charts": charts, "report": "\n".join(map(_as_text, account.lines))}, ()


def _request(prepared: Prepared, chosen: Mapping[Option, str]) -> Request:
    players = chosen.get("players", "")
    return Request(
        mission=prepared.key,
        bots=["sensible"] * prepared.trial.sides,
        command=f"deckwright playtest {prepared.key}",
        file_name=lambda file: Path(file).name,
        players=[int(players)] if players.isdecimal() else [],
        difficulty=chosen.get("difficulty") or None,
        attacker=chosen.get("attacker") or None,
        defender=chosen.get("defender") or None,
    )


def _as_text(line: TextLine) -> str:
    parts = [line] if isinstance(line, str) else line
    return "".join(part if isinstance(part, str) else part.text for part in parts)
