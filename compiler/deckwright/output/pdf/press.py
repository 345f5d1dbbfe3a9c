"""Typesets on all cores. Typst lets go of Python's lock while it works, so threads are enough:
they cost nothing to start, and share the fonts and the parts."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Self

from deckwright.core.cores import cores
from deckwright.core.parts import Entry, Publication, Rendered
from deckwright.output.pdf.typesetter import Typesetter, reported

Job = Callable[[Typesetter], Rendered]

_MOST_THREADS = 6  # Python prepares jobs too slowly to keep more busy, and each takes memory
_MOST_LONG_JOBS = 2


class Press:
    """Leaving its block drops the jobs that have not begun."""

    def __init__(self) -> None:
        self._folder = TemporaryDirectory(prefix="deckwright-")
        self._threads = ThreadPoolExecutor(min(cores(), _MOST_THREADS))
        self._beside = ThreadPoolExecutor(min(cores(), _MOST_LONG_JOBS))
        self._setters: dict[tuple[str, str, str | None], Typesetter] = {}
        self._refused = Rendered()
        self._jobs: list[tuple[str, Future[Rendered]]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._folder:
            self._threads.shutdown(cancel_futures=True)
            self._beside.shutdown(cancel_futures=True)

    def start(
        self, publication: Publication, entry: Entry, path: str, job: Job, *, is_long: bool = False
    ) -> None:
        """The jobs of the entry's pack share a typesetter, and so the first one's themes.

        A long job waits for no short one, or it would end last and alone.
        """
        threads = self._beside if is_long else self._threads
        pack = entry.address.pack
        key = publication.language, pack, entry.borrower
        with reported(entry, self._refused):
            if key not in self._setters:
                folder = Path(mkdtemp(dir=self._folder.name))
                self._setters[key] = Typesetter(publication, pack, folder, entry.borrower)
            self._jobs.append((path, threads.submit(_run, job, self._setters[key], entry)))

    def promised(self) -> dict[str, Callable[[], bytes]]:
        """What waits for each file. One that cannot be made is empty, and `finished` says why."""
        return {path: partial(_awaited, job, path) for path, job in self._jobs}

    def finished(self, progress: Callable[[int, int], None] = lambda done, total: None) -> Rendered:
        """Waits for every job. Their results come in the order in which they were started."""
        rendered = Rendered({}, [*self._refused.diagnostics])
        for done, (_, job) in enumerate(self._jobs):
            progress(done, len(self._jobs))
            rendered.add(job.result())
        return rendered


def _awaited(job: Future[Rendered], path: str) -> bytes:
    return job.result().files.get(path, b"")


def _run(job: Job, setter: Typesetter, entry: Entry) -> Rendered:
    rendered = Rendered()
    with reported(entry, rendered):
        rendered.add(job(setter))
    return rendered
