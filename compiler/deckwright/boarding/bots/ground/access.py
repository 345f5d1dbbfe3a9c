"""Where the rules in force let a unit go, read from what their effects say that they touch."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from deckwright.boarding.board.features import Feature
from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.effects import effects_on
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.held import Held
from deckwright.boarding.engine.kit import Kit
from deckwright.boarding.vocabulary.lookup import feature_named, hatchways_named, regions_named
from deckwright.boarding.vocabulary.touches import BarsRegions, LimitsHatchways, Links, Permits
from deckwright.core.rules.terms import Modifier


class Access(NamedTuple):
    barred: frozenset[Feature]  # regions
    links: tuple[tuple[Feature, Feature], ...]  # from one region to another
    locked: frozenset[Feature]  # hatchways that it cannot open
    wedged: frozenset[Feature]  # those that it cannot close
    stiff: frozenset[Feature]  # those that need a roll
    leave: frozenset[str]  # deeds that it is permitted, such as `charge-after-advance`


def _sorts_in(rules: Iterable[Held]) -> dict[type[Modifier], None]:
    """The referee finds effects by their class. These are the classes that bear on a move."""
    terms = (term for held in rules for term in held.rule.apply)
    ground = (BarsRegions, Links, LimitsHatchways, Permits)
    return {
        type(term): None for term in terms if any(isinstance(one, ground) for one in term.touches())
    }


@lru_cache(maxsize=4)
def _standing_sorts(kit: Kit) -> dict[type[Modifier], None]:
    return _sorts_in(kit.standing_rules)


def access_of(battle: Battle, unit: BattleUnit) -> Access:
    world = battle.world
    barred: set[Feature] = set()
    links = []
    leave: set[str] = set()
    locked: set[Feature] = set()
    wedged: set[Feature] = set()
    stiff: set[Feature] = set()
    sorts = _standing_sorts(battle.kit) | _sorts_in(battle.state.lasting)
    for term, bound in (pair for sort in sorts for pair in effects_on(battle, sort, unit)):
        for touch in term.touches():
            match touch:
                case BarsRegions():
                    barred.update(regions_named(world, touch.regions, bound))
                case Permits():
                    leave.add(touch.deed)
                case Links():
                    start = feature_named(world, touch.start, bound)
                    links.append((start, feature_named(world, touch.end, bound)))
                case LimitsHatchways():
                    doors = hatchways_named(world, touch.hatchways, bound)
                    is_theirs = touch.operated_by not in (None, unit.side)
                    locked.update(doors if is_theirs or touch.stay == "closed" else ())
                    wedged.update(doors if is_theirs or touch.stay == "open" else ())
                    stiff.update(doors if touch.test else ())
    return Access(
        frozenset(barred),
        tuple(links),
        frozenset(locked),
        frozenset(wedged),
        frozenset(stiff),
        frozenset(leave),
    )
