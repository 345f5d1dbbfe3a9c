"""The manual's examples are sound."""

from tests.manual import examples


def test_the_examples_check_without_errors(deckwright):
    pages = ("cards", "missions", "situations")
    blocks = [block for page in pages for block in examples(f"gears/{page}.md")]
    (mission,) = (one for one in blocks if "id: night-shift" in one)
    fields = "".join(one for one in blocks if not one.startswith("kind:"))
    documents = [one + fields * (one is mission) for one in blocks if one.startswith("kind:")]
    files = {
        "deckwright.yaml": "format: 1\nid: manual\nlanguages: [en]\nuses: [gears-starter]\n",
        "examples.yaml": "---\n".join(documents),
    }

    result = deckwright("check", ".", files=files)

    assert len(documents) == 8
    assert [one["message"] for one in result.diagnostics if one["severity"] == "error"] == []
