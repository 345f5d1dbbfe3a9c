"""The Locust Activation step: AI cards, and how enemies move and attack."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from deckwright.core.rules.terms import Bound
from deckwright.gears.documents.ai import AiCard
from deckwright.gears.engine import (
    combat,
    decisions,
    decks,
    effects,
    happenings,
    horde,
    maps,
    pools,
    pursuit,
    stages,
    triggers,
)
from deckwright.gears.engine.attack import Attack
from deckwright.gears.engine.kit import Card, Cause
from deckwright.gears.engine.log import Because, note
from deckwright.gears.engine.pieces import Figure, Locust
from deckwright.gears.engine.player import GuardMoment, Shot
from deckwright.gears.engine.state import State
from deckwright.gears.vocabulary.world import ESCORT, Assault, Route

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game


def activation_step(game: "Game") -> None:
    state = game.state
    state.ai_cards_owed = 1 + effects.overall(game, "extra_ai_cards")
    # Cards that all say to draw again would never stop.
    for _ in range(state.ai_cards_owed + len(state.ai_deck.cards) + len(state.ai_deck.discards)):
        deck = state.ai_deck
        if not state.ai_cards_owed or (card := deck.draw(state.luck)) is None:
            return
        state.ai_cards_owed -= 1
        try:
            resolve(game, card)
        finally:
            deck.discards.append(card)
        if deck is state.ai_deck and not deck.cards:
            state.progress.decks += 1
            triggers.announce(game, "ai-deck-empty", {"you": state.active})
        stages.settle(game)


def resolve(game: "Game", card: Card[AiCard], names: Bound | None = None) -> None:
    state, rule = game.state, card.document
    bound = {"you": state.active, **(names or {})}
    if state.escort and state.escort.full_health:
        bound[ESCORT] = state.escort
    outer, state.cause = state.cause, Cause("ai-card", card)
    note(state, happenings.AiCardDrawn(card))
    state.ai_card_drawn, state.ai_card = state.events, card
    try:
        if rule.if_none and not _has_actors(game, rule):
            for action in rule.if_none:
                action.run(game.world, bound)
        else:
            rule.run(game.world, bound)
    finally:
        state.ai_card = state.stopped = None
        state.cause = outer
        if state.events > state.ai_card_drawn:
            state.mattered.add(card.key)


def draw_again(state: State) -> None:
    state.ai_cards_owed += 1


def move(game: "Game", enemy: Locust, route: Route, on_entering: Callable[[], None]) -> None:
    state = game.state
    path = pursuit.path_of(state, enemy, route, effects.move_allowance(game, enemy, route.areas))
    if path:
        _offer_guard(game, enemy, "move")
    for area in path:
        if not enemy.in_play:
            return
        start = enemy.spot
        maps.put(state, enemy, area)
        note(state, happenings.Moved(enemy.id, start, enemy.spot))
        state.acts[enemy.id, "moved"] = state.events
        on_entering()
        if enemy.area != area:  # those steps have put it elsewhere
            return
        _offer_guard(game, enemy, "moving")
    seeks_cover = route.to_cover or enemy.card.document.takes_cover
    if seeks_cover and enemy.in_play and enemy.cover is None:
        horde.take_cover(state, enemy)
        if enemy.cover is not None:
            note(state, happenings.TookCover(enemy.id, enemy.spot))


def attack(game: "Game", enemy: Locust, assault: Assault) -> None:
    if assault.target == "every-figure-in-area":
        blast = Attack(enemy, enemy.area, None, extra_dice=assault.extra_dice)
        if pools.victims(game, blast):
            _offer_guard(game, enemy, "attack")
            if enemy.in_play:
                combat.resolve(game, blast)
        return
    extra, whole_area = assault.extra_dice, assault.whole_area
    for cog in pursuit.targets_of(game, enemy, assault):
        _offer_guard(game, enemy, "attack")
        if enemy.in_play and not cog.bleeding and maps.sees(game.state, enemy, cog):
            combat.resolve(
                game, Attack(enemy, cog.area, cog, extra_dice=extra, whole_area=whole_area)
            )


def trigger_omen(game: "Game", enemy: Locust, target: Figure | None) -> None:
    if "omen" in enemy.card.rules.triggers:
        note(game.state, happenings.OmenTriggered(enemy.id))
        names = {"you": game.state.active, "target": target, "self": enemy}
        triggers.trigger(game, "omen", names, enemy, enemy.card.rules)


def _offer_guard(game: "Game", enemy: Locust, moment: GuardMoment) -> None:
    state = game.state
    if not state.ai_card or state.attack or not enemy.in_play or state.this_turn.guarded:
        return
    if "guard" not in [card.document.reaction for cog in state.cogs for card in cog.hand]:
        return
    if effects.overall(game, "no_guard"):
        return
    guard = game.ask(decisions.WhoGuards(game, enemy, moment))
    if guard is not None:
        state.this_turn = state.this_turn._replace(guarded=True)
        decks.discard(state, guard.cog, guard.card)
        with Because(state, Cause("reaction", guard.card)):
            note(state, happenings.Guarded(guard.cog.id, guard.card))
            combat.resolve(game, Attack.of(guard.cog, Shot(guard.weapon, enemy, guard.overkill)))
        state.stopped = None if enemy.in_play else enemy.id


def _has_actors(game: "Game", rule: AiCard) -> bool:
    if actors := rule.actors:
        return bool(actors.select(game.world, {"you": game.state.active}))
    return bool(horde.of_type(game.kit, game.state, rule.owner or "any"))
