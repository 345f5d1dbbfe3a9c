"""Markdown tables of a model's fields, from its schema."""

import json
import re
from collections.abc import Collection, Iterator

from generate.schemas import ROLES, Schema

_TYPES = {"integer": "whole number", "boolean": "`true` or `false`", "string": "word"}
_SHARED = {"Text": "text", "timing": "[timing](#timings)"} | {
    role: f"[{role}](#{role}s)" for role in ROLES
}


class FieldTables:
    """It notes each nested model that a table links to, to describe it further down."""

    def __init__(self, definitions: dict[str, Schema]) -> None:
        self._definitions = definitions
        self._linked: list[str] = []

    def resolved(self, name: str) -> Schema:
        schema = self._definitions[name]
        return self.resolved(schema["$ref"].rpartition("/")[2]) if "$ref" in schema else schema

    def description(self, name: str) -> str:
        return str(self.resolved(name).get("description", ""))

    def table(self, schema: Schema, leave_out: Collection[str] = ()) -> str:
        fields = schema["anyOf"][0] if "anyOf" in schema else schema
        rows = ["| Field | Takes | Default | Meaning |", "|---|---|---|---|"]
        for key, field in fields["properties"].items():
            if key not in leave_out:
                default = _code(field["default"]) if "default" in field else ""
                default = "required" if key in fields.get("required", ()) else default
                cells = (f"`{key}`", self._takes(field), default, field.get("description", ""))
                rows.append(f"| {' | '.join(map(_cell, cells))} |")
        return "\n".join(rows)

    def linked_sections(self) -> Iterator[str]:
        if self._linked:
            yield "## Values inside documents"
        for name in self._linked:  # it grows as nested tables link further
            yield f"### {_title(name)}"
            yield self.description(name)
            yield self.table(self.resolved(name))

    def _takes(self, field: Schema) -> str:
        if "$ref" in field:
            return self._link(field["$ref"].rpartition("/")[2])
        if "$comment" in field:
            return str(field["$comment"])
        if "const" in field or "enum" in field:
            return ", ".join(map(_code, field.get("enum") or [field["const"]]))
        if options := field.get("anyOf") or field.get("oneOf"):
            items = [option.get("items") for option in options]
            return " or ".join(
                dict.fromkeys(self._takes(one) for one in options if one not in items)
            )
        kind = field.get("type", "anything")
        kind = kind[0] if isinstance(kind, list) else kind
        if kind == "array":
            items = field.get("items", {})
            if isinstance(items, list):
                return f"[{', '.join(self._takes(item).partition(' from ')[0] for item in items)}]"
            return f"list of {self._takes(items)}"
        if kind == "object" and isinstance(values := field.get("additionalProperties"), dict):
            return f"names, each with {self._takes(values)}"
        if "minimum" in field and "maximum" in field:
            return f"{_TYPES.get(kind, kind)} from {field['minimum']:g} to {field['maximum']:g}"
        return str(_TYPES.get(kind, kind))

    def _link(self, name: str) -> str:
        if name in _SHARED:
            return _SHARED[name]
        schema = self.resolved(name)
        if "properties" not in schema.get("anyOf", [schema])[0]:
            return self._takes(schema)
        if name not in self._linked:
            self._linked.append(name)
        return f"[{_title(name).lower()}](#{_title(name).lower().replace(' ', '-')})"


def _cell(text: str) -> str:
    return " ".join(text.split()).replace("|", "\\|")


def _title(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name.rpartition("__")[2]).capitalize()


def _code(value: object) -> str:
    return f"`{value if isinstance(value, str) else json.dumps(value)}`"
