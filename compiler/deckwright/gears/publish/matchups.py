"""The odds of one weapon against one enemy, from their cards alone."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from deckwright.core.fields import Ref
from deckwright.core.rules.terms import Condition, touches_in
from deckwright.gears.documents.abilities import AbleCard
from deckwright.gears.documents.enemy import Enemy
from deckwright.gears.documents.weapon import Weapon
from deckwright.gears.engine.odds import Faces, at_least, wound_odds
from deckwright.gears.vocabulary.needs import OfType, OverkillAttack, need_of
from deckwright.gears.vocabulary.touches import Modifies, wounds_added
from deckwright.gears.vocabulary.world import Stat

COVER_DICE = (0, 1, 2)  # in the open, in cover, in full cover


class Chances(NamedTuple):
    kill: Fraction  # of an unwounded figure, at one blow
    hurt: Fraction  # of dealing at least one wound


def attack_dice(weapon: Weapon, target: Enemy | None = None, *, overkill: bool) -> int:
    """0 for a sort of attack that the weapon cannot make."""
    printed = weapon.overkill if overkill else weapon.normal
    return max(0, printed + _added(weapon, overkill, target)["attack_dice"]) if printed else 0


def chances(faces: Faces, weapon: Weapon, enemy: Enemy, cover: int, *, overkill: bool) -> Chances:
    """Within range, counting the abilities that hold wherever the two stand."""
    target = None if weapon.grenade else enemy
    edge, armour = _added(weapon, overkill, target), _added(enemy, overkill, weapon=weapon)
    if armour["invulnerable"] or armour["immune"]:
        return Chances(Fraction(0), Fraction(0))
    if weapon.grenade or edge["ignore_cover"]:
        cover = 0
    defence = max(0, (enemy.defence or 0) + armour["defence_dice"] + cover - edge["pierce"])
    dice = attack_dice(weapon, target, overkill=overkill)
    odds = wound_odds(faces, dice, defence, _omen_wounds(weapon, overkill, target))
    return Chances(at_least(odds, enemy.health or 1), at_least(odds, 1))


def _added(
    card: AbleCard, overkill: bool, target: Enemy | None = None, weapon: Weapon | None = None
) -> Counter[Stat]:
    added: Counter[Stat] = Counter()
    for rule in card.abilities:
        if not rule.for_each and _holds(rule.while_, overkill, target):
            for change in touches_in(rule.apply, Modifies):
                if not (weapon and _is_named(weapon.id, change.unless)):
                    added[change.stat] += change.amount or 1
    return added


def _omen_wounds(weapon: Weapon, overkill: bool, target: Enemy | None) -> int:
    wounds = 0
    for rule in weapon.rules:
        holds = _holds(rule.if_, overkill, target)
        is_omen = rule is weapon.omen or "omen" in rule.when
        if is_omen and holds is not None and not (rule.choose or rule.for_each):
            steps = rule.do if holds else rule.otherwise
            wounds += wounds_added(steps)
    return wounds


def _holds(tests: tuple[Condition, ...], overkill: bool, target: Enemy | None) -> bool | None:
    """None where that depends on the game."""
    answers = []
    for need in map(need_of, tests):
        if isinstance(need, OverkillAttack):
            answers.append(overkill)
        elif isinstance(need, OfType) and need.name == "target" and target:
            if not all(isinstance(enemy, Ref) for enemy in need.enemies):
                return None
            answers.append(
                any(_is_named(one or "", need.enemies) for one in (target.id, target.variant_of))
            )
        else:
            return None
    return all(answers)


def _is_named(name: str, refs: Iterable[str]) -> bool:
    return name.rpartition(":")[2] in (ref.rpartition(":")[2] for ref in refs)
