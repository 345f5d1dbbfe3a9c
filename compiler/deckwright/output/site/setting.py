"""What the pages of one language share."""

from deckwright.core.cards import Card
from deckwright.core.parts import Publication
from deckwright.core.theme import Theme, merged
from deckwright.output.site.chrome import Chrome
from deckwright.output.site.outline import Outline


class Setting:
    def __init__(self, publication: Publication) -> None:
        self.chrome = Chrome(publication.words)
        self.outline = Outline(publication, self.chrome)
        self.pictures: dict[str, bytes] = {}  # those that pages have used, by path below assets
        self._themes = [theme for _, theme in publication.parts(Theme, everywhere=True)]
        self._looks: dict[str, Theme] = {}

    def accent(self, card: Card) -> str:
        """The colour that the card has in print."""
        if card.design not in self._looks:
            self._looks[card.design] = merged(card.design, self._themes)
        look = self._looks[card.design]
        return dict(look.accents).get(card.accent, look.highlight)
