import subprocess

import pytest

from tests.boarding.board.layouts import CASES


@pytest.mark.parametrize(
    ("language", "phrases"),
    [
        ("en", ["16 loose pillar halves are missing", "(16 more than"]),
        ("fr", ["Il manque 16 demi-Piliers libres", "(16 de plus"]),
    ],
)
def test_the_sheet_shows_what_the_box_lacks(deckwright, tool, language, phrases):
    manifest = f"format: 1\nid: it\nname: It\nlanguages: [{language}]\nuses: [boarding-core]\n"
    files = {"deckwright.yaml": manifest, "it.yaml": (CASES / "short-of-pillars.yaml").read_text()}
    assert deckwright("build", "--only", "sheets", files=files).codes == ["short-of-pillars"]
    command = [tool("pdftotext"), "-raw", f"build/sheets/{language}/short.pdf", "-"]
    text = " ".join(subprocess.check_output(command, encoding="utf-8").split())
    assert [phrase for phrase in phrases if phrase not in text] == []
