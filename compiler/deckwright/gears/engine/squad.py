"""The COGs' half of a turn: healing, orders, moves and special actions."""

from itertools import pairwise, permutations
from typing import TYPE_CHECKING

from deckwright.gears.engine import (
    armoury,
    combat,
    decisions,
    decks,
    doors,
    effects,
    happenings,
    levels,
    maps,
    stages,
    triggers,
)
from deckwright.gears.engine.attack import Attack
from deckwright.gears.engine.happenings import Happening
from deckwright.gears.engine.kit import Cause, CogCard, OrderCard
from deckwright.gears.engine.log import Because, note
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
    with Because(game.state, Cause("heal")):
        decks.draw(game.state, cog, HEAL_CARDS + effects.on(game, cog).get("extra_healing", 0))


def order_step(game: "Game") -> None:
    state, cog = game.state, game.state.active
    if cog.bleeding:
        with Because(state, Cause("order")):
            offer_move(game, cog, CRAWL, crawling=True)
        return
    if cog.hand:
        play_order(game, cog, game.ask(decisions.WhichOrder(game, cog)))
    at_a_door = any(door.area == cog.area for door in doors.explorable(game.kit, state))
    if at_a_door and not cog.bleeding and game.ask(decisions.WhetherToExplore(game, cog)):
        levels.explore(game, cog)


def play_order(game: "Game", cog: Cog, play: Play) -> None:
    with Because(game.state, Cause("order", play.card)):
        _carry_out(game, cog, play)


def _carry_out(game: "Game", cog: Cog, play: Play) -> None:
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
        _move(game, cog, spot, most)


def offer_attack(game: "Game", cog: Cog, extra_dice: int, limit: int | None) -> None:
    if cog.bleeding:
        return
    if (shot := game.ask(decisions.WhichAttack(game, cog, extra_dice, limit))) is not None:
        combat.resolve(game, Attack.of(cog, shot, extra_dice))


def take_special(game: "Game", cog: Cog, special: Special) -> None:
    state, target = game.state, special.target
    decks.discard(state, cog, special.card)
    state.this_turn = state.this_turn._replace(specials=(*state.this_turn.specials, special.action))
    with Because(state, Cause("special-action")):
        note(state, happenings.PaidForSpecial(cog.id, special.card))
        if special.action == "use":
            state.cause = Cause("equipment", state.equipment[cog.area])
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


def _move(game: "Game", cog: Cog, spot: Spot, most: int) -> None:
    """Makes a legal move, with whoever goes along."""
    state, start = game.state, cog.spot
    path = [] if state.log is None else state.board.path(start.area, spot.area)
    through = tuple(map(Spot, path[:-1]))
    _arrive(state, cog, spot, happenings.Moved(cog.id, start, spot, through))
    if spot.area != start.area:
        state.did("cog-moved")
        way = _Way(state, cog, start.area, most)
        _lead_escort(game, cog, way)
        for other in state.cogs:
            if way.can_pass(other.area) and other.cards_with("follow"):
                _offer_follow(game, other, cog, way)
    stages.settle(game)


class _Way:
    """The way that a COG has just moved by. It is fixed only as far as others have joined it."""

    def __init__(self, state: State, cog: Cog, start: int, most: int) -> None:
        self._state, self._cog, self._most = state, cog, most
        self._start = start
        self._stops: set[int] = set()

    def can_pass(self, area: int) -> bool:
        """Whether the COG can have left that area, as well as those of the others."""
        moves, end = self._state.board.moves, self._cog.area
        if area == end or moves[self._start][area] + moves[area][end] > self._most:
            return False
        return not self._stops or self._length({*self._stops, area}) <= self._most

    def pass_through(self, area: int) -> None:
        before = self._length(self._stops)
        self._stops.add(area)
        if self._length(self._stops) > before:
            note(self._state, happenings.Detoured(self._cog.id, Spot(area)))

    def _length(self, stops: set[int]) -> int:
        moves = self._state.board.moves
        ways = ((self._start, *order, self._cog.area) for order in permutations(stops))
        return min(sum(moves[here][there] for here, there in pairwise(way)) for way in ways)


def _arrive(state: State, cog: Cog, spot: Spot, how: Happening) -> None:
    if spot != cog.spot:
        is_a_move = spot.area != cog.area
        maps.put(state, cog, *spot)
        note(state, how)
        if is_a_move:
            state.acts[cog.id, "moved"] = state.events
    if spot.area in state.tokens and not cog.bleeding:
        maps.gain_tokens(state, state.tokens.pop(spot.area))


def _lead_escort(game: "Game", cog: Cog, way: _Way) -> None:
    state, escort = game.state, game.state.escort
    if escort is None or cog.bleeding or not way.can_pass(escort.area):
        return
    is_pinned = any(enemy.area == escort.area for enemy in state.enemies)
    if not is_pinned and game.ask(decisions.WhetherToEscort(game, cog)):
        way.pass_through(escort.area)
        maps.move_escort(state, escort, cog.area)


def _offer_follow(game: "Game", cog: Cog, leader: Cog, way: _Way) -> None:
    if follow := game.ask(decisions.HowToFollow(game, cog, leader)):
        way.pass_through(cog.area)
        decks.discard(game.state, cog, follow.card)
        spot = Spot(leader.area, follow.cover)
        with Because(game.state, Cause("reaction", follow.card)):
            followed = happenings.Followed(cog.id, leader.id, follow.card, cog.spot, spot)
            _arrive(game.state, cog, spot, followed)
