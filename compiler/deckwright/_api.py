"""The public Python API. Import its names from `deckwright`."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from deckwright.core import diagnostics
from deckwright.core.context import Context
from deckwright.core.model import Document
from deckwright.core.spelling import fold, is_language
from deckwright.output.options import PrintOptions
from deckwright.pipeline import building
from deckwright.pipeline.answers import answers
from deckwright.pipeline.project import Project
from deckwright.pipeline.shown_documents import shown_documents

if TYPE_CHECKING:
    from deckwright.boarding.engine import Battle
    from deckwright.gears.engine import Decider, Game, Player

_PathLike = str | os.PathLike[str]
_D = TypeVar("_D", bound=Document)
_T = TypeVar("_T")


@dataclass(frozen=True)
class Diagnostic:
    """One problem. Lines and columns count characters from 1; `file` is None if it has no place."""

    severity: Literal["error", "warning"]
    code: str
    file: Path | None
    line: int
    column: int
    end_line: int
    end_column: int
    message: str
    hint: str

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}:{self.column}: " if self.file else ""
        return f"{place}{self.severity}[{self.code}]: {self.message}"


@dataclass(frozen=True)
class Report:
    """What a check or a build found, and the files that a build wrote."""

    diagnostics: tuple[Diagnostic, ...]
    files: tuple[Path, ...] = ()

    @property
    def ok(self) -> bool:
        """Whether there is no error. There may be warnings."""
        return all(diagnostic.severity != "error" for diagnostic in self.diagnostics)


class ContentError(Exception):
    """The content has errors that keep a game from being set up."""

    def __init__(self, diagnostics: Sequence[Diagnostic]) -> None:
        super().__init__("\n".join(map(str, diagnostics)))
        self.diagnostics = tuple(diagnostics)


class Content:
    """The documents under a path, as they were when `load` read them."""

    def __init__(self, path: _PathLike | None = None) -> None:
        self._project = Project(_existing(path))

    def documents(self) -> dict[str, dict[str, Any]]:
        """The sound documents by id, as `deckwright show` gives them."""
        return shown_documents(self._project)

    def answers(self) -> dict[str, list[Any]]:
        """Each situation's answers, as `deckwright ask` gives them."""
        return answers(self._project)

    def check(self, *, printing: bool = False) -> Report:
        """With `printing`, it also finds text that will not fit on paper."""
        found = building.check_print(self._project) if printing else self._project.check()
        return Report(_public(found))

    def battle(
        self,
        mission: str,
        *,
        attacker: str,
        defender: str,
        seed: int | None = None,
        painted: Iterable[Literal["attacker", "defender"]] = (),
    ) -> "Battle":
        """A Boarding Action between two rosters, all by id, at the start of deployment.

        Without a `seed`, each action must be given the dice that it rolls.
        """
        from deckwright.boarding.documents.mission import Mission
        from deckwright.boarding.engine import new_battle

        start = partial(
            new_battle, attacker=attacker, defender=defender, seed=seed, painted=painted
        )
        return self._set_up(mission, Mission, start)

    def game(
        self,
        mission: str,
        *,
        players: int = 2,
        seed: int = 0,
        player: "Player | Decider | None" = None,
        difficulty: str | None = None,
    ) -> "Game":
        """A game of a Gears mission, set up. `player` decides for the COGs; by default, the bot."""
        from deckwright.gears.bots.games import new_game
        from deckwright.gears.documents.mission import Mission

        start = partial(new_game, players=players, seed=seed, player=player, difficulty=difficulty)
        return self._set_up(mission, Mission, start)

    def _set_up(self, name: str, model: type[_D], start: Callable[[_D, Context], _T]) -> _T:
        try:
            return self._project.start(name, model, start)
        except diagnostics.ContentError as error:
            raise ContentError(_public(error.diagnostics)) from None


def load(path: _PathLike | None = None) -> Content:
    """Reads a pack, a folder or one file. Without a path: the pack around the current folder,
    else the bundled content. Bad content raises nothing here; `Content.check` reports it."""
    return Content(path)


def check(path: _PathLike | None = None, *, printing: bool = False) -> Report:
    """Short for `load(path).check()`."""
    return load(path).check(printing=printing)


def build(
    path: _PathLike | None = None,
    output: _PathLike = "build",
    *,
    only: Iterable[Literal["maps", "cards", "sheets", "site"]] | None = None,
    languages: Iterable[str] = (),
    paper: Literal["a4", "letter"] = "a4",
) -> Report:
    """Does what `deckwright build` does. If there are errors, nothing is written."""
    outputs = building.OUTPUTS if only is None else tuple(only)
    codes = tuple(map(fold, languages))
    unknown = [name for name in outputs if name not in building.OUTPUTS]
    unknown += (code for code in codes if not is_language(code))
    if unknown or paper not in ("a4", "letter"):
        raise ValueError(f"{(unknown or [paper])[0]!r} is not one of the choices")
    options = building.BuildOptions(
        only=outputs, languages=codes, printing=PrintOptions(paper=paper)
    )
    built = building.build(_existing(path), Path(output), options)
    return Report(_public(built.diagnostics), tuple(Path(output, file) for file in built.files))


def _existing(path: _PathLike | None) -> Path | None:
    return None if path is None else Path(path).resolve(strict=True)


def _public(found: Iterable[diagnostics.Diagnostic]) -> tuple[Diagnostic, ...]:
    return tuple(
        Diagnostic(
            severity=one.severity,
            code=one.code.name,
            file=Path(one.span.file) if one.span.file else None,
            line=one.span.line,
            column=one.span.column,
            end_line=one.span.end_line,
            end_column=one.span.end_column,
            message=one.message,
            hint=one.hint,
        )
        for one in found
    )
