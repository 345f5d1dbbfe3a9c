"""What `choose` and `for_each` can name."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from pydantic import Field

from deckwright.core.rich import Rich
from deckwright.core.rules.terms import Bound, Selector
from deckwright.core.words import Noun
from deckwright.gears.vocabulary.filters import CogFilter, EnemyFilter
from deckwright.gears.vocabulary.voice import Voice

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game
    from deckwright.gears.engine.pieces import Figure


class Enemies(Selector):
    """Enemies in play: `{enemy: stalker}`, `{enemy: {type: a, state: wounded}}`."""

    type = "enemy"

    enemy: EnemyFilter = Field(description="Their type, or a fuller description.")

    def select(self, game: "Game", bound: Bound) -> "Sequence[Figure]":
        return self.enemy.found(game, bound)

    def includes(self, game: "Game", bound: Bound, figure: "Figure") -> bool:
        is_one = not figure.is_cog and self.enemy.fits(game, bound, figure)
        return is_one and figure in game.locust.of_type(self.enemy.type)

    def noun(self, words: Any) -> Noun:
        voice: Voice = words
        return voice.enemy(self.enemy.type)

    def phrase(self, voice: Voice) -> Rich:
        return self.enemy.describing(voice, self.noun(voice))


class Cogs(Selector):
    """COGs: `{cog: any}`, `{cog: {within: {range: 1, of: you}, other_than: you}}`."""

    type = "cog"

    cog: CogFilter = Field(description="Their state, or a fuller description.")

    def select(self, game: "Game", bound: Bound) -> "Sequence[Figure]":
        return self.cog.found(game, bound)

    def includes(self, game: "Game", bound: Bound, figure: "Figure") -> bool:
        return figure.is_cog and figure in self.cog.found(game, bound)

    def phrase(self, voice: Voice) -> Rich:
        return self.cog.describing(voice, self.noun(voice))
