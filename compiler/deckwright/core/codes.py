"""Problems with a document's fields, text and references."""

from deckwright.core.diagnostics import Code, Diagnostic
from deckwright.core.located import Span

UNKNOWN_KEY = Code("unknown-key", "`{key}` is not a field here", "{suggestion}")
DUPLICATE_KEY = Code("duplicate-key", "`{key}` is given twice", "keep one of the two")
MISSING_KEY = Code("missing-key", "`{key}` is missing", "{about}")
WRONG_VALUE = Code("wrong-value", "{problem}", "{repair}")
NEEDS_QUOTES = Code(
    "needs-quotes",
    "{cause}",
    "put the whole text in quotes, or write it on the lines below a `>-`",
)
OVER_LIMIT = Code("over-limit", "{what} is over the limit of {limit}", "{repair}")
UNKNOWN_REFERENCE = Code("unknown-reference", "there is no {what} `{id}`", "{suggestion}")
AMBIGUOUS_REFERENCE = Code(
    "ambiguous-reference", "`{id}` is in more than one used pack", "write {choices}"
)
REFERENCE_CYCLE = Code(
    "reference-cycle", "these lean on each other: {cycle}", "remove one of the references"
)
MISSING_TRANSLATION = Code(
    "missing-translation",
    "{what} has no text in {languages}",
    "write a line for each language, as `{fallback}: ...` (in a spreadsheet, a column such as "
    "`name.fr`); until then it is marked [{fallback}]",
    "warning",
)
BAD_PHRASE = Code("bad-phrase", "the phrase `{key}` {problem}", "{repair}")
FALSE_CLAIM = Code("false-claim", "the answer is `{answer}`, not `{claimed}`", "{why}")
BONUS_FOR_ROLL = Code(
    "bonus-for-roll",
    "`+{figure}` looks like a bonus, but is read as a roll of {figure}+",
    "write the roll that is needed, such as `{figure}+`",
    "warning",
)
BLANK_CARD = Code(
    "blank-card",
    "this card has no text and no rule, so it prints blank",
    "fill in `text`; or, to print it later, give it `copies: 0`",
    "warning",
)


def wrong_at(span: Span, problem: str, repair: str = "") -> Diagnostic:
    return WRONG_VALUE.at(span, problem=problem, repair=repair)
