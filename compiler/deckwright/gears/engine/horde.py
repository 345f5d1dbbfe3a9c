"""The enemy figures: on the map and in the box.

A type of enemy is given by its reference, its letter or `any`.
"""

from typing import TYPE_CHECKING

from deckwright.core.fields import Ref
from deckwright.gears.board.board import Sight
from deckwright.gears.engine import decks, effects, happenings, maps, triggers
from deckwright.gears.engine.kit import EnemyCard, Kit
from deckwright.gears.engine.log import note
from deckwright.gears.engine.pieces import Drop, FigureId, Locust
from deckwright.gears.engine.state import State

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game

_MOST_FIGURES = 150  # where no box sets a limit
_COVER_WORTH = {Sight.FULL_COVER: 2, Sight.SEEN: 1, Sight.NONE: 0}


def of_type(kit: Kit, state: State, name: str | tuple[str, ...]) -> list[Locust]:
    """The enemies in play of a type, or of any of several."""
    if isinstance(name, tuple):
        return [one for one in state.enemies if is_of_type(kit, state, one.card, name)]
    if not isinstance(name, Ref) and name == "any":
        return state.enemies
    wanted = _named(kit, state, name)
    return [one for one in state.enemies if wanted is one.card or wanted is one.card.base]


def is_of_type(kit: Kit, state: State, card: EnemyCard, name: str | tuple[str, ...]) -> bool:
    if isinstance(name, tuple):
        return any(is_of_type(kit, state, card, one) for one in name)
    wanted = _named(kit, state, name)
    return card.is_a(wanted) if wanted else name == "any"


def to_spawn(kit: Kit, state: State, name: str) -> EnemyCard | None:
    """On an AI card that a variant has borrowed, the enemy's name means the variant."""
    card = _named(kit, state, name)
    if card and state.ai_card and card not in state.letters.values():
        return next((one for one in state.letters.values() if one.base is card), card)
    return card


def spawn(game: "Game", card: EnemyCard | None, area: int) -> Locust | None:
    """Without a figure of that type, the strongest of the mission's that is left comes."""
    state = game.state
    if card is None or is_forbidden(game, card):
        return None
    if not has_figure(state, card):
        left = [one for one in state.letters.values() if has_figure(state, one)]
        card = max(
            (one for one in left if not is_forbidden(game, one)), key=_strength, default=None
        )
        if card is None:
            return None
    triggers.tick(state)
    if len(state.enemies) >= _MOST_FIGURES:
        triggers.end(state, "stalled")
    enemy = add(state, card, area)
    if card.document.takes_cover:
        take_cover(state, enemy)
    note(state, happenings.Spawned(enemy.id, enemy.spot))
    state.acts[enemy.id, "spawned"] = state.events
    triggers.announce(game, "spawned", {"you": state.active, "self": enemy}, enemy)
    return enemy


def is_forbidden(game: "Game", card: EnemyCard) -> bool:
    """Whether it may not be spawned now."""
    bans = effects.in_effect(game, "no_spawns")
    return any(is_of_type(game.kit, game.state, card, ban.only or "any") for ban in bans)


def has_figure(state: State, card: EnemyCard) -> bool:
    return state.box.get(card.base, 1) > 0


def add(state: State, card: EnemyCard, area: int) -> Locust:
    """Takes a figure from the box and stands it on the map."""
    state.spawned[card] = state.spawned.get(card, 0) + 1
    enemy = Locust(FigureId(state.new_id()), card, f"{card.name} {state.spawned[card]}")
    enemy.area = area
    state.figures[enemy.id] = enemy
    state.enemies.append(enemy)
    if card.base in state.box:
        state.box[card.base] -= 1
    return enemy


def take_cover(state: State, enemy: Locust) -> None:
    """The free cover space of its area that serves best against the nearest COG."""
    board = state.board
    spaces = maps.free_covers(state, enemy.area, enemy)
    if len(spaces) > 1 and state.cogs:
        cog = min(state.cogs, key=lambda cog: (cog.bleeding, board.ranges[enemy.area][cog.area]))
        spaces.sort(
            key=lambda space: -_COVER_WORTH[board.sight(cog.area, cog.cover, enemy.area, space)]
        )
    if spaces:
        maps.put(state, enemy, enemy.area, spaces[0])


def wound(game: "Game", enemy: Locust, wounds: int) -> None:
    """Wounds do not add up: each hit either kills or puts on the next marker."""
    if wounds >= enemy.health:
        _kill(game, enemy)
    elif enemy.can_be_marked:
        enemy.markers += 1
        note(game.state, happenings.EnemyWounded(enemy.id, enemy.health))


def heal(state: State, enemy: Locust) -> None:
    if enemy.markers:
        enemy.markers = 0
        note(state, happenings.Healed(enemy.id))


def remove(state: State, enemy: Locust) -> None:
    _return_to_box(state, enemy)
    note(state, happenings.Removed(enemy.id))


def raise_from(game: "Game", drop: Drop) -> None:
    """The weapon stays where it is if no such figure can come."""
    if drop.enemy and has_figure(game.state, drop.enemy) and not is_forbidden(game, drop.enemy):
        game.state.dropped.remove(drop)
        spawn(game, drop.enemy, drop.area)


def swap(kit: Kit, state: State, letter: str, card: EnemyCard) -> None:
    state.letters[letter] = card
    note(state, happenings.EnemySwapped(letter.upper(), card))
    decks.rebuild_ai_deck(kit, state)


def _return_to_box(state: State, enemy: Locust) -> None:
    maps.put(state, enemy, enemy.area)
    enemy.in_play = False
    # A new list, since a caller may be going through the old one.
    state.enemies = [one for one in state.enemies if one is not enemy]
    if enemy.card.base in state.box:
        state.box[enemy.card.base] += 1


def _kill(game: "Game", enemy: Locust) -> None:
    state, card = game.state, enemy.card
    _return_to_box(state, enemy)
    note(state, happenings.Killed(enemy.id))
    state.progress.kills += (card,)
    if enemy.markers and card.document.drops:
        weapon = game.kit.card(card.document.drops)
        state.dropped.append(Drop(state.new_id(), enemy.area, weapon, card))
        note(state, happenings.DroppedWeapon(enemy.id, weapon))
    triggers.announce(game, "killed", {"you": state.active, "self": enemy}, enemy)


def _named(kit: Kit, state: State, name: str) -> EnemyCard | None:
    return kit.enemy(name) if isinstance(name, Ref) else state.letters.get(name)


def _strength(card: EnemyCard) -> tuple[int, int]:
    return card.healths[0], card.document.attack or 0
