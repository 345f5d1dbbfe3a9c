"""Ends a command: prints its diagnostics and results in the chosen format, and exits."""

import json
import sys
from collections.abc import Mapping, Sequence
from typing import Any, NoReturn

from deckwright.cli.excerpts import as_text, relative
from deckwright.cli.terminal import say
from deckwright.core.diagnostics import Diagnostic, has_errors
from deckwright.core.english import counted
from deckwright.core.located import Span

JSON_FORMAT = 1
_WRONG_CALLS = ("bad-output-folder", "nothing-selected", "unknown-selection")


def finish(
    report_format: str,
    diagnostics: Sequence[Diagnostic],
    results: Mapping[str, Any] | None = None,
    text: str = "",
    *,
    strict: bool = False,
) -> NoReturn:
    """`results` go into the JSON object; `text` says the same to people."""
    if report_format == "json":
        say_json(diagnostics, results)
    else:
        for diagnostic in diagnostics:
            if report_format == "github":
                say(_as_annotation(diagnostic))
            else:
                say(as_text(diagnostic) + "\n", err=True)
        if text:
            say(text)
        if diagnostics:
            say(summary(diagnostics), err=True)
    if any(diagnostic.code.name in _WRONG_CALLS for diagnostic in diagnostics):
        sys.exit(2)
    sys.exit(1 if has_errors(diagnostics) or (strict and diagnostics) else 0)


def say_json(diagnostics: Sequence[Diagnostic], results: Mapping[str, Any] | None = None) -> None:
    records = [as_record(diagnostic) for diagnostic in diagnostics]
    say(json.dumps({"format": JSON_FORMAT, "diagnostics": records, **(results or {})}))


def summary(diagnostics: Sequence[Diagnostic]) -> str:
    errors = sum(diagnostic.severity == "error" for diagnostic in diagnostics)
    counts = {"error": errors, "warning": len(diagnostics) - errors}
    found = " and ".join(counted(count, noun) for noun, count in counts.items() if count)
    worst = next((one for one in diagnostics if one.severity == "error"), diagnostics[0])
    return f"{found}. For more, try: deckwright explain {worst.code.name}"


def as_record(diagnostic: Diagnostic) -> dict[str, Any]:
    return {
        "severity": diagnostic.severity,
        "code": diagnostic.code.name,
        **_place(diagnostic.span),
        "message": diagnostic.message,
        "hint": diagnostic.hint,
        "related": [{**_place(span), "message": label} for span, label in diagnostic.related],
    }


def _place(span: Span) -> dict[str, Any]:
    return {
        "file": relative(span.file),
        "line": span.line,
        "column": span.column,
        "end_line": span.end_line,
        "end_column": span.end_column,
    }


def _as_annotation(diagnostic: Diagnostic) -> str:
    """A GitHub Actions workflow command."""
    span = diagnostic.span
    properties: dict[str, object] = {"title": diagnostic.code.name}
    if span.file:
        properties |= {"file": relative(span.file), "line": span.line, "endLine": span.end_line}
    if span.file and span.line == span.end_line:
        properties |= {"col": span.column, "endColumn": span.end_column}
    listed = ",".join(
        f"{key}={_escaped(str(value)).replace(':', '%3A').replace(',', '%2C')}"
        for key, value in properties.items()
    )
    message = "\n".join(filter(None, [diagnostic.message, diagnostic.hint]))
    return f"::{diagnostic.severity} {listed}::{_escaped(message)}"


def _escaped(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")
