"""Which door the team should take, on a map that has more than one. Levels count from 1."""

from collections.abc import Iterable, Sequence

from deckwright.gears.engine.game import Game
from deckwright.gears.engine.kit import Kit
from deckwright.gears.vocabulary.needs import Need


def best_level(game: Game, levels: Sequence[int]) -> int:
    """The way that leads to what this stage needs, then later ones; else the one of fewest foes."""
    kit, state = game.kit, game.state
    wanted = [levels_needed(kit, needs) for needs in kit.needs[state.stage :]]

    def appeal(level: int) -> tuple[list[int], int]:
        cards = map(kit.location, kit.levels[level - 1].locations)
        foes = sum(len(card.document.figures(len(state.cogs))) for card in cards)
        ahead = levels_through(kit, level)
        return [len(ahead & needed) for needed in wanted], -foes * kit.levels[level - 1].spawns

    return max(levels, key=appeal)


def levels_needed(kit: Kit, needs: Iterable[Need]) -> set[int]:
    """Those that the needs name, or whose Locations they do."""
    named = [one for need in needs for one in need.whereabouts]
    cards = [kit.location(one) for one in named if not isinstance(one, int)]
    return {
        number
        for number, level in enumerate(kit.levels, 1)
        if number in named or any(kit.location(ref) in cards for ref in level.locations)
    }


def levels_through(kit: Kit, level: int) -> set[int]:
    """A level, and all that can be explored beyond it."""
    found = {level}
    cards = set(map(kit.location, kit.levels[level - 1].locations))
    for number, later in enumerate(kit.levels[level:], level + 1):
        by_a_side_door = later.door and kit.location(later.door.location) in cards
        if by_a_side_door or any(number in kit.levels_behind[one] for one in found):
            found.add(number)
            cards.update(map(kit.location, later.locations))
    return found
