"""Finds YAML that parses, but not as its author meant."""

import re

from deckwright.core.diagnostics import Diagnostic
from deckwright.core.located import Scalar, Span
from deckwright.source import codes

_COMMENT = re.compile(r"\s*(#\S.*)| (# (?:\d|of\b).*)")
_NUMBERED = re.compile(r"\s*(#\d.*)")
_TOKEN = re.compile(r"[a-z0-9/_+.:-]+")
_PROSE_FIELD = re.compile(r"\s*(name|text|flavou?r|en|fr) *:", re.IGNORECASE)
_SENTENCE_FIELD = re.compile(r" *(text|flavou?r|story) *:", re.IGNORECASE)
_MID_SENTENCE = re.compile(r"[\w,] (# .+)")
_FIELD = re.compile(r" *(?:- +)?[\w-]+:(?: |$)")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")


def lost_to_comment(value: Scalar) -> Diagnostic | None:
    """The end of a bare value that a `#` has cut off: on its last line, or on the next."""
    span, lines = value.span, value.lines
    number = span.end_line
    if number > len(lines):
        return None
    line = lines[number - 1]
    if span.end_column <= len(line) and (comment := _COMMENT.match(line, span.end_column - 1)):
        lost = comment[1] or comment[2]
        if _TOKEN.fullmatch(value) and not lost[1].isdigit() and not _PROSE_FIELD.match(line):
            return None
    elif _SENTENCE_FIELD.match(line) and (
        comment := _MID_SENTENCE.match(line, span.end_column - 2)
    ):
        lost = comment[1]
    elif (
        number < len(lines)
        and span.end_column > len(line)
        and (comment := _NUMBERED.match(lines[number]))
        and comment.start(1) > _indent(lines[span.line - 1])
    ):
        lost, line, number = comment[1], lines[number], number + 1
    else:
        return None
    at = Span(span.file, number, len(line) - len(lost) + 1, number, len(line) + 1)
    return codes.HASH_IN_TEXT.at(at, lost=lost[:60].strip())


def unclosed_quote(value: Scalar) -> Diagnostic | None:
    """A quote that runs on into the next field, where an inch mark or an apostrophe ends it."""
    span = value.span
    if span.end_line == span.line:
        return None
    first, *others = value.lines[span.line - 1 : span.end_line]
    if not _FIELD.match(first):
        return None
    depth = len(first) - len(first.lstrip(" -"))
    if not any(_FIELD.match(line) and _indent(line) <= depth for line in others):
        return None
    quote = Span(span.file, span.line, span.column, span.line, span.column + 1)
    problem, repair = "this quote is never closed", "close it; for a quote mark, use the other kind"
    return codes.BAD_YAML.at(quote, problem=problem, repair=repair)


def control_code(value: Scalar) -> Diagnostic | None:
    """A backslash that has become an invisible character, as in `"art\\boss.png"`."""
    if not _CONTROL.search(value):
        return None
    problem = "between double quotes, a backslash starts a code"
    repair = "use single quotes, or write `\\\\`"
    return codes.BAD_YAML.at(value.find_span("\\"), problem=problem, repair=repair)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
