"""Problems as records. Their words come from their code, never from where they were found."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from deckwright.core.english import listed
from deckwright.core.located import Span

Severity = Literal["error", "warning"]


@dataclass(frozen=True)
class Code:
    """A kind of problem. `message` and `hint` are `str.format` templates over its arguments.

    Codes are declared in modules named `codes`, and each has a page in `explanations/`.
    """

    name: str
    message: str
    hint: str = ""
    severity: Severity = "error"

    def at(self, span: Span, /, **arguments: object) -> "Diagnostic":
        return Diagnostic(self, span, arguments)


@dataclass(frozen=True)
class Diagnostic:
    """One problem at one place."""

    code: Code
    span: Span
    arguments: Mapping[str, object] = field(default_factory=dict)
    related: tuple[tuple[Span, str], ...] = ()

    @property
    def severity(self) -> Severity:
        return self.code.severity

    @property
    def message(self) -> str:
        message = self.code.message.format_map(self.arguments)
        return f"{message} ({self.span.cell})" if self.span.cell else message

    @property
    def hint(self) -> str:
        return self.code.hint.format_map(self.arguments).strip()

    def see_also(self, span: Span, label: str) -> "Diagnostic":
        return replace(self, related=(*self.related, (span, label)))


class ContentError(Exception):
    """Stops the work on one document and reports why.

    With no diagnostic it stops silently, for a document that leans on one already reported.
    """

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*(diagnostic.message for diagnostic in diagnostics))
        self.diagnostics = diagnostics


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(diagnostic.severity == "error" for diagnostic in diagnostics)


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that the author most likely meant."""
    from deckwright.core.guesses import best_guess

    return best_guess(word, known)


def suggest(word: str, known: Iterable[str]) -> str:
    """A hint for an unknown word: the nearest known one, or else the choices."""
    choices = sorted(set(known))
    if match := nearest(word, choices):
        return f"did you mean `{match}`?"
    return f"use {one_of(choices)}" if 0 < len(choices) <= 16 else ""


def one_of(choices: Iterable[object]) -> str:
    return listed((f"`{choice}`" for choice in choices), "or")
