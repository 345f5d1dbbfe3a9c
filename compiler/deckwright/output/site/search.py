"""The search index of one language. It is a script, since a page from file:// cannot fetch.

Words are folded where they are compared, in `site/scripts/search-engine.js`, so that the index
and the reader's query cannot be folded differently.
"""

from collections.abc import Iterable, Iterator, Sequence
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
    excerpts: Sequence[Excerpt] = ()
    chapter: str = ""  # empty for a list of pages
    other_names: Sequence[str] = ()
    topics: Sequence[str] = ()  # the names of the terms that it explains


def search_index(pages: Iterable[Findable], games: Iterable[str], chrome: Chrome) -> bytes:
    index = {
        "plurals": _endings(chrome.own("search.plurals")),
        "ignored": chrome.own("search.ignored").split(),
        "endings": _endings(chrome.own("search.endings")),
        "synonyms": [entry for game in ("", *games) for entry in _synonyms(game, chrome)],
        "pages": [_page(page) for page in pages],
    }
    return f"window.deckwrightIndex = {as_json(index)};\n".encode()


def _page(page: Findable) -> list[object]:
    path, title, game, trail, excerpts, *others = page
    return [path, plain(title), game, trail, _excerpts(excerpts), *others]


def _endings(phrase: str) -> list[list[str]]:
    return [rule.split(">", 1) for rule in phrase.split()]


def _synonyms(game: str, chrome: Chrome) -> Iterator[tuple[str, list[str], list[str]]]:
    """From `gun, rifle > weapon; ...`. With no `>`, each word stands for the others."""
    for entry in chrome.own(f"search.synonyms.{game}".rstrip(".")).split(";"):
        typed, _, meant = entry.partition(">")
        if typed.strip():
            yield game, typed.split(","), (meant or typed).split(",")


def _excerpts(excerpts: Sequence[Excerpt]) -> list[tuple[str, str, str]]:
    return [
        (excerpt.anchor, plain(excerpt.heading), _lines(excerpt.words))
        for excerpt in excerpts
        if excerpt.heading or excerpt.words
    ]


def _lines(passages: list[str]) -> str:
    """One to a line. A page's summary is often its first paragraph too."""
    return "\n".join(filter(None, dict.fromkeys(" ".join(one.split()) for one in passages)))
