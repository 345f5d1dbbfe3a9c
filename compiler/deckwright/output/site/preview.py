"""One document's page and cards as a piece of HTML, fast enough to follow an author's typing."""

from collections.abc import Callable
from dataclasses import dataclass

from markupsafe import Markup

from deckwright.core.blocks import Cards, Figure
from deckwright.core.parts import Entry, Publication
from deckwright.core.rich import Address
from deckwright.output.site.body import Body
from deckwright.output.site.setting import Setting


@dataclass(frozen=True)
class Preview:
    html: str  # empty for a document with nothing to show
    pictures: dict[str, bytes]  # to serve beside `assets.static_files()`


def preview(
    publication: Publication,
    entry: Entry,
    *,
    href: Callable[[Address], str | None] = lambda _: None,
    assets: str = "assets/",
) -> Preview:
    """`href` says where a reference leads, and `assets` where the static files are served."""
    setting = Setting(publication)
    article = setting.outline.find(entry.address)
    body = Body(setting, article, lambda other: href(other.entry.address), assets)
    if article is None:
        game = entry.kind.partition("/")[0]
        content = body.blocks(part for part in entry.parts if isinstance(part, Figure))
    else:
        game = article.page.game
        content = body.blocks(article.page.blocks)
        if others := tuple(card for card in article.cards if card.id not in body.shown_cards):
            content += body.blocks([Cards(others)])
    if not content:
        return Preview("", {})
    html = Markup('<article class="prose" lang="{}" data-game="{}">\n<h1>{}</h1>\n{}</article>')
    title = body.name(article.title if article else entry.name)
    return Preview(str(html.format(publication.language, game, title, content)), setting.pictures)
