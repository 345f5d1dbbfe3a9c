"""Weapon cards and their tokens."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from deckwright.gears.engine import decisions, happenings
from deckwright.gears.engine.kit import Kit, WeaponCard
from deckwright.gears.engine.log import note
from deckwright.gears.engine.pieces import Carried, Cog
from deckwright.gears.engine.player import WeaponChoice
from deckwright.gears.engine.state import State

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game

WEAPON_SLOTS = 3


def equip(kit: Kit, state: State, cog: Cog) -> None:
    """A COG has its starting weapons even if too few copies were printed."""
    for ref, ammo in cog.card.document.weapons.items():
        carry(state, cog, kit.card(ref), ammo)


def carry(state: State, cog: Cog, card: WeaponCard, ammo: int) -> None:
    state.supply[card] = max(0, state.supply[card] - 1)
    cog.weapons.append(Carried(state.new_id(), card, ammo))


def gain_weapon(game: "Game", cog: Cog, card: WeaponCard, ammo: int | None = None) -> None:
    """A weapon already carried gives only its ammo. With every slot full, one must go."""
    state = game.state
    ammo = card.document.ammo if ammo is None else ammo
    if same := next((carried for carried in cog.weapons if carried.card is card), None):
        _load(state, cog, same, ammo)
    elif state.supply[card]:
        is_grenade = card.document.grenade
        rivals = [one for one in cog.weapons if one.card.document.grenade == is_grenade]
        if len(rivals) >= (1 if is_grenade else WEAPON_SLOTS):
            replaced = _pick(game, cog, rivals, "replaced")
            cog.weapons.remove(replaced)
            state.supply[replaced.card] += 1
            note(state, happenings.DiscardedWeapon(cog.id, replaced.card))
        carry(state, cog, card, ammo)
        note(state, happenings.TookWeapon(cog.id, card, ammo))


def draw_weapon(game: "Game", cog: Cog, among: int = 1) -> None:
    """Those that are not kept go back into the deck."""
    left = {card: count for card, count in game.state.supply.items() if card.document.special}
    drawn: list[WeaponCard] = []
    while len(drawn) < among and (deck := [card for card in left if left[card]]):
        drawn += game.state.luck.choices(deck, [left[card] for card in deck])
        left[drawn[-1]] -= 1
    if offered := [Carried(0, card, card.document.ammo) for card in dict.fromkeys(drawn)]:
        gain_weapon(game, cog, _pick(game, cog, offered, "kept").card)


def gain_ammo(game: "Game", cog: Cog, tokens: int) -> None:
    if guns := [one for one in cog.weapons if not one.card.document.grenade]:
        _load(game.state, cog, _pick(game, cog, guns, "gain-ammo"), tokens)


def discard_ammo(game: "Game", cog: Cog, tokens: int) -> None:
    for _ in range(tokens):
        if guns := [one for one in cog.weapons if one.ammo and not one.card.document.grenade]:
            _load(game.state, cog, _pick(game, cog, guns, "lose-ammo"), -1)


def gain_grenades(game: "Game", cog: Cog, tokens: int) -> None:
    carried = [one.card for one in cog.weapons]
    in_supply = [card for card, left in game.state.supply.items() if left]
    if grenade := next((card for card in carried + in_supply if card.document.grenade), None):
        gain_weapon(game, cog, grenade, tokens)


def _load(state: State, cog: Cog, weapon: Carried, tokens: int) -> None:
    weapon.ammo += tokens
    note(state, happenings.AmmoChanged(cog.id, weapon.card, weapon.ammo))


def _pick(game: "Game", cog: Cog, weapons: Sequence[Carried], why: WeaponChoice) -> Carried:
    if len(weapons) == 1:
        return weapons[0]
    return game.ask(decisions.WhichWeapon(game, cog, weapons, why))
