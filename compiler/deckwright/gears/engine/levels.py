"""Lays the tiles of each level, with their figures, as its door is explored."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from deckwright.gears.board.board import Laid
from deckwright.gears.documents.fields import for_players
from deckwright.gears.engine import decisions, doors, happenings, horde, legality, stages, triggers
from deckwright.gears.engine.doors import Door
from deckwright.gears.engine.kit import Cause, Chain, JoinedAreas, Kit, LocationCard
from deckwright.gears.engine.log import Because, note
from deckwright.gears.engine.pieces import Cog
from deckwright.gears.engine.state import State

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game


def build_first(game: "Game") -> None:
    """The levels of set-up, with the COGs in their entrances."""
    kit, state = game.kit, game.state
    assert kit.mission
    waiting = list(state.cogs)
    for level in kit.mission.first_levels:
        tiles, cards = _lay_level(game, level, None)
        starting = for_players(kit.levels[level - 1].cogs, len(state.cogs))
        for _ in range(min(starting, len(waiting))):
            cog = waiting.pop()
            cog.area = tiles[0].entrance
            note(state, happenings.Placed(cog.id, cog.spot))
        _spawn_on(game, tiles, cards if kit.levels[level - 1].spawns else ())


def explore(game: "Game", cog: Cog) -> None:
    """A COG opens a door where it stands."""
    kit, state = game.kit, game.state
    legality.check_exploring(kit, state, cog)
    here = [door for door in doors.explorable(kit, state) if door.area == cog.area]
    ways = {level: door for door in here for level in door.unlocked(state)}
    level = next(iter(ways), None)
    if len(ways) > 1:
        level = game.ask(decisions.WhichLevel(game, cog, tuple(ways)))
    with Because(state, Cause("door")):
        note(state, happenings.Explored(cog.id))
        _open(game, ways[level] if level else here[0], level, cog)
    stages.settle(game)


def explore_now(game: "Game", level: int) -> None:
    state = game.state
    door = next((door for door in doors.shut(game.kit, state) if level in door.leads_to), None)
    if door and level not in state.built:
        state.locked.discard(level)
        _open(game, door, level, state.active)


def _open(game: "Game", door: Door, level: int | None, cog: Cog) -> None:
    kit, state = game.kit, game.state
    if door.ends:
        state.explored += (door.ends,)
    if level and level in state.built:
        _add(kit, state, JoinedAreas(door.area, state.board.entrances[level - 1]))
        note(state, happenings.Joined(level))
    elif level:
        tiles, cards = _lay_level(
            game, level, state.board.tile_of[door.area] if door.ends else None
        )
        if not door.ends:
            _add(kit, state, JoinedAreas(door.area, tiles[0].entrance))
        _spawn_on(game, tiles, cards if kit.levels[level - 1].spawns else ())
    triggers.announce(game, "explore", {"you": cog}, cog)


def _lay_level(
    game: "Game", number: int, parent: int | None
) -> tuple[Sequence[Laid], Sequence[LocationCard]]:
    """Shuffles a level's Locations round its fixed ones, and chains them."""
    kit, state = game.kit, game.state
    level = kit.levels[number - 1]
    cards = [kit.location(ref) for ref in level.locations]
    fixed = {place: kit.location(ref) for place, ref in sorted(level.fixed.items())}
    for card in fixed.values():
        if card in cards:
            cards.remove(card)
    state.luck.shuffle(cards)
    for place, card in fixed.items():
        cards.insert(place - 1, card)
    note(state, happenings.LevelBuilt(number, tuple(cards)))
    return lay(kit, state, Chain(number - 1, tuple(cards), parent)), cards


def place_tile(game: "Game", card: LocationCard, spawns: bool) -> None:
    """There is one of each tile, so one that is on the table stays where it is."""
    state = game.state
    if card not in state.locations:
        note(state, happenings.TilePlaced(card))
        chain = Chain(state.board.tiles[-1].level, (card,), len(state.board.tiles) - 1)
        _spawn_on(game, lay(game.kit, state, chain), [card] if spawns else ())


def lay(kit: Kit, state: State, chain: Chain) -> Sequence[Laid]:
    """Adds tiles, with their holes and equipment but no figures."""
    is_first = not state.layout
    _add(kit, state, chain)
    if chain.level + 1 not in state.built:
        state.built += (chain.level + 1,)
    tiles = state.board.tiles[-len(chain.cards) :]
    for card, laid in zip(chain.cards, tiles, strict=True):
        state.holes += laid.holes
        if card.document.equipment and laid.equipment is not None:
            state.equipment[laid.equipment] = card
    if is_first:
        for cog in state.cogs:
            cog.area = state.board.start
    return tiles


def _add(kit: Kit, state: State, part: Chain | JoinedAreas) -> None:
    state.layout += (part,)
    state.board = kit.board(state.layout)


def _spawn_on(game: "Game", tiles: Sequence[Laid], cards: Sequence[LocationCard]) -> None:
    state = game.state
    for laid, card in zip(tiles, cards, strict=False):
        with Because(state, Cause("location", card)):
            for number, letter in enumerate(card.document.figures(len(state.cogs))):
                horde.spawn(game, state.letters.get(letter), laid.spawn_area(number))
