"""The editor on a folder: its replies without a server, and its server for a browser."""

import json
import threading
from contextlib import contextmanager

from deckwright.editor.desk import Desk
from deckwright.editor.questions import Session
from deckwright.editor.replies import reply_to
from deckwright.editor.server import EditorServer


class Editor:
    """Asks as the page does, and remembers what it is looking at."""

    def __init__(self, folder):
        self.folder = folder.resolve()
        self.session = Session(Desk(self.folder))
        self.looking = {}
        self.state = None
        self.ask("state")

    def ask(self, request, **body):
        data = json.dumps({"looking": self.looking, **body}).encode()
        reply = json.loads(json.dumps(reply_to(request, data, self.session), allow_nan=False))
        assert "Deckwright failed" not in reply.get("refusal", "")
        self.state = reply.get("state", self.state)
        self.looking["document"] = self.subject["key"] if self.subject else ""
        return reply

    def do(self, request, **body):
        reply = self.ask(request, **body)
        assert not reply.keys() & {"refusal", "clash"}, reply.get("refusal")
        return reply

    @property
    def subject(self):
        return self.state["subject"]

    @property
    def codes(self):
        return [problem["code"] for problem in self.state["problems"]]

    def open(self, document, tab=""):
        self.looking |= {"document": document, "tab": tab}
        return self.do("state")["state"]["subject"]

    def start_again(self, data):
        """With `it.yaml` as given. It is much quicker than a new editor."""
        (self.folder / "it.yaml").write_bytes(data if isinstance(data, bytes) else data.encode())
        desk = self.session.desk
        desk.catch_up(())
        desk.history.done.clear()
        self.open("mine:it")
        return self

    def edit(self, do, *path, **change):
        change = {"do": do, "path": path, **change}
        shown = self.subject
        return self.ask("edit", document=shown["key"], version=shown["version"], change=change)

    def draw(self, tool, *at, **more):
        return self.ask("draw", stroke={"tool": tool, "at": at, **more})

    def menu(self, purpose, *path):
        return self.do("menu", path=path, purpose=purpose)["options"]

    def files(self):
        found = (file for file in self.folder.rglob("*") if file.is_file())
        return {file.relative_to(self.folder).as_posix(): file.read_bytes() for file in found}


@contextmanager
def serving(folder):
    stop = threading.Event()
    with EditorServer(Desk(folder.resolve()), 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        watcher = threading.Thread(target=server.watch, args=[stop], daemon=True)
        watcher.start()
        try:
            yield server
        finally:
            stop.set()
            server.shutdown()
            watcher.join()
