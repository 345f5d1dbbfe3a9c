"""How a fresh clone sets itself up."""

import importlib.util
import os
import subprocess
import venv
from pathlib import Path

import pytest


@pytest.fixture
def runner(tmp_path, monkeypatch):
    """With its environment in the test's folder. Commands are noted in `ran`, and pip left out."""
    file = Path(__file__).parent.parent / "compiler" / "run.py"
    spec = importlib.util.spec_from_file_location("runner", file)
    runner = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(runner)
    runner.ENVIRONMENT = tmp_path / ".venv"
    runner.PROGRAMS = runner.ENVIRONMENT / runner.PROGRAMS.name
    runner.ran = []
    runner.run = lambda *command: runner.ran.append(command)
    monkeypatch.setattr(venv.EnvBuilder, "_setup_pip", lambda *_: None)
    return runner


def test_python_is_linked_off_windows_since_a_copy_may_not_find_its_library(runner):
    runner.set_up("")
    python = runner.PROGRAMS / "python"
    assert python.is_symlink() == (os.name != "nt")
    prefix = subprocess.check_output([python, "-c", "import sys; print(sys.prefix)"], text=True)
    assert runner.ENVIRONMENT.samefile(prefix.strip())


def test_it_installs_once_for_each_set_of_extras(runner):
    for job in ("build", "generate", "test"):
        runner.main(job, "last")
    assert [command[-1] for command in runner.ran] == [".", "last", "last", ".[test]", "last"]
