"""JSON Schemas for editors, from the models. They describe the short forms too."""

import inspect
from collections.abc import Sequence
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from deckwright.core.game import Game
from deckwright.core.model import Model
from deckwright.core.text import text_schema
from deckwright.games import GAMES
from deckwright.source.manifest import Manifest

Schema = dict[str, Any]
ROLES = ("selector", "condition", "action", "modifier")
# The newest draft that every editor reads.
_DRAFT = "http://json-schema.org/draft-07/schema#"


class _Generator(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def sort(self, value: JsonSchemaValue, parent_key: str | None = None) -> JsonSchemaValue:
        return value

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return {**super().str_schema(schema), "type": ["string", "number"]}

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        inner, default = self.generate_inner(schema["schema"]), schema.get("default")
        is_plain = isinstance(default, str | int | float) and default != ""
        return {**inner, "default": default} if is_plain else inner

    def tuple_schema(self, schema: core_schema.TupleSchema) -> JsonSchemaValue:
        array = super().tuple_schema(schema)
        if "prefixItems" in array:
            array["items"] = array.pop("prefixItems")
            return array
        return {"anyOf": [array, array["items"]]}  # one item stands for a list of one

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        fields = super().model_schema(schema)
        del fields["title"]
        if short := getattr(schema["cls"], "shorthand", None):
            described = (
                {"description": fields.pop("description")} if "description" in fields else {}
            )
            return {**described, "anyOf": [fields, fields["properties"][short]]}
        return fields


def all_schemas() -> dict[str, Schema]:
    (manifest,), definitions = _definitions([Manifest])
    pack = definitions.pop(_name(manifest))
    schemas = {name: _game_schema(game) for name, game in GAMES.by_name.items()}
    schemas["document"] = _document_schema()
    schemas["pack"] = {**pack, "$defs": {**definitions, "Text": text_schema()}}
    return {name: {"$schema": _DRAFT, **_linked(schema)} for name, schema in schemas.items()}


def _document_schema() -> Schema:
    kinds = [
        {"const": kind, "description": _summary(GAMES.kind(kind).model)}
        for kind in GAMES.kind_names
    ]
    return {
        "description": "A Deckwright document.",
        "type": ["object", "null"],
        "required": ["kind", "id"],
        "properties": {"kind": {"description": "What the document is.", "anyOf": kinds}},
        "allOf": [
            {
                "if": {
                    "type": "object",
                    "required": ["kind"],
                    "properties": {"kind": {"const": kind}},
                },
                "then": {"$ref": "{}.schema.json#/$defs/kind-{}".format(*kind.split("/"))},
            }
            for kind in GAMES.kind_names
        ],
    }


def _game_schema(game: Game) -> Schema:
    models = [game.kind(thing).model for thing in game.things]
    terms = game.vocabulary.terms if game is not GAMES.common else ()
    references, definitions = _definitions([*models, *terms])
    for thing, reference in zip(game.things, references, strict=False):
        definitions[f"kind-{thing}"] = reference
    definitions["Text"] = text_schema()
    if terms:
        timings = game.vocabulary.timings.values()
        definitions["timing"] = {
            "anyOf": [
                {"const": timing.name, "description": timing.description} for timing in timings
            ]
        }
        by_term = dict(zip(terms, references[len(models) :], strict=True))
        for role in ROLES:
            of_role = game.vocabulary.of_role(role)
            bare = [term.verb() for term in of_role if _stands_alone(term)]
            verbs = (
                [{"enum": bare + [verb.replace("_", "-") for verb in bare if "_" in verb]}]
                if bare
                else []
            )
            definitions[role] = {"anyOf": [*(by_term[term] for term in of_role), *verbs]}
    return {"description": f"The `{game.name}/` kinds of document.", "$defs": definitions}


def _stands_alone(term: type[Model]) -> bool:
    verb, *others = term.model_fields.values()
    is_flag = verb.annotation is bool or getattr(verb.annotation, "__args__", ()) == (True,)
    if getattr(term, "stands_alone", False):
        return True
    return is_flag and not any(field.is_required() for field in others)


def _definitions(models: Sequence[type[Model]]) -> tuple[list[Schema], dict[str, Schema]]:
    references, schema = models_json_schema(
        [(model, "validation") for model in models], schema_generator=_Generator
    )
    return [references[model, "validation"] for model in models], schema["$defs"]


def _linked(value: Any) -> Any:
    """Turns the marks that shared field types leave into references."""
    if isinstance(value, list):
        return [_linked(item) for item in value]
    if not isinstance(value, dict):
        return value
    linked = {key: _linked(item) for key, item in value.items() if key != "x-shared"}
    return {"$ref": f"#/$defs/{value['x-shared']}", **linked} if "x-shared" in value else linked


def _name(reference: Schema) -> str:
    return str(reference["$ref"]).rpartition("/")[2]


def _summary(model: type[Model]) -> str:
    return " ".join((inspect.getdoc(model) or "").partition("\n\n")[0].split())
