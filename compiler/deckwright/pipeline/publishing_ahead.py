"""Has a build's slowest documents published on other cores.

A worker hands back only entries of the cache, which are checked like any others. So whatever it
fails at, finds a problem in, or has not begun, the build then does by itself, with the same result.
"""

import gc
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

from deckwright.games import GAMES
from deckwright.pipeline.cache_file import CacheFile
from deckwright.pipeline.project import Project
from deckwright.pipeline.publishing import is_kept, run_publish
from deckwright.pipeline.selection import in_reach

_Entries = dict[str, bytes]

_MOST_WORKERS = 3  # more would finish no sooner than the first process, and each takes memory
_WORTH_A_WORKER = 6  # documents


@contextmanager
def publishing_ahead(project: Project, languages: Sequence[str], cores: int) -> Iterator[None]:
    """The workers start from the last document, and the build from the first."""
    own = set(project.selected)
    changed = (
        source
        for source, view in in_reach(project)
        if source in own and not all(is_kept(project, source, view, one) for one in languages)
    )
    # Asked last, since it imports the kind.
    wanted = [one for one in changed if one.kind and GAMES.kind(one.kind).is_slow_to_publish]
    workers = min(cores - 1, len(wanted) // _WORTH_A_WORKER, _MOST_WORKERS)
    with ExitStack() as stack:
        if workers > 0 and project.kept:
            from deckwright.pipeline.processes import worker_pool

            with suppress(OSError):  # the system may allow no more processes
                pool = worker_pool(workers, _Shared(project), gc.get_threshold())
                submit = stack.enter_context(pool)
                for source in reversed(wanted):
                    work = submit(_publish, languages, str(source.address))
                    project.kept.expect(source, partial(_entries_of, work))
        yield


class _Shared:
    """A forked worker has the project as it stands. Any other reads it again."""

    def __init__(self, project: Project | Path) -> None:
        self._project = project

    def __reduce__(self) -> tuple[object, ...]:
        return _Shared, (self.project.path,)

    @property
    def project(self) -> Project:
        if isinstance(self._project, Path):
            self._project = Project(self._project)
        return self._project


def _entries_of(work: Future[_Entries]) -> _Entries:
    return {} if work.cancel() or work.exception() else work.result()


def _publish(shared: _Shared, languages: Sequence[str], address: str) -> _Entries:
    project, cache = shared.project, CacheFile(None, None)
    project.keep_in(cache)
    source, view = next(pair for pair in in_reach(project) if str(pair[0].address) == address)
    for language in languages:
        run_publish(project, source, view, language)
    return cache.used
