"""Any input gives diagnostics, never a crash."""

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from deckwright.games import GAMES
from deckwright.pipeline.project import Project
from deckwright.pipeline.publishing import publish
from deckwright.pipeline.starters import companions, document_text
from deckwright.source.documents import read_documents

FRAGMENTS = [
    *("kind: boarding/enhancement", "id: it", "kind,id,text", "name", "text", "en", "when", "do"),
    *"\n\n\n\t :-,;[]{}\"'#&*!|>?%\\",
    *(
        ": ",
        "- ",
        "  ",
        "---\n",
        "<<",
        "&a ",
        "*a",
        "[[",
        "]]",
        "**",
        "\u00a0",
        "–",
        "é",
        "\u2028",
        "1",
    ),
]
ODD_VALUES = [
    "",
    "0",
    "-1",
    "99",
    "1.5",
    "999999999",
    "x",
    "[[it]]",
    "it",
    [],
    {},
    ["x"],
    [[]],
    {"x": "1"},
]


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from(FRAGMENTS), max_size=30).map("".join), st.sampled_from(["yaml", "csv"])
)
def test_any_text_is_read_or_explained(text, ending):
    for source in read_documents(text.encode(), f"it.{ending}", "mine", "en", GAMES):
        assert source.document or source.diagnostics
        assert all(found.message and found.span.line >= 1 for found in source.diagnostics)


@given(st.binary(max_size=200), st.sampled_from(["yaml", "csv", "xlsx"]))
def test_any_bytes_are_read_or_explained(data, ending):
    for source in read_documents(data, f"it.{ending}", "mine", "en", GAMES):
        assert source.document or source.diagnostics


def places(value):
    """Every (container, key) in a document."""
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from places(value[key])


@pytest.mark.parametrize("kind", GAMES.kind_names)
def test_any_change_to_a_starter_is_read_or_explained(kind, write, tmp_path):
    write({file.name: text for file, text in companions(kind, "it", tmp_path).items()})
    starter = document_text(kind, "it", "It", tmp_path, None)
    project = Project(write({"it.yaml": starter}))

    @settings(max_examples=25, suppress_health_check=list(HealthCheck))
    @given(st.data())
    def mutate(data):
        nonlocal project
        documents = list(yaml.load_all(starter, yaml.BaseLoader))
        container, key = data.draw(st.sampled_from(list(places(documents))))
        container[key] = data.draw(st.sampled_from(ODD_VALUES))
        write({"it.yaml": yaml.safe_dump_all(documents, allow_unicode=True).encode()})
        project = project.reloaded()
        if not any(found.severity == "error" for found in project.check()):
            publish(project, "fr")
        assert [
            found.message for found in project.diagnostics() if found.code.name == "internal-error"
        ] == []

    mutate()
