"""What attacks, places and supplies are worth to one COG, counted in cards of its hand."""

from collections.abc import Iterator
from contextlib import contextmanager
from operator import sub

from deckwright.gears.board.board import FAR
from deckwright.gears.bots.aims import Aims, has_loaded
from deckwright.gears.bots.chances import odds_of
from deckwright.gears.bots.targets import WOUND_SHARE, Mode, Sighted, Target, Targets
from deckwright.gears.engine import pools
from deckwright.gears.engine.armoury import WEAPON_SLOTS
from deckwright.gears.engine.game import Game
from deckwright.gears.engine.kit import WeaponCard
from deckwright.gears.engine.options import spots_in
from deckwright.gears.engine.pieces import Carried, Cog, Figure, Locust, Spot
from deckwright.gears.engine.player import Shot
from deckwright.gears.vocabulary.touches import SealsHoles

OBJECTIVE = 6.0  # a step of it: a hole sealed, equipment used
_PREY = 2.5
_ESCORT = 3.0  # each of its wounds
_AMMO = 0.55
_GRENADE = 1.5
_PACE = 0.55  # for each move nearer to the aim
_ACTS = 0.45  # how often an enemy that can attack does so
_FURTHEST_THREAT = 5
_MOST_TARGETS = 4  # weighed from one spot


def strength(card: WeaponCard) -> float:
    weapon = card.document
    return (weapon.normal or 0) + 0.5 * (weapon.overkill or 0) + 0.2 * (weapon.range or 0)


