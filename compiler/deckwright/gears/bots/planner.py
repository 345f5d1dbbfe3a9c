"""Looks through the rest of an order for the best way to carry it out."""

from collections.abc import Sequence

from deckwright.core.rules.rule import Branch
from deckwright.core.rules.terms import Action, Bound
from deckwright.core.rules.touches import Touch
from deckwright.gears.bots.appraisal import BLEEDING_OUT, OBJECTIVE, Appraisal, card_cost
from deckwright.gears.engine import effects, pools
from deckwright.gears.engine.options import special_targets, spots_within
from deckwright.gears.engine.pieces import Cog, Drop, Figure, Locust, Spot
from deckwright.gears.engine.player import SpecialAction
from deckwright.gears.engine.squad import AMMO_FOUND
from deckwright.gears.vocabulary import touches
from deckwright.gears.vocabulary.world import Route

_LATER_ATTACK = 0.75  # the first may have taken the best target
_UNKNOWN_STEP = 0.3
_A_FIND = 2.0  # a grenade, or a special weapon
_MOST_STEPS_AHEAD = 6


class Planner:
    """Good for one decision, like its appraisal."""

    def __init__(self, appraisal: Appraisal) -> None:
        self.appraisal = appraisal
        self._game, self._cog = appraisal.game, appraisal.cog
        self._known: dict[tuple[object, ...], float] = {}
        self._errands: dict[int, float] = {}
        self._reach: dict[tuple[int, int], list[Spot]] = {}

    def worth(self, steps: Sequence[Action], spot: Spot, attacked: bool = False) -> float:
        """The worth of taking steps from a spot, and of where they leave the COG."""
        if not steps:
            return self.appraisal.place(spot)
        key = id(steps[0]), len(steps), spot, attacked
        if key not in self._known:
            self._known[key] = self._worth(steps[0], steps[1:_MOST_STEPS_AHEAD], spot, attacked)
        return self._known[key]

    def best_move(
        self, start: Spot, most: int, rest: Sequence[Action], attacked: bool = False
    ) -> tuple[float, Spot]:
        if (start.area, most) not in self._reach:
            self._reach[start.area, most] = spots_within(
                self._game.state, self._cog, start.area, most
            )
        best, chosen = self.worth(rest, start, attacked), start
        for spot in self._reach[start.area, most]:
            worth = self.worth(rest, spot, attacked)
            if spot.area != start.area and spot.area != self._cog.area:
                worth += self._errands_in(spot.area)
            if worth > best:
                best, chosen = worth, spot
        return best, chosen

    def special(self, action: SpecialAction, target: Cog | Drop | None) -> float:
        """What a special action gains, less the card that it costs."""
        appraisal, cog = self.appraisal, self._cog
        if action == "revive":
            gain = BLEEDING_OUT
        elif isinstance(target, Drop):
            gain = appraisal.weapon(target.weapon)
        elif cog.area in appraisal.aims.equipment:
            gain = OBJECTIVE
        elif (location := self._game.state.equipment[cog.area].document).use:
            gain = sum(self.gain(step, {"you": cog}) for step in location.use)
        elif location.equipment == "ammo":
            gain = appraisal.ammo(AMMO_FOUND)
        else:
            gain = 0 if location.equipment == "special" else _A_FIND
        return gain - card_cost(cog)

    def best_choice(self, branch: Branch, bound: Bound) -> Figure | None:
        """Whom to pick for a step that chooses one figure."""
        if len(branch.choose) != 1 or branch.for_each:
            return None
        (name,) = branch.choose
        weighed = self._weigh(branch, bound)
        return max(weighed, key=lambda one: one[0])[1][name] if weighed else None

    def gain(self, step: Action, bound: Bound) -> float:
        """The worth of a step taken where the COG stands, apart from what follows it."""
        if isinstance(step, Branch):
            return self._gain_of_branch(step, bound)
        gains = [self._gain_of(touch, bound) for touch in step.touches()]
        known = [gain for gain in gains if gain is not None]
        return sum(known) if known else _UNKNOWN_STEP

    def _gain_of(self, touch: Touch, bound: Bound) -> float | None:
        """None for a change that it cannot put a worth on."""
        game, appraisal = self._game, self.appraisal
        match touch:
            case touches.CogAttacks() if isinstance(who := bound.get(touch.who), Cog):
                theirs = appraisal if who is self._cog else Appraisal(game, who, appraisal.aims)
                return theirs.best_attack(who.spot, touch.extra_dice, touch.range)[0]
            case touches.MovesCog() if isinstance(who := bound.get(touch.who), Cog):
                moves = game.state.board.moves[who.area]
                way = min((moves[area] for area in appraisal.aims.areas), default=0)
                return 0.3 * min(touch.areas, way) + 0.01 * min(way, 20)
            case touches.MovesCog(areas=areas) | touches.MovesEnemy(route=Route(areas=areas)):
                return 0.25 * areas
            case touches.Wounds():
                return self._gain_of_wounds(bound[touch.who], touch.wounds)
            case touches.RevivesCog():
                return BLEEDING_OUT
            case touches.Grants():
                return 0.6 if game.state.enemies else 0
            case touches.DrawsOrders() if isinstance(who := bound.get(touch.who), Cog):
                room = who.card.document.hand_limit - len(who.hand)
                return 0.8 * min(touch.cards, max(0, room - (who is self._cog)))
            case touches.ChangesAmmo():
                return appraisal.ammo(touch.tokens)
            case touches.GivesGrenades():
                return appraisal.grenades(touch.tokens)
            case touches.SealsHoles():
                sealed = touch.place.areas(game.world, bound)
                return appraisal.seal() * any(area in game.state.holes for area in sealed)
            case touches.Spawns() | touches.OpensHole():
                return -1
        return None

    def _worth(self, step: Action, rest: Sequence[Action], spot: Spot, attacked: bool) -> float:
        match tuple(step.touches()):
            case (touches.MovesCog() as move,):
                most = effects.move_allowance(self._game, self._cog, move.areas)
                return self.best_move(spot, most, rest, attacked)[0]
            case (touches.CogAttacks() as attack,):
                gain, _ = self.appraisal.best_attack(spot, attack.extra_dice, attack.range)
                gain *= _LATER_ATTACK if attacked else 1
                return gain + self.worth(rest, spot, attacked or gain > 0)
        with self.appraisal.standing_at(spot):
            gain = self.gain(step, {"you": self._cog})
        return max(0, gain) + self.worth(rest, spot, attacked)

    def _gain_of_wounds(self, victim: Figure, wounds: int) -> float:
        if isinstance(victim, Locust):
            return self.appraisal.harm(victim, wounds >= victim.health, 1)
        return -wounds - BLEEDING_OUT * (wounds >= victim.health)

    def _errands_in(self, area: int) -> float:
        """The worth of stopping in an area: its tokens, and its special actions."""
        if area not in self._errands:
            game, cog = self._game, self._cog
            self._errands[area] = OBJECTIVE * (area in game.state.tokens)
            if cog.hand and cog is game.state.active:
                with self.appraisal.standing_at(Spot(area)):
                    gains = [self.special(*one) for one in special_targets(game.state, cog)]
                self._errands[area] += sum(gain for gain in gains if gain > 0)
        return self._errands[area]

    def _gain_of_branch(self, branch: Branch, bound: Bound) -> float:
        if len(branch.choose) + len(branch.for_each) > 1:
            return _UNKNOWN_STEP
        gains = [gain for gain, _ in self._weigh(branch, bound)]
        return max(gains, default=0) if branch.choose else sum(gains)

    def _weigh(self, branch: Branch, bound: Bound) -> list[tuple[float, Bound]]:
        """The worth of a branch for each figure that its one name could stand for."""
        cases = [bound]
        for name, selector in {**branch.choose, **branch.for_each}.items():
            cases = [{**bound, name: one} for one in selector.select(self._game.world, bound)]
        weighed = []
        for case in cases:
            steps = pools.likely_steps(self._game, branch, case)
            weighed.append((sum(self.gain(step, case) for step in steps), case))
        return weighed
