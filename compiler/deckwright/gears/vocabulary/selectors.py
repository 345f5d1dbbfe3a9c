"""What `choose` and `for_each` can name."""

from collections.abc import Sequence

from pydantic import Field

from deckwright.core.rich import Rich
from deckwright.core.rules.terms import Bound, Selector
from deckwright.core.rules.wording import RuleWords
from deckwright.core.words import Noun
from deckwright.gears.vocabulary.filters import CogFilter, EnemyFilter
from deckwright.gears.vocabulary.voice import Voice
from deckwright.gears.vocabulary.world import Figure, View


class Figures(Selector):
    """A selector of this game."""

    def includes(self, world: View, bound: Bound, figure: Figure) -> bool:
        """Whether it would select one figure."""
        return figure in self.select(world, bound)


class Enemies(Figures):
    """Enemies in play: `{enemy: stalker}`, `{enemy: {type: a, state: wounded}}`."""

    type = "enemy"

    enemy: EnemyFilter = Field(description="Their type, or a fuller description.")

    def select(self, world: View, bound: Bound) -> Sequence[Figure]:
        return self.enemy.found(world, bound)

    def includes(self, world: View, bound: Bound, figure: Figure) -> bool:
        return self.enemy.fits(world, bound, figure) and world.is_of_type(figure, self.enemy.type)

    def noun(self, words: RuleWords) -> Noun:
        assert isinstance(words, Voice)
        return words.enemy(self.enemy.type)

    def phrase(self, voice: Voice) -> Rich:
        return self.enemy.describing(voice, self.noun(voice))


class Cogs(Figures):
    """COGs: `{cog: any}`, `{cog: {within: {range: 1, of: you}, other_than: you}}`."""

    type = "cog"

    cog: CogFilter = Field(description="Their state, or a fuller description.")

    def select(self, world: View, bound: Bound) -> Sequence[Figure]:
        return self.cog.found(world, bound)

    def includes(self, world: View, bound: Bound, figure: Figure) -> bool:
        return figure.is_cog and figure in self.cog.found(world, bound)

    def phrase(self, voice: Voice) -> Rich:
        return self.cog.describing(voice, self.noun(voice))
