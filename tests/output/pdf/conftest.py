from pathlib import Path

import pytest

from tests.output.helpers import Pdf


@pytest.fixture
def printed(deckwright, tool):
    """Builds the cards of one YAML text or of several files, and gives the first PDF of them."""

    def build(files, *flags, language="en"):
        files = {"it.yaml": files} if isinstance(files, str) else files
        files = {f"pack/{name}": text for name, text in files.items()}
        result = deckwright("build", "pack", "--only", "cards", *flags, files=files)
        assert [one for one in result.diagnostics if one["severity"] == "error"] == []
        pdfs = sorted(Path("build/cards", language).glob("*.pdf"))
        return Pdf(next(pdf for pdf in pdfs if "calibration" not in pdf.name), tool)

    return build


@pytest.fixture
def opened(tmp_path, tool):
    """One file of what a renderer returned."""

    def open_pdf(rendered, name):
        assert [one.message for one in rendered.diagnostics] == []
        (path,) = (path for path in rendered.files if path.endswith(f"{name}.pdf"))
        (file := tmp_path / f"{name}.pdf").write_bytes(rendered.files[path])
        return Pdf(file, tool)

    return open_pdf
