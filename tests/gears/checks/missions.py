"""Small missions for tests, for the retail box or for the starter set."""

import yaml

RETAIL = {
    "enemies": {"a": "wretch", "b": "drone", "c": "boomer"},
    "levels": [["1a", "4a"]],
    "stages": [{"objective": {"cleared": "any"}}],
}
STARTER = RETAIL | {
    "enemies": {"a": "gnawer", "b": "stalker", "c": "mender"},
    "levels": [["courtyard-location"]],
}
MANIFEST = "format: 1\nid: mine\nuses: [gears-starter]\n"


def mission(base=RETAIL, /, *others, **fields):
    document = {"kind": "gears/mission", "id": "raid", **base, **fields}
    return yaml.safe_dump_all([document, *others], sort_keys=False)


def with_starter(*others, **fields):
    """The files of a pack that uses the starter set."""
    return {"deckwright.yaml": MANIFEST, "it.yaml": mission(STARTER, *others, **fields)}


def said(result):
    return [f"{one['code']}: {one['message']}" for one in result.diagnostics]


def underlined(text, diagnostic):
    line = text.split("\n")[diagnostic["line"] - 1]
    return line[diagnostic["column"] - 1 : diagnostic["end_column"] - 1]
