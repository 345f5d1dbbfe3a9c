import pytest

from tests.editor.editing import Editor

MANIFEST = "format: 1\nid: mine\nuses: [boarding-core, gears-core]\n"


@pytest.fixture
def new(tmp_path):
    """Starts a pack with one new document, called `it`."""

    def start(kind, languages=("en",)):
        folder = tmp_path / kind.replace("/", "-")
        folder.mkdir()
        editor = Editor(folder)
        editor.do("new-pack", name="Mine", games=["boarding", "gears"], languages=languages)
        editor.do("new", kind=kind, name="It")
        return editor

    return start


@pytest.fixture
def pack(write):
    """Opens a pack of these files, for both games."""
    return lambda files: Editor(write({"deckwright.yaml": MANIFEST, **files}))


@pytest.fixture(scope="module")
def lasting(tmp_path_factory):
    """One editor for all the examples of a property."""
    folder = tmp_path_factory.mktemp("pack")
    (folder / "deckwright.yaml").write_text(MANIFEST)
    return Editor(folder)
