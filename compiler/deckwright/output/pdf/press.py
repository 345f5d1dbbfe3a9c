"""Typesets on all cores. Typst lets go of Python's lock while it works, so threads are enough:
they cost nothing to start, and share the fonts and the parts."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Self

from deckwright.core.cores import cores
from deckwright.core.parts import Entry, Publication, Rendered
from deckwright.output.pdf.typesetter import Typesetter, reported

Job = Callable[[Typesetter], Rendered]

_MOST_THREADS = 6  # Python prepares jobs too slowly to keep more busy, and each takes memory


class Press:
    """Leaving its block drops the jobs that have not begun."""

    def __init__(self) -> None:
        self._folder = TemporaryDirectory(prefix="deckwright-")
        self._threads = ThreadPoolExecutor(min(cores(), _MOST_THREADS))
        self._refused = Rendered()
        self._jobs: list[Future[Rendered]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._folder:
            self._threads.shutdown(cancel_futures=True)

    def start(self, publication: Publication, entry: Entry, jobs: Iterable[Job]) -> None:
        """The jobs share a typesetter for the entry's pack."""
        folder = Path(mkdtemp(dir=self._folder.name))
        with reported(entry, self._refused):
            setter = Typesetter(publication, entry.address.pack, folder, entry.borrower)
            self._jobs += [self._threads.submit(_run, job, setter, entry) for job in jobs]

    def finished(self, progress: Callable[[int, int], None] = lambda done, total: None) -> Rendered:
        """Waits for every job. Their results come in the order in which they were started."""
        rendered = Rendered({}, [*self._refused.diagnostics])
        for done, job in enumerate(self._jobs):
            progress(done, len(self._jobs))
            rendered.add(job.result())
        return rendered


def _run(job: Job, setter: Typesetter, entry: Entry) -> Rendered:
    rendered = Rendered()
    with reported(entry, rendered):
        rendered.add(job(setter))
    return rendered
