"""What attacks, places and supplies are worth to one COG, counted in cards of its hand."""

from collections.abc import Iterator
from contextlib import contextmanager

from deckwright.gears.board.board import FAR
from deckwright.gears.bots.aims import Aims
from deckwright.gears.bots.chances import chances
from deckwright.gears.engine import effects, pools
from deckwright.gears.engine.armoury import WEAPON_SLOTS
from deckwright.gears.engine.attack import Attack, Pool
from deckwright.gears.engine.game import Game
from deckwright.gears.engine.kit import WeaponCard
from deckwright.gears.engine.pieces import Carried, Cog, Figure, Locust, Spot
from deckwright.gears.engine.player import Shot
from deckwright.gears.vocabulary.touches import SealsHoles

BLEEDING_OUT = 6.0
OBJECTIVE = 6.0  # a step of it: a hole sealed, equipment used
_PREY = 2.5
_WOUND_SHARE = 0.4  # of a kill
_AMMO = 0.55
_GRENADE = 1.5
_PACE = 0.55  # for each move nearer to the aim
_ACTS = 0.45  # how often an enemy that can attack does so
_FURTHEST_THREAT = 5
_MOST_TARGETS = 4  # weighed from one spot

# An attack that can be made, and its dice before an order adds any.
_Opening = tuple[Shot, int, int, list[tuple[Figure, Pool]]]


def strength(card: WeaponCard) -> float:
    weapon = card.document
    return (weapon.normal or 0) + 0.5 * (weapon.overkill or 0) + 0.2 * (weapon.range or 0)


