"""Steps that give a COG cards, ammo and weapons, or take them."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from deckwright.core.rich import Rich
from deckwright.core.rules.terms import Action, Bound
from deckwright.core.rules.touches import Touch
from deckwright.gears.documents.fields import CogName, WeaponRef
from deckwright.gears.vocabulary import touches
from deckwright.gears.vocabulary.voice import Voice
from deckwright.gears.vocabulary.world import Figure, World


def _who() -> CogName | None:
    field: CogName | None = Field(default=None, description="Which COG: you by default.")
    return field


class _Supply(Action):
    def subject(self, voice: Voice) -> str | None:
        who: str | None = vars(self)["who"]
        return who

    def run(self, world: World, bound: Bound) -> None:
        if cog := bound[vars(self)["who"] or "you"]:
            self.supply(world, cog)

    def supply(self, world: World, cog: Figure) -> None:
        raise NotImplementedError

    def phrase(self, voice: Voice) -> Rich:
        about = voice.about(vars(self)["who"])
        return voice.say(f"action.{self.verb()}", **{**dict(self), **about})


class Draw(_Supply):
    """Draws Order cards, within the hand limit. A bleeding-out COG draws none."""

    draw: int = Field(ge=1, le=20, description="How many.")
    who: CogName | None = _who()

    def touches(self) -> Iterator[Touch]:
        yield touches.DrawsOrders(self.who or "you", self.draw)

    def supply(self, world: World, cog: Figure) -> None:
        world.draw(cog, self.draw)


class GainAmmo(_Supply):
    """Puts ammo tokens on one weapon of the player's choice, not a grenade."""

    gain_ammo: int = Field(ge=1, le=20, description="How many.")
    who: CogName | None = _who()

    def touches(self) -> Iterator[Touch]:
        yield touches.ChangesAmmo(self.gain_ammo)

    def supply(self, world: World, cog: Figure) -> None:
        world.gain_ammo(cog, self.gain_ammo)


class DiscardAmmo(_Supply):
    """Discards ammo tokens of the player's choice, not grenades."""

    discard_ammo: int = Field(ge=1, le=20, description="How many.")
    who: CogName | None = _who()

    def touches(self) -> Iterator[Touch]:
        yield touches.ChangesAmmo(-self.discard_ammo)

    def supply(self, world: World, cog: Figure) -> None:
        world.discard_ammo(cog, self.discard_ammo)


class GainGrenades(_Supply):
    """Gains grenade tokens."""

    gain_grenades: int = Field(ge=1, le=20, description="How many.")
    who: CogName | None = _who()

    def touches(self) -> Iterator[Touch]:
        yield touches.GivesGrenades(self.gain_grenades)

    def supply(self, world: World, cog: Figure) -> None:
        world.gain_grenades(cog, self.gain_grenades)


class GainWeapon(_Supply):
    """Takes a Weapon card with its ammo, or only the ammo if it is already carried."""

    gain_weapon: WeaponRef = Field(description="The weapon.")
    who: CogName | None = _who()

    def touches(self) -> Iterator[Touch]:
        yield touches.GivesWeapon(self.gain_weapon)

    def supply(self, world: World, cog: Figure) -> None:
        world.gain_weapon(cog, self.gain_weapon)


class DrawWeapon(_Supply):
    """Takes a random special Weapon card with its ammo."""

    draw_weapon: Literal[True] = Field(description="Write `draw_weapon` alone.")
    among: int = Field(default=1, ge=1, le=9, description="How many are drawn, to keep one.")
    who: CogName | None = _who()

    def touches(self) -> Iterator[Touch]:
        yield touches.GivesWeapon(None)

    def supply(self, world: World, cog: Figure) -> None:
        world.draw_weapon(cog, self.among)
