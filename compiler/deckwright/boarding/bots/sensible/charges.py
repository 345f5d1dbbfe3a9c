"""Whether a charge is worth declaring."""

from collections.abc import Sequence
from math import dist

from deckwright.boarding.bots.sensible.picture import Picture, reach_share
from deckwright.boarding.bots.sensible.prospects import charge_chance
from deckwright.boarding.bots.sensible.ways import BASES
from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.effects import bonus
from deckwright.boarding.engine.forces import BattleUnit

_HOPELESS = 0.15


def best_charge(
    picture: Picture, unit: BattleUnit, targets: Sequence[BattleUnit] | None = None
) -> tuple[float, BattleUnit | None]:
    """Among the `targets` that the referee allows; without them, a guess from the coarse map."""
    best: tuple[float, BattleUnit | None] = (0, None)
    if targets is None and picture.engaged(unit):
        return best
    for target in picture.enemies if targets is None else targets:
        if targets is None:
            place, stations = picture.lookout(unit), picture.sketch(target).stations
            needed = min([place.walk[one] for one in stations]) - BASES - 0.5
            if needed > 4 and not any(place.seen[one] for one in stations):
                continue
        else:
            needed = charge_needed(picture.battle, unit, target) - bonus(
                picture.battle, "charge", unit
            )
        if needed < 11 and (chance := charge_chance(needed)) > _HOPELESS:
            worth = chance * charge_worth(picture, unit, target)
            best = (worth, target) if worth > best[0] else best
    return best


def charge_needed(battle: Battle, unit: BattleUnit, target: BattleUnit) -> float:
    """The inches to Engagement Range by the shortest path, which a base cannot quite follow."""
    pairs = ((one, other) for one in unit.bases for other in target.bases)
    one, far = min(
        pairs, key=lambda pair: dist(pair[0].centre, pair[1].centre), default=(None, None)
    )
    if one is None or far is None:
        return 13
    inches = min(
        battle.space.closest(one, target.bases)[0], battle.space.closest(far, unit.bases)[0]
    )
    return min(13, inches - 0.7)


def charge_worth(picture: Picture, unit: BattleUnit, target: BattleUnit) -> float:
    """The blows exchanged, the shots and charge that the target loses, and the marker at stake."""
    worth = picture.brawl(unit, target)
    if fighting := [one for one in picture.engaged(target) if one is not unit]:
        blows = sum(picture.matchup(one, target).melee * reach_share(one) for one in fighting)
        if blows > 1.3 * target.wounds_left:  # the others will finish it
            return 0
        worth += 0.5 * picture.harm(unit, picture.matchup(target, unit).melee * reach_share(target))
    elif picture.has_reply:
        worth += 0.3 * max(0, picture.brawl(target, unit))
        worth += 0.3 * picture.harm(unit, picture.matchup(target, unit).shooting[3])
    theirs, ours = picture.marker_under(target), picture.marker_under(unit)
    if theirs != ours:
        if theirs and any(model.profile.control for model in unit.models):
            worth += 0.12 * picture.swing(theirs)
        is_relieved = picture.battle.state.secured.get(ours) == unit.side if ours else True
        friends = (one for one in picture.friends if one is not unit)
        if ours and not is_relieved and all(picture.marker_under(one) != ours for one in friends):
            worth -= picture.swing(ours, halves=4) / 2
    return worth
