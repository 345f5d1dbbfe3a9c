"""The site's pages in one language, by game, chapter and group.

Every path is from the language's folder, and is made of ids alone: it survives renaming and
translation. Documents' pages sit in their pack's folder, so no id can take the place of a list.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import get_args

from deckwright.core.blocks import Cards
from deckwright.core.cards import Card
from deckwright.core.file_names import file_stem
from deckwright.core.parts import Chapter, Entry, Page, Publication
from deckwright.core.rich import Address, Rich, plain
from deckwright.output.alphabet import alphabetical
from deckwright.output.site.chrome import Chrome


@dataclass(eq=False)
class Article:
    """One document's page."""

    entry: Entry
    page: Page
    cards: tuple[Card, ...]
    group: "Group | None" = None  # None for a page that no list shows
    position: int = 0  # in its group

    @cached_property
    def path(self) -> str:
        address = self.entry.address
        return f"{file_stem(address.pack)}/{file_stem(address.id)}.html"

    @property
    def title(self) -> Rich:
        return self.page.title


@dataclass(eq=False)
class Group:
    """The pages under one heading of a chapter, such as a phase."""

    chapter: "ChapterList"
    title: Rich
    anchor: str
    position: int  # in its chapter
    articles: list[Article] = field(default_factory=list)

    @property
    def path(self) -> str:
        return f"{self.chapter.path}#{self.anchor}"


@dataclass(eq=False)
class ChapterList:
    game: "GameList"
    id: str
    title: Rich
    groups: list[Group] = field(default_factory=list)

    @property
    def path(self) -> str:
        return f"{self.id}-{self.game.id}.html"

    @property
    def way_in(self) -> str:
        """A list of one page would only cost the reader a tap."""
        return self.articles[0].path if len(self.articles) == 1 else self.path

    @cached_property
    def articles(self) -> list[Article]:
        return [article for group in self.groups for article in group.articles]

    @property
    def cards(self) -> list[Card]:
        """The chapter of cards shows them all in full, to be filtered."""
        articles = self.articles if self.id == "cards" else []
        return [card for article in articles for card in article.cards]


@dataclass(eq=False)
class GameList:
    id: str
    title: Rich
    about: Rich
    chapters: dict[str, ChapterList] = field(default_factory=dict)

    @property
    def path(self) -> str:
        return f"game-{self.id}.html"


class Outline:
    def __init__(self, publication: Publication, chrome: Chrome) -> None:
        self.publication = publication
        self._chrome = chrome
        found = (_article(entry) for entry in publication.entries)
        self.articles = {article.entry.address: article for article in found if article}
        self.games: dict[str, GameList] = {}
        self._card_homes = {
            (card.id, card.title): article
            for article in self.articles.values()
            for card in article.cards
        }
        self._arrange()

    def find(self, address: Address) -> Article | None:
        return self.articles.get(address)

    def home_of(self, card: Card) -> Article | None:
        """The page of the document that makes a card."""
        return self._card_homes.get((card.id, card.title))

    def chapters(self) -> Iterator[ChapterList]:
        for game in self.games.values():
            yield from game.chapters.values()

    def _arrange(self) -> None:
        listed: dict[tuple[str, str], list[Article]] = {}
        for article in self.articles.values():
            page = article.page
            if page.game not in self.games:
                self.games[page.game] = self._game(article)
            if page.listed:
                listed.setdefault((page.game, page.chapter), []).append(article)
        for game in self.games.values():
            for name in get_args(Chapter):
                if articles := listed.get((game.id, name)):
                    chapter = ChapterList(game, name, self._chrome.rich(f"chapter.{name}"))
                    _fill(chapter, articles)
                    game.chapters[name] = chapter

    def _game(self, first: Article) -> GameList:
        """A game that the phrasebook does not name takes the name of its first pack."""
        name, words = first.page.game, self.publication.words
        if words.knows(f"site.game.{name}"):
            key = f"game.{name}.about"
            about = self._chrome.rich(key) if words.knows(f"site.{key}") else ()
            return GameList(name, self._chrome.rich(f"game.{name}"), about)
        pack = next(one for one in self.publication.packs if one.id == first.entry.address.pack)
        return GameList(name, words.text(pack.name), words.text(pack.description))


def _article(entry: Entry) -> Article | None:
    cards = tuple(part for part in entry.parts if isinstance(part, Card))
    page = next((part for part in entry.parts if isinstance(part, Page)), None)
    if page is None and cards:
        page = Page(
            game=entry.kind.partition("/")[0],
            chapter="cards",
            title=entry.name,
            blocks=(Cards(cards),),
            group=cards[0].deck_name,
        )
    return Article(entry, page, cards) if page else None


def _fill(chapter: ChapterList, articles: list[Article]) -> None:
    # A group is known by its first page in the source, which is the same in every language.
    firsts = {plain(article.page.group): article.entry.address for article in reversed(articles)}
    if chapter.id == "glossary":
        articles.sort(key=lambda article: alphabetical(article.title))
    articles.sort(key=lambda article: article.page.order)
    groups: dict[str, Group] = {}
    for article in articles:
        name = plain(article.page.group)
        if name not in groups:
            anchor = f"from.{firsts[name].pack}.{firsts[name].id}"
            groups[name] = Group(chapter, article.page.group, anchor, len(groups))
        article.group = groups[name]
        article.position = len(article.group.articles)
        article.group.articles.append(article)
    chapter.groups = list(groups.values())
