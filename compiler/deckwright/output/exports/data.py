"""A whole pack as JSON: its documents as understood, and their printed words."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator

from deckwright.core.cards import Card
from deckwright.core.context import PackInfo
from deckwright.core.file_names import file_stem
from deckwright.core.parts import Publication
from deckwright.core.rich import Rich, Run
from deckwright.core.text import Text

SCHEMA = Path(__file__).with_name("export.schema.json")
FORMAT = 1


def pack_files(
    pack: PackInfo, documents: Mapping[str, Any], publications: Sequence[Publication]
) -> dict[str, bytes]:
    """`documents` are the pack's, by id, as `deckwright show` gives them."""
    data = {
        "$schema": SCHEMA.name,
        "format": FORMAT,
        "pack": {
            "id": pack.id,
            "name": _by_language(pack.name),
            "description": _by_language(pack.description),
            "languages": list(pack.languages),
            "uses": list(pack.uses),
            "authors": list(pack.authors),
            "licence": pack.licence,
        },
        "documents": documents,
        "cards": {
            publication.language: [
                {"document": entry.address.id, **_card(card)}
                for entry, card in publication.parts(Card)
                if entry.address.pack == pack.id
            ]
            for publication in publications
        },
    }
    schema, text = SCHEMA.read_bytes(), json.dumps(data, ensure_ascii=False, indent=2) + "\n"
    Draft202012Validator(json.loads(schema)).validate(json.loads(text))
    return {f"json/{file_stem(pack.id)}.json": text.encode(), f"json/{SCHEMA.name}": schema}


def _by_language(text: Text | None) -> dict[str, str]:
    return {one.language: str(one.source) for one in text.versions} if text else {}


def _card(card: Card) -> dict[str, Any]:
    return {
        "id": card.id,
        "deck": card.deck,
        "size": card.size,
        "copies": card.copies,
        "title": _runs(card.title),
        "type_line": _runs(card.type_line),
        "cost": _runs(card.cost),
        "stats": [{"label": _runs(one.label), "value": _runs(one.value)} for one in card.stats],
        "sections": [
            {"role": one.role, "label": _runs(one.label), "text": _runs(one.text)}
            for one in card.sections
        ],
        "flavour": _runs(card.flavour),
        "footer": _runs(card.footer),
        "back": _card(card.back) if card.back else None,
    }


def _runs(text: Rich) -> list[dict[str, Any]]:
    return [{"text": run.text, **_marks(run)} for run in text]


def _marks(run: Run) -> dict[str, Any]:
    marks = {
        "bold": run.bold,
        "italic": run.italic,
        "icon": bool(run.icon),
        "link": run.link and str(run.link),
        "language": run.language,
    }
    return {name: value for name, value in marks.items() if value}
