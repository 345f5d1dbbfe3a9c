"""One attack: who makes it, its dice, and what they did."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from deckwright.gears.engine.pieces import Carried, Cog, Figure, Spot

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game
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


class Blow(NamedTuple):
    """What an attack's dice did to one figure."""

    attacker: str
    victim: str
    attack: int
    defence: int
    wounds: int  # with those that omens added
    omens: int
    shields: int
    dealt: int
    attacker_at: Spot
    victim_at: Spot


class Roller:
    """Rolls the game's dice."""

    def __init__(self, game: "Game") -> None:
        self._random = game.random.random
        self._faces = game.kit.faces

    def attack(self, dice: int) -> list[int | None]:
        """Wounds for each die, and None for an omen."""
        faces = self._faces.attack
        return [faces[int(self._random() * len(faces))] for _ in range(dice)]

    def defence(self, dice: int) -> list[int]:
        faces = self._faces.defence
        return [faces[int(self._random() * len(faces))] for _ in range(dice)]
