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
_TYING_UP = 0.2  # of what two units would do to each other if they stayed apart
_STORMING = 0.12  # of a marker's worth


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
    blows_back = picture.matchup(target, unit).melee * reach_share(target)
    survival = max(0, 1 - blows_back / unit.wounds_left)
    if fighting := [one for one in picture.engaged(target) if one is not unit]:
        blows = sum(picture.matchup(one, target).melee * reach_share(one) for one in fighting)
        if blows > 1.3 * target.wounds_left:  # the others will finish it
            return 0
        worth += 0.5 * picture.harm(unit, blows_back)
    elif picture.has_reply:
        theirs = picture.harm(unit, picture.matchup(target, unit).shooting[3])
        theirs += max(0, picture.brawl(target, unit))
        worth += (
            _TYING_UP
            * survival
            * (theirs - picture.harm(target, picture.matchup(unit, target).shooting[3]))
        )
    theirs_held, ours_held = picture.marker_under(target), picture.marker_held_by(unit)
    if theirs_held == ours_held:
        return worth
    if theirs_held and any(model.profile.control for model in unit.models):
        worth += _STORMING * survival * picture.swing(theirs_held)
    if ours_held and picture.battle.state.secured.get(ours_held) != unit.side:
        friends = (one for one in picture.friends if one is not unit)
        is_relieved = any(picture.marker_under(one) == ours_held for one in friends)
        is_last_turn = picture.half + 4 >= picture.forecast.halves
        worth -= (
            0 if is_relieved else picture.swing(ours_held, halves=4) * (1 if is_last_turn else 0.5)
        )
    return worth
