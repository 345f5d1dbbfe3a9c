import pytest

from deckwright.core.explanations import explained_codes, explanation

WITH_EXAMPLES = [code for code in explained_codes() if explanation(code).examples]
# These come of the disk, of bytes that are not text, of the call or of an import: no document
# shows them.
WITHOUT_EXAMPLES = {
    "bad-encoding",
    "bad-output-folder",
    "cannot-import",
    "cannot-print",
    "cannot-write",
    "cell-format",
    "coarse-picture",
    "crowded-unit",
    "import-guessed",
    "import-slip",
    "imported-as-text",
    "internal-error",
    "list-over-points",
    "not-imported",
    "not-unicode",
    "nothing-selected",
    "output-edited",
    "sheet-skipped",
    "stopped",
    "unknown-selection",
    "unreadable-file",
    "wrong-call",
}


def test_every_code_is_explained_once():
    all_codes = pytest.importorskip("generate.reference", reason="it is not in the wheel").all_codes
    assert [code.name for code in all_codes()] == explained_codes()
    assert set(explained_codes()) - set(WITH_EXAMPLES) == WITHOUT_EXAMPLES


@pytest.mark.parametrize("code", WITH_EXAMPLES)
def test_the_wrong_example_gives_the_code_and_its_repair_nothing(deckwright, code):
    page = deckwright("explain", code).json["explanation"]

    def codes_of(version):
        files = {f"{version}/{name}": text.encode() for name, text in page[version].items()}
        return deckwright("check", version, "--print", files=files).codes

    assert set(codes_of("wrong")) == {code}
    assert codes_of("repaired") == []


def test_a_pasted_or_misspelt_code(deckwright):
    assert "-" in deckwright("explain", "error[unknown-key]:", text=True).out
    assert "did you mean `unknown-key`" in deckwright("explain", "unknown-kye", text=True).err
