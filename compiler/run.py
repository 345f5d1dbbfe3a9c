"""Sets up `.venv` in a fresh clone, with nothing but Python, and runs one job in it.

python compiler/run.py build [ARGS]    builds the bundled content into build/
python compiler/run.py test [ARGS]     runs the tests
python compiler/run.py lint            runs ruff, mypy and import-linter
python compiler/run.py generate        rewrites schemas/ and docs/reference/
python compiler/run.py benchmark       measures Deckwright beside its peers

On macOS and most Linux systems, Python is called `python3`.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")

# Each job's extra dependencies and commands. The last command takes the job's arguments.
JOBS = {
    "build": ("", ["deckwright build content"]),
    "test": ("[test]", ["python -m pytest -n auto"]),
    "lint": (
        "[test,lint]",
        [
            "ruff check .",
            "ruff format --check .",
            "mypy",
            "lint-imports",
            "lint-imports .ci/import-cycles.toml",
        ],
    ),
    "generate": ("", ["python -m generate"]),
    "benchmark": ("[test]", ["python -m tests.benchmarks"]),
}


def run(program: str, *arguments: str) -> None:
    path = os.pathsep.join([str(PROGRAMS), os.environ.get("PATH", "")])
    command = [str(PROGRAMS / program), *arguments]
    if status := subprocess.run(command, cwd=ROOT, env=os.environ | {"PATH": path}).returncode:
        sys.exit(status)


def set_up(extras: str) -> None:
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + extras.encode()).hexdigest()
    installed = ENVIRONMENT / f"installed-{wanted[:12]}"
    if installed.exists():
        return
    print("Setting up .venv; this happens once.", flush=True)
    if not any(PROGRAMS.glob("pip*")):
        # A copy of uv's Python, or of some of Homebrew's, does not find its library.
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    quietly = ("--quiet", "--disable-pip-version-check")
    run("python", "-m", "pip", "install", *quietly, "--editable", f".{extras}")
    installed.touch()


def main(job: str = "", *arguments: str) -> None:
    if sys.hexversion < 0x030B0000:
        sys.exit("Deckwright needs Python 3.11 or later.")
    if job not in JOBS:
        sys.exit(__doc__)
    extras, (*others, last) = JOBS[job]
    set_up(extras)
    for command in others:
        run(*command.split())
    run(*last.split(), *arguments)


if __name__ == "__main__":
    main(*sys.argv[1:])
