"""Parts as tables that JSON can hold, and back. Unlike a pickle, a table can run no code: all that
can be made from one is plain values, and the records that parts consist of.

A table is a list of rows. A row is a plain value, or a list: the name of a record, then the numbers
of the earlier rows that are its fields. Equal values share a row, and the last row is the whole.
A scene is held as its tracing, and comes back without its shapes.
"""

from base64 import b64decode, b64encode
from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from typing import Any, cast

from deckwright.core import blocks, cards, parts, rich, scene, theme
from deckwright.core.located import Span
from deckwright.core.reading import Home
from deckwright.core.rich import Asset, Run

Table = list[Any]


def _kept_fields(record: Any) -> tuple[str, ...]:
    """An asset's warnings serve only the checks."""
    if issubclass(record, tuple):
        return tuple(vars(record)["_fields"])
    return tuple(one.name for one in fields(record) if (record, one.name) != (Asset, "warnings"))


def _maker_of(record: Any) -> Callable[..., object]:
    """What makes one from its kept fields, in their order."""
    if issubclass(record, tuple) or not any(one.kw_only for one in fields(record)):
        return cast(Callable[..., object], record)
    return lambda *given: record(**dict(zip(_FIELDS[record], given, strict=False)))


_RECORDS: dict[str, type] = {
    name: record
    for module in (blocks, cards, rich, scene, theme)
    for name, record in vars(module).items()
    if isinstance(record, type)
    and record.__module__ == module.__name__
    and (is_dataclass(record) or issubclass(record, tuple))
} | {"Page": parts.Page, "Sheet": parts.Sheet, "Published": parts.Published, "Home": Home}
_FIELDS = {record: _kept_fields(record) for record in _RECORDS.values()}
_MAKERS = {name: _maker_of(record) for name, record in _RECORDS.items()}
_PLAIN = {str, int, float, bool, type(None)}


def table_of(whole: object, file_name: Callable[[str], str], assets: Mapping[bytes, str]) -> Table:
    """Raises `TypeError` for what no table can hold. Files and `assets` are held by name."""
    rows: dict[tuple[Any, ...], int] = {}
    met: dict[int, int] = {}  # rows by identity, which is quicker
    made = []  # so that no identity is used twice

    def number(value: Any) -> int:
        if (known := met.get(id(value))) is None:
            row = row_of(value)
            known = met[id(value)] = rows.setdefault(row, len(rows))
            made.append(value)
        return known

    def row_of(value: Any) -> tuple[Any, ...]:
        form = type(value)
        if form in _PLAIN:
            return form, value  # 1, 1.0 and True are equal
        if form is tuple:
            return "", *map(number, value)
        if form is scene.Scene:
            from deckwright.output.tracing import traced

            value = traced(value)
        if form in _FIELDS:
            given = [getattr(value, name) for name in _FIELDS[form]]
            while form is Run and (given[-1] is None or given[-1] is False):  # as most of them are
                given.pop()
            return form.__name__, *map(number, given)
        if form is Span:
            return "Span", *map(number, (file_name(value.file), *value[1:]))
        if form is bytes:
            name = assets.get(value)
            return ("file", number(name)) if name else ("bytes", number(b64encode(value).decode()))
        for plain in (str, float):  # such as a located value, or one of NumPy's
            if isinstance(value, plain):
                return plain, plain(value)
        raise TypeError(f"a part cannot hold a {form.__name__}")

    number(whole)
    return [list(row) if isinstance(row[0], str) else row[1] for row in rows]


def value_of(table: Table, file: Callable[[str], str], assets: Mapping[str, bytes]) -> Any:
    makers: dict[str, Callable[..., object]] = {
        **_MAKERS,
        "": lambda *items: items,
        "Span": lambda name, *place: Span(file(name), *place),
        "file": lambda name: assets[name],
        "bytes": b64decode,
    }
    values: list[Any] = []
    value_at = values.__getitem__
    for row in table:
        values.append(makers[row[0]](*map(value_at, row[1:])) if type(row) is list else row)
    return values[-1]
