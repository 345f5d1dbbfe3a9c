"""Authors' inline markup: `**bold**`, `*italic*`, a backslash escape and `[[id]]`."""

import re
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline

_REFERENCE = re.compile(r"\[\[([^\[\]\n|]{1,200})(?:\|([^\[\]\n]{1,200}))?\]\]")
_SIMPLE = re.compile(
    rf"{_REFERENCE.pattern}|\*(?<!\S\*)(\*?)(?=[^\W_])([^*\[]*[^\W_])\3\*(?![*\w(])"
)
# Asterisks that start no emphasis: the signs of `2*D3`, `S*T` and `2**3`, and the note of `5+*,`.
_TIMES = re.compile(r"(?<=[\d)\"″])\*[\w(]|(?<=\w)\*[\d(]|(?<=[A-Z])\*[A-Z]|(?<=\d)\*\*\d")
_NOTE = re.compile(r"(?<=[^\s*])\*+[,.;:)]")
_ONE_WORD_OPEN = re.compile(r"(?<![\w*])\*+\w+$")  # as in `*D6*s`, which the next one does end


class Piece(NamedTuple):
    """Text in one style. With `reference`, `text` is the words to show for it, if any."""

    text: str
    bold: bool = False
    italic: bool = False
    reference: str | None = None


def parse_markup(text: str) -> tuple[Piece, ...]:
    if "*" not in text and "\\" not in text and "[[" not in text:
        return (Piece(text),) if text else ()
    return _parse_simple(text) or _parse_fully(text)


def _parse_simple(text: str) -> tuple[Piece, ...] | None:
    """Most text has only references and emphasis round whole words. Reading that here spares
    the import of the full parser, a fifth of a small build."""
    pieces = []
    position = 0
    for match in _SIMPLE.finditer(text):
        pieces.append(Piece(text[position : match.start()]))
        reference, words, second_mark, emphasised = match.groups()
        if emphasised:
            pieces.append(Piece(emphasised, bold=bool(second_mark), italic=not second_mark))
        else:
            pieces.append(Piece((words or "").strip(), reference=reference))
        position = match.end()
    pieces.append(Piece(text[position:]))
    if "\\" in text or any("*" in piece.text for piece in pieces):
        return None
    return tuple(piece for piece in pieces if piece.text or piece.reference)


def _parse_fully(text: str) -> tuple[Piece, ...]:
    parser = _parser()
    pieces: list[Piece] = []
    bold = italic = 0
    for token in parser.inline.parse(text, parser, {}, []):
        if token.tag == "strong":
            bold += token.nesting
        elif token.tag == "em":
            italic += token.nesting
        elif token.type == "reference":
            pieces.append(Piece(token.content, bold > 0, italic > 0, token.info))
        elif content := "\n" if token.type == "hardbreak" else token.content:
            pieces.append(Piece(content, bold > 0, italic > 0))
    return tuple(pieces)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import emphasis

    def asterisks_only(state: "StateInline", silent: bool) -> bool:
        text, start, known = state.src, state.pos, len(state.delimiters)
        if text[start] != "*" or not emphasis.tokenize(state, silent):
            return False
        is_times = _TIMES.match(text, start)
        for mark in state.delimiters[known:]:
            if is_times or _NOTE.match(text, start):
                mark.open = False
            if is_times and not _ONE_WORD_OPEN.search(text, max(0, start - 40), start):
                mark.close = False
        return True

    parser = MarkdownIt("zero").enable(["emphasis", "escape"])
    parser.inline.ruler.at("emphasis", asterisks_only)
    parser.inline.ruler.push("reference", _reference)
    return parser


def _reference(state: "StateInline", silent: bool) -> bool:
    match = _REFERENCE.match(state.src, state.pos)
    if not match:
        return False
    if not silent:
        token = state.push("reference", "", 0)
        token.info = match[1]
        token.content = (match[2] or "").strip()
    state.pos = match.end()
    return True
