"""The server answers only its own pages."""

import json
import subprocess
import sys
from http.client import HTTPConnection
from urllib.request import urlopen

import pytest

from tests.editor.editing import serving

NEW_PACK = json.dumps({"name": "Mine", "games": ["gears"], "languages": ["en"]})


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("pack")) as server:
        yield server


def status(server, path, body=None, **headers):
    host = f"127.0.0.1:{server.server_port}"
    usual = {"Host": host, "Origin": f"http://{host}", "Content-Type": "application/json"}
    usual |= {name.replace("_", "-"): value for name, value in headers.items()}
    connection = HTTPConnection(*server.server_address)
    sent = {name: value for name, value in usual.items() if value}
    connection.request("GET" if body is None else "POST", path.format(server.token), body, sent)
    with connection.getresponse() as response:
        return response.status


def test_it_is_bound_to_loopback(server):
    assert server.server_address[0] == "127.0.0.1"
    assert status(server, "/{}/") == status(server, "/{}/api/state", "{}") == 200


@pytest.mark.parametrize(
    ("path", "headers", "expected"),
    [
        ("/api/new-pack", {}, 403),
        ("/wrong/api/new-pack", {}, 403),
        ("/{}/api/new-pack", {"Host": "example.test"}, 403),
        ("/{}/api/new-pack", {"Origin": "http://example.test"}, 403),
        ("/{}/api/new-pack", {"Origin": "http://127.0.0.1:1"}, 403),
        ("/{}/api/new-pack", {"Origin": ""}, 403),
        ("/{}/api/new-pack", {"Content_Type": "text/plain"}, 415),
        ("/{}/api/new-pack", {"Content_Length": "2000000"}, 413),
        ("/{}/api/edit", {}, 400),
    ],
)
def test_a_request_from_elsewhere_changes_nothing(server, path, headers, expected):
    assert status(server, path, NEW_PACK, **headers) == expected
    assert list(server.session.desk.folder.root.iterdir()) == []


@pytest.mark.parametrize("path", ["/", "/{}/../pyproject.toml", "/{}/built/../deckwright.yaml"])
def test_no_other_file_is_served(server, path):
    assert status(server, path) in (403, 404)


def test_the_command_starts_in_an_empty_folder(tmp_path):
    command = [sys.executable, "-m", "deckwright", "edit", "--port", "0", "--format", "json"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        try:
            with urlopen(json.loads(process.stdout.readline())["url"]) as page:
                assert b"main.js" in page.read()
        finally:
            process.terminate()
    assert list(tmp_path.iterdir()) == []


def test_a_folder_of_packs_is_refused(deckwright):
    result = deckwright("edit", files={"one/deckwright.yaml": "format: 1\nid: one\n"}, text=True)
    assert (result.status, "such as `one`" in result.err) == (2, True)
