"""Exact odds, as fractions: a contested hatchway, and one weapon against one unit."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import product
from math import lcm

from deckwright.boarding.documents.characteristics import Dice, Reroll

FACES = range(1, 7)
MOST_TOUGHNESS_ADDED = 6


def contest_bonus(toughness: int) -> int:
    """What a model adds to its D6 at a contested hatchway."""
    return min(toughness, MOST_TOUGHNESS_ADDED)


def contest_odds(operator: int, opponent: int) -> Fraction:
    """How likely the operator is to win, from the two Toughnesses. Ties are rolled again."""
    lead = contest_bonus(operator) - contest_bonus(opponent)
    margins = [ours + lead - theirs for ours, theirs in product(FACES, FACES)]
    return Fraction(sum(margin > 0 for margin in margins), sum(margin != 0 for margin in margins))


def wounds_on(strength: int, toughness: int) -> int:
    """The Wound roll that is needed."""
    if strength >= 2 * toughness:
        return 2
    if 2 * strength <= toughness:
        return 6
    return 3 if strength > toughness else 4 if strength == toughness else 5


@dataclass(frozen=True, kw_only=True)
class Attack:
    """One weapon profile with all that modifies it. Modifiers are given as uncapped totals."""

    attacks: Dice
    skill: int | None  # None for a weapon that hits without a roll
    strength: int
    ap: int = 0  # how much worse the save is; the sign is ignored
    damage: Dice
    ranged: bool = True
    models: int = 1  # how many models use the weapon
    hit_modifier: int = 0
    wound_modifier: int = 0
    reroll_hits: Reroll = "none"
    reroll_wounds: Reroll = "none"
    hits_only_on: int | None = None  # an unmodified roll: 6 for Overwatch, 5 with Hold Steady
    sustained_hits: int = 0
    extra_attacks: int = 0  # for each model
    extra_damage: int = 0


@dataclass(frozen=True, kw_only=True)
class Target:
    toughness: int
    save: int  # 7 for none
    invulnerable: int | None = None
    cover: bool = False
    save_modifier: int = 0
    wounds: int = 1
    models: int = 1


@dataclass(frozen=True)
class Odds:
    """What an attack does to a target."""

    attack: Attack
    target: Target

    @cached_property
    def hit(self) -> Fraction:
        """The chance that one attack hits."""
        return sum(self._hit_rolls.values(), Fraction()) if self.attack.skill else Fraction(1)

    @cached_property
    def critical_hit(self) -> Fraction:
        return self._hit_rolls[6] if self.attack.skill else Fraction()

    @cached_property
    def wound(self) -> Fraction:
        """The chance that one hit wounds."""
        needed = wounds_on(self.attack.strength, self.target.toughness)
        passing = _passing(needed - _capped(self.attack.wound_modifier))
        return sum(_with_reroll(passing, self.attack.reroll_wounds).values(), Fraction())

    @cached_property
    def unsaved(self) -> Fraction:
        """The chance that the target fails its save against one wound."""
        target = self.target
        cover = target.cover and self.attack.ranged
        armour = target.save - min(cover + target.save_modifier - abs(self.attack.ap), 1)
        ward = (target.invulnerable or 99) - min(target.save_modifier, 1)
        return 1 - Fraction(sum(face >= max(min(armour, ward), 2) for face in FACES), 6)

    @cached_property
    def damage(self) -> Fraction:
        """The mean damage of all the attacks, counting what is lost on models that are slain."""
        attack = self.attack
        hits = self.hit + self.critical_hit * attack.sustained_hits
        attacks = attack.models * _mean(_ways(attack.attacks, attack.extra_attacks))
        each = _mean(_ways(attack.damage, attack.extra_damage))
        return attacks * hits * self.wound * self.unsaved * each

    @cached_property
    def slain(self) -> tuple[Fraction, ...]:
        """The chances of slaying 0, 1, 2... models of an unhurt unit, up to all of them."""
        target = self.target
        whole = target.wounds * target.models
        damage = _ways(self.attack.damage, self.attack.extra_damage)
        chances = [Fraction()] * (target.models + 1)
        lost, throws = Counter({0: 1}), 1
        for chance in self._failed_saves():
            by_slain = [0] * len(chances)
            after: Counter[int] = Counter()
            for wounds, ways in lost.items():
                by_slain[wounds // target.wounds] += ways
                # Damage does not spill from one model to the next.
                most = min(wounds - wounds % target.wounds + target.wounds, whole)
                for amount, more in damage.items():
                    after[min(wounds + amount, most)] += ways * more
            for count, ways in enumerate(by_slain):
                chances[count] += chance * Fraction(ways, throws)
            lost, throws = after, throws * damage.total()
        return tuple(chances)

    @cached_property
    def _hit_rolls(self) -> dict[int, Fraction]:
        attack = self.attack
        needed = attack.hits_only_on or (attack.skill or 0) - _capped(attack.hit_modifier)
        return _with_reroll(_passing(needed), attack.reroll_hits)

    def _failed_saves(self) -> list[Fraction]:
        """The chances of 0, 1, 2... failed saves. They are counted in whole ways, for speed."""
        through = self.wound * self.unsaved
        one_hit = [1 - through, through]
        critical = _mixed(Counter([1 + self.attack.sustained_hits]), one_hit)
        one_attack = [self.critical_hit * chance for chance in critical]
        one_attack[0] += 1 - self.hit
        for count, chance in enumerate(one_hit):
            one_attack[count] += (self.hit - self.critical_hit) * chance
        attacks = _ways(self.attack.attacks, self.attack.extra_attacks)
        return _mixed(_summed([attacks] * self.attack.models), one_attack)


def _ways(amount: Dice, extra: int) -> Counter[int]:
    """How many throws give each value. No modifier takes a characteristic below 1."""
    die = Counter(range(1, amount.sides + 1))
    values: Counter[int] = Counter()
    for rolled, ways in _summed([die] * amount.dice).items():
        value = rolled + amount.plus
        values[max(value + extra, min(value, 1))] += ways
    return values


def _summed(parts: list[Counter[int]]) -> Counter[int]:
    totals = Counter([0])
    for part in parts:
        before, totals = totals, Counter()
        for (total, first), (step, second) in product(before.items(), part.items()):
            totals[total + step] += first * second
    return totals


def _mean(ways: Counter[int]) -> Fraction:
    return Fraction(sum(value * count for value, count in ways.items()), ways.total())


def _capped(modifier: int) -> int:
    return max(-1, min(modifier, 1))


def _passing(needed: int) -> range:
    """The faces that pass: never a 1, always a 6."""
    return range(max(2, min(needed, 6)), 7)


def _with_reroll(passing: range, reroll: Reroll) -> dict[int, Fraction]:
    """The chance of ending on each face that passes."""
    again = {"none": 0, "ones": 1, "failures": 6 - len(passing)}[reroll]
    return dict.fromkeys(passing, Fraction(6 + again, 36))


def _mixed(times: Counter[int], each: list[Fraction]) -> list[Fraction]:
    """The chances of each total, when a random number of counts like `each` are added up."""
    throws = lcm(*(chance.denominator for chance in each))
    steps = [int(chance * throws) for chance in each]
    totals = [Fraction()] * (max(times) * (len(each) - 1) + 1)
    ways = [1]
    for count in range(max(times) + 1):
        if count:
            before, ways = ways, [0] * (len(ways) + len(steps) - 1)
            for (total, first), (step, second) in product(enumerate(before), enumerate(steps)):
                ways[total + step] += first * second
        if count in times:
            for total, number in enumerate(ways):
                totals[total] += Fraction(times[count] * number, times.total() * throws**count)
    return totals
