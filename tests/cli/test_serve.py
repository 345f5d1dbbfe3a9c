import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from deckwright.pipeline.loopback import LoopbackServer
from tests.pipeline.test_building import MANIFEST, card, layout

PACK = {
    "mine/deckwright.yaml": MANIFEST,
    "mine/a.yaml": card("a", "First"),
    "mine/deck.yaml": layout(1),
}
BILINGUAL = MANIFEST + "languages: [en, fr]\n"
TWO_NAMES = card("a", "{en: First, fr: Premier}", "{en: Go., fr: Va.}")


class Preview:
    def __init__(self, url, process):
        self.url, self.process = url, process

    def get(self, path, **headers):
        request = Request(self.url + path, headers=headers)
        with build_opener(ProxyHandler({})).open(request, timeout=60) as response:
            return response.read()

    def until(self, holds, document="mine:a", follows=True):
        """The first state that passes. A save can make more than one edition."""
        state = json.loads(self.get(f"state.json?document={document}"))
        for _ in range(20):
            if not follows:
                state = json.loads(self.get(f"state.json?document={document}"))
            if "html" in state and holds(state):
                return state
            after = state.get("edition", "")
            state = json.loads(self.get(f"state.json?document={document}&after={after}"))
        pytest.fail(f"the preview stayed at {state}")


@contextmanager
def serving(*arguments, cwd=None):
    call = [sys.executable, "-m", "deckwright", "serve", *map(str, arguments), "--format", "json"]
    with subprocess.Popen(call, stdout=subprocess.PIPE, cwd=cwd) as process:
        try:
            yield Preview(json.loads(process.stdout.readline())["url"], process)
        finally:
            process.kill()


@pytest.fixture
def preview(write):
    write(PACK)
    with serving("mine", "--port", 0) as preview:
        yield preview


def test_it_follows_saves_and_survives_broken_renamed_and_deleted_files(preview, write, tmp_path):
    assert preview.until(lambda state: "First" in state["html"])["problems"] == []

    write({"mine/a.yaml": card("a", "Second")})
    preview.until(lambda state: "Second" in state["html"])

    write({"mine/a.yaml": card("a", "Third", "Once: go")})
    broken = preview.until(lambda state: state["problems"])
    assert "4 | text: Once: go" in broken["problems"][0]["text"]
    assert broken["outdated"]
    assert "Second" in broken["html"]

    write({"mine/deckwright.yaml": "format: [", "mine/a.yaml": card("a", "Third")})
    state = preview.until(lambda state: "deckwright.yaml" in str(state["problems"]))
    assert state["html"]

    write({"mine/deckwright.yaml": MANIFEST})
    (tmp_path / "mine/a.yaml").rename(tmp_path / "mine/b.yaml")
    preview.until(lambda state: "Third" in state["html"] and not state["problems"])

    (tmp_path / "mine/b.yaml").unlink()
    assert "<svg" in preview.until(lambda state: state["document"] == "mine:deck")["html"]

    shutil.rmtree(tmp_path / "mine")
    write(PACK | {"mine/a.yaml": card("a", "Reborn")})
    preview.until(lambda state: "Reborn" in state["html"])
    write({"mine/a.yaml": card("a", "Again")})
    preview.until(lambda state: "Again" in state["html"])


def test_it_finds_what_will_not_print_in_any_document_and_language(preview, write):
    assert preview.until(lambda state: state["checked"])["problems"] == []
    long_in_french = card("b", "{en: B, fr: B}", "{en: Go., fr: " + "mot " * 900 + "}")
    write(
        {"mine/deckwright.yaml": BILINGUAL, "mine/a.yaml": TWO_NAMES, "mine/b.yaml": long_in_french}
    )
    state = preview.until(lambda state: state["checked"] and state["problems"], "mine:deck", False)
    (problem,) = state["problems"]
    assert (state["document"], state["language"]) == ("mine:deck", "en")
    assert "b.yaml:4" in problem["text"]

    write({"mine/b.yaml": "# It moves down.\n" + long_in_french})
    preview.until(lambda state: "b.yaml:5" in str(state["problems"]))
    write({"mine/b.yaml": card("b", "{en: B, fr: B}", "{en: Go., fr: Va.}")})
    preview.until(lambda state: state["checked"] and not state["problems"])


def test_a_used_pack_is_watched_while_it_is_broken_or_missing(write):
    shared = {"shared/deckwright.yaml": "format: 1\nid: shared\n"}
    write(PACK | {"mine/deckwright.yaml": MANIFEST.replace("]", ", ../shared]")})
    with serving("mine", "--port", 0) as preview:
        for _ in range(2):
            preview.until(lambda state: state["problems"] and state["checked"])
            time.sleep(1)  # so that the next write is not found by the watch starting afresh
            write(shared)
            preview.until(lambda state: not state["problems"])
            write({"shared/deckwright.yaml": "format: ["})


@pytest.mark.skipif(os.name == "nt", reason="Windows will not let a current folder be replaced")
@pytest.mark.parametrize("is_kept", [False, True])
def test_errors_are_reported_after_the_current_folder_is_replaced(write, tmp_path, is_kept):
    write(PACK)
    with serving("--port", 0, cwd=tmp_path / "mine") as preview:
        preview.until(lambda state: state["checked"])
        if is_kept:
            (tmp_path / "mine").rename(tmp_path / "old")
        else:
            shutil.rmtree(tmp_path / "mine")
        write(PACK | {"mine/a.yaml": card("a", "Third", "Once: go")})
        preview.until(lambda state: "  a.yaml:4" in str(state["problems"]))


def test_the_server_does_not_look_up_its_name(monkeypatch):
    monkeypatch.setattr(socket, "getfqdn", lambda *_: pytest.fail("this can take 35 s"))
    with LoopbackServer(0, BaseHTTPRequestHandler) as server:
        assert server.url == f"http://127.0.0.1:{server.socket.getsockname()[1]}/"


def test_it_serves_only_the_preview_and_only_by_its_own_name(preview):
    assert preview.url.startswith("http://127.0.0.1:")
    assert b"preview.js" in preview.get("")
    for path in ("a.yaml", "mine/a.yaml", "assets/../deckwright.yaml", "%2e%2e/pyproject.toml"):
        with pytest.raises(HTTPError, match="404"):
            preview.get(path)
    with pytest.raises(HTTPError, match="403"):
        preview.get("state.json", Host="elsewhere.example")


def test_it_takes_another_port_when_its_own_is_taken(write):
    write(PACK)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with serving("mine", "--port", port) as preview:
            assert f":{port}/" not in preview.url
            assert preview.get("")
