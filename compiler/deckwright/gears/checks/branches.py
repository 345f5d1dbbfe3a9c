"""The shape of a mission's map: which levels lead to which. Levels count from 1."""

from collections.abc import Iterator

from deckwright.core import codes as core_codes
from deckwright.core.context import Context
from deckwright.core.diagnostics import Diagnostic, one_of
from deckwright.gears.checks.outline import Outline
from deckwright.gears.documents.location import Location
from deckwright.gears.documents.mission import Mission, SideDoor


def wrong_ways(mission: Mission, outline: Outline, context: Context) -> Iterator[Diagnostic]:
    """Doors that cannot be there."""
    for number, level in enumerate(mission.levels, 1):
        if number == 1:
            for key in ("after", "door", "apart"):
                if getattr(level, key):
                    yield core_codes.wrong_at(
                        level.key_at(key), "the game starts in the first level", f"remove `{key}`"
                    )
            continue
        for index, before in enumerate(level.after):
            if before >= number:
                problem = f"level {number} cannot come after level {before}"
                yield core_codes.wrong_at(
                    level.at("after", index), problem, "list each level below those that lead to it"
                )
        if level.door:
            yield from _wrong_side_door(level.door, number, outline, context)


def _wrong_side_door(
    door: SideDoor, number: int, outline: Outline, context: Context
) -> Iterator[Diagnostic]:
    location = context.get(door.location, Location)
    earlier = [*(site for level in outline.levels[: number - 1] for site in level), *outline.placed]
    site = next((site for site in earlier if site.location is location), None)
    if site is None:
        problem = f"`{door.location}` is in no level before level {number}"
        yield core_codes.wrong_at(
            door.location.span, problem, "put the door on a tile that comes earlier"
        )
    elif door.spot == "equipment" and not location.equipment:
        yield core_codes.wrong_at(
            door.at("spot"), f"`{site.ref}` has no equipment", "use `entrance`, or `area`"
        )
    elif door.area and site.shape and door.area not in site.shape.letters:
        problem = f"the tile `{site.tile.id}` has no area `{door.area}`"
        yield core_codes.wrong_at(door.area.span, problem, f"use {one_of(site.shape.letters)}")


def are_alternatives(mission: Mission, one: int, other: int) -> bool:
    """Whether a choice keeps two levels from ever being on the table together."""
    return any(
        first != second
        and len(before := mission.levels_before(first)) == 1
        and before == mission.levels_before(second)
        for first in _needed_for(mission, one)
        for second in _needed_for(mission, other)
    )


def _needed_for(mission: Mission, number: int) -> set[int]:
    """A level, and those that every way to it leads through."""
    ways = [_needed_for(mission, before) for before in mission.levels_before(number)]
    return {number}.union(set.intersection(*ways) if ways else ())


def chains(mission: Mission) -> Iterator[list[int]]:
    """Each longest run of levels that can lie exit to entrance."""

    def from_(run: list[int]) -> Iterator[list[int]]:
        if not (behind := mission.levels_behind(run[-1])):
            yield run
        for level in behind:
            yield from from_([*run, level])

    for number in range(1, len(mission.levels) + 1):
        if not mission.levels_before(number):
            yield from from_([number])
