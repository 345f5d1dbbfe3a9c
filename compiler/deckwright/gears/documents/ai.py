"""AI cards."""

from typing import Literal

from pydantic import Field

from deckwright.core.fields import Ref
from deckwright.core.model import CardDocument, walk
from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import AnyAction, Selector
from deckwright.gears.documents.fields import AiNumber, EnemyRef


class AiCard(Rule, CardDocument):
    """An AI card: a test for each figure (`for_each`), one test for the group (`if` alone), or
    an event (`do` alone). With only a number it can be listed, but not played."""

    number: AiNumber | None = Field(default=None, description="Set-up cards list it by this.")
    enemy: EnemyRef | None = Field(
        default=None,
        description="Whose cards it is among; by default the enemy that `for_each` names. "
        "A card of no enemy is a general card.",
    )
    if_none: tuple[AnyAction, ...] = Field(
        default=(),
        description="Steps taken instead when none of those who act is in play: `draw_again`.",
    )

    @property
    def actors(self) -> Selector | None:
        """The selector of the enemies that act one at a time, if `for_each` starts with one."""
        first = next(iter(self.for_each.values()), None)
        return first if first and first.type == "enemy" else None

    @property
    def owner(self) -> Ref | None:
        """The enemy whose card this is; None for a general card."""
        named = (ref for ref in walk(self.for_each, Ref) if ref.kinds == ("gears/enemy",))
        return self.enemy or next(named, None)

    @property
    def form(self) -> Literal["for-each", "group", "event"]:
        return "for-each" if self.for_each else "group" if self.if_ else "event"

    @property
    def is_blank(self) -> bool:
        """Whether the card is known by its number only."""
        return not self.has_data and self.text is None
