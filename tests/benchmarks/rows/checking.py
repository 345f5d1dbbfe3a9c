"""`check` of 1,000 files, beside a validator that checks only their shape."""

from deckwright.core.resources import bundled
from tests.benchmarks.harness import (
    DECKWRIGHT,
    Row,
    beside_release_1,
    peer_python,
    run,
    side_by_side,
)

CARD = """\
kind: boarding/enhancement
id: card-{number}
name: Card {number}
flavour: The {number} crews of the lower decks swear by it.
text: {text}
"""
TEXT = (
    "When the bearer's unit opens a hatchway, it may **re-roll** one die of its next attack. " * 4
)


def measure(folder):
    (folder / "deckwright.yaml").write_text("format: 1\nid: deck\nuses: [boarding-core]\n")
    files = [folder / f"card-{number}.yaml" for number in range(1000)]
    for number, file in enumerate(files):
        file.write_text(CARD.format(number=number, text=TEXT))
    python = peer_python("check-jsonschema", "check-jsonschema")
    schema = bundled("schemas") / "document.schema.json"
    ours, theirs = side_by_side(
        lambda: run([*DECKWRIGHT, "check", folder]).seconds,
        lambda: run([python, "-m", "check_jsonschema", "--schemafile", schema, *files]).seconds,
    )
    yield Row("`check` of 1,000 files", "check-jsonschema", ours, theirs, 0.7)
    yield beside_release_1("`check` of 1,000 files", lambda: ("check", folder))
    for file in files[1:]:
        file.unlink()
    yield beside_release_1("`check` of one card", lambda: ("check", folder), repeats=15)
