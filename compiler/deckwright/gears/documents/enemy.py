"""Enemy cards."""

from typing import Annotated

from pydantic import Field

from deckwright.gears.documents.abilities import AbleCard
from deckwright.gears.documents.fields import EnemyRef, WeaponRef

Health = Annotated[int, Field(ge=1, le=99)]


class Enemy(AbleCard):
    """An Enemy card. Without health, defence and attack it can be named, but not played."""

    variant_of: EnemyRef | None = Field(
        default=None, description="The enemy whose figures and AI cards this one borrows."
    )
    health: Health | None = Field(default=None, description="The wounds that kill it at once.")
    wounded: tuple[Health, ...] = Field(
        default=(),
        max_length=5,
        description="Its health once wounded; a list gives further wounded states, in order.",
    )
    defence: int | None = Field(default=None, ge=0, le=20, description="Its defence dice.")
    attack: int | None = Field(default=None, ge=0, le=20, description="Its attack dice.")
    range: int | None = Field(
        default=None, ge=0, le=20, description="Its range, where that is not unlimited."
    )
    takes_cover: bool = Field(
        default=False, description="It takes a free cover space when it spawns or ends a move."
    )
    drops: WeaponRef | None = Field(
        default=None, description="What its wound marker becomes when it is killed while wounded."
    )

    @property
    def has_statistics(self) -> bool:
        return None not in (self.health, self.defence, self.attack)
