"""What a release offered, as facts under headings. A later one may add facts, and lose none."""

from pathlib import Path

import yaml

PACKS = Path(__file__).with_name("format-1")
RECORDS = Path(__file__).with_name("release-1")


def recorded(name):
    return yaml.load((RECORDS / f"{name}.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)


def lost(then, now):
    """The facts of `then` that `now` lacks, by heading."""
    gone = {heading: facts for heading, facts in then.items() if heading not in now}
    for heading in then.keys() & now.keys():
        if facts := [fact for fact in then[heading] if fact not in now[heading]]:
            gone[heading] = facts
    return gone
