"""Measures Deckwright beside its peers, in one run: python compiler/run.py benchmark [ROW...]."""

import argparse
import compileall
import os
import platform
import tempfile
from importlib import import_module
from pathlib import Path

from deckwright.core.resources import PACKAGE
from tests.benchmarks.harness import Unavailable

ROWS = sorted(file.stem for file in Path(__file__).with_name("rows").glob("[!_]*.py"))


def amount(seconds):
    return f"{seconds:.2f} s" if seconds >= 0.1 else f"{seconds * 1000:.3g} ms"


def ratio(value):
    return f"{1 / value:.3g}x faster" if value < 0.6 else f"{value:.3g}x the time"


def line(row):
    is_met = row.ours / row.theirs <= row.target and row.note_met
    reached = "; ".join(filter(None, [ratio(row.ours / row.theirs), row.note]))
    cells = (row.work, row.beside, amount(row.ours), amount(row.theirs), reached, ratio(row.target))
    return f"| {' | '.join(cells)} | {'yes' if is_met else '**no**'} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of: {' '.join(ROWS)}")
    parser.add_argument("--peers", type=Path, help="the folder of the card baselines")
    parser.add_argument(
        "--plans", type=Path, help="layouts to choose pieces for; by default, the tests'"
    )
    arguments = parser.parse_args()
    if unknown := set(arguments.rows) - set(ROWS):
        parser.error(f"there is no row {min(unknown)}")
    if arguments.peers:
        os.environ["DECKWRIGHT_PEERS"] = str(arguments.peers.resolve())
    if arguments.plans:
        os.environ["DECKWRIGHT_PLANS"] = str(arguments.plans.resolve())
    compileall.compile_dir(PACKAGE, quiet=1)  # as pip does for an installed package, and the peers
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    print("| Work | Beside | Ours | Theirs | Reached | Target | Met |\n" + "|---" * 7 + "|")
    for name in arguments.rows or ROWS:
        with tempfile.TemporaryDirectory() as folder:
            try:
                rows = import_module(f"tests.benchmarks.rows.{name}").measure(Path(folder))
                print(*map(line, rows), sep="\n", flush=True)
            except Unavailable as reason:
                print(f"| {name} | not measured: {reason} |", flush=True)


if __name__ == "__main__":
    main()
