"""From drawing a wall in the editor to having its bill and problems."""

import json
import shutil
import subprocess
import sys
import time
from random import Random
from statistics import median, quantiles
from urllib.request import Request, urlopen

from tests.benchmarks.harness import DECKWRIGHT, RELEASE_1_PACKS, Row, release_1, run

WALLS = 5  # on each mission's map, one at a time


def ask(url, name, **body):
    headers = {"Content-Type": "application/json", "Origin": "/".join(url.split("/")[:3])}
    with urlopen(Request(f"{url}api/{name}", json.dumps(body).encode(), headers)) as reply:
        return json.load(reply)


def waits(url, clock=time.perf_counter):
    """Each with whether the wall left the box short, for which a repair is worked out too."""
    random = Random(1)
    for document in ask(url, "state")["state"]["documents"]:
        if document["kind"] != "boarding/mission":
            continue
        looking = {"document": document["key"]}
        walls = ask(url, "state", looking=looking)["state"]["subject"]["canvas"]["walls"]
        edges = [[x + 0.5, y] for x in range(7) for y in range(1, 6)]
        bare = [edge for edge in edges if edge not in [wall["at"] for wall in walls]]
        for edge in random.sample(bare, WALLS):
            started = clock()
            reply = ask(url, "draw", looking=looking, stroke={"tool": "wall", "at": [edge]})
            wait, canvas = clock() - started, reply["state"]["subject"]["canvas"]
            assert edge in [wall["at"] for wall in canvas["walls"]]
            yield wait, any(part["left"] < 0 for part in canvas["box"])
            ask(url, "undo", looking=looking)


def measure(folder):
    missions = RELEASE_1_PACKS / "boarding-missions"
    build = [sys.executable, "-m", "deckwright", "build", missions, "-o", folder / "built"]
    cold = run(build, env=release_1()).seconds
    command = [*DECKWRIGHT, "edit", shutil.copytree(missions, folder / "pack"), "--format", "json"]
    with subprocess.Popen([*command, "--port", "0"], stdout=subprocess.PIPE) as editor:
        try:
            times, shorts = zip(*waits(json.loads(editor.stdout.readline())["url"]), strict=True)
        finally:
            editor.terminate()
    slow = quantiles(times, n=10)[-1]
    note = f"9 in 10 within {slow * 1000:.0f} ms; {sum(shorts)} of {len(times)} overdrew the box"
    beside = "Release 1's cold build"
    return [Row("A drawn wall's bill and problems", beside, median(times), cold, 1 / 50, note)]