class Appraisal:
    """Good for one decision: it remembers what it has worked out."""

    def __init__(self, game: Game, cog: Cog, aims: Aims, impatience: float = 0) -> None:
        self.game, self.cog, self.aims = game, cog, aims
        self._pace = _PACE * (1 + impatience)
        self._odds = odds_of(game.kit.faces)
        self._stakes: dict[Figure | None, float] = {}
        self._prices: dict[tuple[Mode, ...], tuple[float, ...]] = {}
        self._spots: dict[int, list[Spot]] = {}
        self._sights: dict[Spot, dict[Locust, int]] = {}
        self._found: Targets | None = None
        self._in_view: dict[Spot, Sighted] = {}
        self._attacks: dict[tuple[Spot, int, int | None], tuple[float, Shot | None]] = {}
        self.places: dict[Spot, float] = {}  # those that `place` has weighed
        self._ways: dict[int, tuple[int, float]] = {}
        ranges = game.state.board.ranges[cog.area]
        self._near = [one for one in game.state.enemies if ranges[one.area] <= 9]
        team = (one.area for one in game.state.cogs if one is not cog)
        self._team = [area for area in team if ranges[area] < FAR]
        self._holes = game.state.holes if aims.sealing else []  # those worth a grenade
        self._target_areas = {*[one.area for one in self._near], *self._holes}

    @property
    def _targets(self) -> Targets:
        self._found = self._found or Targets(self.game, self.cog)
        return self._found

    @contextmanager
    def standing_at(self, spot: Spot) -> Iterator[None]:
        """Lets the engine's own rules judge a place where the COG is not."""
        cog = self.cog
        before = cog.area, cog.cover
        cog.area, cog.cover = spot
        try:
            yield
        finally:
            cog.area, cog.cover = before

    def best_attack(self, spot: Spot, extra: int, limit: int | None) -> tuple[float, Shot | None]:
        if limit is not None and not self._has_target_within(limit, spot.area):
            return 0.0, None
        key = spot, extra, limit
        if (best := self._attacks.get(key)) is None:
            if (targets := self._in_view.get(spot)) is None:
                targets = self._in_view[spot] = self._look_from(spot)
            best = self._attacks[key] = self._best_of(targets, extra, limit)
        return best

    def best_against(self, enemy: Locust) -> tuple[float, Shot | None]:
        sight = self.game.state.board.sight(*self.cog.spot, *enemy.spot)
        return self._best_of(self._targets.among({enemy: sight}, ()) if sight else [], 0, None)

    def place(self, spot: Spot) -> float:
        """The worth of ending the turn somewhere."""
        if spot not in self.places:
            self.places[spot] = -self._pace * self._way_from(spot) - self._danger(spot)
        return self.places[spot]

    def at_best(self, area: int) -> float:
        """No place in the area is worth more."""
        way, straying = self._way_from_area(area)
        return -self._pace * (straying + (way if self.aims.keep_off < way < FAR else 0))

    def spots_worth_weighing(self, area: int) -> list[Spot]:
        """Open ground is left out where a free cover space there has the same enemies in sight."""
        if area not in self._spots:
            spots = self._spots[area] = spots_in(self.game.state, self.cog, area)
            if len(spots) > 1 and not self._holes:
                *from_cover, seen = map(self._sights_from, spots)
                is_searching = self.aims.keep_off and not seen
                if seen in from_cover and not is_searching:
                    spots.pop()
        return self._spots[area]

    def ammo(self, tokens: int) -> float:
        held = sum(one.ammo for one in self.cog.weapons if not one.card.document.grenade)
        return tokens * (1.0 if held <= 2 else 0.65 if held <= 5 else 0.35)

    def grenades(self, tokens: int) -> float:
        return tokens * _GRENADE * (2 if self.aims.sealing else 1)

    def weapon(self, card: WeaponCard) -> float:
        if card in self.aims.weapons and not has_loaded(self.cog, [card]):
            return OBJECTIVE
        if card.document.grenade:
            return self.grenades(card.document.ammo)
        guns = [one.card for one in self.cog.weapons if not one.card.document.grenade]
        if card in guns:
            return self.ammo(card.document.ammo)
        if len(guns) < WEAPON_SLOTS:
            return self.ammo(card.document.ammo) + 0.5
        return 0.6 * (strength(card) - min(map(strength, guns)))

    def kill(self, enemy: Locust) -> float:
        if enemy in self.aims.spared:
            return -OBJECTIVE
        card = enemy.card.document
        menace = 1.2 + 0.5 * (card.attack or 0) + 0.2 * (card.health or 0)
        distance = self.game.state.board.ranges[self.cog.area][enemy.area]
        if self.aims.guarded is not None:
            menace += _PREY * (self.game.state.board.moves[enemy.area][self.aims.guarded] <= 2)
        return menace * (1 if distance <= 3 else 0.7) + _PREY * (enemy in self.aims.prey)

    def harm(self, enemy: Locust, wounds: int) -> float:
        """The worth of wounds that are certain."""
        if pools.is_immune(self.game, enemy, None):
            return 0
        share = 1 if wounds >= enemy.health else WOUND_SHARE * enemy.can_be_marked
        return self.kill(enemy) * share

    def seal(self) -> float:
        return OBJECTIVE if self.aims.sealing else 0.6

    def _has_target_within(self, limit: int, area: int) -> bool:
        ranges = self.game.state.board.ranges[area]
        return min(map(ranges.__getitem__, self._target_areas), default=FAR) <= limit

    def _sights_from(self, spot: Spot) -> dict[Locust, int]:
        if spot not in self._sights:
            sight_of, (area, cover) = self.game.state.board.sight, spot
            self._sights[spot] = {
                enemy: sight
                for enemy in self._near
                if (sight := sight_of(area, cover, enemy.area, enemy.cover))
            }
        return self._sights[spot]

    def _look_from(self, spot: Spot) -> Sighted:
        sights = self._sights_from(spot)
        if not sights and not self._holes:
            return []
        with self.standing_at(spot):
            if len(sights) > _MOST_TARGETS:
                ranges = self.game.state.board.ranges[spot.area]
                seen = sorted(sights, key=lambda enemy: ranges[enemy.area] - self.kill(enemy))
                sights = {enemy: sights[enemy] for enemy in seen[:_MOST_TARGETS]}
            return self._targets.among(sights, [enemy.area for enemy in sights] + self._holes)

    def _best_of(
        self, targets: Sighted, extra: int, limit: int | None
    ) -> tuple[float, Shot | None]:
        best, chosen = 0.0, None
        for distance, target in targets:
            if limit is None or distance <= limit:
                worth, mode = target.best.get(extra) or self._best_mode(target, extra)
                if worth > best:
                    best, chosen = worth, (target.aim, mode)
        if chosen is None:
            return best, None
        aim, (slot, overkill) = chosen
        return best, Shot(self.cog.weapons[slot], aim, overkill)

    def _best_mode(self, target: Target, extra: int) -> tuple[float, Mode]:
        victim, blows = target.struck[0]
        prices = self._prices.get(blows.modes) or self._price_list(blows.modes)
        if target.area in self.game.state.holes:
            prices = tuple(
                map(sub, prices, [self._sealing_by(mode, extra) for mode in blows.modes])
            )
        for other, more in target.struck[1:]:
            prices = tuple(map(sub, prices, map(self._stake(other).__mul__, more[extra])))
        target.best[extra] = blows.best(self._stake(victim), prices, extra)
        return target.best[extra]

    def _stake(self, victim: Figure | None) -> float:
        """The worth of one unit of the harm that `Blows` counts."""
        if victim not in self._stakes:
            loss = _ESCORT if victim and victim is self.game.state.escort else 1.0
            self._stakes[victim] = self.kill(victim) if isinstance(victim, Locust) else -loss
        return self._stakes[victim]

    def _sealing_by(self, mode: Mode, extra: int) -> float:
        slot, overkill = mode
        card = self.cog.weapons[slot].card
        if not card.can(SealsHoles):
            return 0
        faces = self.game.kit.faces.attack
        dice = (card.document.overkill if overkill else card.document.normal) or 0
        return self.seal() * (1 - (1 - faces.count(None) / len(faces)) ** max(0, dice + extra))

    def _price_list(self, modes: tuple[Mode, ...]) -> tuple[float, ...]:
        weapons = self.cog.weapons
        self._prices[modes] = tuple(self._price(weapons[slot], spends) for slot, spends in modes)
        return self._prices[modes]

    def _price(self, weapon: Carried, overkill: bool) -> float:
        if weapon.card.document.grenade:
            return _GRENADE * (1.5 if self.aims.sealing else 1)
        if not overkill:
            return 0
        if weapon.card in self.aims.weapons and weapon.ammo == 1 and weapon.card.document.normal:
            return OBJECTIVE
        # The last token is what lets the weapon fire at all.
        return _AMMO * (4 if weapon.ammo == 1 and weapon.card.document.normal else 1)

    def _way_from_area(self, area: int) -> tuple[int, float]:
        """The moves left to the aim, and what it costs to be that far from the team."""
        if area not in self._ways:
            moves = self.game.state.board.moves[area].__getitem__
            way = min(map(moves, self.aims.areas), default=0)
            self._ways[area] = way, 0.4 * max(0, min(map(moves, self._team), default=0) - 3)
        return self._ways[area]

    def _way_from(self, spot: Spot) -> float:
        state, aims = self.game.state, self.aims
        way, straying = self._way_from_area(spot.area)
        if way >= FAR:
            return 50
        if 0 < way <= aims.keep_off:
            in_sight = any(state.board.sight(*spot, area, None) for area in aims.areas)
            way = 0 if in_sight else way
        return way + straying

    def _danger(self, spot: Spot) -> float:
        """The cards that the enemies are likely to cost there before the COG's next turn."""
        board, cog, (area, cover) = self.game.state.board, self.cog, spot
        total, own_defence = 0.0, cog.card.document.defence
        for enemy in self._near:
            distance = board.moves[enemy.area][area]
            sight = board.sight(enemy.area, enemy.cover, area, cover)
            if distance > _FURTHEST_THREAT and not sight:
                continue
            card, defence = enemy.card.document, own_defence
            if distance and (card.range == 0 or not sight):  # it has to come closer first
                likelihood = 0.7 / distance
            else:
                defence += sight if cover is not None and distance else 0
                likelihood = 1.0 if distance <= 3 else 0.6
            total += likelihood * self._odds[card.attack or 0, defence, 0].mean
        frailty = 1.6 if len(cog.hand) <= 2 else 1.0
        return _ACTS * frailty * total + 0.15 * (cover is None)


def card_cost(cog: Cog) -> float:
    """Cards are cheap while the next Heal step would replace them anyway."""
    missing = cog.card.document.hand_limit - len(cog.hand)
    return 0.5 if missing < 2 else 1.0 if len(cog.hand) > 2 else 1.6
