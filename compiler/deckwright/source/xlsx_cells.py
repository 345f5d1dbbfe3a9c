"""Reads a workbook's cell as the spreadsheet shows it."""

import datetime
import re
from decimal import ROUND_HALF_UP, Decimal, localcontext
from functools import lru_cache
from typing import Any

from babel.numbers import format_decimal
from openpyxl.cell.rich_text import CellRichText, TextBlock

from deckwright.core.locales import locale_of
from deckwright.source.spreadsheet import Formatted, Unreadable

_RAISED = {
    "superscript": str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"),
    "subscript": str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"),
}
# What means the same raised or not: digits have forms of their own, and `1st` is `1st`.
_PLAIN_WHEN_RAISED = re.compile(r"[\d\s+*†®™]*|st|nd|rd|th|(?:er|re|nde|e|ème)s?")
_GENERAL_DIGITS = 10  # the most that the format General shows of a fraction

_DIGITS = re.compile(r"General|@|[#0?][#0?,]*(?:\.[#0?]*)?|\.[#0?]+", re.IGNORECASE)
_TOKEN = re.compile(rf'"[^"]*"|[\\_*].|\[[^\]]*\]|{_DIGITS.pattern}|.', re.IGNORECASE)
_SIGNS = r'(?:"[^"]*"|\\.|[+ ])*'
_SIGNED = re.compile(rf"({_SIGNS})(?:(0+)|#|General)({_SIGNS})")


def content_of(cell: Any, value: object, formula: Any, language: str) -> str | Unreadable:
    """`formula` is the same cell, read for its formula and not for the result."""
    if value is None:
        if formula.data_type == "f" and cell.data_type != "str":
            repair = "open the workbook and save it again"
            return Unreadable("this formula has no saved result", repair)
        return ""
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Unreadable("the spreadsheet has turned this into a date or a time")
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, int | float):
        runs = value if isinstance(value, CellRichText) else [str(value)]
        return _text(runs, cell.font, cell.number_format)
    number = _number(value, cell.number_format, language)
    if isinstance(number, str) and cell.font.strike:
        return _text([number], cell.font, "")
    return number


def _text(runs: list[Any], cell_font: Any, formats: str) -> str:
    """What is struck out is left out, unless that is all there is."""
    kept, doubt = [], ""
    for run in runs:
        font, text = run.font if isinstance(run, TextBlock) else cell_font, str(run)
        if font.strike and text.strip():
            doubt = "part of its text is struck out"
            continue
        if font.vertAlign in _RAISED and len(runs) > 1:
            if not _PLAIN_WHEN_RAISED.fullmatch(text.strip()):
                doubt = "only digits can be printed raised or lowered"
            text = text.translate(_RAISED[font.vertAlign])
        kept.append(text)
    text = "".join(kept)
    if doubt and not text.strip():
        text, doubt = "".join(map(str, runs)), "striking all of it out does not remove it"
    text = text.replace("_x000D_", "").replace("_x000A_", "\n")
    text = text.replace("\r\n", "\n").replace("_x000B_", "\n")
    section = next((one for one in _sections(formats) if "@" in one), ["@"])
    return Formatted.of(text, _filled(section, text), doubt)


def _number(number: float, formats: str, language: str) -> str | Unreadable:
    exact = Decimal(number if isinstance(number, int) else f"{number:.12g}")
    sections = _sections(formats)
    # A format has up to three sections for numbers: above zero, below it, and at it.
    own = 1 if exact < 0 else 2 if exact == 0 else 0
    own = own if own < len(sections) and "@" not in sections[own] else 0
    section = sections[own]
    pattern, *others = [token for token in section if _DIGITS.fullmatch(token)] or [""]
    if "?/" in formats and number != int(number):
        return Unreadable("the spreadsheet has turned this into a fraction")
    if "?/" in formats:
        return f"{exact:f}"
    percent = "%" * ("%" in section)
    exact = (exact * 100 if percent else exact).normalize()
    if others or pattern.endswith(",") or re.search(r"\[[<>=]", formats) or not section:
        return Formatted.of(f"{exact:f}{percent}", doubt=f"the format `{formats}` is not followed")
    doubt = ""
    if pattern.lower() in ("general", "@", ""):
        digits = f"{abs(exact):f}"
        if exact != int(exact) and len(exact.as_tuple().digits) > _GENERAL_DIGITS:
            doubt = "the digits that it shows depend on the column's width"
    else:
        places = len(pattern.partition(".")[2])
        with localcontext(prec=400, rounding=ROUND_HALF_UP):
            exact = round(exact, places).normalize() + 0
            digits = _patterned(abs(exact), pattern, language)
    shown = _filled(section, digits)
    if exact < 0 and not own:
        shown = f"-{shown.removeprefix('+')}"
    return Formatted.of(_with_signs(exact, formats) + percent, shown, doubt)


def _patterned(number: Decimal, pattern: str, language: str) -> str:
    """With the marks of the pack's language, since a workbook does not record its own."""
    pattern = pattern.replace("?", "#").rstrip(".")
    pattern = f"0{pattern}" if pattern.startswith(".") else pattern
    return format_decimal(number, pattern, locale_of(language))


def _with_signs(number: Decimal, formats: str) -> str:
    """A number for a field that is not text. It keeps what `010`, `+1`, `4+` and `6"` add."""
    parts = _SIGNED.fullmatch(formats.partition(";")[0])
    if not parts:
        return f"{number:f}"
    before, after = (_filled(_TOKEN.findall(side), "") for side in (parts[1], parts[3]))
    if number < 0 or (number == 0 and formats.count(";") > 1):
        before = before.replace("+", "")
    return before + f"{number:f}".zfill(len(parts[2] or "")) + after


@lru_cache(maxsize=256)
def _sections(formats: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(formats or "General"):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _filled(section: list[str], value: str) -> str:
    return "".join(value if _DIGITS.fullmatch(token) else _literal(token) for token in section)


def _literal(token: str) -> str:
    if token.startswith("[$"):  # a currency, and its country
        return token[2:-1].partition("-")[0]
    if len(token) > 1 and token[0] in "[_*":  # a colour, or padding
        return ""
    return token[1:-1] if token[0] == '"' else token.removeprefix("\\")
