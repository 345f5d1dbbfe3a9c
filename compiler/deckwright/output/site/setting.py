"""What the pages of one language share."""

from deckwright.core.cards import Card
from deckwright.core.parts import Publication
from deckwright.output.site.chrome import Chrome
from deckwright.output.site.outline import Outline
from deckwright.output.themes import WHITE, Themes, readable


class Setting:
    def __init__(self, publication: Publication) -> None:
        self.cache = publication.cache
        self.chrome = Chrome(publication.words)
        self.outline = Outline(publication, self.chrome)
        self.pictures: dict[str, bytes] = {}  # those that pages have used, by path below assets
        self._themes = Themes(publication)

    def accent(self, card: Card, pack: str) -> str:
        """The colour that the card has in print, dark enough to bear white text."""
        look = self._themes.of(pack, card.design)
        return readable(dict(look.accents).get(card.accent, look.highlight), WHITE)
