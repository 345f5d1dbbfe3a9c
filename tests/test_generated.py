"""`schemas/` and `docs/reference/` match the models, and the schemas agree with the reader."""

import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator
from referencing import Registry, Resource

from deckwright.games import GAMES
from deckwright.pipeline.starters import document_text
from generate import FOLDERS, generated_files

ROOT = Path(__file__).parent.parent


class EditorLoader(yaml.CSafeLoader):
    """YAML 1.2, as editors read it: `no` and `on` are words, and every key is a string."""

    def construct_mapping(self, node, deep=False):
        return {key.value: self.construct_object(value, deep) for key, value in node.value}


EditorLoader.add_constructor(
    "tag:yaml.org,2002:bool",
    lambda _, node: {"true": True, "false": False}.get(node.value, node.value),
)


@pytest.fixture(scope="module")
def generated():
    return generated_files()


@pytest.fixture(scope="module")
def schemas(generated):
    files = {
        Path(path).name: text for path, text in generated.items() if path.startswith("schemas")
    }
    return {name: json.loads(text) for name, text in files.items()}


@pytest.fixture(scope="module")
def complaints(schemas):
    registry = Registry().with_resources(
        (name, Resource.from_contents(one)) for name, one in schemas.items()
    )

    def of(text, schema="document"):
        validator = Draft7Validator(schemas[f"{schema}.schema.json"], registry=registry)
        errors = (
            error
            for value in yaml.load_all(text, EditorLoader)
            for error in validator.iter_errors(value)
        )
        return [f"{error.json_path}: {error.message[:200]}" for error in errors]

    return of


def test_generated_files_are_current(generated):
    files = (file for folder in FOLDERS for file in (ROOT / folder).iterdir())
    on_disk = {
        file.relative_to(ROOT).as_posix(): file.read_text(encoding="utf-8") for file in files
    }
    stale = [path for path in {*on_disk, *generated} if on_disk.get(path) != generated.get(path)]
    assert stale == [], "run: python compiler/run.py generate"


def test_every_field_has_a_description(schemas):
    def undescribed(value, where):
        if isinstance(value, dict):
            fields = value.get("properties", {})
            yield from (
                f"{where}.{key}" for key, field in fields.items() if not field.get("description")
            )
            inner = [*fields.values(), *value.get("anyOf", ())]
            yield from (found for one in inner for found in undescribed(one, where))

    for schema in schemas.values():
        Draft7Validator.check_schema(schema)
        for name, definition in {"": schema, **schema.get("$defs", {})}.items():
            assert list(undescribed(definition, name)) == []


def test_the_bundled_content_fits_the_schemas(complaints):
    for file in sorted((ROOT / "content").rglob("*.yaml")):
        schema = "pack" if file.name == "deckwright.yaml" else "document"
        assert (file.name, complaints(file.read_text(encoding="utf-8"), schema)) == (file.name, [])


@pytest.mark.parametrize("kind", GAMES.kind_names)
def test_the_schemas_and_the_reader_agree_on_each_starter(complaints, check, kind, tmp_path):
    starter = document_text(kind, "it", "It", tmp_path, None)
    assert complaints(starter) == []
    for mistake in ("novelty: 1\n", "silence: [a]\n"):
        assert complaints(starter + mistake)
        assert {"unknown-key", "wrong-value"} & set(check(starter + mistake).codes)
