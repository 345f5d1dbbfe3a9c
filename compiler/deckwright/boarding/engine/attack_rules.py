"""What each die of an attack needs, and what weapon abilities change. The rolls and the exact odds
both read these rules, and have none of their own."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from deckwright.boarding.documents.characteristics import Dice, Reroll, WeaponAbility

FACES = range(1, 7)
BLAST_MODELS = 5
OVERWATCH_HITS_ON = 6
HOLD_STEADY_HITS_ON = 5
NO_SAVE = 7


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
    sustained_hits: int | Dice = 0
    extra_attacks: int = 0  # for each model
    extra_damage: int = 0
    rapid_fire: Dice | None = None  # given only within half range
    melta: Dice | None = None  # the same
    lethal_hits: bool = False
    devastating_wounds: bool = False
    ignores_cover: bool = False
    critical_hit_on: int = 6
    critical_wound_on: int = 6
    critical_ap: int = 0  # how much worse still the save is against a Critical Wound
    reroll_damage: Reroll = "none"  # a roll fails if it is below the mean


@dataclass(frozen=True, kw_only=True)
class Target:
    toughness: int
    save: int  # 7 for none
    invulnerable: int | None = None
    cover: bool = False
    save_modifier: int = 0
    wounds: int = 1
    models: int = 1
    feel_no_pain: int | None = None
    armour_modifier: int = 0  # for the armour save alone
    reroll_saves: Reroll = "none"


class Amount(NamedTuple):
    """A characteristic that may be rolled: its own dice, those that an ability adds, and more."""

    own: Dice
    added: Dice | None = None
    extra: int = 0

    def value(self, own: int, added: int) -> int:
        """No modifier takes a characteristic below 1."""
        return max(own + added + self.extra, min(own, 1))

    @property
    def most(self) -> int:
        return self.value(highest(self.own), highest(self.added))


class Needs(NamedTuple):
    """The lowest faces on which a D6 succeeds and is critical, and which are rolled again."""

    success: int
    critical: int = 7
    reroll: Reroll = "none"

    def may_reroll(self, face: int) -> bool:
        return self.reroll == "failures" or (self.reroll == "ones" and face == 1)

    def is_rerolled(self, face: int) -> bool:
        """Unless a player would rather try for a critical, only a failure is."""
        return face < self.success and self.may_reroll(face)


class Circumstances(NamedTuple):
    """What weapon abilities ask. Each question is put only if the weapon has such an ability."""

    is_at_half_range: Callable[[], bool]
    target_has_keyword: Callable[[str], bool]
    models_for_blast: Callable[[], int]
    stood_still: bool
    charged: bool


def highest(amount: Dice | None) -> int:
    return amount.dice * amount.sides + amount.plus if amount else 0


def attacks_of(attack: Attack) -> Amount:
    return Amount(attack.attacks, attack.rapid_fire, attack.extra_attacks)


def damage_of(attack: Attack) -> Amount:
    return Amount(attack.damage, attack.melta, attack.extra_damage)


def sustained_hits_of(attack: Attack) -> Dice | None:
    hits = attack.sustained_hits
    return hits if isinstance(hits, Dice) else Dice.of(hits) if hits else None


def wounds_on(strength: int, toughness: int) -> int:
    """The Wound roll that is needed."""
    if strength >= 2 * toughness:
        return 2
    if 2 * strength <= toughness:
        return 6
    return 3 if strength > toughness else 4 if strength == toughness else 5


def hit_needs(attack: Attack) -> Needs | None:
    """None for a weapon that hits without a roll."""
    if not attack.skill:
        return None
    if attack.hits_only_on:
        return _needs(attack.hits_only_on, 6, attack.reroll_hits)
    needed = attack.skill - _capped(attack.hit_modifier)
    return _needs(needed, attack.critical_hit_on, attack.reroll_hits)


def wound_needs(attack: Attack, toughness: int) -> Needs:
    needed = wounds_on(attack.strength, toughness) - _capped(attack.wound_modifier)
    return _needs(needed, attack.critical_wound_on, attack.reroll_wounds)


def save_needs(attack: Attack, target: Target, *, critical: bool = False) -> Needs:
    """The better of the two saves; `NO_SAVE` or more where no face passes."""
    cover = target.cover and attack.ranged and not attack.ignores_cover
    ap = max(0, abs(attack.ap) + critical * attack.critical_ap)
    armour = target.save - min(cover + target.save_modifier + target.armour_modifier - ap, 1)
    ward = (target.invulnerable or 99) - min(target.save_modifier, 1)
    return Needs(max(min(armour, ward), 2), reroll=target.reroll_saves)


def is_rolled_again(amount: Dice, total: int, reroll: Reroll) -> bool:
    """Whether the dice of a characteristic are, which gave this total."""
    if reroll == "ones":
        return amount.dice == total == 1
    return reroll == "failures" and 2 * total < amount.dice * (amount.sides + 1)


def with_abilities(
    attack: Attack, abilities: Iterable[WeaponAbility], given: Circumstances
) -> Attack:
    """An ability counts once. Of two that differ in their figure, the better one does."""
    best: dict[str, Dice | None] = {}
    for ability in abilities:
        if highest(ability.amount) >= highest(best.get(ability.name)):
            best[ability.name] = ability.amount
    for name, figure in best.items():
        if changes := _changes(attack, name, figure, given):
            attack = replace(attack, **changes)
    return attack


def _changes(
    attack: Attack, ability: str, figure: Dice | None, given: Circumstances
) -> dict[str, Any]:
    match ability:
        case "torrent":
            return {"skill": None}
        case "twin-linked":
            return {"reroll_wounds": "failures"}
        case "lethal-hits" | "devastating-wounds" | "ignores-cover":
            return {ability.replace("-", "_"): True}
        case "sustained-hits" if highest(figure) > highest(sustained_hits_of(attack)):
            return {"sustained_hits": figure if figure and figure.dice else highest(figure)}
        case "rapid-fire" | "melta" if attack.ranged and given.is_at_half_range():
            return {ability.replace("-", "_"): figure}
        case "blast":
            more = given.models_for_blast() // BLAST_MODELS
            return {"extra_attacks": attack.extra_attacks + more}
        case "heavy" if given.stood_still:
            return {"hit_modifier": attack.hit_modifier + 1}
        case "lance" if given.charged:
            return {"wound_modifier": attack.wound_modifier + 1}
    if ability.startswith("anti-") and given.target_has_keyword(ability.removeprefix("anti-")):
        return {"critical_wound_on": min(attack.critical_wound_on, highest(figure))}
    return {}


def _capped(modifier: int) -> int:
    return max(-1, min(modifier, 1))


def _needs(needed: int, critical: int, reroll: Reroll) -> Needs:
    """A 1 always fails, and a critical always succeeds."""
    critical = max(2, min(critical, 6))
    return Needs(max(2, min(needed, critical)), critical, reroll)
