"""A mission's level map, with its caption and its keys."""

from collections.abc import Iterator

from deckwright.core.blocks import Figure
from deckwright.core.context import Context
from deckwright.core.rich import Rich, joined, rich
from deckwright.core.words import Words
from deckwright.gears.checks.outline import Site, outline_of
from deckwright.gears.documents.location import Location
from deckwright.gears.documents.mission import Mission, SideDoor
from deckwright.gears.drawing.icons import Icons
from deckwright.gears.drawing.legend import legend, schematic_legend
from deckwright.gears.drawing.levels import MapDoor, MapLevel, MapTile, level_map
from deckwright.gears.publish.setup import SetUp


class MissionMap:
    def __init__(self, mission: Mission, set_up: SetUp, context: Context, words: Words) -> None:
        self._mission, self._set_up = mission, set_up
        self._context, self._words = context, words
        self._icons = Icons(context, words)
        self._levels = outline_of(mission, context).levels
        self._schematic = [one for one in self._levels if not all(site.shape for site in one)]

    def figure(self) -> Figure:
        say, set_up = self._words.say, self._set_up
        levels = [
            MapLevel(
                f"level-{number}",
                self._title(number),
                tuple(self._tile(site, level) for site in level),
            )
            for number, level in enumerate(self._levels, 1)
        ]
        decks = (
            say("gears.setup.level-deck", level=level.title, deck=set_up.level_deck(index))
            for index, level in enumerate(levels)
        )
        has_fixed = any(set_up.place(site, level) for level in self._levels for site in level)
        has_side_door = any(level.door for level in self._mission.levels)
        caption = say("gears.setup.map", drawn=not self._schematic, fixed=has_fixed)
        return Figure(
            id=str(self._mission.id),
            scene=level_map(levels, self._icons.text("door"), joined(decks)),
            caption=joined([caption, say("gears.setup.side-doors") if has_side_door else ()]),
        )

    def keys(self, *, in_one_row: bool = False) -> Iterator[Figure]:
        """One for the levels that are drawn, and one for those that are a schematic."""
        words, name = self._words, self._mission.id
        if len(self._schematic) < len(self._levels):
            yield Figure(id=f"{name}-key", scene=legend(words, in_one_row=in_one_row))
        if self._schematic:
            sorts = {site.location.equipment for level in self._schematic for site in level}
            equipment = sorted(filter(None, sorts))
            scene = schematic_legend(equipment, self._icons, words, in_one_row=in_one_row)
            yield Figure(id=f"{name}-schematic-key", scene=scene)

    def _title(self, number: int) -> Rich:
        """With the way to it, unless that is the door of the level before."""
        say, name = self._words.say, self._set_up.level_name(number - 1)
        before = self._mission.levels_before(number)
        if self._mission.levels[number - 1].door:
            return say("gears.map.by-side-door", level=name)
        if before and before != (number - 1,):
            return say("gears.map.after", level=name, levels=list(before))
        return name

    def _tile(self, site: Site, level: tuple[Site, ...]) -> MapTile:
        set_up = self._set_up
        pin = rich(f" ({site.place})" if set_up.place(site, level) else "")
        doors = tuple(
            MapDoor(
                self._icons.text("door") + rich(str(number), bold=True), _area(other.door, site)
            )
            for number, other in enumerate(self._mission.levels, 1)
            if other.door and self._context.get(other.door.location, Location) is site.location
        )
        return MapTile(
            name=set_up.name(site) + pin,
            badges=set_up.equipment(site),
            grid=site.shape.grid if site.shape else None,
            size=(site.tile.size.across, site.tile.size.down),
            span=site.ref.span,
            side_doors=doors,
        )


def _area(door: SideDoor, site: Site) -> str | None:
    if site.shape is None:
        return None
    if door.area:
        return str(door.area)
    area = site.shape.entrance if door.spot == "entrance" else site.shape.equipment
    return None if area is None else site.shape.letters[area]
