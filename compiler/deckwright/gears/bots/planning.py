"""Looks through the rest of an order for the best way to carry it out."""

from collections.abc import Sequence

from deckwright.core.rules.rule import Branch
from deckwright.core.rules.terms import Action, Bound
from deckwright.gears.bots.appraisal import BLEEDING_OUT, Appraisal
from deckwright.gears.bots.options import spots_within
from deckwright.gears.engine.pieces import Cog, Figure, Locust, Spot
from deckwright.gears.vocabulary import figure_actions as figures
from deckwright.gears.vocabulary import map_actions, supply_actions

_LATER_ATTACK = 0.75  # the first may have taken the best target
_UNKNOWN_STEP = 0.3
_MOST_STEPS_AHEAD = 6


class Planner:
    """Good for one decision, like its appraisal."""

    def __init__(self, appraisal: Appraisal) -> None:
        self.appraisal = appraisal
        self._game, self._cog = appraisal.game, appraisal.cog
        self._known: dict[tuple[object, ...], float] = {}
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
            self._reach[start.area, most] = spots_within(self._game, self._cog, start.area, most)
        best, chosen = self.worth(rest, start, attacked), start
        for spot in self._reach[start.area, most]:
            worth = self.worth(rest, spot, attacked)
            if spot.area != start.area and spot.area != self._cog.area:
                worth += self.appraisal.errands(spot.area)
            if worth > best:
                best, chosen = worth, spot
        return best, chosen

    def gain(self, step: Action, bound: Bound) -> float:
        """The worth of a step taken where the COG stands, apart from what follows it."""
        appraisal = self.appraisal
        who = bound.get(getattr(step, "who", None) or "you")
        match step:
            case Branch():
                return self._gain_of_branch(step, bound)
            case figures.Attack(attack="any") if who is self._cog:
                return appraisal.best_attack(who.spot, step.extra_dice, step.range)[0]
            case figures.Attack(attack="any") if isinstance(who, Cog):
                theirs = Appraisal(self._game, who, appraisal.aims)
                return theirs.best_attack(who.spot, step.extra_dice, step.range)[0]
            case figures.Move():
                return 0.25 * step.move
            case figures.DealWounds():
                return self._gain_of_wounds(bound[step.to], step.deal_wounds)
            case figures.Revive():
                return BLEEDING_OUT
            case figures.Grant():
                return 0.6 if self._game.locust.figures else 0
            case supply_actions.Draw() if isinstance(who, Cog):
                room = who.card.document.hand_limit - len(who.hand)
                return 0.8 * min(step.draw, max(0, room - (who is self._cog)))
            case supply_actions.GainAmmo():
                return appraisal.ammo(step.gain_ammo)
            case supply_actions.DiscardAmmo():
                return -appraisal.ammo(step.discard_ammo)
            case supply_actions.GainGrenades():
                return appraisal.grenades(step.gain_grenades)
            case map_actions.SealHole():
                areas = step.seal_hole.areas(self._game, bound)
                return appraisal.seal() * any(area in self._game.map.holes for area in areas)
            case map_actions.Spawn() | map_actions.PlaceHole():
                return -1
        return _UNKNOWN_STEP

    def _worth(self, step: Action, rest: Sequence[Action], spot: Spot, attacked: bool) -> float:
        if isinstance(step, figures.Move) and not step.is_an_enemys:
            most = self._game.squad.allowance(self._cog, step.move)
            return self.best_move(spot, most, rest, attacked)[0]
        if isinstance(step, figures.Attack) and step.attack == "any":
            gain, _ = self.appraisal.best_attack(spot, step.extra_dice, step.range)
            gain *= _LATER_ATTACK if attacked else 1
            return gain + self.worth(rest, spot, attacked or gain > 0)
        with self.appraisal.standing_at(spot):
            gain = self.gain(step, {"you": self._cog})
        return max(0, gain) + self.worth(rest, spot, attacked)

    def _gain_of_wounds(self, victim: Figure, wounds: int) -> float:
        if isinstance(victim, Locust):
            return self.appraisal.harm(victim, wounds >= victim.health, 1)
        return -wounds - BLEEDING_OUT * (wounds >= victim.health)

    def _gain_of_branch(self, branch: Branch, bound: Bound) -> float:
        """Weighs the first name of a `choose` or a `for_each`, and guesses at more."""
        names = [*branch.choose.items(), *branch.for_each.items()]
        if len(names) > 1:
            return _UNKNOWN_STEP
        cases = [bound]
        for name, selector in names:
            cases = [{**bound, name: one} for one in selector.select(self._game, bound)]
        gains = [
            sum(self.gain(step, case) for step in self._game.combat.likely_steps(branch, case))
            for case in cases
        ]
        return max(gains, default=0) if branch.choose else sum(gains)
