"""Serves the preview from memory. No request ever names a file on disk."""

import json
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from deckwright.cli.preview.editions import Editions, failure
from deckwright.core.resources import bundled
from deckwright.output.site.assets import static_files
from deckwright.pipeline.loopback import HOST, LoopbackServer

_TYPES = {
    "css": "text/css; charset=utf-8",
    "html": "text/html; charset=utf-8",
    "jpeg": "image/jpeg",
    "jpg": "image/jpeg",
    "js": "text/javascript; charset=utf-8",
    "json": "application/json",
    "png": "image/png",
    "svg": "image/svg+xml",
    "ttf": "font/ttf",
}
_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:"


class PreviewServer(LoopbackServer):
    def __init__(self, editions: Editions, port: int) -> None:
        super().__init__(port, _Handler)
        self.editions = editions
        shell = {file.name: file.read_bytes() for file in (bundled("site") / "preview").iterdir()}
        self.files = shell | {f"assets/{name}": data for name, data in static_files().items()}


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def do_GET(self) -> None:
        # Another site could point a name of its own at this address, and then read the pack.
        if self.headers.get("Host", "").rsplit(":", 1)[0] not in (HOST, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
            return
        url = urlsplit(self.path)
        name = url.path.removeprefix("/") or "index.html"
        if name in ("state.json", "printed.json", "alive.json"):
            body: bytes | None = json.dumps(self._answer(name, dict(parse_qsl(url.query)))).encode()
        else:
            body = self.server.files.get(name) or self.server.editions.picture(
                name.removeprefix("assets/")
            )
        if body is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", _TYPES.get(name.rpartition(".")[2], "text/plain"))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.send_header("Content-Security-Policy", _POLICY)
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        self.wfile.write(body)

    def _answer(self, name: str, query: dict[str, str]) -> dict[str, Any]:
        document, language = query.get("document", ""), query.get("language", "")
        after = query.get("after", "")
        try:
            if name == "alive.json":
                return {}
            if name == "printed.json":
                return self.server.editions.printed(document, language)
            return self.server.editions.state(document, language, int(after) if after else None)
        except Exception as error:  # the preview outlives a fault of ours
            return {"failure": failure(error)}

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for the content's problems."""
