"""A web server that only this computer can reach."""

import os
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer
from typing import Any, TypeVar

HOST = "127.0.0.1"
_PORTS_TRIED = 20


class LoopbackServer(ThreadingHTTPServer):
    # On Windows that option would let two servers share one port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, port: int, handler: type[BaseHTTPRequestHandler]) -> None:
        super().__init__((HOST, port), handler)

    def server_bind(self) -> None:
        """`HTTPServer` would also look up the host's name, which can stall a Mac for 35 s."""
        TCPServer.server_bind(self)
        self.server_name, self.server_port = HOST, self.server_address[1]

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that has gone away is no news."""


S = TypeVar("S", bound=LoopbackServer)


def first_free(port: int, make: Callable[[int], S]) -> S:
    """A server on the first free port from `port` up, or else on any."""
    for candidate in range(port, min(port + _PORTS_TRIED, 65536)):
        try:
            return make(candidate)
        except OSError:
            continue
    return make(0)
