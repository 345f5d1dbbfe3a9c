"""Gives a card's own fields the types that its card type declares."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic_core import PydanticCustomError

from deckwright.common.cardtypes.schema import OwnField, fields_of, wrong
from deckwright.common.documents.card_type import CardType, OwnCard
from deckwright.core import codes
from deckwright.core.context import Context
from deckwright.core.diagnostics import ContentError, Diagnostic, nearest, suggest
from deckwright.core.located import Scalar
from deckwright.core.model import keys_of
from deckwright.core.reading import Reading
from deckwright.core.spelling import FLAGS, fold
from deckwright.core.text import Text
from deckwright.core.tidy import tidier_for

# By the field's name. A field that is not a list has one item.
Values = dict[str, list[Text | str | float | bool]]

_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)")


def values_of(card: OwnCard, context: Context) -> Values:
    """Raises `ContentError` with every field that is unknown or cannot be read."""
    fields = context.derive(fields_of, context.get(card.type, CardType)).by_spelling
    written = {
        name: one.schema["default"] for name, one in fields.items() if "default" in one.schema
    }
    values: Values = {}
    problems: list[Diagnostic] = []
    for key, value in card.fields.items():
        if fold(key) not in fields:
            names = [field.name for field in fields.values()]
            hint = suggest(
                key, [*names, *keys_of(OwnCard)] if nearest(key, keys_of(OwnCard)) else names
            )
            problems.append(codes.UNKNOWN_KEY.at(key.span, key=key[:80], suggestion=hint))
        elif value != "":
            written[fold(key)] = value
    for name, value in written.items():
        try:
            values[fields[name].name] = _items(fields[name], value, card.reading)
        except ContentError as error:
            problems += error.diagnostics
        except PydanticCustomError as error:
            problems += (error.context or {})["diagnostics"]
    if problems:
        raise ContentError(*problems)
    return values


def texts_of(card: OwnCard, context: Context) -> Iterator[Text]:
    for items in context.derive(values_of, card).values():
        yield from (item for item in items if isinstance(item, Text))


def _items(field: OwnField, value: Any, reading: Reading) -> list[Text | str | float | bool]:
    # A cell of prose is one item, whatever YAML would make of it.
    is_written_as_list = isinstance(value, list) or str(value).startswith("[")
    is_list = field.is_list and is_written_as_list and not str(value).startswith("[[")
    items = tidier_for(list[str])(value) if is_list else [value]
    return [_item(field, item, reading) for item in items]


def _item(field: OwnField, value: Any, reading: Reading) -> Text | str | float | bool:
    if field.form == "text":
        return Text.read(value, reading, field.name)
    if not isinstance(value, str):
        raise wrong(value, f"`{field.name}` takes a single value")
    if field.form == "choice":
        choices: dict[str, str | float | bool] = {fold(str(one)): one for one in field.choices}
        if fold(value) not in choices:
            problem = f"`{value[:80]}` is not a choice for `{field.name}`"
            raise wrong(value, problem, suggest(value, map(str, field.choices)))
        return choices[fold(value)]
    if field.form == "boolean":
        if (flag := FLAGS.get(tidier_for(bool)(value))) is None:
            raise wrong(value, f"`{field.name}` is true or false", "write `true` or `false`")
        return flag
    number: Scalar = tidier_for(float)(value)
    if not _NUMBER.fullmatch(number) or (field.form == "integer" and float(number) % 1):
        whole = "whole " * (field.form == "integer")
        raise wrong(value, f"`{field.name}` takes a {whole}number", "write it in digits")
    return float(number) if float(number) % 1 else int(float(number))
