"""The pictures of `gears-core`, for cards and drawings."""

from deckwright.core.context import Context
from deckwright.core.model import Document
from deckwright.core.rich import Asset, Rich
from deckwright.core.words import Words

# Authors are likely to want these words as ids, so their icons have longer ones.
_IDS = {name: f"{name}-icon" for name in ("weapon", "order", "cog", "locust")}


class Icons:
    def __init__(self, context: Context, words: Words) -> None:
        self._context = context
        self._words = words

    def text(self, name: str) -> Rich:
        """The icon as it stands in a line of text."""
        return self._words.link(self._context.get(f"gears-core:{_IDS.get(name, name)}", Document))

    def asset(self, name: str) -> Asset | None:
        return self.text(name)[0].icon
