"""The levels as they are built, and the tokens that lie on them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from deckwright.core.fields import Ref
from deckwright.gears.board.board import Laid
from deckwright.gears.documents.mission import Level
from deckwright.gears.engine.kit import LocationCard
from deckwright.gears.engine.pieces import Cog, Drop, Figure, Spot
from deckwright.gears.engine.player import Refused

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game

_MOST_BOARDS_KEPT = 500


class Map:
    def __init__(self, game: "Game") -> None:
        self._game = game
        self._history: tuple[object, ...] = ()
        self.levels: Sequence[Level] = game.kit.mission.levels if game.kit.mission else ()
        self.locked = {number for number, level in enumerate(self.levels, 1) if level.locked}
        self.doors_explored = 0
        self.locations: list[LocationCard | None] = []  # one for each tile of the board
        self.holes: list[int] = []  # the area of each unsealed one
        self.equipment: dict[int, LocationCard] = {}  # by area, until it is spent
        self.dropped: list[Drop] = []
        self.in_cover: dict[int, Figure] = {}
        self.tokens: dict[int, int] = {}  # by area
        self.tokens_held = 0
        self.escort: int | None = None

    def put(self, figure: Figure, area: int, cover: int | None = None) -> None:
        if figure.cover is not None:
            del self.in_cover[figure.cover]
        figure.area, figure.cover = area, cover
        if cover is not None:
            self.in_cover[cover] = figure

    def free_covers(self, area: int, figure: Figure) -> list[int]:
        taken = self.in_cover
        return [one for one in self._game.board.covers[area] if taken.get(one, figure) is figure]

    def check_cover(self, figure: Figure, spot: Spot) -> None:
        if spot.cover is None:
            return
        if figure.bleeding:
            raise Refused("rule-bleeding-out", f"{figure} is bleeding out, and cannot take cover")
        if spot.cover not in self._game.board.covers[spot.area]:
            raise Refused("rule-taking-cover", "that cover space is in another area")
        if (other := self.in_cover.get(spot.cover, figure)) is not figure:
            raise Refused("rule-taking-cover", f"{other} is already in that cover space")

    def areas(self, location: Ref | None, spot: str | None, letter: str | None) -> tuple[int, ...]:
        """A part of a Location's tile, or of the whole map."""
        board = self._game.board
        if location is None:
            if spot == "each-hole":
                return tuple(dict.fromkeys(self.holes))
            return (board.start if spot == "entrance" else board.door,)
        card = self._game.kit.location(location)
        if card not in self.locations:
            return ()
        return self._part_of(board.tiles[self.locations.index(card)], spot, letter)

    def nearest_hole(self, area: int) -> tuple[int, ...]:
        """By movement; of two as near, the one further into the map."""
        moves = self._game.board.moves
        return tuple(sorted(self.holes, key=lambda hole: (moves[hole][area], -hole))[:1])

    def open_hole(self, area: int) -> None:
        if area not in self.holes:
            self.holes.append(area)
            self._game.note("An emergence hole opens in {}", Spot(area))

    def seal(self, area: int) -> None:
        if area in self.holes:
            self.holes.remove(area)
            self._game.stages.progress.sealed += 1
            self._game.note("The emergence hole in {} is sealed", Spot(area))

    def place_tokens(self, area: int, count: int) -> None:
        if count:
            self.tokens[area] = self.tokens.get(area, 0) + count
            self._game.note("Tokens placed in {}: {}", Spot(area), count)

    def gain_tokens(self, count: int) -> None:
        self.tokens_held += count
        self._game.note("Tokens held by the team: {}", self.tokens_held)

    def move_escort(self, area: int) -> None:
        self.escort = area
        self._game.note("The escort is in {}", Spot(area))

    def unlock(self, level: int) -> None:
        if level in self.locked:
            self.locked.remove(level)
            self._game.note("Level {} is unlocked", level)

    def can_explore(self) -> bool:
        """Whether the map ends at a door that is neither explored nor locked."""
        door = self.doors_explored + 1
        return door <= len(self.levels) and door + 1 not in self.locked

    def explore(self, cog: Cog) -> None:
        game = self._game
        if cog.bleeding:
            raise Refused("rule-bleeding-out", f"{cog} is bleeding out")
        if cog.area != game.board.door or self.doors_explored >= len(self.levels):
            raise Refused("rule-levels", f"{cog} is not at an unexplored door")
        if not self.can_explore():
            raise Refused("rule-levels", f"level {self.doors_explored + 2} is locked")
        self.doors_explored += 1
        game.note("{} explores the door", cog)
        if self.doors_explored < len(self.levels):
            self.build_level()
        game.trigger("explore", {"you": cog}, cog, cog.card.rules, game.stages.rules)
        game.settle()

    def build_level(self) -> None:
        """Shuffles the next level's Locations round its fixed ones, and chains them."""
        game, level = self._game, self.levels[self.doors_explored]
        cards = [game.kit.location(ref) for ref in level.locations]
        fixed = {place: game.kit.location(ref) for place, ref in sorted(level.fixed.items())}
        for card in fixed.values():
            if card in cards:
                cards.remove(card)
        game.random.shuffle(cards)
        for place, card in fixed.items():
            cards.insert(place - 1, card)
        game.note("Level {} is built: {}", self.doors_explored + 1, cards)
        self._spawn_on(self.lay(cards, new_level=True), cards)

    def place_tile(self, location: Ref) -> None:
        """There is one of each tile, so one that is on the table stays where it is."""
        card = self._game.kit.location(location)
        if card not in self.locations:
            self._game.note("{} is added to the map", card)
            self._spawn_on(self.lay([card], new_level=False), [card])

    def lay(self, cards: Sequence[LocationCard], new_level: bool) -> Sequence[Laid]:
        """Adds tiles, with their holes and equipment but no figures."""
        game, boards = self._game, self._game.kit.boards
        is_first = not game.board.tiles
        self._history += (new_level, *cards)
        if self._history not in boards:
            if len(boards) >= _MOST_BOARDS_KEPT:
                boards.clear()
            grow = game.board.with_level if new_level else game.board.with_tiles
            boards[self._history] = grow(card.shape for card in cards)
        game.board = boards[self._history]
        tiles = game.board.tiles[-len(cards) :]
        for card, laid in zip(cards, tiles, strict=True):
            self.add_tile(laid, card)
        if is_first:
            for cog in game.cogs:
                cog.area = game.board.start
        return tiles

    def add_tile(self, laid: Laid, card: LocationCard | None) -> None:
        self.locations.append(card)
        self.holes += laid.holes
        if card and card.document.equipment and laid.equipment is not None:
            self.equipment[laid.equipment] = card

    def _spawn_on(self, tiles: Sequence[Laid], cards: Sequence[LocationCard]) -> None:
        horde = self._game.locust
        for laid, card in zip(tiles, cards, strict=True):
            for number, letter in enumerate(card.document.figures(len(self._game.cogs))):
                horde.spawn(horde.letters.get(letter), laid.spawn_area(number))

    def _part_of(self, laid: Laid, spot: str | None, letter: str | None) -> tuple[int, ...]:
        if letter:
            named = zip(laid.areas, laid.shape.letters, strict=True)
            return tuple(area for area, its_letter in named if its_letter == letter)
        if spot == "each-hole":
            return tuple(area for area in laid.areas if area in self.holes)
        if spot is None:
            return tuple(laid.areas)
        area: int | None = getattr(laid, spot)
        return () if area is None else (area,)
