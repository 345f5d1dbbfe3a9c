"""Calls that between them give every key of release 1's JSON, and every sort of file."""

import json
import re
from collections import defaultdict
from pathlib import Path

from tests.released.records import PACKS

BOARDING, GEARS = PACKS / "boarding-missions", PACKS / "gears-starter"
SMALL = PACKS / "small"
_PLAY = ("playtest", "rising-water", GEARS, "--workers", 1)
_CONTEST = "{contest: {operator: 4, opponent: 5}}"

FILES = {
    "asked.yaml": f"kind: boarding/situation\nid: it\nquestions: {_CONTEST}",
    "twice.yaml": "kind: boarding/enhancement\nid: it\ntext: A\ntext: B\n",
    "warned.yaml": "kind: boarding/enhancement\nid: it\ntext: Hold objective #2\n",
}

# Each has its exit status, then its words.
CALLS = {
    "analyse": (0, "analyse", SMALL, "-o", "out", "--lang", "en"),
    "analyse-links": (0, "analyse", BOARDING / "missions/5-ship-to-ship.yaml"),
    "ask": (0, "ask", "asked.yaml"),
    "build": (0, "build", SMALL, "--backs", "long-edge"),
    "build-selected": (0, "build", SMALL, "--only", "cards", "--select", "grit", "--lang", "en"),
    "build-print-shop": (0, "build", SMALL, "--only", "cards", "--print-shop", "--lang", "en"),
    "build-error": (1, "build", "twice.yaml"),
    "check": (0, "check", "warned.yaml", "--print"),
    "check-error": (1, "check", "twice.yaml"),
    "check-strict": (1, "check", "warned.yaml", "--strict"),
    "completion": (0, "completion", "bash"),
    "explain": (0, "explain", "unknown-key"),
    "explain-all": (0, "explain"),
    "export": (0, "export", SMALL, "--dpi", 30, "--lang", "en"),
    "new": (0, "new", "boarding/mission", "Cold Start"),
    "new-pack": (0, "new", "pack", "My campaign"),
    "pieces": (0, "pieces", SMALL, "--freeze"),
    "pieces-short": (
        1,
        "pieces",
        BOARDING / "missions/1-salvage-rights.yaml",
        "--terrain",
        "gallowdark-set=1",
    ),
    "playtest": (0, *_PLAY, "--games", 4, "-o", "out"),
    "playtest-left-out": (
        0,
        "playtest",
        "raid",
        SMALL,
        "--games",
        2,
        "--players",
        1,
        "--workers",
        1,
    ),
    "replay": (0, *_PLAY, "--replay", 7),
    "show": (0, "show", "warned.yaml"),
    "translations": (0, "translations", SMALL, "--lang", "de", "--phrasebook", "de.yaml"),
    "wrong-flag": (2, "check", "--no-such-flag"),
    "wrong-path": (2, "check", "absent.yaml"),
}

# The keys of these objects are ids and the like, and are written `*`.
_BY_ID = re.compile(
    r"(missions|missions\.\*\.markers|layouts|layouts\.\*\.(bill|missing)|translations"
    r"|explanation\.(wrong|repaired))"
)
_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string", list: "list"}


def shape_of(value, path=""):
    """The types at each path of some JSON. A null adds none."""
    shape = defaultdict(set)

    def walk(value, path):
        shape[path].update([] if value is None else [_TYPES.get(type(value), "object")])
        if isinstance(value, list):
            for item in value:
                walk(item, f"{path}[]")
        elif isinstance(value, dict):
            for key, item in value.items():
                walk(item, f"{path}.{'*' if _BY_ID.fullmatch(path) else key}".lstrip("."))

    walk(value, path)
    # The types are one fact, so that a further type is a change.
    return {path: ["|".join(sorted(types))] if types else [] for path, types in shape.items()}


def outcome(report):
    """The shape of a call's JSON and of an export's, and the files in the current folder."""
    found = shape_of(report)
    for file in Path().glob("export/json/small.json"):
        found |= shape_of(
            json.loads(file.read_text(encoding="utf-8")) | {"documents": {}}, "export"
        )
    return found | {"written": sorted(file.as_posix() for file in Path().rglob("*.*"))}
