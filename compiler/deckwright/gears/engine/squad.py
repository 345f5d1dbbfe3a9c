"""The COGs' half of a turn: healing, orders, moves and special actions."""

from typing import TYPE_CHECKING

from deckwright.gears.engine import (
    armoury,
    combat,
    decisions,
    decks,
    effects,
    happenings,
    levels,
    maps,
    stages,
    triggers,
)
from deckwright.gears.engine.attack import Attack
from deckwright.gears.engine.happenings import Happening
from deckwright.gears.engine.kit import CogCard, OrderCard
from deckwright.gears.engine.log import note
from deckwright.gears.engine.pieces import Cog, FigureId, Spot
from deckwright.gears.engine.player import Play, Special
from deckwright.gears.engine.state import State

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game

HEAL_CARDS = 2
BASIC_MOVE = 2
CRAWL = 1
AMMO_FOUND = 2
GRENADES_FOUND = 1


def add(state: State, card: CogCard) -> Cog:
    """A COG joins the team, last in turn order, with no cards or weapons yet."""
    cog = Cog(FigureId(state.new_id()), card)
    state.figures[cog.id] = cog
    state.cogs.append(cog)
    return cog


def heal_step(game: "Game") -> None:
    cog = game.state.active
    decks.draw(game.state, cog, HEAL_CARDS + effects.on(game, cog).get("extra_healing", 0))


def order_step(game: "Game") -> None:
    state, cog = game.state, game.state.active
    if cog.bleeding:
        offer_move(game, cog, CRAWL, crawling=True)
        return
    if cog.hand:
        play_order(game, cog, game.ask(decisions.WhichOrder(game, cog)))
    at_the_door = cog.area == state.board.door and not cog.bleeding
    can_explore = at_the_door and maps.can_explore(game.kit, state)
    if can_explore and game.ask(decisions.WhetherToExplore(game, cog)):
        levels.explore(game, cog)


def play_order(game: "Game", cog: Cog, play: Play) -> None:
    decks.discard(game.state, cog, play.card)
    note(game.state, happenings.Played(cog.id, play.card, play.use))
    _offer_specials(game, cog)
    if play.use == "actions":
        _take_actions(game, cog, play.card)
        return
    if play.use == "move":
        offer_move(game, cog, BASIC_MOVE)
    else:
        offer_attack(game, cog, 0, None)
    _offer_specials(game, cog)


def offer_move(game: "Game", cog: Cog, areas: int, crawling: bool = False) -> None:
    if cog.bleeding and not crawling:
        return
    most = areas if crawling else effects.move_allowance(game, cog, areas)
    if (spot := game.ask(decisions.WhereToMove(game, cog, most))) is not None:
        _move(game, cog, spot)


def offer_attack(game: "Game", cog: Cog, extra_dice: int, limit: int | None) -> None:
    if cog.bleeding:
        return
    if (shot := game.ask(decisions.WhichAttack(game, cog, extra_dice, limit))) is not None:
        combat.resolve(game, Attack.of(cog, shot, extra_dice))


def take_special(game: "Game", cog: Cog, special: Special) -> None:
    state, target = game.state, special.target
    decks.discard(state, cog, special.card)
    state.this_turn = state.this_turn._replace(specials=(*state.this_turn.specials, special.action))
    if special.action == "use":
        _use_equipment(game, cog)
    elif isinstance(target, Cog):
        revive(game, cog, target)
    elif target:
        state.dropped.remove(target)
        armoury.gain_weapon(game, cog, target.weapon)
    stages.settle(game)


def revive(game: "Game", cog: Cog, ally: Cog) -> None:
    ally.bleeding = False
    note(game.state, happenings.Revived(cog.id, ally.id))
    triggers.announce(game, "after-revive", {"you": cog, "ally": ally}, cog)


def _take_actions(game: "Game", cog: Cog, card: OrderCard) -> None:
    state = game.state
    for action in card.document.do:
        if not cog.bleeding and game.ask(decisions.WhetherToAct(game, cog, action)):
            before = state.events
            try:
                action.run(game.world, {"you": cog})
            finally:  # the action may end the game
                if state.events > before:
                    state.mattered.add(card.key)
            stages.settle(game)
        _offer_specials(game, cog)


def _offer_specials(game: "Game", cog: Cog) -> None:
    while cog.hand and (special := game.ask(decisions.WhichSpecial(game, cog))) is not None:
        take_special(game, cog, special)


def _use_equipment(game: "Game", cog: Cog) -> None:
    state = game.state
    card = state.equipment[cog.area]
    location, bound = card.document, {"you": cog}
    note(state, happenings.UsedEquipment(cog.id, location.equipment, card))
    state.mattered.add(card.key)
    state.progress.uses += (card,)
    if location.equipment != "special":
        del state.equipment[cog.area]
    if location.use:
        for action in location.use:
            action.run(game.world, bound)
    elif location.equipment == "ammo":
        armoury.gain_ammo(game, cog, AMMO_FOUND)
    elif location.equipment == "grenade":
        armoury.gain_grenades(game, cog, GRENADES_FOUND)
    elif location.equipment == "weapon":
        armoury.draw_weapon(game, cog)
    if location.equipment == "special":
        triggers.trigger(game, "use-equipment", bound, cog, triggers.in_force(game.kit, state))


def _move(game: "Game", cog: Cog, spot: Spot) -> None:
    """Makes a legal move, with whoever goes along."""
    state, origin = game.state, cog.area
    _arrive(state, cog, spot, happenings.Moved(cog.id, spot))
    if spot.area != origin:
        state.did("cog-moved")
        _lead_escort(game, cog, origin)
        for other in state.cogs:
            if other.area == origin and other.cards_with("follow"):
                _offer_follow(game, other, cog)
    stages.settle(game)


def _arrive(state: State, cog: Cog, spot: Spot, how: Happening) -> None:
    if spot != cog.spot:
        maps.put(state, cog, *spot)
        note(state, how)
    if spot.area in state.tokens and not cog.bleeding:
        maps.gain_tokens(state, state.tokens.pop(spot.area))


def _lead_escort(game: "Game", cog: Cog, origin: int) -> None:
    state = game.state
    if state.escort != origin or cog.bleeding:
        return
    is_pinned = any(enemy.area == origin for enemy in state.enemies)
    if not is_pinned and game.ask(decisions.WhetherToEscort(game, cog)):
        maps.move_escort(state, cog.area)


def _offer_follow(game: "Game", cog: Cog, leader: Cog) -> None:
    if follow := game.ask(decisions.HowToFollow(game, cog, leader)):
        decks.discard(game.state, cog, follow.card)
        spot = Spot(leader.area, follow.cover)
        _arrive(game.state, cog, spot, happenings.Followed(cog.id, spot))
