"""A deck from YAML to PDF: beside protograf, a bare ReportLab script, and a larger deck."""

import shutil
import sys
from itertools import count
from pathlib import Path

from tests.benchmarks.harness import (
    PEER_SCRIPTS,
    Row,
    Unavailable,
    beside_release_1,
    deckwright,
    peer_python,
    run,
    side_by_side,
)

WORK = "500 cards, YAML to PDF, with all checks"
MOST_MEGABYTES = 600


def measure(folder):
    builds = count()
    for size in (500, 5000):
        run([sys.executable, PEER_SCRIPTS / "deck.py", size, folder / str(size)])

    def call(size=500):
        output = folder / f"build-{next(builds)}"
        return "build", folder / str(size) / "pack", "--only", "cards", "-o", output

    def ours(size=500):
        return deckwright(*call(size))

    def peer(python, script):
        command = [python, PEER_SCRIPTS / script, folder / "500" / "deck.json", folder / "peer.pdf"]
        return lambda: run(command, cwd=folder)

    reportlab = peer(peer_python("reportlab", "reportlab"), "cards_reportlab.py")
    own, bare = side_by_side(ours, reportlab, repeats=7)
    beside = "The bare ReportLab script"
    yield Row(WORK, beside, own.seconds, bare.seconds, 0.9)
    yield Row(
        "The same, in processor time", beside, own.processor_seconds, bare.processor_seconds, 1
    )
    yield beside_release_1(WORK, call)

    large, small = side_by_side(lambda: ours(5000), ours, repeats=3)
    note, is_small = (
        f"{large.megabytes:.0f} MB, of {MOST_MEGABYTES}",
        large.megabytes < MOST_MEGABYTES,
    )
    yield Row("5,000 cards", "Our 500", large.seconds, small.seconds, 11, note, is_small)

    python = peer_python("protograf", "protograf==0.6.*", python=_python_for_protograf())
    own, theirs = side_by_side(ours, peer(python, "cards_protograf.py"), repeats=3)
    yield Row(WORK, "protograf 0.6", own.seconds, theirs.seconds, 1 / 9)


def _python_for_protograf():
    if sys.version_info >= (3, 13):
        return sys.executable
    by_pyenv = sorted(Path.home().glob(".pyenv/versions/3.1[3-9]*/bin/python"))
    if python := next(iter(by_pyenv), None) or shutil.which("python3.13"):
        return python
    raise Unavailable("protograf needs Python 3.13 or later")
