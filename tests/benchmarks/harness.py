"""What the benchmark's rows share. Each module in `rows/` has `measure(folder)`, giving rows."""

import compileall
import io
import os
import subprocess
import sys
import time
import zipfile
from contextlib import contextmanager, suppress
from dataclasses import astuple, dataclass
from pathlib import Path
from statistics import median
from threading import Event, Thread

import psutil

DECKWRIGHT = [str(Path(sys.executable).with_name("deckwright"))]
ROOT = Path(__file__).resolve().parents[2]
PEER_SCRIPTS = Path(__file__).with_name("peers")
PEER_ENVIRONMENTS = ROOT / ".venv" / "peers"
RELEASE_1 = "ef43a18"
RELEASE_1_PACKS = ROOT / "tests" / "released" / "format-1"


class Method:
    """How this run measures."""

    in_processor_time = False
    most_turns = 15


class Unavailable(Exception):
    """A row that cannot be measured here; the message says what it needs."""


@dataclass
class Row:
    """Met when `ours / theirs` is at most `target`: 1 / 9 is "nine times faster"."""

    work: str
    beside: str
    ours: float
    theirs: float
    target: float
    note: str = ""
    note_met: bool = True  # for a second target, such as memory


@dataclass
class Usage:
    seconds: float
    processor_seconds: float
    megabytes: float  # of all its processes; what they share counts for each


def run(command, **options):
    """Runs one whole process, and gives what it used."""
    started = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, **options)
    with _memory_watched(process.pid) as totals:
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise RuntimeError(f"{command} ended with status {process.returncode}")
    largest = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    used = usage.ru_utime + usage.ru_stime
    return Usage(used if Method.in_processor_time else seconds, used, max([largest, *totals]) / 1e6)


@contextmanager
def _memory_watched(pid):
    """Gives a list, to which the bytes of a process and its workers are added now and then."""
    totals, is_over = [], Event()

    def watch():
        while not is_over.wait(0.25):
            with suppress(psutil.Error):
                parent = psutil.Process(pid)
                family = (parent, *parent.children(recursive=True))
                totals.append(sum(one.memory_info().rss for one in family))

    Thread(target=watch).start()
    try:
        yield totals
    finally:
        is_over.set()


def timed(function):
    """The seconds that one call takes, in this process."""
    clock = time.process_time if Method.in_processor_time else time.perf_counter
    started = clock()
    function()
    return clock() - started


def side_by_side(*contenders, repeats=5):
    """Takes turns between functions that each return seconds, or a `Usage`, and gives each one's
    medians. Of memory it gives the most."""
    turns = range(min(repeats, Method.most_turns))
    rounds = [[contender() for contender in contenders] for _ in turns]
    return [_middle(results) for results in zip(*rounds, strict=True)]


def _middle(turns):
    if not isinstance(turns[0], Usage):
        return median(turns)
    seconds, processor_seconds, megabytes = zip(*map(astuple, turns), strict=True)
    return Usage(median(seconds), median(processor_seconds), max(megabytes))


def peer_python(name, *requirements, python=sys.executable):
    """The Python of an environment that holds a peer. It is made once and kept."""
    folder = PEER_ENVIRONMENTS / name
    interpreter = folder / "bin" / "python"
    if not (folder / "ready").exists():
        subprocess.run([python, "-m", "venv", "--clear", folder], check=True)
        if subprocess.run([interpreter, "-m", "pip", "install", "-qq", *requirements]).returncode:
            raise Unavailable(f"{name} could not be installed")
        (folder / "ready").touch()
    return interpreter


def release_1():
    """The environment variables under which `python -m deckwright`, or a script, runs release 1.

    It is unpacked from git's history once and kept, and uses the libraries installed here.
    """
    folder = PEER_ENVIRONMENTS / "release-1"
    if not (folder / "ready").exists():
        archive = ["git", "archive", "--format=zip", RELEASE_1]
        packed = subprocess.run(archive, cwd=ROOT, capture_output=True)
        if packed.returncode:
            raise Unavailable(f"it needs a clone whose history has {RELEASE_1}")
        zipfile.ZipFile(io.BytesIO(packed.stdout)).extractall(folder)
        compileall.compile_dir(folder / "compiler", quiet=1)
        (folder / "ready").touch()
    return os.environ | {"PYTHONPATH": str(folder / "compiler")}


def deckwright(*arguments, released=False):
    """Runs a command of today's Deckwright or of release 1, each started in the same way."""
    command = [sys.executable, "-m", "deckwright", *arguments]
    return run(command, env=release_1() if released else None)


def beside_release_1(work, arguments, repeats=5):
    """A row that must be no worse than it was. `arguments` is called for each turn."""
    usages = side_by_side(
        lambda: deckwright(*arguments()),
        lambda: deckwright(*arguments(), released=True),
        repeats=repeats,
    )
    return release_1_row(work, *usages, 1)


def release_1_row(work, ours, theirs, target):
    note = f"{ours.processor_seconds / theirs.processor_seconds:.3g}x the processor time"
    return Row(work, "Release 1", ours.seconds, theirs.seconds, target, note)
