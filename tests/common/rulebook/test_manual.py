import re
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[3] / "docs"


@pytest.mark.parametrize("page", ["rule-pages.md", "boarding/rosters.md"])
def test_the_examples_of_a_page_are_sound_together(check, page):
    examples = re.findall(r"```yaml\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)
    assert len(examples) > 1
    assert check("---\n".join(examples), "--print").diagnostics == []
