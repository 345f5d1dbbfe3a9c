"""Authors' inline markup: `**bold**`, `*italic*`, a backslash escape and `[[id]]`."""

import re
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline

_REFERENCE = re.compile(r"\[\[([^\[\]\n|]{1,200})(?:\|([^\[\]\n]{1,200}))?\]\]")


class Piece(NamedTuple):
    """Text in one style. With `reference`, `text` is the words to show for it, if any."""

    text: str
    bold: bool = False
    italic: bool = False
    reference: str | None = None


def parse_markup(text: str) -> tuple[Piece, ...]:
    if "*" not in text and "\\" not in text and "[[" not in text:
        return (Piece(text),) if text else ()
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
        return state.src[state.pos] == "*" and emphasis.tokenize(state, silent)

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
