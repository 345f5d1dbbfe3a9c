"""The names that a pack may use: those of the bundled packs, and the fields and fixed words."""

import json
from collections import defaultdict

from tests.manual import ROOT

_WORDING = ("phrases", "nouns", "forms")


def bundled_names(documents):
    """Each bundled pack's ids by kind, and the keys of its English wording."""
    names = defaultdict(list)
    for key, document in documents.items():
        pack, name = key.split(":")
        names[f"{pack} {document['kind']}"].append(name)
        if document["kind"] == "common/phrasebook" and document["language"] == "en":
            for part in _WORDING:
                names[f"{pack} {part}"] += document.get(part, ())
    return {heading: sorted(found) for heading, found in names.items() if found}


def schema_names():
    """Each schema's fields, with the fixed words that fields of that name take."""
    names = defaultdict(set)
    for name in ("boarding", "common", "gears", "pack"):
        schema = json.loads((ROOT / f"schemas/{name}.schema.json").read_text(encoding="utf-8"))
        definitions = schema.get("$defs", {})
        for definition in (schema, *definitions.values()):
            for form in _forms(definition, definitions):
                for field, value in form.get("properties", {}).items():
                    names[f"{name} fields"].add(field)
                    for one in _forms(value, definitions):
                        names[f"{name} {field}"].update(map(str, one.get("enum", ())))
    return {heading: sorted(found) for heading, found in sorted(names.items()) if found}


def _forms(schema, definitions):
    """A schema, and those that it may stand for or hold, without entering a field."""
    waiting, seen = [schema], set()
    while waiting:
        one = waiting.pop()
        if isinstance(one, dict) and id(one) not in seen:
            seen.add(id(one))
            yield one
            waiting += (*one.get("anyOf", ()), *one.get("oneOf", ()), *one.get("allOf", ()))
            waiting += map(one.get, ("items", "additionalProperties", "propertyNames", "then"))
            waiting.append(definitions.get(one.get("$ref", "").rpartition("/")[2]))
