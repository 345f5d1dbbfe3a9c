"""Other programs' text as our markup. Whatever is not their own emphasis stays plain text."""

import re
from html.parser import HTMLParser
from itertools import groupby

from deckwright.core.markup import Piece, parse_markup

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_BLOCKS = ("p", "div", "ul", "ol", "li", "table", "tr", "h1", "h2", "h3", "h4", "h5", "h6")
_SMALL_WORDS = re.compile(r"(?<= )(A|An|And|As|At|By|For|From|In|Of|On|Or|The|To|With)(?= )")


def literal(text: str) -> str:
    """Markup that prints as `text`."""
    return re.sub(r"[*\\]|(?<=\[)\[", r"\\\g<0>", _UNPRINTABLE.sub("", text))


def title(name: str) -> str:
    """A name that was in capitals, in the case that ours are; any other as it is."""
    if not name.isupper():
        return name
    capitalised = re.sub(r"(?<![\w'’])\w", lambda first: first[0].upper(), name.lower())
    return _SMALL_WORDS.sub(lambda word: word[0].lower(), capitalised)


def from_list(text: str) -> str:
    """An army list's text, which has `**` round what is bold and `^^` round a keyword."""
    text = re.sub(r"\^\^(.*?)\^\^", lambda keyword: keyword[1].upper(), text).replace("^^", "")
    text = re.sub(r"(?m)^[ \t]*[■▪]", "•", text)
    parts = re.split(r"\*\*(?=\S)([^*\n]+)\*\*", text)
    return _written([Piece(part, bold=index % 2 == 1) for index, part in enumerate(parts)])


def from_html(html: str, *, plain: bool = False) -> str:
    reader = _HtmlReader()
    reader.feed(html)
    reader.close()
    return _written([Piece(piece.text) if plain else piece for piece in reader.pieces])


class _HtmlReader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[Piece] = []
        self._open: set[str] = set()
        self._is_line_empty = True

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag == "br" or (tag in _BLOCKS and not self._is_line_empty):
            self._mark("\n")
        if tag == "li":
            self._mark("• ")
        elif tag in ("td", "th") and not self._is_line_empty:
            self._mark(" – ")
        self._open.add(tag)

    def handle_endtag(self, tag: str) -> None:
        self._open.discard(tag)
        if tag in _BLOCKS and not self._is_line_empty:
            self._mark("\n")

    def handle_data(self, data: str) -> None:
        if self._open.isdisjoint(("script", "style")):
            bold, italic = bool(self._open & {"b", "strong"}), bool(self._open & {"i", "em"})
            self.pieces.append(Piece(re.sub(r"\s+", " ", data), bold, italic))
            self._is_line_empty &= not data.strip()

    def _mark(self, text: str) -> None:
        self.pieces.append(Piece(text))
        self._is_line_empty = True


def _written(pieces: list[Piece]) -> str:
    parts = []
    for (bold, italic), run in groupby(pieces, lambda piece: (piece.bold, piece.italic)):
        text, mark = literal("".join(piece.text for piece in run)), "*" * (2 * bold + italic)
        words = text.strip()
        parts.append(text.replace(words, f"{mark}{words}{mark}", 1) if words else text)
    styled = _spaced("".join(parts))
    bare = _spaced(literal("".join(piece.text for piece in pieces)))
    # Emphasis cannot start or end just anywhere, and its marks must never be printed.
    return styled if _printed(styled) == _printed(bare) else bare


def _printed(markup: str) -> str:
    return "".join(piece.text for piece in parse_markup(markup))


def _spaced(text: str) -> str:
    lines = (" ".join(line.split()) for line in text.splitlines())
    return "\n".join(filter(None, lines))
