"""One file of Wahapedia's export: as it is downloaded, or as another program saved it again."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from deckwright.core import limits
from deckwright.importers.codes import refused

Subject = Literal["stratagems", "enhancements", "rules", "detachments", "factions", "other"]
Row = dict[str, str]

# Files get renamed, so each is known by its columns. The first that fits counts.
_COLUMNS: tuple[tuple[Subject, set[str]], ...] = (
    ("other", {"datasheet_id"}),
    ("stratagems", {"name", "cp_cost", "detachment", "description"}),
    ("enhancements", {"name", "cost", "detachment", "description"}),
    ("rules", {"name", "faction_id", "detachment", "description"}),
    ("detachments", {"id", "faction_id", "name", "type"}),
    ("other", {"id", "faction_id"}),
    ("other", {"errata_link"}),
    ("other", {"last_update"}),
    ("factions", {"id", "name", "link"}),
)
_SEPARATORS = "|,;\t"
_HEADER_WITHIN = 10  # lines
_MOST_ROWS = 20_000
_DOWNLOAD_AGAIN = "download it again"


@dataclass(frozen=True)
class Table:
    file: str
    subject: Subject
    rows: tuple[Row, ...]


def read_table(text: str, file: str) -> Table | None:
    """None if it is no part of the export."""
    csv.field_size_limit(limits.FILE_BYTES)
    *top, _ = f"{text}\n".split("\n", _HEADER_WITHIN)
    for above, line in enumerate(top):
        for separator in _SEPARATORS:
            header = [_heading(cell) for cell in line.split(separator)]
            subject = next((name for name, needed in _COLUMNS if needed <= {*header}), None)
            if subject in (None, "other", "detachments") and {"faction_id", "detachment"} <= {
                *header
            }:
                problem = "it lacks a column, such as `name`, `description` or the cost"
                raise refused(file, problem, _DOWNLOAD_AGAIN, above + 1)
            if subject == "other":
                return Table(file, subject, ())
            if subject:
                cells = _cells(text.split("\n", above)[-1], separator)
                return Table(file, subject, tuple(_rows(cells, file, above)))
    return None


def _heading(cell: str) -> str:
    return cell.strip("\"' ,;").lower().replace(" ", "_")


def _cells(text: str, separator: str) -> list[list[str]]:
    header = text.partition("\n")[0]
    if separator == "|" and (wrapper := re.search(r"([,;])+$", header)):
        # A spreadsheet took the bars for text, and cut the lines at its own separator.
        rows = csv.reader(io.StringIO(text), delimiter=wrapper[1])
        text = "\n".join(wrapper[1].join(row).rstrip(wrapper[1]) for row in rows)
    try:
        stream = io.StringIO(text)
        return list(csv.reader(stream, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:  # the download quotes nothing, so a quote there is only an inch mark
        return [line.split(separator) for line in text.split("\n")]


def _rows(lines: list[list[str]], file: str, above: int) -> Iterator[Row]:
    if len(lines) > _MOST_ROWS:
        raise refused(file, f"it has over {_MOST_ROWS:,} rows, which is too many", _DOWNLOAD_AGAIN)
    header = [_heading(cell) for cell in lines[0]]
    named = [index for index, name in enumerate(header) if name and not name.startswith("unnamed")]
    rows = _rejoined(lines[1:], len(header))
    is_barred = bool(rows) and len(rows[0][1]) == len(header)
    for number, cells in rows:
        # Where rows end with a bar, a last row without one has been cut off.
        needed = len(header) if is_barred and cells is rows[-1][1] else named[-1] + 1
        if len(cells) < needed or any(map(str.strip, cells[len(header) :])):
            problem = f"it is damaged: this row has {len(cells)} cells, not {len(header)}"
            raise refused(file, problem, _DOWNLOAD_AGAIN, above + number)
        row = {header[index]: cells[index].strip() for index in named}
        if row["name"]:
            yield row


def _rejoined(lines: list[list[str]], width: int) -> list[tuple[int, list[str]]]:
    """Each row with its number. The download lets a cell run over several lines, unquoted."""
    rows: list[tuple[int, list[str]]] = []
    for number, cells in enumerate(lines, 2):
        last = rows[-1][1] if rows else []
        if cells and 0 < len(last) < width and len(last) + len(cells) - 1 <= width:
            last[-1:] = f"{last[-1]}\n{cells[0]}", *cells[1:]
        elif any(map(str.strip, cells)):
            rows.append((number, cells))
    return rows
