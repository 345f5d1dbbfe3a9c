"""A deck from YAML to PDF: beside protograf, a bare ReportLab script, and a larger deck."""

import shutil
import sys
from itertools import count
from pathlib import Path

from tests.benchmarks.harness import (
    DECKWRIGHT,
    Row,
    Unavailable,
    peer_python,
    peer_scripts,
    run,
    side_by_side,
)

WORK = "500 cards, YAML to PDF, with all checks"
MOST_MEGABYTES = 600


def measure(folder):
    scripts, builds = peer_scripts(), count()
    for size in (500, 5000):
        run([sys.executable, scripts / "deck.py", size, folder / str(size)])

    def ours(size):
        output = folder / f"build-{next(builds)}"
        return run(
            [*DECKWRIGHT, "build", folder / str(size) / "pack", "--only", "cards", "-o", output]
        )

    def peer(python, script):
        command = [python, scripts / script, folder / "500" / "deck.json", folder / "peer.pdf"]
        return lambda: run(command, cwd=folder).seconds

    def small():
        return ours(500).seconds

    reportlab = peer(peer_python("reportlab", "reportlab"), "cards_reportlab.py")
    rows = [
        Row(WORK, "The bare ReportLab script", *side_by_side(small, reportlab, repeats=9), 1.15)
    ]

    large = []
    times = side_by_side(lambda: large.append(ours(5000)) or large[-1].seconds, small, repeats=3)
    memory = max(usage.megabytes for usage in large)
    note = f"{memory:.0f} MB, of {MOST_MEGABYTES} at most"
    rows.append(Row("5,000 cards", "Our 500", *times, 11, note, memory < MOST_MEGABYTES))

    try:
        python = peer_python("protograf", "protograf==0.6.*", python=_python_for_protograf())
    except Unavailable as reason:
        print(f"protograf is left out: {reason}", file=sys.stderr)
        return rows
    times = side_by_side(small, peer(python, "cards_protograf.py"), repeats=3)
    return [Row(WORK, "protograf 0.6", *times, 1 / 9), *rows]


def _python_for_protograf():
    if sys.version_info >= (3, 13):
        return sys.executable
    by_pyenv = sorted(Path.home().glob(".pyenv/versions/3.1[3-9]*/bin/python"))
    if python := next(iter(by_pyenv), None) or shutil.which("python3.13"):
        return python
    raise Unavailable("it needs Python 3.13 or later")
