"""Exact odds, as fractions: a contested hatchway, and one weapon against one unit."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache, reduce
from itertools import product, zip_longest
from math import lcm, log10

from deckwright.boarding.documents.characteristics import Dice, Reroll
from deckwright.boarding.engine.attack_rules import (
    FACES,
    Amount,
    Attack,
    Needs,
    Target,
    attacks_of,
    damage_of,
    hit_needs,
    is_rolled_again,
    save_needs,
    sustained_hits_of,
    wound_needs,
)

MOST_TOUGHNESS_ADDED = 6
_MOST_DIGITS = 4000  # Python refuses to print a whole number much longer than this
_MOST_SUMS = 2_000_000

Ways = list[int]
"""How many equally likely throws give 0, 1, 2... Whole numbers are far quicker than fractions."""


def contest_bonus(toughness: int) -> int:
    """What a model adds to its D6 at a contested hatchway."""
    return min(toughness, MOST_TOUGHNESS_ADDED)


def contest_odds(operator: int, opponent: int) -> Fraction:
    """How likely the operator is to win, from the two Toughnesses. Ties are rolled again."""
    lead = contest_bonus(operator) - contest_bonus(opponent)
    margins = [ours + lead - theirs for ours, theirs in product(FACES, FACES)]
    return Fraction(sum(margin > 0 for margin in margins), sum(margin != 0 for margin in margins))


@dataclass(frozen=True)
class Odds:
    """What an attack does to a target. Where a die may be re-rolled, it is if it fails."""

    attack: Attack
    target: Target

    @cached_property
    def hit(self) -> Fraction:
        """The chance that one attack hits."""
        needs = hit_needs(self.attack)
        return _chance(needs, needs.success) if needs else Fraction(1)

    @cached_property
    def critical_hit(self) -> Fraction:
        needs = hit_needs(self.attack)
        return _chance(needs, needs.critical) if needs else Fraction()

    @cached_property
    def wound(self) -> Fraction:
        """The chance that one Wound roll succeeds."""
        needs = wound_needs(self.attack, self.target.toughness)
        return _chance(needs, needs.success)

    @cached_property
    def unsaved(self) -> Fraction:
        """The chance that the target fails its save against one wound."""
        needs = save_needs(self.attack, self.target)
        return 1 - _chance(needs, needs.success)

    @cached_property
    def damage(self) -> Fraction:
        """The mean damage of all the attacks, after Feel No Pain, counting what is lost on models
        that are slain."""
        return self._mean_blows * _mean(self._blow)

    @cached_property
    def casualties(self) -> tuple[Fraction, ...]:
        """The chances that an unhurt unit loses 0, 1, 2... wounds, up to all that it has."""
        each, whole = self.target.wounds, self.target.wounds * self.target.models
        blow = [*self._blow[:each], sum(self._blow[each:])]
        throws, blows = sum(blow), self._blows
        lost = [1] + [0] * whole
        ways = [blows[0] * count for count in lost]
        for weight in blows[1:]:
            before, lost = lost, [0] * (whole + 1)
            for wounds, count in enumerate(before):
                # Damage does not spill from one model to the next.
                most = min(wounds - wounds % each + each, whole)
                for amount, more in enumerate(blow if count else ()):
                    lost[min(wounds + amount, most)] += count * more
            ways = [old * throws + weight * new for old, new in zip(ways, lost, strict=True)]
        total = sum(ways)
        return tuple(Fraction(count, total) for count in ways)

    @cached_property
    def slain(self) -> tuple[Fraction, ...]:
        """The chances of slaying 0, 1, 2... models of an unhurt unit, up to all of them."""
        chances, each = self.casualties, self.target.wounds
        starts = range(0, len(chances), each)
        return tuple(sum(chances[start : start + each], Fraction()) for start in starts)

    @property
    def _is_within_reach(self) -> bool:
        """Whether `casualties` can be worked out at once, and written down."""
        attack, target = self.attack, self.target
        attacks = attack.models * attacks_of(attack).most
        blows = attacks * (len(self._one_attack) - 1)
        digits = attacks * log10(sum(self._one_attack)) + blows * log10(sum(self._blow))
        digits += attack.models * log10(sum(_ways_of(attacks_of(attack))))
        sums = blows * (blows + target.models * target.wounds * (target.wounds + 1))
        return digits <= _MOST_DIGITS and sums <= _MOST_SUMS

    @cached_property
    def _through(self) -> Fraction:
        """The chance that a hit which must roll to wound goes on to deal damage."""
        needs = wound_needs(self.attack, self.target.toughness)
        critical = _chance(needs, needs.critical)
        save = save_needs(self.attack, self.target, critical=True)
        unsaved = 1 if self.attack.devastating_wounds else 1 - _chance(save, save.success)
        return critical * unsaved + (self.wound - critical) * self.unsaved

    @cached_property
    def _one_attack(self) -> Ways:
        """How many blows one attack lands. A blow is a wound that is not saved."""
        one_hit = _either(self._through)
        critical = _either(self.unsaved) if self.attack.lethal_hits else one_hit
        if more := sustained_hits_of(self.attack):
            critical = _added(critical, _repeated(_ways_of_dice(more), one_hit))
        plain = self.hit - self.critical_hit
        return _mixed([(1 - self.hit, [1]), (plain, one_hit), (self.critical_hit, critical)])

    @property
    def _blows(self) -> Ways:
        attacks = reduce(_added, [_ways_of(attacks_of(self.attack))] * self.attack.models, [1])
        return _repeated(attacks, self._one_attack)

    @cached_property
    def _mean_blows(self) -> Fraction:
        attacks = self.attack.models * _mean(_ways_of(attacks_of(self.attack)))
        return attacks * _mean(self._one_attack)

    @cached_property
    def _blow(self) -> Ways:
        """The wounds that one blow would take from a model that had enough."""
        damage = _ways_of(damage_of(self.attack), self.attack.reroll_damage)
        needed = self.target.feel_no_pain
        return _repeated(damage, _either(Fraction(needed - 1, 6))) if needed else damage


def casualties_of(attack: Attack, target: Target) -> tuple[Fraction, ...] | None:
    """As `Odds.casualties`; None where there are too many dice to work it out at once."""
    odds = Odds(attack, target)
    return odds.casualties if odds._is_within_reach else None


@lru_cache(maxsize=4096)
def wounds_expected(attack: Attack, target: Target) -> float:
    """About how many wounds the attacks take from a large unit. It is quick, for planning."""
    odds = Odds(attack, target)
    chances = [count / sum(odds._blow) for count in odds._blow]
    if chances[0] == 1:
        return 0.0
    to_slay = [0.0]  # the mean number of blows, by the wounds that a model has left
    for left in range(1, target.wounds + 1):
        after = sum(p * to_slay[max(left - n, 0)] for n, p in enumerate(chances) if n)
        to_slay.append((1 + after) / (1 - chances[0]))
    return float(odds._mean_blows) * target.wounds / to_slay[-1]


def _chance(needs: Needs, lowest: int) -> Fraction:
    """That a die ends on a face at least as high as one that succeeds."""
    again = sum(map(needs.is_rerolled, FACES))
    return Fraction(sum(face >= lowest for face in FACES) * (6 + again), 36)


def _either(chance: Fraction) -> Ways:
    return [chance.denominator - chance.numerator, chance.numerator]


def _mean(ways: Ways) -> Fraction:
    return Fraction(sum(value * count for value, count in enumerate(ways)), sum(ways))


def _ways_of_dice(dice: Dice | None) -> Ways:
    if dice is None:
        return [1]
    return reduce(_added, [[0] + [1] * dice.sides] * dice.dice, [0] * dice.plus + [1])


def _ways_rerolled(dice: Dice, reroll: Reroll) -> Ways:
    ways = _ways_of_dice(dice)
    again = [is_rolled_again(dice, total - dice.plus, reroll) for total in range(len(ways))]
    if not any(again):
        return ways
    pairs = list(zip(ways, again, strict=True))
    twice = sum(count for count, is_again in pairs if is_again)
    return [count * (twice + sum(ways) * (not is_again)) for count, is_again in pairs]


def _ways_of(amount: Amount, reroll: Reroll = "none") -> Ways:
    ways = [0] * (amount.most + 1)
    for own, first in enumerate(_ways_rerolled(amount.own, reroll)):
        for added, second in enumerate(_ways_of_dice(amount.added) if first else ()):
            ways[amount.value(own, added)] += first * second
    return ways


def _added(first: Ways, second: Ways) -> Ways:
    ways = [0] * (len(first) + len(second) - 1)
    for (one, these), (other, those) in product(enumerate(first), enumerate(second)):
        ways[one + other] += these * those
    return ways


def _repeated(times: Ways, each: Ways) -> Ways:
    """The total of a random number of counts like `each`."""
    ways, throws = [times[-1]], 1
    for count in reversed(times[:-1]):
        throws *= sum(each)
        ways = _added(ways, each)
        ways[0] += count * throws
    return ways


def _mixed(cases: Sequence[tuple[Fraction, Ways]]) -> Ways:
    """One of several counts, each with its chance."""
    rows = [[chance * count / sum(ways) for count in ways] for chance, ways in cases if chance]
    chances = [sum(column, Fraction()) for column in zip_longest(*rows, fillvalue=Fraction())]
    throws = lcm(*(chance.denominator for chance in chances))
    return [int(chance * throws) for chance in chances]
