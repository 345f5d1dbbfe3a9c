"""A player that weighs its options one order ahead. It sees no hidden card and no future roll."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from deckwright.core.rules.rule import Branch
from deckwright.core.rules.terms import Action
from deckwright.gears.board.board import FAR
from deckwright.gears.bots.aims import Aims, aims_of
from deckwright.gears.bots.appraisal import OBJECTIVE, Appraisal, card_cost, strength
from deckwright.gears.bots.chances import odds_of
from deckwright.gears.bots.planner import Planner, touched_by
from deckwright.gears.bots.targets import BLEEDING_OUT
from deckwright.gears.bots.ways import best_level
from deckwright.gears.engine import effects, maps, pools
from deckwright.gears.engine.attack import Attack
from deckwright.gears.engine.combat import DODGE_DICE
from deckwright.gears.engine.game import Game
from deckwright.gears.engine.kit import OrderCard
from deckwright.gears.engine.options import special_targets
from deckwright.gears.engine.pieces import Carried, Cog, Figure, FigureId, Locust, Spot
from deckwright.gears.engine.player import Follow, Guard, Play, Player, Shot, Special
from deckwright.gears.engine.squad import BASIC_MOVE
from deckwright.gears.vocabulary import touches

_PATIENT_ROUNDS = 4  # in which the team may get no nearer to its aim
# It weighs a move or an attack when it is asked where, or at whom.
_ALWAYS_TAKEN = (touches.MovesCog, touches.MovesEnemy, touches.CogAttacks, touches.EnemyAttacks)


@dataclass
class _Memory:
    rest: tuple[Action, ...] = ()  # of the order being carried out
    pick: FigureId | None = None  # for the `choose` of the action being taken
    # Each COG's aim, the least way that it has had left to it, and in which turn.
    best_so_far: dict[FigureId, tuple[object, int, int]] = field(default_factory=dict)
    plan: tuple[Planner, int] | None = None  # and the event at which it is still good

    def __reduce__(self) -> tuple[type["_Memory"], tuple[object, ...]]:
        """A plan is bound to one game's figures, so a copy makes its own."""
        return _Memory, (self.rest, self.pick, self.best_so_far)

    def __deepcopy__(self, memo: object) -> "_Memory":
        return _Memory(self.rest, self.pick, self.best_so_far.copy())


