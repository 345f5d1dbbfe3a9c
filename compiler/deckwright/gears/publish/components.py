"""What a box holds, and the stand-ups and tokens that make it playable from a printer."""

from collections.abc import Iterator
from functools import cached_property
from itertools import cycle
from typing import TypeVar

from deckwright.core.context import Context
from deckwright.core.model import CardDocument, Document
from deckwright.core.rich import capitalised
from deckwright.core.scene import Shape
from deckwright.core.words import Words
from deckwright.gears.board.shapes import shape_of
from deckwright.gears.documents.box import Box
from deckwright.gears.documents.cog import Cog
from deckwright.gears.documents.enemy import Enemy
from deckwright.gears.documents.location import Location
from deckwright.gears.documents.mission import Mission
from deckwright.gears.documents.tile import Tile
from deckwright.gears.drawing import palette
from deckwright.gears.drawing.icons import Icons
from deckwright.gears.drawing.tokens import CutOut, door, emblem, portrait, stand_up, token
from deckwright.gears.publish.looks import look_of
from deckwright.gears.vocabulary.touches import PlacesEscort, declares

D = TypeVar("D", bound=Document)

# The rules put no limit on these; these are what is printed.
_AMMO, _GRENADES, _SPARE_HOLES, _MISSION_TOKENS, _DROPS = 36, 10, 4, 8, 3
_EMBLEM_SIDES = (4, 6, 5, 8, 7)


class Components:
    """The documents of a box's own pack."""

    def __init__(self, box: Box, context: Context, words: Words) -> None:
        self._box = box
        self._context = context
        self._words = words
        self._icons = Icons(context, words)

    def own(self, kind: str, model: type[D]) -> list[D]:
        documents = self._context.all(f"gears/{kind}", model)
        return [one for one in documents if one.address.pack == self._box.address.pack]

    @cached_property
    def figures(self) -> list[tuple[Enemy, int]]:
        return [(self._context.get(ref, Enemy), count) for ref, count in self._box.figures.items()]

    @cached_property
    def drawn_tiles(self) -> list[Tile]:
        return [tile for tile in self.own("tile", Tile) if tile.plan]

    def stand_ups(self) -> Iterator[CutOut]:
        words = self._words
        for cog, colour in zip(self.own("cog", Cog), cycle(palette.COG_COLOURS)):
            yield stand_up(words.title(cog), self._picture(cog, "cog", 0), colour)
        for (enemy, count), sides in zip(self.figures, cycle(_EMBLEM_SIDES)):
            colour = look_of(enemy, self._context).colour
            picture = self._picture(enemy, "locust", sides)
            for number in range(1, count + 1):
                yield stand_up(words.title(enemy), picture, colour, str(number))
        for mission in self.own("mission", Mission):
            if declares(mission, PlacesEscort):
                name = capitalised(words.text(mission.escort) or words.say("gears.token.escort"))
                yield stand_up(name, emblem(self._icons.asset("special"), 0), palette.WAY)

    def tokens(self) -> Iterator[CutOut]:
        missions = self.own("mission", Mission)
        holes = sum(len(shape_of(tile, self._context).holes) for tile in self.drawn_tiles)
        spent = sum(
            location.equipment not in (None, "special")
            for location in self.own("location", Location)
        )
        if missions or self.drawn_tiles:
            yield from self._doors(missions)
        has_cogs = bool(self.own("cog", Cog))
        yield from self._several("ammo", "ammo", palette.COG, _AMMO * has_cogs)
        yield from self._several("grenade", "grenade", palette.WAY, _GRENADES * has_cogs)
        yield from self._wound_markers()
        yield from self._dropped_weapons()
        yield from self._several("sealed", "cover", palette.SANDBAG_SEAM, holes)
        yield from self._several("hole", "hole", palette.EMBER, _SPARE_HOLES * bool(holes))
        yield from self._several("spent", "weapon", palette.MUTED, spent)
        yield from self._several(
            "mission", "special", palette.CRATE, _MISSION_TOKENS * bool(missions)
        )

    def _doors(self, missions: list[Mission]) -> Iterator[CutOut]:
        """As many as any mission's set-up asks for."""
        locks = [sum(level.locked for level in mission.levels) for mission in missions]
        plain = [mission.doors - locked for mission, locked in zip(missions, locks, strict=True)]
        for key, counts in (("door", plain), ("locked", locks)):
            text = self._words.say(f"gears.token.{key}")
            yield from [door(self._icons.asset("door"), text)] * max([1, *counts])

    def _several(self, key: str, icon: str, colour: str, count: int) -> list[CutOut]:
        text = self._words.say(f"gears.token.{key}")
        return [token(self._icons.asset(icon), text, colour)] * count

    def _wound_markers(self) -> Iterator[CutOut]:
        """One for each figure and each of its wounded states; a variant's come on top."""
        enemies = self.own("enemy", Enemy)
        for base, count in self.figures:
            variants = (
                enemy
                for enemy in enemies
                if enemy.variant_of and self._context.get(enemy.variant_of, Enemy) is base
            )
            healths = {health for enemy in (base, *variants) for health in enemy.wounded}
            name, wound = self._words.title(base), self._icons.asset("wound")
            for health in sorted(healths, reverse=True):
                yield from [token(wound, name, palette.LOCUST, str(health))] * count

    def _dropped_weapons(self) -> Iterator[CutOut]:
        drops = (self._context.get(e.drops, Document) for e in self.own("enemy", Enemy) if e.drops)
        for weapon in {weapon.address: weapon for weapon in drops}.values():
            name = self._words.title(weapon)
            yield from [token(self._icons.asset("weapon"), name, palette.INK)] * _DROPS

    def _picture(self, card: CardDocument, icon: str, sides: int) -> tuple[Shape, ...]:
        if card.art:
            return portrait(self._context.asset(card.art))
        return emblem(self._icons.asset(icon), sides)
