"""The editor's web server. It can write an author's files, so it trusts only its own pages.

Every address starts with a token made for this run, which keeps out other users of the computer.
`Host` keeps out a site that points a name of its own at this address, and `Origin` any other page.
"""

import json
import secrets
import threading
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from pydantic import ValidationError

from deckwright.core import limits
from deckwright.core.resources import bundled
from deckwright.editor.desk import Desk
from deckwright.editor.jobs import OUTPUT
from deckwright.editor.manual import manual_file
from deckwright.editor.questions import Session
from deckwright.editor.replies import NAMES, reply_to
from deckwright.output.site.assets import static_files
from deckwright.pipeline.loopback import HOST, LoopbackServer
from deckwright.pipeline.saves import saves

_LARGEST = {"save-text": 2 * limits.FILE_BYTES, "upload": limits.IMAGE_BYTES * 4 // 3 + 10_000}
_LARGEST_OTHER = 1_000_000
# Windows' own list of types calls a script plain text, which a browser then refuses to run.
_TYPES = {
    "css": "text/css; charset=utf-8",
    "html": "text/html; charset=utf-8",
    "jpg": "image/jpeg",
    "js": "text/javascript; charset=utf-8",
    "json": "application/json",
    "pdf": "application/pdf",
    "png": "image/png",
    "svg": "image/svg+xml",
}
_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "font-src 'self' data:; frame-ancestors 'none'; base-uri 'none'"
)


class EditorServer(LoopbackServer):
    def __init__(self, desk: Desk, port: int) -> None:
        super().__init__(port, _Handler)
        self.session = Session(desk)
        self.token = secrets.token_urlsafe(24)

    @property
    def url(self) -> str:
        return f"{super().url}{self.token}/"

    def watch(self, stop: threading.Event) -> None:
        """Follows what other programs save, until it is told to stop."""
        desk = self.session.desk
        for files in saves(desk.folders, stop):
            desk.catch_up(files)

    def file(self, name: str) -> bytes | None:
        """Only from a list of names, so that no request can name another file on the disk."""
        folder, _, rest = name.partition("/")
        if folder == "manual":
            return manual_file(rest)
        if folder == "built" and rest in self.session.built:
            file = self.session.desk.folder.root / OUTPUT / rest
            return file.read_bytes() if file.is_file() else None
        return _page_files().get(name)


@cache
def _page_files() -> dict[str, bytes]:
    site = bundled("site")
    own: list[Path] = [file for file in (site / "editor").rglob("*") if file.is_file()]
    files = {file.relative_to(site / "editor").as_posix(): file.read_bytes() for file in own}
    shared = {name: data for name, data in static_files().items() if not name.startswith("site.")}
    return files | shared | {"palette.css": (site / "styles" / "0-palette.css").read_bytes()}


class _Handler(BaseHTTPRequestHandler):
    server: EditorServer
    timeout = 60  # seconds, for a request that is never finished
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        if (name := self._admitted(needs_origin=False)) is None:
            return
        name = name or "index.html"
        if (body := self.server.file(name)) is None:
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            self._send(body, name.rpartition(".")[2])

    def do_POST(self) -> None:
        if (name := self._admitted(needs_origin=True)) is None:
            return
        name, length = name.removeprefix("api/"), self.headers.get("Content-Length", "")
        if name not in NAMES:
            self.send_error(HTTPStatus.NOT_FOUND)
        elif self.headers.get_content_type() != "application/json":
            self.send_error(HTTPStatus.UNSUPPORTED_MEDIA_TYPE)
        elif not (length.isascii() and length.isdecimal()):
            self.send_error(HTTPStatus.LENGTH_REQUIRED)
        elif len(length) > limits.DIGITS or int(length) > _LARGEST.get(name, _LARGEST_OTHER):
            self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        else:
            try:
                reply = reply_to(name, self.rfile.read(int(length)), self.server.session)
            except ValidationError:
                self.send_error(HTTPStatus.BAD_REQUEST)
            else:
                self._send(json.dumps(reply).encode(), "json")

    def _admitted(self, needs_origin: bool) -> str | None:
        """What is asked for, after the token; or None once the request has been refused."""
        host, origin = self.headers.get("Host"), self.headers.get("Origin")
        token, slash, name = unquote(urlsplit(self.path).path)[1:].partition("/")
        is_ours = (
            host in [f"{one}:{self.server.server_port}" for one in (HOST, "localhost")]
            and (origin == f"http://{host}" or (origin is None and not needs_origin))
            and secrets.compare_digest(token.encode(), self.server.token.encode())
        )
        if is_ours and slash:
            return name
        self.send_error(HTTPStatus.FORBIDDEN, explain="Open the address that the command printed")
        return None

    def _send(self, body: bytes, ending: str) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", _TYPES.get(ending, "application/octet-stream"))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.send_header("Referrer-Policy", "same-origin")  # the address holds the token
        self.send_header("X-Content-Type-Options", "nosniff")
        if ending != "pdf":  # the policy would keep some browsers from showing one
            self.send_header("Content-Security-Policy", _POLICY)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Addresses hold the token, and are no news."""
