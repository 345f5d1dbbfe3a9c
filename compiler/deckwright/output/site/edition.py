"""The site in one language: every page's content, ready for the theme."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from markupsafe import Markup

from deckwright.core.blocks import Paragraph
from deckwright.core.parts import Publication
from deckwright.core.rich import Rich, plain
from deckwright.output.alphabet import alphabetical
from deckwright.output.site.body import Body, Excerpt
from deckwright.output.site.downloads import Downloads, Pdfs
from deckwright.output.site.markup import split_paragraphs
from deckwright.output.site.outline import Article, ChapterList, GameList
from deckwright.output.site.search import Findable, search_index
from deckwright.output.site.setting import Setting


@dataclass(frozen=True, kw_only=True)
class Place:
    """One HTML file: the theme's template for it, and what that template shows."""

    path: str
    template: str
    title: Rich
    body: Body
    game: GameList | None = None
    chapter: ChapterList | None = None
    article: Article | None = None
    content: Markup = field(default_factory=Markup)


class Edition:
    def __init__(self, publication: Publication, pdfs: Pdfs) -> None:
        self.language = publication.language
        self.words = publication.words
        self.setting = Setting(publication)
        self.chrome = self.setting.chrome
        self.outline = self.setting.outline

        chosen = {entry.address.pack for entry in publication.entries if entry.selected}
        own = [pack for pack in publication.packs if pack.id in chosen]
        shown = {address.pack for address in self.outline.articles}
        self.packs = [pack for pack in publication.packs if pack.id in shown]
        self.title = self.words.text(own[0].name) if len(own) == 1 else self.chrome.rich("title")
        self.about = self.words.text(own[0].description) if len(own) == 1 else ()

        articles = [self._article(article) for article in self.outline.articles.values()]
        self.places = {place.path: place for place in articles}
        self._included = {other for place in articles for other in place.body.included}
        self._articles = list(filter(self._stands_alone, self.outline.articles.values()))
        self._referrers: dict[Article, list[Article]] = {}
        for article in self._articles:
            for other in self.places[article.path].body.leads_to:
                self._referrers.setdefault(other, []).append(article)
        self.downloads = Downloads(publication, pdfs)
        # Lists come last: they give a booklet's size, and so wait until it has been set.
        self.places |= {place.path: place for place in self._lists()}

    def referrers(self, article: Article) -> list[Article]:
        return self._referrers.get(article, [])

    def own_articles(self) -> list[Article]:
        """The author's pages, where the site also holds those of the packs that they use."""
        listed = [article for chapter in self.outline.chapters() for article in chapter.articles]
        own = [article for article in listed if article.entry.selected]
        return own if len(own) < len(listed) else []

    def by_initial(self) -> list[tuple[str, list[Article]]]:
        def initial(article: Article) -> str:
            letter = alphabetical(article.title)[:1]
            return letter.upper() if letter.isalpha() else "#"

        ordered = sorted(self._articles, key=lambda one: (initial(one), alphabetical(one.title)))
        return [(letter, list(articles)) for letter, articles in groupby(ordered, initial)]

    def summary(self, article: Article) -> Rich:
        """A page's summary, or else its first paragraph."""
        blocks = article.page.blocks
        texts = (block.text for block in blocks if isinstance(block, Paragraph) and block.text)
        return article.page.summary or next(iter(split_paragraphs(next(texts, ()))), ())

    def trail(self, article: Article) -> str:
        names = [self.outline.games[article.page.game].title]
        if group := article.group:
            names.append(group.title or group.chapter.title)
        return " › ".join(plain(name) for name in names)

    def search_index(self, editions: Sequence["Edition"]) -> bytes:
        return search_index(self._findable(editions), self.outline.games, self.chrome)

    def _findable(self, editions: Sequence["Edition"]) -> Iterator[Findable]:
        for article in self._articles:
            summary = Excerpt(words=[plain(article.page.summary)])
            first, *others = self.places[article.path].body.excerpts
            summary.words += first.words
            terms = (one for one in self.referrers(article) if one.page.chapter == "glossary")
            yield Findable(
                article.path,
                article.title,
                article.page.game,
                self.trail(article),
                [summary, *others],
                article.page.chapter,
                _other_names(article, editions),
                [name for term in terms for name in (plain(term.title), *term.page.other_names)],
            )
        for chapter in self.outline.chapters():
            game, trail = chapter.game.id, plain(chapter.game.title)
            yield Findable(chapter.path, chapter.title, game, trail)
            trail += f" › {plain(chapter.title)}"
            for group in chapter.groups:
                if group.title:
                    yield Findable(group.path, group.title, game, trail)

    def _stands_alone(self, article: Article) -> bool:
        """A page that is only there to be included is known by the pages that include it."""
        return article.page.listed or article not in self._included

    def _article(self, article: Article) -> Place:
        body = Body(self.setting, article, lambda other: f"../{other.path}", "../../assets/")
        return Place(
            path=article.path,
            template="article.html",
            title=article.title,
            body=body,
            game=self.outline.games[article.page.game],
            chapter=article.group.chapter if article.group else None,
            article=article,
            content=body.blocks(article.page.blocks),
        )

    def _lists(self) -> Iterator[Place]:
        yield self._list("index.html", "home.html", self.title)
        yield self._list("a-z.html", "a-z.html", self.chrome.rich("a-z"))
        if self.downloads.all:
            yield self._list("downloads.html", "downloads.html", self.chrome.rich("downloads"))
        for game in self.outline.games.values():
            yield self._list(game.path, "game.html", game.title, game)
            for chapter in game.chapters.values():
                yield self._list(chapter.path, "chapter.html", chapter.title, game, chapter)

    def _list(
        self,
        path: str,
        template: str,
        title: Rich,
        game: GameList | None = None,
        chapter: ChapterList | None = None,
    ) -> Place:
        body = Body(self.setting, None, lambda article: article.path, "../assets/")
        return Place(
            path=path, template=template, title=title, body=body, game=game, chapter=chapter
        )


def _other_names(article: Article, editions: Sequence[Edition]) -> list[str]:
    """Those that its page lists, and its titles in the site's other languages."""
    twins = (edition.outline.find(article.entry.address) for edition in editions)
    names = (*article.page.other_names, *(plain(twin.title) for twin in twins if twin))
    return [name for name in dict.fromkeys(names) if name != plain(article.title)]
