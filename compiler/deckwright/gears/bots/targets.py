"""What one COG could attack from where it stands, and what each attack is likely to do.

The bot weighs a dozen spots for each decision, and the same dice come up again and again. So the
engine is asked once for each set of circumstances, and its answer serves every game of the kit.
"""

from collections.abc import Hashable, Mapping, Sequence
from weakref import WeakKeyDictionary

from deckwright.gears.board.board import FAR
from deckwright.gears.bots.chances import Odds, odds_of
from deckwright.gears.engine import effects, pools, triggers
from deckwright.gears.engine.attack import Attack, Pool
from deckwright.gears.engine.effects import Source
from deckwright.gears.engine.game import Game
from deckwright.gears.engine.kit import Concern, Kit, concern_of
from deckwright.gears.engine.pieces import Cog, Escort, Figure, Locust
from deckwright.gears.engine.player import Shot

BLEEDING_OUT = 6.0  # in cards
WOUND_SHARE = 0.4  # of a kill
_MOST_LOADOUTS_KEPT = 500
_MOST_CHOICES_KEPT = 24

Mode = tuple[int, bool]
"""A way to attack: a weapon by its place among the COG's, and whether it overkills."""


class Blows(dict[int, list[float]]):
    """What each mode would do to one figure, by the dice that an order adds.

    To an enemy that is a share of a kill; to a COG, the cards that it costs.
    """

    def __init__(
        self, odds: Odds, victim: Figure | None, dice: dict[Mode, tuple[Pool, int]]
    ) -> None:
        self.modes = tuple(dice)
        self._odds = odds
        self._best: dict[tuple[float, tuple[float, ...], int], tuple[float, Mode]] = {}
        self._dice = dice.values()  # each with the wounds that an omen adds
        # A COG falls on a wound beyond its health, and the escort on its last.
        self._health = (victim.health if victim else 0) - isinstance(victim, Escort)
        self._is_nobody = victim is None
        self._is_cog = isinstance(victim, Cog)
        self._can_be_marked = isinstance(victim, Locust) and victim.can_be_marked

    def __missing__(self, extra: int) -> list[float]:
        self[extra] = [self._harm(pool, omen, extra) for pool, omen in self._dice]
        return self[extra]

    def best(self, stake: float, prices: tuple[float, ...], extra: int) -> tuple[float, Mode]:
        """The mode that gains most, where a unit of harm is worth `stake`."""
        if (found := self._best.get(key := (stake, prices, extra))) is None:
            worths = [stake * harm - price for harm, price in zip(self[extra], prices, strict=True)]
            found = max(worths), self.modes[worths.index(max(worths))]
            if len(self._best) < _MOST_CHOICES_KEPT:
                self._best[key] = found
        return found

    def _harm(self, pool: Pool, omen: int, extra: int) -> float:
        if pool.harmless or self._is_nobody:
            return 0
        odds = self._odds[max(0, pool.attack + extra), pool.defence, omen]
        if self._is_cog:
            return odds.mean + BLEEDING_OUT * odds.at_least(self._health + 1)
        kills = odds.at_least(self._health)
        return kills + WOUND_SHARE * (odds.at_least(1) - kills) * self._can_be_marked


class Target:
    """An enemy or an area. The first figure struck is None for an empty area."""

    __slots__ = ("aim", "area", "best", "struck")

    def __init__(
        self, aim: Locust | int, area: int, struck: Sequence[tuple[Figure | None, Blows]]
    ) -> None:
        self.aim, self.area, self.struck = aim, area, struck
        self.best: dict[int, tuple[float, Mode]] = {}  # kept for the appraisal, by extra dice


Sighted = list[tuple[int, Target]]
"""Targets, each with the range to it."""

_KNOWN: WeakKeyDictionary[Kit, dict[Hashable, dict[Hashable, Blows]]] = WeakKeyDictionary()


