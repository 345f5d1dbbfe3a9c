"""Where figures stand, and the holes, tokens and locks of the map."""

from deckwright.core.fields import Ref
from deckwright.gears.board.board import Laid
from deckwright.gears.documents.fields import for_players
from deckwright.gears.engine import happenings
from deckwright.gears.engine.kit import Kit
from deckwright.gears.engine.log import note
from deckwright.gears.engine.pieces import Escort, Figure, FigureId, Spot
from deckwright.gears.engine.state import State
from deckwright.gears.vocabulary.world import MapSpot


def sees(state: State, viewer: Figure, target: Figure) -> bool:
    return bool(state.board.sight(viewer.area, viewer.cover, target.area, target.cover))


def put(state: State, figure: Figure, area: int, cover: int | None = None) -> None:
    if figure.cover is not None:
        del state.in_cover[figure.cover]
    figure.area, figure.cover = area, cover
    if cover is not None:
        state.in_cover[cover] = figure.id


def free_covers(state: State, area: int, figure: Figure) -> list[int]:
    """Those of an area that no other figure is in."""
    taken, own = state.in_cover, figure.id
    return [space for space in state.board.covers[area] if taken.get(space, own) == own]


def areas(
    kit: Kit, state: State, location: Ref | None, spot: MapSpot | None, letter: str | None
) -> tuple[int, ...]:
    """A part of a Location's tile, or of the whole map."""
    board = state.board
    if location is None:
        if spot in ("entrance", "exit"):
            return (board.start if spot == "entrance" else board.door,)
        if spot in ("each-hole", "one-hole"):
            return tuple(dict.fromkeys(state.holes))
        return _empty(state, board.areas) if spot == "empty-area" else tuple(board.areas)
    card, locations = kit.location(location), state.locations
    if card not in locations:
        return ()
    return _part_of(state, board.tiles[locations.index(card)], spot, letter)


def nearest_hole(state: State, area: int) -> tuple[int, ...]:
    """By movement; of two as near, the one further into the map."""
    moves = state.board.moves
    return tuple(sorted(state.holes, key=lambda hole: (moves[hole][area], -hole))[:1])


def open_hole(state: State, area: int) -> None:
    if area not in state.holes:
        state.holes.append(area)
        note(state, happenings.HoleOpened(Spot(area)))


def seal_hole(state: State, area: int) -> None:
    if area in state.holes:
        state.holes.remove(area)
        state.progress.sealed += 1
        note(state, happenings.HoleSealed(Spot(area)))


def place_tokens(state: State, area: int, tokens: int) -> None:
    if tokens:
        state.tokens[area] = state.tokens.get(area, 0) + tokens
        note(state, happenings.TokensPlaced(Spot(area), tokens))


def gain_tokens(state: State, tokens: int) -> None:
    state.tokens_held += tokens
    note(state, happenings.TokensGained(state.tokens_held))


def place_escort(kit: Kit, state: State, area: int) -> None:
    if state.escort is None:
        assert kit.mission
        health = for_players(kit.mission.escort_health or (0,), len(state.cogs))
        state.escort = Escort(FigureId(state.new_id()), kit.escort, health)
        state.figures[state.escort.id] = state.escort
    move_escort(state, state.escort, area)


def move_escort(state: State, escort: Escort, area: int) -> None:
    escort.area = area
    note(state, happenings.EscortMoved(Spot(area)))


def remove_weapons(state: State, area: int) -> None:
    for drop in [drop for drop in state.dropped if drop.area == area]:
        state.dropped.remove(drop)
        note(state, happenings.WeaponRemoved(drop.weapon, Spot(area)))


def refresh_equipment(state: State, area: int) -> None:
    tile = state.board.tile_of[area]
    card, is_there = state.locations[tile], state.board.tiles[tile].equipment == area
    if is_there and card.document.equipment and area not in state.equipment:
        state.equipment[area] = card
        note(state, happenings.Refreshed(card))


def unlock(state: State, level: int) -> None:
    if level in state.locked:
        state.locked.remove(level)
        note(state, happenings.Unlocked(level))


def _empty(state: State, areas: range) -> tuple[int, ...]:
    figures = (*state.cogs, *state.enemies, *filter(None, [state.escort]))
    taken = {figure.area for figure in figures}
    return tuple(area for area in areas if area not in taken)


def _part_of(state: State, laid: Laid, spot: MapSpot | None, letter: str | None) -> tuple[int, ...]:
    if letter:
        named = zip(laid.areas, laid.shape.letters, strict=True)
        return tuple(area for area, its_letter in named if its_letter == letter)
    if spot == "empty-area":
        return _empty(state, laid.areas)
    if spot in ("each-hole", "one-hole"):
        return tuple(area for area in laid.areas if area in state.holes)
    if spot is None:
        return tuple(laid.areas)
    area: int | None = getattr(laid, spot)
    return () if area is None else (area,)
