"""Set-up, and the course of a turn."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from deckwright.gears.engine import (
    ai,
    armoury,
    decks,
    effects,
    happenings,
    levels,
    squad,
    stages,
    triggers,
)
from deckwright.gears.engine.kit import Cause, Kit
from deckwright.gears.engine.log import note
from deckwright.gears.engine.pieces import Cog
from deckwright.gears.engine.player import Refused
from deckwright.gears.engine.state import SET_UP, State, ThisTurn
from deckwright.gears.engine.triggers import GameOver

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game


_THE_TURN = Cause("turn")


def set_up(game: "Game", players: int) -> None:
    """Deals the COGs at random, builds the first level and begins the first stage."""
    kit, state = game.kit, game.state
    if players not in (counts := kit.player_counts):
        span = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts.start
        raise Refused("rule-gears-setup", f"this mission is for {span} players")
    for card in state.luck.sample(kit.cogs, players):
        squad.add(state, card)
    decks.shuffle_orders(kit, state)
    for cog in state.cogs:
        armoury.equip(kit, state, cog)
        decks.draw(state, cog, cog.card.document.hand_limit)
    decks.rebuild_ai_deck(kit, state)
    with suppress(GameOver):
        levels.build_first(game)
        assert kit.mission
        triggers.run(
            game, kit.mission.set_up_at(kit.difficulty), {"you": state.active}, None, SET_UP
        )
        stages.begin(game, state.leaving_for or 0)
        stages.settle(game)


def play_turn(game: "Game") -> None:
    if game.state.result:
        raise Refused("rule-winning", "the game is over")
    with suppress(GameOver):
        begin_turn(game)
        squad.heal_step(game)
        squad.order_step(game)
        ai.activation_step(game)
        end_turn(game)


def begin_turn(game: "Game") -> None:
    state = game.state
    state.turn += 1
    state.steps = 0
    state.this_turn, state.acts, state.cause = ThisTurn(), {}, _THE_TURN
    effects.expire(state, "next-turn")
    note(state, happenings.TurnBegan(state.active.id, state.active.health))
    _trigger_all(game, "start-of-turn", [state.active])


def end_turn(game: "Game") -> None:
    state = game.state
    state.progress.turns += 1
    _trigger_all(game, "end-of-turn", [state.active])
    if state.active is state.cogs[-1]:
        _trigger_all(game, "end-of-round", state.cogs)
    effects.expire(state, "end-of-turn")
    state.active_index = (state.active_index + 1) % len(state.cogs)


def most_turns(kit: Kit, state: State) -> int:
    """A game that goes on longer is stalled."""
    return 100 + 10 * len(state.cogs) * sum(len(level.locations) for level in kit.levels)


def _trigger_all(game: "Game", timing: str, cogs: Sequence[Cog]) -> None:
    state = game.state
    for cog in cogs:
        if not cog.bleeding:
            carried = [weapon.card.rules for weapon in cog.weapons]
            triggers.trigger(game, timing, {"you": cog}, cog, cog.card.rules, *carried)
    for enemy in [one for one in state.enemies if timing in one.card.rules.triggers]:
        if enemy.in_play:
            bound = {"you": state.active, "self": enemy}
            triggers.trigger(game, timing, bound, enemy, enemy.card.rules)
    triggers.announce(game, timing, {"you": state.active})
    stages.settle(game)
