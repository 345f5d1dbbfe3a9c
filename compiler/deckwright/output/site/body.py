"""Writes one page's blocks as HTML, and notes on the way what they say and where they lead."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache
from hashlib import sha256
from itertools import zip_longest
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from deckwright.core.bitmaps import for_screen
from deckwright.core.blocks import Block, Cards, Figure, Heading, Include
from deckwright.core.cards import Card
from deckwright.core.resources import bundled
from deckwright.core.rich import Address, Asset, Rich, plain
from deckwright.core.scene import Scene
from deckwright.output.site import widgets
from deckwright.output.site.markup import as_json, inline, split_paragraphs
from deckwright.output.site.outline import Article
from deckwright.output.site.setting import Setting

# Deeper pages are linked to instead, or a chain of them would make the site grow as a square.
_INCLUDE_DEPTH = 2


@dataclass
class Excerpt:
    """The passages under one heading, for the search."""

    anchor: str = ""
    heading: Rich = ()
    words: list[str] = field(default_factory=list)


class Body:
    """The macros in `site/blocks/` call back here for everything that comes from an author."""

    def __init__(
        self,
        setting: Setting,
        article: Article | None,
        href: Callable[[Article], str | None],
        assets: str,
    ) -> None:
        self.setting = setting
        self.article = article
        self.summary = article.page.summary if article else ()
        self.say = setting.chrome.say
        self.label = setting.chrome.label
        self.excerpts = [Excerpt()]
        self.contents: list[Excerpt] = []  # the top headings
        self.leads_to: dict[Article, None] = {}
        self.included: set[Article] = set()
        self.shown_cards: set[str] = set()
        self._href = href
        self._assets = assets
        self._anchors = {"content", "contents", "downloads", "search", "referrers"}
        self._including: list[Article] = []
        self._level = 1  # of the last heading
        self._searched = True

    def blocks(self, blocks: Iterable[Block]) -> Markup:
        return Markup("".join(self._block(block) for block in blocks))

    def text(self, text: Rich) -> Markup:
        if self._searched:
            self.excerpts[-1].words.append(plain(text))
        return self.linked(text)

    def linked(self, text: Rich) -> Markup:
        """Text that the search does not read."""
        return inline(text, self.picture, self._link)

    def paragraphs(self, text: Rich) -> list[Markup]:
        return [self.text(paragraph) for paragraph in split_paragraphs(text)]

    def name(self, text: Rich) -> Markup:
        """Text for a control or a link, which can hold no link itself and is not searched."""
        return inline(text, self.picture)

    def term(self, text: Rich) -> Markup:
        """A name within an excerpt, such as a mission rule's. The search ranks it as a heading."""
        if self._searched:
            self.excerpts.append(Excerpt(self.excerpts[-1].anchor, text))
        return self.linked(text)

    def resume(self) -> str:
        """Ends what `term` began."""
        self.excerpts.append(Excerpt(self.excerpts[-1].anchor))
        return ""

    def picture(self, asset: Asset) -> str:
        asset = for_screen(asset, self.setting.cache)
        path = f"pictures/{asset.name}"
        self.setting.pictures[path] = asset.data
        return self._assets + path

    def anchor(self, name: str) -> str:
        """An id that is unique in the page. An included page's start with its document's id."""
        if self._including:
            name = f"{self._including[-1].entry.address.id}.{name}"
        unique, count = name, 1
        while unique in self._anchors:
            count += 1
            unique = f"{name}.{count}"
        self._anchors.add(unique)
        return unique

    def key(self, name: str) -> str:
        """Names a widget's saved state, the same in every language and wherever it is included."""
        owner = self._including[-1] if self._including else self.article
        return f"{owner.entry.address if owner else ''}:{name}"

    def link_to(self, article: Article | None) -> str | None:
        if article is None or article is self.article:
            return None
        self.leads_to[article] = None
        return self._href(article)

    def drawing(self, scene: Scene, anchor: str, title: Rich) -> Markup:
        from deckwright.output.svg import inline_svg

        description = scene.description or title or self.setting.chrome.rich("figure")
        return Markup(inline_svg(replace(scene, description=description), anchor))

    def thumbnail(self, article: Article) -> str | None:
        """The address of a page's first drawing, as a file that a list can load when it is seen."""
        from deckwright.output.svg import printed_svg

        figure = next((one for one in article.page.blocks if isinstance(one, Figure)), None)
        if figure is None:
            return None
        data = printed_svg(figure.scene)
        return self.picture(Asset(f"{sha256(data).hexdigest()[:16]}.svg", "image/svg+xml", data))

    def card(self, card: Card, *, searched: bool = True) -> Markup:
        """A card is found by the search on its own page only."""
        home = self.setting.outline.home_of(card)
        self.shown_cards.add(card.id)
        owner = home or self.article
        accent = self.setting.accent(card, owner.entry.address.pack if owner else "")
        with self._searching(searched and home in (None, self.article)):
            macro = _macros("cards").card
            return Markup(macro(card, self, self.link_to(home), accent))

    def card_filter(self, cards: Sequence[Card]) -> Markup:
        return Markup(_macros("cards").filter(cards, self))

    def unsearched(self, *blocks: Block) -> Markup:
        with self._searching(False):
            return self.blocks(blocks)

    def row(self, labels: Sequence[Rich], cells: Sequence[Rich]) -> str:
        """Gives the search a table's row as one passage, each cell after its column's name."""
        said = [
            f"{self.label('search.column', column=label)} {plain(cell)}"
            if label and place
            else plain(cell)
            for place, (label, cell) in enumerate(zip_longest(labels, cells, fillvalue=()))
            if cell
        ]
        if self._searched:
            self.excerpts[-1].words.append(" · ".join(said))
        return ""

    @contextmanager
    def _searching(self, searched: bool) -> Iterator[None]:
        before = self._searched
        self._searched = before and searched
        yield
        self._searched = before

    def _link(self, address: Address) -> str | None:
        return self.link_to(self.setting.outline.find(address))

    def _block(self, block: Block) -> Markup:
        if isinstance(block, Heading):
            return self._heading(block)
        if isinstance(block, Include):
            return self._include(block)
        template, macro = _MACROS[type(block).__name__]
        return Markup(getattr(_macros(template), macro)(block, self))

    def _heading(self, heading: Heading) -> Markup:
        excerpt = Excerpt(self.anchor(heading.id), heading.text)
        self.excerpts.append(excerpt)
        # A reader's software takes a skipped level for a missing heading.
        self._level = min(1 + heading.level + len(self._including), self._level + 1)
        if self._level == 2:
            self.contents.append(excerpt)
        return Markup(_macros("text").heading(heading, self, excerpt.anchor, self._level))

    def _include(self, include: Include) -> Markup:
        other = self.setting.outline.find(include.document)
        if other is None or other is self.article:
            return Markup()
        href = self.link_to(other)
        if other in self.included or len(self._including) >= _INCLUDE_DEPTH:
            return Markup(_macros("text").see_also(other, self, href))
        self.included.add(other)
        anchor = self.anchor(other.entry.address.id)
        outer = self.excerpts[-1]
        self.excerpts.append(Excerpt(anchor, other.title))
        self._including.append(other)
        # A listed page is found by the search under its own title.
        with self._searching(not other.page.listed):
            content = self.blocks(other.page.blocks)
        self._including.pop()
        self.excerpts.append(Excerpt(outer.anchor))
        titled = not any(_bears(other.title, block) for block in other.page.blocks[:1])
        return Markup(_macros("text").included(other, self, anchor, content, titled))


_MACROS = {
    "Paragraph": ("text", "paragraph"),
    "Items": ("text", "items"),
    "Definitions": ("text", "definitions"),
    "Callout": ("text", "callout"),
    "Table": ("text", "table"),
    "Columns": ("text", "columns"),
    "PageBreak": ("text", "page_break"),
    "Figure": ("figures", "figure"),
    "Checklist": ("figures", "checklist"),
    "Cards": ("cards", "cards"),
    "Tally": ("tally", "tally"),
    "Stages": ("stages", "stages"),
    "LookUp": ("look_up", "look_up"),
}


def _bears(title: Rich, block: Block) -> bool:
    if isinstance(block, Cards):
        return any(card.title == title for card in block.cards)
    return isinstance(block, Figure) and block.title == title


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(bundled("site") / "blocks"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,  # to fold constants takes longer than it saves
    )
    environment.filters |= {"plain": plain, "json": as_json}
    environment.globals["widgets"] = widgets
    return environment


@cache
def _macros(template: str) -> Any:
    return _environment().get_template(f"{template}.html").module
