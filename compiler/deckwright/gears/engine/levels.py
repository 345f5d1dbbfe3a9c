"""Lays the tiles of each level, with their figures, as its door is explored."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from deckwright.gears.board.board import Laid
from deckwright.gears.engine import happenings, horde, legality, stages, triggers
from deckwright.gears.engine.kit import Kit, LocationCard
from deckwright.gears.engine.log import note
from deckwright.gears.engine.pieces import Cog
from deckwright.gears.engine.state import State

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game


def explore(game: "Game", cog: Cog) -> None:
    kit, state = game.kit, game.state
    legality.check_exploring(kit, state, cog)
    state.doors_explored += 1
    note(state, happenings.Explored(cog.id))
    if state.doors_explored < len(kit.levels):
        build_level(game)
    triggers.announce(game, "explore", {"you": cog}, cog)
    stages.settle(game)


def build_level(game: "Game") -> None:
    """Shuffles the next level's Locations round its fixed ones, and chains them."""
    kit, state = game.kit, game.state
    level = kit.levels[state.doors_explored]
    cards = [kit.location(ref) for ref in level.locations]
    fixed = {place: kit.location(ref) for place, ref in sorted(level.fixed.items())}
    for card in fixed.values():
        if card in cards:
            cards.remove(card)
    state.luck.shuffle(cards)
    for place, card in fixed.items():
        cards.insert(place - 1, card)
    note(state, happenings.LevelBuilt(state.doors_explored + 1, tuple(cards)))
    _spawn_on(game, lay(kit, state, cards, new_level=True), cards)


def place_tile(game: "Game", card: LocationCard) -> None:
    """There is one of each tile, so one that is on the table stays where it is."""
    if card not in game.state.locations:
        note(game.state, happenings.TilePlaced(card))
        _spawn_on(game, lay(game.kit, game.state, [card], new_level=False), [card])


def lay(kit: Kit, state: State, cards: Sequence[LocationCard], new_level: bool) -> Sequence[Laid]:
    """Adds tiles, with their holes and equipment but no figures."""
    is_first = not state.layout
    state.layout += ((new_level, tuple(cards)),)
    state.board = kit.board(state.layout)
    tiles = state.board.tiles[-len(cards) :]
    for card, laid in zip(cards, tiles, strict=True):
        state.holes += laid.holes
        if card.document.equipment and laid.equipment is not None:
            state.equipment[laid.equipment] = card
    if is_first:
        for cog in state.cogs:
            cog.area = state.board.start
    return tiles


def _spawn_on(game: "Game", tiles: Sequence[Laid], cards: Sequence[LocationCard]) -> None:
    state = game.state
    for laid, card in zip(tiles, cards, strict=True):
        for number, letter in enumerate(card.document.figures(len(state.cogs))):
            horde.spawn(game, state.letters.get(letter), laid.spawn_area(number))