class Appraisal:
    """Good for one decision: it remembers what it has worked out."""

    def __init__(self, game: Game, cog: Cog, aims: Aims, impatience: float = 0) -> None:
        self.game, self.cog, self.aims = game, cog, aims
        self._pace = _PACE * (1 + impatience)
        self._openings: dict[Spot, list[_Opening]] = {}
        self._attacks: dict[tuple[Spot, int, int | None], tuple[float, Shot | None]] = {}
        self._places: dict[Spot, float] = {}
        ranges = game.state.board.ranges[cog.area]
        self._near = [one for one in game.state.enemies if ranges[one.area] <= 9]

    @contextmanager
    def standing_at(self, spot: Spot) -> Iterator[None]:
        """Lets the engine's own rules judge a place where the COG is not."""
        cog, before = self.cog, self.cog.spot
        cog.area, cog.cover = spot
        try:
            yield
        finally:
            cog.area, cog.cover = before

    def best_attack(self, spot: Spot, extra: int, limit: int | None) -> tuple[float, Shot | None]:
        key = spot, extra, limit
        if key not in self._attacks:
            if spot not in self._openings:
                with self.standing_at(spot):
                    self._openings[spot] = self._find_openings(self._near, grenades=True)
            self._attacks[key] = self._best_of(self._openings[spot], extra, limit)
        return self._attacks[key]

    def best_against(self, enemy: Locust) -> tuple[float, Shot | None]:
        return self._best_of(self._find_openings([enemy], grenades=False), 0, None)

    def place(self, spot: Spot) -> float:
        """The worth of ending the turn somewhere."""
        if spot not in self._places:
            self._places[spot] = -self._pace * self._way_from(spot) - self._danger(spot)
        return self._places[spot]

    def ammo(self, tokens: int) -> float:
        held = sum(one.ammo for one in self.cog.weapons if not one.card.document.grenade)
        return tokens * (1.0 if held <= 2 else 0.65 if held <= 5 else 0.35)

    def grenades(self, tokens: int) -> float:
        return tokens * _GRENADE * (2 if self.aims.sealing else 1)

    def weapon(self, card: WeaponCard) -> float:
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
        return menace * (1 if distance <= 3 else 0.7) + _PREY * (enemy in self.aims.prey)

    def harm(self, enemy: Locust, kills: float, wounds: float) -> float:
        """The worth of some chance to kill, and some chance to deal any wounds at all."""
        can_be_marked = enemy.markers + 1 < len(enemy.card.healths)
        return self.kill(enemy) * (kills + _WOUND_SHARE * (wounds - kills) * can_be_marked)

    def seal(self) -> float:
        return OBJECTIVE if self.aims.sealing else 0.6

    def _find_openings(self, enemies: list[Locust], grenades: bool) -> list[_Opening]:
        game, cog = self.game, self.cog
        seen = [enemy for enemy in enemies if game.sees(cog, enemy)]
        if len(seen) > _MOST_TARGETS:
            ranges = game.state.board.ranges[cog.area]
            seen.sort(key=lambda enemy: ranges[enemy.area] - self.kill(enemy))
            del seen[_MOST_TARGETS:]
        shots: list[Shot] = []
        for weapon in cog.weapons:
            if not weapon.card.document.grenade:
                shots += self._shots_with(weapon, seen)
            elif grenades and weapon.ammo:
                holes = game.state.holes if self.aims.sealing else ()
                areas = dict.fromkeys((*(enemy.area for enemy in seen), *holes))
                in_sight = (one for one in areas if game.state.board.sight(*cog.spot, one, None))
                shots += [Shot(weapon, area, True) for area in in_sight]
        openings = []
        for shot in shots:
            attack = Attack.of(cog, shot)
            against = [
                (one, pools.pool(game, attack, one)) for one in pools.victims(game.state, attack)
            ]
            if not (against[0][1] if against else pools.pool(game, attack, None)).out_of_range:
                distance = game.state.board.ranges[cog.area][attack.area]
                openings.append((shot, distance, pools.omen_wounds(game, attack), against))
        return openings

    def _shots_with(self, weapon: Carried, enemies: list[Locust]) -> list[Shot]:
        card = weapon.card.document
        if weapon.ammo:
            modes = [False] * bool(card.normal) + [True] * bool(card.overkill)
            return [Shot(weapon, enemy, overkill) for enemy in enemies for overkill in modes]
        return [
            Shot(weapon, enemy)
            for enemy in enemies
            if card.normal
            and "fire_when_empty" in effects.on(self.game, self.cog, weapon.card, enemy)
        ]

    def _best_of(
        self, openings: list[_Opening], extra: int, limit: int | None
    ) -> tuple[float, Shot | None]:
        best, chosen, faces = 0.0, None, self.game.kit.faces
        for shot, distance, omen, against in openings:
            if limit is not None and distance > limit:
                continue
            worth = -self._price(shot)
            for victim, pool in against:
                if pool.harmless:
                    continue
                odds = chances(faces, max(0, pool.attack + extra), pool.defence, omen)
                if isinstance(victim, Locust):
                    worth += self.harm(victim, odds.at_least(victim.health), odds.at_least(1))
                else:
                    worth -= odds.mean + BLEEDING_OUT * odds.at_least(victim.health + 1)
            worth += self._sealing_by(shot, extra)
            if worth > best:
                best, chosen = worth, shot
        return best, chosen

    def _sealing_by(self, shot: Shot, extra: int) -> float:
        weapon, target, overkill = shot
        area = target if isinstance(target, int) else target.area
        if area not in self.game.state.holes or not weapon.card.can(SealsHoles):
            return 0
        faces = self.game.kit.faces.attack
        dice = (weapon.card.document.overkill if overkill else weapon.card.document.normal) or 0
        return self.seal() * (1 - (1 - faces.count(None) / len(faces)) ** max(0, dice + extra))

    def _price(self, shot: Shot) -> float:
        weapon = shot.weapon
        if weapon.card.document.grenade:
            return _GRENADE * (1.5 if self.aims.sealing else 1)
        if not shot.overkill:
            return 0
        # The last token is what lets the weapon fire at all.
        return _AMMO * (4 if weapon.ammo == 1 and weapon.card.document.normal else 1)

    def _way_from(self, spot: Spot) -> float:
        game, aims = self.game, self.aims
        moves = game.state.board.moves[spot.area]
        way = min((moves[area] for area in aims.areas), default=0)
        if way >= FAR:
            return 50
        if 0 < way <= aims.keep_off:
            in_sight = any(game.state.board.sight(*spot, area, None) for area in aims.areas)
            way = 0 if in_sight else way
        others = [moves[one.area] for one in game.state.cogs if one is not self.cog]
        return way + 0.4 * max(0, min(others, default=0) - 3)

    def _danger(self, spot: Spot) -> float:
        """The cards that the enemies are likely to cost there before the COG's next turn."""
        game, cog = self.game, self.cog
        board, faces = game.state.board, game.kit.faces
        total = 0.0
        for enemy in self._near:
            distance = board.moves[enemy.area][spot.area]
            sight = board.sight(enemy.area, enemy.cover, *spot)
            if distance > _FURTHEST_THREAT and not sight:
                continue
            card = enemy.card.document
            defence = cog.card.document.defence
            if distance and (card.range == 0 or not sight):  # it has to come closer first
                likelihood = 0.7 / distance
            else:
                defence += sight if spot.cover is not None and distance else 0
                likelihood = 1.0 if distance <= 3 else 0.6
            total += likelihood * chances(faces, card.attack or 0, defence, 0).mean
        frailty = 1.6 if len(cog.hand) <= 2 else 1.0
        return _ACTS * frailty * total + 0.15 * (spot.cover is None)


def card_cost(cog: Cog) -> float:
    """Cards are cheap while the next Heal step would replace them anyway."""
    missing = cog.card.document.hand_limit - len(cog.hand)
    return 0.5 if missing < 2 else 1.0 if len(cog.hand) > 2 else 1.6
