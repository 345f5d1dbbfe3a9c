"""Order cards."""

from typing import Literal

from pydantic import Field

from deckwright.core.model import CardDocument
from deckwright.core.rules.rule import Rule

Reaction = Literal["guard", "dodge", "follow"]


class Order(Rule, CardDocument):
    """An Order card. `do` lists its actions; a player may skip any, but not reorder them."""

    reaction: Reaction = Field(description="The reaction that its icon gives.")
    min_players: int = Field(
        default=1, ge=1, le=4, description="With fewer players it stays in the box: 2 for `2+`."
    )
