"""Parts as tables that JSON can hold, and back. Unlike a pickle, a table can run no code: all that
can be made from one is plain values, and the records that parts consist of.

A table is a list of rows. A row is a plain value, or a list: the name of a record, then the numbers
of the earlier rows that are its fields. Equal values share a row, and the last row is the whole.
"""

from base64 import b64decode, b64encode
from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from hashlib import blake2b
from typing import Any

from deckwright.core import blocks, cards, parts, rich, scene, theme
from deckwright.core.located import Span
from deckwright.core.reading import Home
from deckwright.core.rich import Asset

Table = list[Any]


def _kept_fields(record: Any) -> tuple[str, ...]:
    """A shape's span and an asset's warnings serve only the editor and the checks."""
    if issubclass(record, tuple):
        return tuple(vars(record)["_fields"])
    dropped = "warnings" if record is Asset else "span" * (record.__module__ == scene.__name__)
    return tuple(field.name for field in fields(record) if field.name != dropped)


_RECORDS: dict[str, type] = {
    name: record
    for module in (blocks, cards, rich, scene, theme)
    for name, record in vars(module).items()
    if isinstance(record, type)
    and record.__module__ == module.__name__
    and (is_dataclass(record) or issubclass(record, tuple))
} | {"Page": parts.Page, "Sheet": parts.Sheet, "Published": parts.Published, "Home": Home}
_FIELDS = {record: _kept_fields(record) for record in _RECORDS.values()}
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
        if form in _FIELDS:
            return form.__name__, *[number(getattr(value, name)) for name in _FIELDS[form]]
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


def values_of(table: Table, file: Callable[[str], str], assets: Mapping[str, bytes]) -> list[Any]:
    """The value of each row."""
    others: dict[str, Callable[..., object]] = {
        "Span": lambda name, *place: Span(file(name), *place),
        "file": lambda name: assets[name],
        "bytes": b64decode,
    }
    values: list[Any] = []
    value_at = values.__getitem__
    for row in table:
        if not isinstance(row, list):
            values.append(row)
            continue
        name, given = row[0], map(value_at, row[1:])
        if not name:
            values.append(tuple(given))
        elif record := _RECORDS.get(name):
            values.append(record(**dict(zip(_FIELDS[record], given, strict=True))))
        else:
            values.append(others[name](*given))
    return values


def scene_digests(table: Table) -> list[tuple[int, str]]:
    """Each scene's row, and a digest of it that leaves out where its text was written."""
    scenes = [number for number, row in enumerate(table) if _is_row_of("Scene", row)]
    digests: list[bytes] = []
    for row in table[: scenes[-1] + 1] if scenes else ():
        if not isinstance(row, list):
            made_of = repr(row).encode()
        elif row[0] == "Span":
            made_of = b""
        else:
            made_of = b"".join([b"[", row[0].encode(), *map(digests.__getitem__, row[1:])])
        digests.append(blake2b(made_of, digest_size=16).digest())
    return [(number, digests[number].hex()) for number in scenes]


def _is_row_of(record: str, row: object) -> bool:
    return isinstance(row, list) and row[0] == record
