"""The search index of one language. It is a script, since a page from file:// cannot fetch.

Words are folded where they are compared, in `site/scripts/search-engine.js`, so that the index
and the reader's query cannot be folded differently.
"""

from collections.abc import Iterable
from typing import NamedTuple

from deckwright.core.rich import Rich, plain
from deckwright.output.site.body import Excerpt
from deckwright.output.site.chrome import Chrome
from deckwright.output.site.markup import as_json


class Findable(NamedTuple):
    path: str
    title: Rich
    game: str
    trail: str  # where it is in the site, in words
    excerpts: list[Excerpt]


def search_index(pages: Iterable[Findable], chrome: Chrome) -> bytes:
    index = {
        "plurals": [rule.split(">", 1) for rule in chrome.own("search.plurals").split()],
        "ignored": chrome.own("search.ignored").split(),
        "pages": [
            [page.path, plain(page.title), page.game, page.trail, _excerpts(page.excerpts)]
            for page in pages
        ],
    }
    return f"window.deckwrightIndex = {as_json(index)};\n".encode()


def _excerpts(excerpts: list[Excerpt]) -> list[tuple[str, str, str]]:
    return [
        (excerpt.anchor, plain(excerpt.heading), _text(excerpt.words))
        for excerpt in excerpts
        if excerpt.heading or excerpt.words
    ]


def _text(pieces: list[str]) -> str:
    """Cells and labels are parted by a dot, so that a snippet does not run them together."""
    texts = (" ".join(piece.split()) for piece in dict.fromkeys(pieces))
    ended = (text if text[-1] in ".:;!?…" else f"{text} ·" for text in texts if text)
    return " ".join(ended).removesuffix(" ·")
