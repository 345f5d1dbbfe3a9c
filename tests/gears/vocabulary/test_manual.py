"""The manual's examples are sound."""

import re
from pathlib import Path

MANUAL = Path(__file__).parents[3] / "docs" / "gears"


def test_the_examples_check_without_errors(deckwright):
    pages = [
        (MANUAL / f"{name}.md").read_text(encoding="utf-8")
        for name in ("cards", "missions", "situations")
    ]
    examples = [
        block for page in pages for block in re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    ]
    (mission,) = (one for one in examples if one.startswith("kind: gears/mission"))
    (rules,) = (one for one in examples if one.startswith("rules:"))
    documents = [one + rules if one is mission else one for one in examples if one is not rules]
    files = {
        "deckwright.yaml": "format: 1\nid: manual\nlanguages: [en]\nuses: [gears-starter]\n",
        "examples.yaml": "---\n".join(documents),
    }

    result = deckwright("check", ".", files=files)

    assert len(documents) == 6
    assert [one["message"] for one in result.diagnostics if one["severity"] == "error"] == []