class SensibleBot(Player):
    """Takes cover, revives, picks attacks by their odds, reacts, and pursues the objective.
    One bot plays one game."""

    def __init__(self) -> None:
        self._memory = _Memory()

    def order(self, game: Game, cog: Cog) -> Play:
        appraisal = self._appraise(game, cog)
        planner = Planner(appraisal)
        spare = _by_worth(cog.hand, appraisal.aims)[0]
        shooting = appraisal.best_attack(cog.spot, 0, None)[0] + appraisal.place(cog.spot)
        moving = planner.best_move(cog.spot, effects.move_allowance(game, cog, BASIC_MOVE), ())[0]
        plays = [(shooting, Play(spare, "attack")), (moving, Play(spare, "move"))]
        for card in dict.fromkeys(cog.hand):
            plays.append((planner.worth(card.document.do, cog.spot), Play(card)))
        # Of two plays as good, the one that keeps the better card.
        _, play = max(plays, key=lambda one: one[0] - 0.05 * _worth(one[1].card, appraisal.aims))
        # The card's being played is an event, but changes nothing in the plan.
        self._memory.plan = planner, game.state.events + 1
        self._memory.rest = play.card.document.do if play.use == "actions" else ()
        return play

    def takes(self, game: Game, cog: Cog, action: Action) -> bool:
        self._memory.rest = self._memory.rest[1:]
        if any(isinstance(touch, _ALWAYS_TAKEN) for touch in touched_by(action, game.kit)):
            return True
        planner = self._planner(game, cog)
        if isinstance(action, Branch):
            pick = planner.best_choice(action, {"you": cog})
            self._memory.pick = pick.id if pick else None
        return planner.gain(action, {"you": cog}) >= 0

    def move(self, game: Game, cog: Cog, most: int) -> Spot | None:
        rest = self._memory.rest if cog is game.active and not cog.bleeding else ()
        return self._planner(game, cog).best_move(cog.spot, most, rest)[1]

    def attack(self, game: Game, cog: Cog, extra_dice: int, limit: int | None) -> Shot | None:
        return self._planner(game, cog).appraisal.best_attack(cog.spot, extra_dice, limit)[1]

    def special(self, game: Game, cog: Cog) -> Special | None:
        if not (options := special_targets(game.state, cog)):
            return None
        planner = self._planner(game, cog)
        action, target = max(options, key=lambda option: planner.special(*option))
        if planner.special(action, target) <= 0:
            return None
        return Special(action, _by_worth(cog.hand, planner.appraisal.aims)[0], target)

    def explores(self, game: Game, cog: Cog) -> bool:
        """Not while a comrade is down or far behind, unless waiting leads nowhere."""
        aims = aims_of(game, cog)
        moves = game.board.moves
        team = [one for one in game.cogs if moves[one.area][cog.area] < FAR]
        ready = all(not one.bleeding and moves[one.area][cog.area] <= 4 for one in team)
        return cog.area in aims.doors and (ready or self._impatience(game, cog, aims) > 0)

    def escorts(self, game: Game, cog: Cog) -> bool:
        escort, moves = game.world.escort or 0, game.board.moves
        goals = aims_of(game, cog).escort_to or [game.board.door]
        before, after = (min(moves[area][goal] for goal in goals) for area in (escort, cog.area))
        return after <= before

    def guard(self, game: Game, enemy: Locust, moment: str) -> Guard | None:
        """A kill just before an attack also saves its wounds."""
        best, chosen = 0.0, None
        for cog in game.cogs:
            if game.sees(cog, enemy) and (cards := cog.cards_with("guard")):
                appraisal = Appraisal(game, cog, aims_of(game, cog))
                worth, shot = appraisal.best_against(enemy)
                worth = worth * (1.3 if moment == "attack" else 0.7) - card_cost(cog) - 0.3
                if shot and worth > best:
                    card = _by_worth(cards, appraisal.aims)[0]
                    best, chosen = worth, Guard(cog, card, shot.weapon, shot.overkill)
        return chosen

    def dodge(self, game: Game, cog: Cog, attack: Attack) -> OrderCard | None:
        pool, omen = pools.pool(game, attack, cog), pools.omen_wounds(game, attack)

        def loss(dice: int, hand: int) -> float:
            odds = odds_of(game.kit.faces)[pool.attack, pool.defence + dice, omen]
            return odds.cards_lost(hand) + BLEEDING_OUT * odds.at_least(hand + 1)

        if pool.harmless or 1 + loss(DODGE_DICE, cog.health - 1) >= loss(0, cog.health):
            return None
        return _by_worth(cog.cards_with("dodge"))[0]

    def follow(self, game: Game, cog: Cog, leader: Cog) -> Follow | None:
        appraisal = self._appraise(game, cog)
        covers = [*maps.free_covers(game.state, leader.area, cog), None]
        cover = max(covers, key=lambda cover: appraisal.place(Spot(leader.area, cover)))
        if appraisal.place(Spot(leader.area, cover)) - appraisal.place(cog.spot) <= card_cost(cog):
            return None
        return Follow(_by_worth(cog.cards_with("follow"), appraisal.aims)[0], cover)

    def discard(self, game: Game, cog: Cog, count: int) -> Sequence[OrderCard]:
        return _by_worth(cog.hand, aims_of(game, cog))[:count]

    def weapon(self, game: Game, cog: Cog, weapons: Sequence[Carried], why: str) -> Carried:
        needed = aims_of(game, cog).weapons

        def use(weapon: Carried) -> float:
            return strength(weapon.card) + OBJECTIVE * (weapon.card in needed)

        if why == "gain-ammo":
            return max(weapons, key=lambda one: use(one) - one.ammo)
        if why == "lose-ammo":
            return max(weapons, key=lambda one: one.ammo - use(one))
        return (max if why == "kept" else min)(weapons, key=lambda one: use(one) + one.ammo)

    def choose_area(self, game: Game, areas: Sequence[int], friendly: bool) -> int:
        """Near the team for what it wants; else far from it and from the escort."""
        moves, team = game.board.moves, game.state.exposed
        return (min if friendly else max)(
            areas, key=lambda area: min(moves[area][one.area] for one in team)
        )

    def choose_level(self, game: Game, cog: Cog, levels: Sequence[int]) -> int:
        return best_level(game, levels)

    def choose(self, game: Game, figures: Sequence[Figure], friendly: bool) -> Any | None:
        """Where it has not weighed the choice, its own cards go to the weakest figure; the
        enemies' cards fall on the strongest COG, and stir the furthest enemy."""
        pick, self._memory.pick = self._memory.pick, None
        if friendly:
            picked = next((one for one in figures if one.id == pick), None)
            return picked or min(figures, key=lambda one: one.health)
        ranges = game.board.ranges[game.active.area]
        return max(figures, key=lambda one: one.health if one.is_cog else ranges[one.area])

    def _planner(self, game: Game, cog: Cog) -> Planner:
        planner, good_at = self._memory.plan or (None, 0)
        if planner and good_at == game.state.events and planner.appraisal.cog is cog:
            return planner
        planner = Planner(self._appraise(game, cog))
        self._memory.plan = planner, game.state.events
        return planner

    def _appraise(self, game: Game, cog: Cog) -> Appraisal:
        aims = aims_of(game, cog)
        return Appraisal(game, cog, aims, self._impatience(game, cog, aims))

    def _impatience(self, game: Game, cog: Cog, aims: Aims) -> float:
        """Grows while the COG gets no nearer to the same aim, until no danger puts it off."""
        aim = game.state.stage, tuple(aims.areas)
        way = min((game.board.moves[cog.area][area] for area in aims.areas), default=0)
        last_aim, best, turn = self._memory.best_so_far.get(cog.id, (None, 0, 0))
        if aim != last_aim or way < best:
            self._memory.best_so_far[cog.id] = aim, way, game.turn
            return 0
        return max(0, (game.turn - turn) / len(game.cogs) - _PATIENT_ROUNDS + 1)


def _worth(card: OrderCard, aims: Aims | None) -> float:
    """A rough rank, for picking which card to give up."""
    return _rank(card) + 5 * bool(aims and aims.sealing and card.can(touches.SealsHoles))


@lru_cache(maxsize=256)
def _rank(card: OrderCard) -> float:
    order = card.document
    rank = len(order.do) + 0.5 * (order.reaction != "follow")
    for touch in (touch for step in order.do for touch in step.touches()):
        if isinstance(touch, touches.CogAttacks):
            rank += 1 + touch.extra_dice
        elif isinstance(touch, touches.EnemyAttacks):
            rank += 1 + touch.assault.extra_dice
    return rank


def _by_worth(cards: Sequence[OrderCard], aims: Aims | None = None) -> list[OrderCard]:
    return sorted(cards, key=lambda card: _worth(card, aims))
