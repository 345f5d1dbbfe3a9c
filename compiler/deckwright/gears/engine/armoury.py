"""Weapon cards and their tokens."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from deckwright.gears.engine.kit import WeaponCard
from deckwright.gears.engine.pieces import Carried, Cog
from deckwright.gears.engine.player import Refused

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game

WEAPON_SLOTS = 3


class Armoury:
    def __init__(self, game: "Game") -> None:
        self._game = game
        self.supply = {card: card.document.copies for card in game.kit.weapons}

    def equip(self, cog: Cog) -> None:
        """A COG has its starting weapons even if too few copies were printed."""
        for ref, ammo in cog.card.document.weapons.items():
            self.carry(cog, self._game.kit.card(ref), ammo)

    def carry(self, cog: Cog, card: WeaponCard, ammo: int) -> None:
        self.supply[card] = max(0, self.supply[card] - 1)
        cog.weapons.append(Carried(card, ammo))

    def can_take(self, cog: Cog, card: WeaponCard) -> bool:
        return self.supply[card] > 0 or any(carried.card is card for carried in cog.weapons)

    def gain_weapon(self, cog: Cog, card: WeaponCard, ammo: int | None = None) -> None:
        """A weapon already carried gives only its ammo. With every slot full, one must go."""
        ammo = card.document.ammo if ammo is None else ammo
        if same := next((carried for carried in cog.weapons if carried.card is card), None):
            self._load(cog, same, ammo)
        elif self.supply[card]:
            is_grenade = card.document.grenade
            rivals = [one for one in cog.weapons if one.card.document.grenade == is_grenade]
            if len(rivals) >= (1 if is_grenade else WEAPON_SLOTS):
                replaced = self._pick(cog, rivals, "replaced")
                cog.weapons.remove(replaced)
                self.supply[replaced.card] += 1
                self._game.note("{} discards the {}", cog, replaced)
            self.carry(cog, card, ammo)
            self._game.note("{} takes the {} with {} ammo", cog, card, ammo)

    def draw_weapon(self, cog: Cog) -> None:
        deck = [card for card, left in self.supply.items() if card.document.special and left]
        if deck:
            weights = [self.supply[card] for card in deck]
            self.gain_weapon(cog, self._game.random.choices(deck, weights)[0])

    def gain_ammo(self, cog: Cog, count: int) -> None:
        if guns := [one for one in cog.weapons if not one.card.document.grenade]:
            self._load(cog, self._pick(cog, guns, "gain-ammo"), count)

    def discard_ammo(self, cog: Cog, count: int) -> None:
        for _ in range(count):
            if guns := [one for one in cog.weapons if one.ammo and not one.card.document.grenade]:
                self._load(cog, self._pick(cog, guns, "lose-ammo"), -1)

    def gain_grenades(self, cog: Cog, count: int) -> None:
        carried = [one.card for one in cog.weapons]
        in_supply = [card for card, left in self.supply.items() if left]
        if grenade := next((card for card in carried + in_supply if card.document.grenade), None):
            self.gain_weapon(cog, grenade, count)

    def _load(self, cog: Cog, weapon: Carried, count: int) -> None:
        weapon.ammo += count
        self._game.note("{}'s {} now has {} ammo", cog, weapon, weapon.ammo)

    def _pick(self, cog: Cog, weapons: Sequence[Carried], why: str) -> Carried:
        def check(weapon: Carried) -> None:
            if weapon not in weapons:
                raise Refused("rule-weapon-slots", f"it must be one of {list(weapons)}")

        game = self._game
        if len(weapons) == 1:
            return weapons[0]
        return game.decide(lambda: game.player.weapon(game, cog, weapons, why), check) or weapons[0]
