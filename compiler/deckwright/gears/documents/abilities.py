"""What weapons, enemies and COGs share: their abilities."""

from pydantic import Field

from deckwright.core.model import CardDocument
from deckwright.core.rules.rule import Rule


class Omen(Rule):
    """A triggered ability: a rule whose `when` is `omen`. A bare list is its `do`."""

    shorthand = "do"


class AbleCard(CardDocument):
    """A card with abilities."""

    omen: Omen | None = Field(
        default=None,
        description="What each omen of its attacks may do, such as `[{add_wounds: 1}]`.",
    )
    abilities: tuple[Rule, ...] = Field(
        default=(),
        max_length=20,
        description="Constant abilities (`apply`), triggered ones (`when`), or `text`.",
    )

    @property
    def rules(self) -> tuple[Rule, ...]:
        return (*self.abilities, self.omen) if self.omen else self.abilities
