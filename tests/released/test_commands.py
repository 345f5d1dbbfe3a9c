"""Release 1's calls end as they did, with the same JSON keys, types, codes and names of files."""

import json
import re
import subprocess
import sys

import click
import pytest

from tests.manual import ROOT
from tests.released.calls import CALLS, FILES, outcome
from tests.released.records import lost, recorded

OUTCOMES = recorded("outcomes")


@pytest.mark.parametrize("call", CALLS)
def test_a_call_gives_the_status_keys_and_files_that_it_gave(deckwright, call):
    status, *words = CALLS[call]
    result = deckwright(*words, files=FILES)
    assert (result.status, result.json["format"]) == (status, 1)
    then = {
        heading.partition(" ")[2]: facts
        for heading, facts in OUTCOMES.items()
        if heading.partition(" ")[0] == call
    }
    assert then
    assert lost(then, outcome(result.json)) == {}


def test_a_wrong_call_has_its_own_code(deckwright):
    assert deckwright("check", "--no-such-flag").codes == ["wrong-call"]


@pytest.mark.parametrize(("trouble", "status"), [(KeyboardInterrupt, 130), (PermissionError, 1)])
def test_a_command_that_is_stopped_still_prints_its_object(
    deckwright, monkeypatch, trouble, status
):
    def stop(*_arguments):
        raise trouble

    monkeypatch.setattr(click.Command, "invoke", stop)
    result = deckwright("check")
    assert (result.status, result.codes) == (status, ["stopped"])


def test_github_annotations_mark_the_line(deckwright):
    result = deckwright("check", "warned.yaml", "--format", "github", files=FILES, text=True)
    assert "::warning title=hash-in-text,file=warned.yaml,line=3," in result.out


def test_serve_prints_its_address_once_it_is_ready(write):
    words = ["serve", "warned.yaml", "--port", "0", "--no-open", "--format", "json"]
    with subprocess.Popen(
        [sys.executable, "-m", "deckwright", *words], cwd=write(FILES), stdout=subprocess.PIPE
    ) as server:
        try:
            text = b""
            for line in server.stdout:
                text += line
                if line.rstrip().endswith(b"}") and not line.startswith(b" "):
                    break
        finally:
            server.terminate()
    report = json.loads(text)
    assert (report["format"], type(report["diagnostics"])) == (1, list)
    assert report["url"].startswith("http://")


def test_each_code_is_still_explained_and_keeps_its_severity(deckwright):
    known = deckwright("explain").json["codes"]
    reference = (ROOT / "docs/reference/diagnostics.md").read_text(encoding="utf-8")
    now = {"error": [], "warning": []}
    for code, severity in re.findall(r"^## (\S+)\n+\*(Error|Warning)", reference, re.M):
        now[severity.lower()] += [code] * (code in known)
    assert lost(recorded("codes"), now) == {}
