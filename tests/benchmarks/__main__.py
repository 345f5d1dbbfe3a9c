"""Measures Deckwright beside its peers, in one run: python compiler/run.py benchmark [ROW...]."""

import argparse
import compileall
import os
import platform
import tempfile
from importlib import import_module
from pathlib import Path

from deckwright.core.resources import PACKAGE
from tests.benchmarks.harness import Method, Unavailable

ROWS = sorted(file.stem for file in Path(__file__).with_name("rows").glob("[!_]*.py"))


def amount(seconds):
    return f"{seconds:.2f} s" if seconds >= 0.1 else f"{seconds * 1000:.3g} ms"


def line(row):
    """A result and its target are both our time as a multiple of theirs."""
    ratio = row.ours / row.theirs
    is_met = ratio <= row.target and row.note_met
    cells = (row.work, row.beside, amount(row.ours), amount(row.theirs))
    verdict = (f"{ratio:.3g}x", f"{row.target:.3g}x", "yes" if is_met else "**missed**", row.note)
    return f"| {' | '.join((*cells, *verdict))} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of: {' '.join(ROWS)}")
    parser.add_argument("--turns", type=int, default=Method.most_turns, help="at most so many")
    parser.add_argument(
        "--processor-time",
        action="store_true",
        help="for a busy machine; it says nothing of rows that wait or use several cores",
    )
    arguments = parser.parse_args()
    Method.most_turns, Method.in_processor_time = arguments.turns, arguments.processor_time
    if unknown := set(arguments.rows) - set(ROWS):
        parser.error(f"there is no row {min(unknown)}")
    compileall.compile_dir(PACKAGE, quiet=1)  # as pip does for an installed package, and the peers
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    print("| Work | Beside | Ours | Theirs | Result | Target | Met | Note |\n" + "|---" * 8 + "|")
    for name in arguments.rows or ROWS:
        with tempfile.TemporaryDirectory() as folder:
            try:
                for row in import_module(f"tests.benchmarks.rows.{name}").measure(Path(folder)):
                    print(line(row), flush=True)
            except Unavailable as reason:
                print(f"| {name} | not measured: {reason} |", flush=True)


if __name__ == "__main__":
    main()
