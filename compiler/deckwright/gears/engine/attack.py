"""One attack: who makes it, its dice, and what they did."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from deckwright.gears.engine.odds import Faces
from deckwright.gears.engine.pieces import Carried, Cog, Figure, Luck

if TYPE_CHECKING:
    from deckwright.gears.engine.player import Shot


@dataclass(slots=True)
class Attack:
    """An attack, made or only weighed. A grenade has an area, but no one target."""

    attacker: Figure
    area: int
    target: Figure | None
    weapon: Carried | None = None
    overkill: bool = False
    extra_dice: int = 0
    wounds: int = 0  # rolled and added so far
    omens: int = 0
    whole_area: bool = False  # by the step that makes it

    @classmethod
    def of(cls, cog: Cog, shot: "Shot", extra_dice: int = 0) -> "Attack":
        weapon, target, overkill = shot
        if weapon.card.document.grenade or isinstance(target, int):
            area = target if isinstance(target, int) else target.area
            return cls(cog, area, None, weapon, True, extra_dice)
        return cls(cog, target.area, target, weapon, overkill, extra_dice)


class Pool(NamedTuple):
    """The dice of an attack against one figure."""

    attack: int
    defence: int
    harmless: bool = False  # the figure is invulnerable
    out_of_range: bool = False  # and the attacker may not reach beyond it


class Dice:
    """Rolls by the game's luck. A script puts its own in their place."""

    def attack(self, faces: Faces, luck: Luck, dice: int) -> list[int | None]:
        """Wounds for each die, and None for an omen."""
        return [faces.attack[int(luck.random() * len(faces.attack))] for _ in range(dice)]

    def defence(self, faces: Faces, luck: Luck, dice: int) -> list[int]:
        return [faces.defence[int(luck.random() * len(faces.defence))] for _ in range(dice)]
