"""Tries versions of a mission that exist only in memory, and writes the one that is chosen."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from difflib import unified_diff
from functools import partial
from pathlib import Path
from typing import Any

from deckwright.core import codes
from deckwright.core.diagnostics import ContentError, has_errors, one_of
from deckwright.core.edits import Edit, EditError
from deckwright.core.located import Span
from deckwright.core.playtests.statistics import Score
from deckwright.core.playtests.trial import Request, Series, WrongRequest
from deckwright.core.playtests.tuner import Batch, Outcome, Tuner
from deckwright.core.playtests.tuning import Changes, Knob, Tuning
from deckwright.pipeline.trials import Prepared, prepare
from deckwright.pipeline.workers import play_series
from deckwright.source.edits import SavedText, edited, write_atomically
from deckwright.source.overlay import Overlay

_MARK = re.compile(
    r"(?:^|\s)#\s*tune\s*:?\s*(?:(\d{1,4})\s*(?:-|–|\.\.|to)\s*(\d{1,4}))?\s*$", re.I
)


class Versions:
    """Of one mission. A goal is one series, or all of them if its knobs bear on all."""

    def __init__(self, prepared: Prepared, tuning: Tuning, request: Request) -> None:
        self._prepared, self._tuning, self._request = prepared, tuning, request
        self._saved: dict[str, SavedText] = {}
        self._known = {one.code for one in prepared.project.diagnostics()}
        self._versions: dict[frozenset[tuple[Knob, Any]], Prepared | None] = {frozenset(): prepared}
        self._names = [one.name for one in self._series({})]
        self.played = 0

    def goals(self, sorts: Collection[str]) -> dict[str, list[Knob]]:
        """With the knobs of those sorts and the marked ones; or, if neither, the usual ones."""
        tuning = self._tuning
        if unknown := [sort for sort in sorts if sort not in tuning.sorts]:
            raise WrongRequest(f"`{unknown[0]}` cannot vary here: use {one_of(tuning.sorts)}")
        marked = dict(self._marked())
        if not (sorts or marked):
            sorts = [sort for sort, is_usual in tuning.sorts.items() if is_usual]
        knobs = [knob for knob in tuning.knobs if knob.sort in sorts or knob in marked]
        if not knobs:
            others = dict.fromkeys(knob.sort for knob in tuning.knobs)
            advice = f"; try --vary {','.join(others)}" if others else ""
            raise WrongRequest(f"this mission has no {one_of(sorts)} to vary{advice}")
        for knob, limits in marked.items():
            if limits:
                knob.keep_within(*limits)
        if all(knob.series is None for knob in knobs):
            return {" and ".join(self._names): knobs}
        return {name: [knob for knob in knobs if knob.series == name] for name in self._names}

    def tune(
        self,
        goals: dict[str, list[Knob]],
        target: float,
        seeds: range,
        workers: int,
        progress: Callable[[int, int], None],
    ) -> list[Outcome]:
        def report(done: int, _total: int) -> None:
            progress(self.played + done, len(seeds))

        tuner = Tuner(partial(self._play, workers, report), self._is_sound, target)
        return tuner.tune(goals, seeds)

    def diff(self, changes: Changes) -> list[str]:
        lines: list[str] = []
        for file, text in self._texts(changes).items():
            name, old = self._request.file_name(file), self._read(file).text
            lines += unified_diff(old.split("\n"), text.split("\n"), name, name, n=2, lineterm="")
        return lines

    def write(self, changes: Changes) -> list[str]:
        """Raises `EditError` if a file was saved while the games were played."""
        texts = self._texts(changes)
        for file in texts:
            if Path(file).read_bytes() != self._prepared.project.loaded.contents[file]:
                raise EditError(f"{self._request.file_name(file)} has changed since it was read")
        for file, text in texts.items():
            write_atomically(Path(file), self._read(file).with_text(text))
        return list(texts)

    def _marked(self) -> Iterator[tuple[Knob, tuple[int, int] | None]]:
        """The knobs on lines that end in `# tune`, with the range that may follow."""
        knobs, own = self._tuning.knobs, self._prepared.source.span
        for file in dict.fromkeys(filter(None, [own.file, *(knob.span.file for knob in knobs)])):
            if not _is_yaml(file):
                continue
            for number, line in enumerate(self._read(file).text.split("\n"), 1):
                if not (mark := _MARK.search(line)):
                    continue
                here = [knob for knob in knobs if knob.span[:2] == (file, number)]
                if not here and file == own.file and own.line <= number < own.end_line:
                    span = Span(
                        file, number, line.index("#", mark.start()) + 1, number, len(line) + 1
                    )
                    problem = "nothing on this line can be tuned"
                    repair = f"mark the line of a number among the {one_of(self._tuning.sorts)}"
                    raise ContentError(codes.wrong_at(span, problem, repair))
                ends = [int(end) for end in mark.groups() if end]
                yield from ((knob, (min(ends), max(ends)) if ends else None) for knob in here)

    def _read(self, file: str) -> SavedText:
        if not _is_yaml(file):
            raise EditError(f"{self._request.file_name(file)} is not a YAML file")
        if file not in self._saved:
            self._saved[file] = SavedText(self._prepared.project.loaded.contents[file], file)
        return self._saved[file]

    def _texts(self, changes: Changes) -> dict[str, str]:
        by_document: dict[tuple[str, int], list[Edit]] = {}
        for document, edit in self._tuning.edits(changes):
            by_document.setdefault(document.at("id")[:2], []).append(edit)
        texts: dict[str, str] = {}
        # From the bottom up, so that no edit moves a document that is still to be edited.
        for (file, line), edits in sorted(by_document.items(), key=lambda one: -one[0][1]):
            texts[file] = edited(texts.get(file) or self._read(file).text, line, edits)
        return texts

    def _version(self, changes: Changes) -> Prepared | None:
        """None if it has an error, or a warning that the mission as written has not."""
        key = frozenset(changes.items())
        if key not in self._versions:
            project = self._prepared.project
            # Every file is as it was first read, whatever the author saves meanwhile.
            files: dict[Path, str | bytes] = {
                Path(f): data for f, data in project.loaded.contents.items()
            }
            files |= {Path(file): text for file, text in self._texts(changes).items()}
            changed = project.reloaded(Overlay(files, project.files))
            version = prepare(changed, str(self._prepared.mission.address))
            found = changed.diagnostics()
            is_sound = not has_errors(found) and {one.code for one in found} <= self._known
            self._versions[key] = version if is_sound else None
        return self._versions[key]

    def _is_sound(self, changes: Changes) -> bool:
        return self._version(changes) is not None

    def _series(self, changes: Changes) -> Sequence[Series[Any]]:
        version = self._version(changes)
        if version is None:
            raise EditError("the changes that suit each goal do not pass `check` together")
        return version.playtest(self._request, range(1)).series

    def _play(
        self, workers: int, progress: Callable[[int, int], None], batches: Sequence[Batch]
    ) -> list[Score]:
        scores = [Score() for _ in batches]
        work = []
        for batch, score in zip(batches, scores, strict=True):
            every = self._series(batch.changes)
            series = [one for one in every if one.name == batch.goal] or every
            # The series of one goal take its seeds in turn.
            for place, one in enumerate(series):
                seeds = batch.seeds[(place - batch.seeds.start) % len(series) :: len(series)]
                work.append((replace(one, count=partial(_count, score, one.won)), seeds))
        play_series([one for one, _ in work], [seeds for _, seeds in work], workers, progress)
        self.played += sum(score.games for score in scores)
        return scores


def _count(score: Score, won: Callable[[Any], bool | None], _seed: int, result: object) -> None:
    score.add(won(result))


def _is_yaml(file: str) -> bool:
    return Path(file).suffix.lower() in (".yaml", ".yml")
