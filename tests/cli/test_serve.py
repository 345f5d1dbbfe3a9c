import json
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.pipeline.test_building import MANIFEST, card, layout

PACK = {
    "mine/deckwright.yaml": MANIFEST,
    "mine/a.yaml": card("a", "First"),
    "mine/deck.yaml": layout(1),
}


class Preview:
    def __init__(self, url):
        self.url = url

    def get(self, path, **headers):
        request = Request(self.url + path, headers=headers)
        with build_opener(ProxyHandler({})).open(request, timeout=60) as response:
            return response.read()

    def until(self, holds, document="mine:a"):
        """The first state that passes. A save can make more than one edition."""
        state = json.loads(self.get(f"state.json?document={document}"))
        for _ in range(12):
            if "html" in state and holds(state):
                return state
            state = json.loads(self.get(f"state.json?document={document}&after={state['edition']}"))
        pytest.fail(f"the preview stayed at {state}")


@contextmanager
def serving(*arguments):
    call = [sys.executable, "-m", "deckwright", "serve", *map(str, arguments), "--format", "json"]
    with subprocess.Popen(call, stdout=subprocess.PIPE) as process:
        try:
            yield Preview(json.loads(process.stdout.readline())["url"])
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


def test_it_says_what_will_not_fit_on_paper(preview, write):
    write({"mine/a.yaml": card("a", "Endless", "word " * 900)})
    preview.until(lambda state: "Endless" in state["html"])
    (problem,) = json.loads(preview.get("misfits.json?document=mine:a&language=en"))["problems"]
    assert "a.yaml:4" in problem["text"]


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


def test_a_browser_sees_a_save_in_place(preview, write, chromium):
    from playwright.sync_api import expect, sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page()
        errors = []
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(f"{preview.url}#/mine:deck")
        expect(page.locator("#shown svg").first).to_be_visible(timeout=30_000)
        expect(page.locator("#documents")).not_to_have_css("color", "rgb(255, 255, 255)")
        page.evaluate("window.neverReloaded = true")

        write({"mine/a.yaml": card("a", "<b>Second</b>")})
        expect(page.locator("#shown h1")).to_have_text("<b>Second</b>", timeout=30_000)
        write({"mine/a.yaml": card("a", "Third", "Once: go")})
        expect(page.locator("#problems")).to_contain_text("text: Once: go", timeout=30_000)
        expect(page.locator("#shown h1")).to_have_text("<b>Second</b>")
        assert (page.evaluate("window.neverReloaded"), errors) == (True, [])
