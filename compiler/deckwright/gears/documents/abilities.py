"""What weapons, enemies and COGs share: their abilities."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from deckwright.core.located import LocatedDict, LocatedList, Scalar, span_of
from deckwright.core.model import CardDocument, keys_of
from deckwright.core.rules.rule import Rule
from deckwright.core.spelling import fold


class Omen(Rule):
    """A triggered ability: a rule whose `when` is `omen`. A bare list is its `do`."""

    shorthand = "do"


class Ability(Rule):
    """A constant or triggered ability. A bare sentence is its `text`."""

    shorthand = "text"


def _spelt_out(omen: object) -> object:
    """One step stands for a list of one, and a sentence for `text`."""
    if isinstance(omen, dict) and not any(fold(key) in keys_of(Omen) for key in omen):
        return LocatedList.at(span_of(omen), [omen])
    if isinstance(omen, str) and " " in omen.strip():
        worded = LocatedDict.at(span_of(omen))
        worded[Scalar.like(omen, "text")] = omen
        return worded
    return omen


class AbleCard(CardDocument):
    """A card with abilities."""

    omen: Annotated[Omen, BeforeValidator(_spelt_out)] | None = Field(
        default=None,
        description="What each omen of its attacks may do, such as `[{add_wounds: 1}]`.",
    )
    abilities: tuple[Ability, ...] = Field(
        default=(),
        max_length=20,
        description="Constant abilities (`apply`), triggered ones (`when`), or `text`.",
    )

    @property
    def rules(self) -> tuple[Rule, ...]:
        return (*self.abilities, self.omen) if self.omen else self.abilities
