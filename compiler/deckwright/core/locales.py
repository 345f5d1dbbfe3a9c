"""Plural rules and numbers by language. Babel is imported only when they are needed."""

from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale


def plural_case(language: str, count: float | Fraction) -> str:
    return "one" if count == 1 else _plural_case(language, count)


def written_number(language: str, value: float | Fraction, decimals: int | None) -> str:
    if decimals is None and value == int(value) and 0 <= value < 1000:
        return str(int(value))
    from babel.numbers import format_decimal

    places = "##" if decimals is None else "0" * decimals
    pattern = f"#,##0.{places}".rstrip(".")
    return format_decimal(float(value), pattern, locale_of(language)).replace("-", "−")


@cache
def _plural_case(language: str, count: float | Fraction) -> str:
    number = int(count) if count == int(count) else float(count)
    return str(locale_of(language).plural_form(number))


@cache
def locale_of(language: str) -> "Locale":
    from babel import Locale, UnknownLocaleError

    for name in (language, language.partition("-")[0]):
        try:
            return Locale.parse(name, sep="-")
        except (UnknownLocaleError, ValueError):
            continue
    return Locale("en")
