"""Fixtures for writing packs and running the command on them."""

import gc
import json
import os
import shutil
from contextlib import suppress
from dataclasses import dataclass
from textwrap import dedent

import pytest
from click.testing import CliRunner
from hypothesis import settings

from deckwright.cli import deckwright as command_line
from deckwright.pipeline.project import Project

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")
# The loaded packs are large and last, so the usual collections mostly go over them in vain.
gc.set_threshold(50_000, 10, 10)


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def diagnostics(self):
        return self.json["diagnostics"]

    @property
    def codes(self):
        return [diagnostic["code"] for diagnostic in self.diagnostics]


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes `{name: text or bytes}` into the test's folder, which is the current one."""
    monkeypatch.chdir(tmp_path)

    def write_files(files):
        for name, content in files.items():
            file = tmp_path / name
            file.parent.mkdir(parents=True, exist_ok=True)
            is_text = isinstance(content, str)
            file.write_bytes(dedent(content).lstrip("\n").encode() if is_text else content)
        return tmp_path

    return write_files


@pytest.fixture
def deckwright(write):
    """Runs the command in this process, in the test's folder; as JSON unless `text` is set."""

    def run(*arguments, files=None, text=False):
        write(files or {})
        flags = [] if text else ["--format", "json"]
        result = CliRunner().invoke(
            command_line, [*map(str, arguments), *flags], catch_exceptions=False
        )
        assert "Deckwright failed" not in result.output, result.output
        return Result(result.exit_code, result.stdout, result.stderr)

    return run


@pytest.fixture
def check(deckwright):
    """Checks one YAML text as a loose file, `it.yaml`."""
    return lambda text, *flags: deckwright("check", "it.yaml", *flags, files={"it.yaml": text})


@pytest.fixture
def load(write):
    """Loads one YAML text, or several files, as a `Project`."""
    return lambda files: Project(write({"it.yaml": files} if isinstance(files, str) else files))


@pytest.fixture(scope="session")
def bundled():
    """The bundled content, loaded once."""
    from deckwright.core.resources import bundled as folder

    return Project(folder("content"))


@pytest.fixture(scope="session")
def tool():
    """Finds the first of some programs on PATH. Without one the test is skipped, or fails in CI."""

    def find(*names):
        path = next(filter(None, map(shutil.which, names)), None)
        if path is None:
            give_up = pytest.fail if os.environ.get("DECKWRIGHT_REQUIRE_TOOLS") else pytest.skip
            give_up(f"needs {names[0]}, which is not installed")
        return path

    return find


@pytest.fixture(scope="session")
def chromium(tool):
    """The browser's program: the one that DECKWRIGHT_CHROMIUM names, else the usual one."""
    chosen = os.environ.get("DECKWRIGHT_CHROMIUM")
    return tool(chosen) if chosen else tool("chromium", "chromium-browser", "google-chrome")


@pytest.fixture
def symlink():
    """Makes a link. Windows lets few users do that, and the test is then skipped."""

    def make(link, target):
        with suppress(OSError):
            link.symlink_to(target)
        if os.name == "nt" and not link.is_symlink():
            pytest.skip("needs symbolic links")

    return make
