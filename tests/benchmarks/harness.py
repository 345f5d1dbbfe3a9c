"""What the benchmark's rows share. Each module in `rows/` has `measure(folder) -> list[Row]`."""

import compileall
import io
import os
import subprocess
import sys
import time
import zipfile
from dataclasses import dataclass
from pathlib import Path

DECKWRIGHT = [str(Path(sys.executable).with_name("deckwright"))]
ROOT = Path(__file__).resolve().parents[2]
PEER_ENVIRONMENTS = ROOT / ".venv" / "peers"
RELEASE_1 = "ef43a18"
RELEASE_1_PACKS = ROOT / "tests" / "released" / "format-1"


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
    megabytes: float


def run(command, **options):
    """Runs one whole process, and gives its wall time and peak memory."""
    started = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, **options)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - started
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise RuntimeError(f"{command} ended with status {process.returncode}")
    return Usage(seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))


def timed(function):
    """The seconds that one call takes, in this process."""
    started = time.perf_counter()
    function()
    return time.perf_counter() - started


def side_by_side(*contenders, repeats=5):
    """Takes turns between functions that each return seconds, and gives each one's median."""
    rounds = [[contender() for contender in contenders] for _ in range(repeats)]
    return [sorted(times)[len(times) // 2] for times in zip(*rounds, strict=True)]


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


def peer_scripts():
    """The folder given by `--peers`: the benchmark deck and the card baselines."""
    folder = os.environ.get("DECKWRIGHT_PEERS")
    if not folder:
        raise Unavailable("it needs --peers")
    return Path(folder)
