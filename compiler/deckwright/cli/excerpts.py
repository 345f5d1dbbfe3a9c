"""A diagnostic as the terminal shows it, with its source line underlined."""

import os
import unicodedata
from functools import lru_cache
from pathlib import Path

import click

from deckwright.cli.terminal import printable
from deckwright.core.diagnostics import ContentError, Diagnostic
from deckwright.core.located import Span
from deckwright.source.decoding import decode
from deckwright.source.files import DISK, Files
from deckwright.source.listing import read_bytes

_WIDTH = 110
_COLOURS = {"error": "red", "warning": "yellow"}


def relative(file: str) -> str:
    """From the current folder, with `/` on every system."""
    try:
        name = os.path.relpath(file) if file else ""
    except (ValueError, OSError):  # on another drive, or the current folder is gone
        name = file
    # Under an ASCII locale, Python hands over a name's accents as undecoded bytes.
    return name.replace(os.sep, "/").encode(errors="surrogateescape").decode(errors="replace")


def as_text(diagnostic: Diagnostic, files: Files = DISK) -> str:
    colour = _COLOURS[diagnostic.severity]
    heading = click.style(f"{diagnostic.severity}[{diagnostic.code.name}]", fg=colour, bold=True)
    lines = [f"{heading}: {click.style(printable(diagnostic.message), bold=True)}"]
    lines += _excerpt(files, diagnostic.span, colour)
    for span, label in diagnostic.related:
        lines += _excerpt(files, span, "blue", printable(label))
    if diagnostic.hint:
        lines.append(f" {click.style('hint', fg='cyan')}: {printable(diagnostic.hint)}")
    return "\n".join(lines)


def forget_files() -> None:
    _lines.cache_clear()


def _excerpt(files: Files, span: Span, colour: str, label: str = "") -> list[str]:
    if not span.file:
        return []
    place = f"  {printable(relative(span.file))}:{span.line}:{span.column}"
    lines = _lines(files, span.file) if span.cell is None else []
    if not 0 < span.line <= len(lines):
        return [f"{place} {label}".rstrip()]
    line = printable(lines[span.line - 1]).replace("\t", "→")
    start = span.column - 1
    end = span.end_column - 1 if span.end_line == span.line else len(line.rstrip())
    if len(line) > _WIDTH:
        skipped = max(0, min(start - _WIDTH // 3, len(line) - _WIDTH))
        window = line[skipped : skipped + _WIDTH]
        line = ("…" + window[1:] if skipped else window) + "…" * (skipped + _WIDTH < len(line))
        start, end = start - skipped, min(end - skipped, _WIDTH)
    carets = click.style("^" * max(1, _cells(line[start:end])), fg=colour, bold=True)
    gutter = f" {span.line} "
    underline = f"{' ' * len(gutter)}| {' ' * _cells(line[:start].ljust(start))}{carets} {label}"
    return [place, f"{gutter}| {line}".rstrip(), underline.rstrip()]


def _cells(text: str) -> int:
    """How many columns of a terminal the text takes."""
    letters = (letter for letter in text if not unicodedata.combining(letter))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in letters)


@lru_cache(maxsize=8)
def _lines(files: Files, file: str) -> list[str]:
    path = Path(file)
    if files.real(path) != files.real(path.parent) / path.name:
        return []  # a link may lead to a private file, and a log may be public
    try:
        data = read_bytes(files, file)
    except ContentError:
        return []
    try:
        return decode(data, file).split("\n")
    except ContentError:
        return [] if b"\0" in data else data.decode(errors="replace").splitlines()
