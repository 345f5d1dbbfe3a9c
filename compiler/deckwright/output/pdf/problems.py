"""Words the problems of fit, at the field that an author can change."""

from collections import Counter
from collections.abc import Iterable

from deckwright.core.diagnostics import Diagnostic
from deckwright.core.english import counted
from deckwright.core.located import Span
from deckwright.core.rich import Rich, Run, plain
from deckwright.output import codes
from deckwright.output.glyphs import language_name
from deckwright.output.pdf.line_counts import FLOOR


def too_long(
    runs: Iterable[Run], share: float, *, what: str, repair: str, language: str, span: Span
) -> Diagnostic:
    """`share` of the text does not fit. The longest field in the file of `span` is blamed."""
    lengths: Counter[Span] = Counter()
    for run in runs:
        lengths[run.origin.span if run.origin else span] += len(run.text)
    characters = max(1, round(lengths.total() * share))
    rounded = int(float(f"{characters:.2g}"))
    return codes.TEXT_TOO_LONG.at(
        max(lengths, key=lambda one: (one.file == span.file, lengths[one]), default=span),
        language=language_name(language),
        what=what,
        amount=f"{counted(rounded, 'character')} ({max(1, round(share * 100))}%)",
        size=f"{FLOOR:g}",
        repair=repair,
    )


def too_wide(word: Rich, excess: float, *, what: str, language: str, span: Span) -> Diagnostic:
    """`excess` is in millimetres."""
    longest, letters = max(word, key=lambda run: len(run.text)), plain(word).strip()
    return codes.WORD_TOO_WIDE.at(
        longest.origin.span if longest.origin else span,
        language=language_name(language),
        word=letters if len(letters) <= 40 else f"{letters[:39]}…",
        amount=max(1, round(excess)),
        what=what,
    )
