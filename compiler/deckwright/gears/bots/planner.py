"""Looks through the rest of an order for the best way to carry it out."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from deckwright.core.rules.rule import Branch
from deckwright.core.rules.terms import Action, Bound
from deckwright.core.rules.touches import Touch
from deckwright.gears.bots.appraisal import OBJECTIVE, Appraisal, card_cost
from deckwright.gears.bots.targets import BLEEDING_OUT
from deckwright.gears.engine import effects, pools
from deckwright.gears.engine.kit import Kit
from deckwright.gears.engine.options import areas_with_specials, special_targets
from deckwright.gears.engine.pieces import Cog, Drop, Figure, Locust, Spot
from deckwright.gears.engine.player import SpecialAction
from deckwright.gears.engine.squad import AMMO_FOUND
from deckwright.gears.vocabulary import touches, world
from deckwright.gears.vocabulary.world import Route

_LATER_ATTACK = 0.75  # the first may have taken the best target
_UNKNOWN_STEP = 0.3
_A_FIND = 2.0  # a grenade, or a special weapon
_MOST_STEPS_AHEAD = 6


# What these are worth does not depend on where the COG stands.
_ANYWHERE = (touches.DrawsOrders, touches.ChangesAmmo, touches.GivesGrenades, touches.Grants)


_PLAIN = (touches.MovesCog, touches.CogAttacks)
# By the id of each step, which lives as long as its kit.
_TOUCHES: WeakKeyDictionary[Kit, dict[int, tuple[Touch, ...]]] = WeakKeyDictionary()


def touched_by(step: Action, kit: Kit) -> tuple[Touch, ...]:
    known = _TOUCHES.setdefault(kit, {})
    if id(step) not in known:
        known[id(step)] = tuple(step.touches())
    return known[id(step)]


class _Steps:
    """The steps left of an order, with their worth from each spot that has been weighed."""

    def __init__(self, first: Action, touched: Sequence[Touch], rest: "_Steps | None") -> None:
        self.first, self.rest = first, rest
        self.touch = touched[0] if len(touched) == 1 else None
        self.gains: dict[int | None, float] = {}  # of the first alone, by area; -1 for at home
        self.is_alike_everywhere = isinstance(self.touch, _ANYWHERE)
        self.from_area: dict[tuple[int, bool, bool], float] = {}  # where the first is a move
        # Before the order has made an attack, and after.
        self.known: tuple[dict[Spot, float], ...] = {}, {}


class Planner:
    """Good for one decision, like its appraisal."""

    def __init__(self, appraisal: Appraisal) -> None:
        self.appraisal = appraisal
        self._game, self._cog = appraisal.game, appraisal.cog
        self._home = self._cog.spot
        self._steps: dict[tuple[object, _Steps | None], _Steps] = {}
        self._touches = _TOUCHES.setdefault(self._game.kit, {})
        self._errands: dict[int, float] = {self._cog.area: 0}
        self._busy = areas_with_specials(self._game.state)
        self._allowances: dict[int, int] = {}

    def worth(self, steps: Sequence[Action], spot: Spot) -> float:
        """The worth of taking steps from a spot, and of where they leave the COG."""
        return self._worth(self._linked(steps), spot, False)

    def best_move(self, start: Spot, most: int, rest: Sequence[Action]) -> tuple[float, Spot]:
        return self._best_move(start, most, self._linked(rest), False)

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
        touched = self._touches.get(id(step)) or touched_by(step, self._game.kit)
        known = [gain for one in touched if (gain := self._gain_of(one, bound)) is not None]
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
            case touches.Wounds() if victim := bound.get(touch.who):
                return self._gain_of_wounds(victim, touch.wounds)
            case touches.WoundsAll():
                victims = touch.victims(game.world, bound, touch.place.areas(game.world, bound))
                return sum(self._gain_of_wounds(victim, touch.wounds) for victim in victims)
            case touches.GivesWeapon() if touch.weapon:
                return appraisal.weapon(game.kit.card(touch.weapon))
            case touches.GivesWeapon() | touches.RefreshesEquipment():
                return _A_FIND
            case touches.RemovesWeapons():
                return 0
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

    def _linked(self, actions: Sequence[Action]) -> _Steps | None:
        """Orders that end alike share their ends, which are then weighed once."""
        steps = None
        for action in reversed(actions[:_MOST_STEPS_AHEAD]):
            touched = self._touches.get(id(action)) or touched_by(action, self._game.kit)
            is_plain = len(touched) == 1 and isinstance(touched[0], _PLAIN)
            key = touched[0] if is_plain else id(action), steps
            if (found := self._steps.get(key)) is None:
                found = self._steps[key] = _Steps(action, touched, steps)
            steps = found
        return steps

    def _worth(self, steps: _Steps | None, spot: Spot, attacked: bool) -> float:
        if steps is None:
            return self.appraisal.place(spot)
        known = steps.known[attacked]
        if (worth := known.get(spot)) is not None:
            return worth
        touch, rest = steps.touch, steps.rest
        if isinstance(touch, touches.CogAttacks):
            gain, _ = self.appraisal.best_attack(spot, touch.extra_dice, touch.range)
            gain *= _LATER_ATTACK if attacked else 1
            worth = gain + self._worth(rest, spot, attacked or gain > 0)
        elif isinstance(touch, touches.MovesCog):
            if (key := (spot.area, spot == self._home, attacked)) not in steps.from_area:
                most = self._allowance(touch.areas)
                steps.from_area[key] = self._best_move(spot, most, rest, attacked)[0]
            worth = steps.from_area[key]
        else:
            worth = max(0, self._gain_at(steps, spot)) + self._worth(rest, spot, attacked)
        known[spot] = worth
        return worth

    def _gain_at(self, steps: _Steps, spot: Spot) -> float:
        """Of the first step. In another spot than its own, the COG is taken to be in the open."""
        where = None if steps.is_alike_everywhere else -1 if spot == self._home else spot.area
        if where not in steps.gains:
            with self.appraisal.standing_at(self._home if where == -1 else Spot(spot.area)):
                steps.gains[where] = self.gain(steps.first, {"you": self._cog})
        return steps.gains[where]

    def _allowance(self, areas: int) -> int:
        if areas not in self._allowances:
            self._allowances[areas] = effects.move_allowance(self._game, self._cog, areas)
        return self._allowances[areas]

    def _best_move(
        self, start: Spot, most: int, rest: _Steps | None, attacked: bool
    ) -> tuple[float, Spot]:
        appraisal = self.appraisal
        known = rest.known[attacked] if rest else appraisal.places
        best, chosen = self._worth(rest, start, attacked), start
        for area, moves in enumerate(self._game.state.board.moves[start.area]):
            if moves > most:
                continue
            errands = self._errands_in(area) if moves else 0
            if rest is None and appraisal.at_best(area) + errands <= best:
                continue
            for spot in appraisal.spots_worth_weighing(area):
                worth = (known.get(spot) or self._worth(rest, spot, attacked)) + errands
                if worth > best:
                    best, chosen = worth, spot
        return best, chosen

    def _gain_of_wounds(self, victim: world.Figure, wounds: int) -> float:
        if isinstance(victim, Locust):
            return self.appraisal.harm(victim, wounds)
        return -wounds - BLEEDING_OUT * (wounds >= victim.health)

    def _errands_in(self, area: int) -> float:
        """The worth of going to an area for its tokens, and its special actions."""
        if area not in self._errands:
            state, cog = self._game.state, self._cog
            self._errands[area] = OBJECTIVE * (area in state.tokens)
            if area in self._busy and cog.hand and cog is state.active:
                with self.appraisal.standing_at(Spot(area)):
                    gains = [self.special(*one) for one in special_targets(state, cog)]
                self._errands[area] += sum(gain for gain in gains if gain > 0)
        return self._errands[area]

    def _gain_of_branch(self, branch: Branch, bound: Bound) -> float:
        if len(branch.choose) + len(branch.for_each) > 1:
            return _UNKNOWN_STEP
        gains = [gain for gain, _ in self._weigh(branch, bound)]
        return max(gains, default=0) if branch.choose else sum(gains)

    def _weigh(self, branch: Branch, bound: Bound) -> list[tuple[float, Bound]]:
        """The worth of a branch for each figure that its one name could stand for."""
        cases: list[Bound] = [{**bound}]
        for name, selector in {**branch.choose, **branch.for_each}.items():
            cases = [{**bound, name: one} for one in selector.select(self._game.world, bound)]
        weighed = []
        for case in cases:
            steps = pools.likely_steps(self._game, branch, case)
            # A figure that is yet to be spawned has no place to be judged from.
            unborn = dict.fromkeys(name for step in steps for name in step.gives_names())
            weighed.append((sum(self.gain(step, {**case, **unborn}) for step in steps), case))
        return weighed