class Targets:
    """Good for one decision, while nothing but the COG moves."""

    def __init__(self, game: Game, cog: Cog) -> None:
        self._game, self._cog = game, cog
        self._targets: dict[Hashable, Target] = {}
        self._armour: dict[Figure, list[Source] | None] = {}
        state = game.state
        own = effects.sources_for(game, cog, "attack")
        own += [
            (one, {"you": cog}) for held in cog.weapons for one in held.card.rules.own["attack"]
        ]
        self._tested = [one for one in own if one[0].rule.while_ or one[0].rule.for_each]
        mission = triggers.in_force(game.kit, state)
        rules = mission, cog.card.rules, *[weapon.card.rules for weapon in cog.weapons]
        self._is_predictable = all(one.has_plain_omens for one in rules) and not any(
            constant.reads_the_attack for constant, _ in self._tested
        )
        self._may_spread = effects.is_in_play(game, "area_attack")
        self._throw = _furthest_throw(game, cog)
        abilities = (
            tuple([id(constant) for constant, _ in own]),
            self._granted(cog, "attack"),
            mission.omen_bonuses + cog.card.rules.omen_bonuses if self._is_predictable else None,
        )
        slots = [(slot, one.card, one.ammo > 0) for slot, one in enumerate(cog.weapons)]
        loadouts = _KNOWN.setdefault(game.kit, {})
        if len(loadouts) > _MOST_LOADOUTS_KEPT:
            loadouts.clear()
        self._known = [  # for its guns, and for its grenades
            loadouts.setdefault(
                (abilities, *[one for one in slots if one[1].document.grenade == thrown]), {}
            )
            for thrown in (False, True)
        ]

    def among(self, sights: Mapping[Locust, int], areas: Sequence[int]) -> Sighted:
        """Those that it can attack of some enemies in its sight, and of some areas."""
        board, cog = self._game.state.board, self._cog
        ranges, found = board.ranges[cog.area], []
        for enemy, sight in sights.items():
            distance = ranges[enemy.area]
            blows = self._blows(enemy, enemy, distance, 0 if enemy.cover is None else sight)
            if self._may_spread and len(pools.figures_in(self._game.state, enemy.area)) > 1:
                found += [(distance, self._with_bystanders(enemy, mode)) for mode in blows.modes]
            elif blows.modes:
                if (key := (enemy, id(blows))) not in self._targets:
                    self._targets[key] = Target(enemy, enemy.area, ((enemy, blows),))
                found.append((distance, self._targets[key]))
        for area in dict.fromkeys(areas):
            distance = ranges[area]
            if distance <= self._throw and board.sight(cog.area, cog.cover, area, None):
                target = self._area(area, distance)
                if target.struck[0][1].modes:
                    found.append((distance, target))
        return found

    def _with_bystanders(self, enemy: Locust, mode: Mode) -> Target:
        game, (slot, overkill) = self._game, mode
        attack = Attack.of(self._cog, Shot(self._cog.weapons[slot], enemy, overkill))
        odds, omen = odds_of(game.kit.faces), pools.omen_wounds(game, attack)
        struck = [
            (one, Blows(odds, one, {mode: (pools.pool(game, attack, one), omen)}))
            for one in pools.victims(game, attack)
        ]
        return Target(enemy, enemy.area, struck)

    def _area(self, area: int, distance: int) -> Target:
        victims: Sequence[Figure | None] = pools.figures_in(self._game.state, area) or (None,)
        # Within a grenade's range, one distance is as good as another.
        distance = distance if self._throw == FAR else 0
        struck = [(one, self._blows(area, one, distance, 0)) for one in victims]
        key = area, *[id(blows) for _, blows in struck]
        if key not in self._targets:
            self._targets[key] = Target(area, area, struck)
        return self._targets[key]

    def _blows(self, aim: Locust | int, victim: Figure | None, distance: int, cover: int) -> Blows:
        game, cog = self._game, self._cog
        armour = self._armour_of(victim) if victim else []
        if armour is None or not self._is_predictable:
            return self._asked(aim, victim)
        target = None if isinstance(aim, int) else aim
        key: list[object] = [distance, cover]
        for constant, names in self._tested:
            key.append(effects.counts(game, constant.rule, names, cog, target))
        if victim:
            key += victim.card, victim.health, victim.can_be_marked
            if game.state.grants:
                key += self._granted(victim, "defence")
            for constant, names in armour:
                if effects.counts(game, constant.rule, names, victim, None):
                    key.append(id(constant))
        known, circumstances = self._known[target is None], tuple(key)
        if (blows := known.get(circumstances)) is None:
            blows = known[circumstances] = self._asked(aim, victim)
        return blows

    def _armour_of(self, victim: Figure) -> list[Source] | None:
        """None if it depends on the attack, and so cannot be told ahead."""
        if victim not in self._armour:
            found = effects.sources_for(self._game, victim, "defence")
            depends = any(constant.reads_the_attack for constant, _ in found)
            self._armour[victim] = None if depends else found
        return self._armour[victim]

    def _granted(self, figure: Figure, concern: Concern) -> tuple[Hashable, ...]:
        own = [one for one in self._game.state.grants if one.figure == figure.id]
        return tuple([one.change for one in own if concern_of(one.change.stat) == concern])

    def _asked(self, aim: Locust | int, victim: Figure | None) -> Blows:
        game, cog, dice = self._game, self._cog, {}
        for slot, overkill in self._modes(aim):
            attack = Attack.of(cog, Shot(cog.weapons[slot], aim, overkill))
            pool = pools.pool(game, attack, victim)
            if not pool.out_of_range:
                dice[slot, overkill] = pool, pools.omen_wounds(game, attack)
        return Blows(odds_of(game.kit.faces), victim, dice)

    def _modes(self, aim: Locust | int) -> list[Mode]:
        modes = []
        for slot, weapon in enumerate(self._cog.weapons):
            card = weapon.card.document
            if card.grenade != isinstance(aim, int):
                continue
            if weapon.ammo:
                modes += [(slot, False)] * bool(card.normal) + [(slot, True)] * bool(card.overkill)
            elif card.normal and isinstance(aim, Locust):
                added = effects.on(self._game, self._cog, "attack", weapon.card, aim)
                modes += [(slot, False)] * ("fire_when_empty" in added)
        return modes


def _furthest_throw(game: Game, cog: Cog) -> int:
    """No grenade of the COG's goes further; -1 if it has none."""
    for weapon in cog.weapons:
        if weapon.ammo and (card := weapon.card.document).grenade:
            return FAR if effects.is_in_play(game, "extra_range") else card.range or 0
    return -1
