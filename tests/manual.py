"""Reads the manual's examples, so that each area can check its own."""

import re
from pathlib import Path

ROOT = Path(__file__).parent.parent


def examples(page):
    """The plain YAML blocks of a page below `docs`."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(r"```yaml\n(.*?)```", text, re.DOTALL)
