"""Rolls a unit's declared attacks, one die at a time.

For each weapon: its number of attacks; then for each attack its Hit roll and any Sustained Hits,
and for each hit its Wound roll, save, Damage and Feel No Pain. Devastating Wounds wait until the
unit's other attacks are over, and Hazardous tests come last.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from deckwright.boarding.documents.characteristics import Dice
from deckwright.boarding.engine import log
from deckwright.boarding.engine.attack_rules import (
    NO_SAVE,
    Amount,
    Needs,
    Target,
    attacks_of,
    damage_of,
    highest,
    hit_needs,
    save_needs,
    sustained_hits_of,
    wound_needs,
)
from deckwright.boarding.engine.attacks import Strike, attack_of, target_of, unit_toughness
from deckwright.boarding.engine.casualties import allocate, damage
from deckwright.boarding.engine.decisions import BLAST_MODEL, WHEN_TARGETED, PickModel, decide
from deckwright.boarding.engine.effects import effects_on, passes_freely
from deckwright.boarding.engine.forces import BattleModel, BattleUnit
from deckwright.boarding.engine.odds import wounds_expected
from deckwright.boarding.engine.positions import seen_models
from deckwright.boarding.engine.reactions import pause, roll_amount, roll_test
from deckwright.boarding.engine.state import Event
from deckwright.boarding.vocabulary.modifiers import BlastsUnseen

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle

HAZARD_WOUNDS = 3
_HAZARDOUS = Needs(2)
_ONE = Dice.of(1)


def roll_attacks(battle: Battle, unit: BattleUnit, strikes: Sequence[Strike]) -> None:
    """The strikes are known to be allowed. They are made whatever happens to the attackers."""
    targets = list(dict.fromkeys(strike.target for strike in strikes))
    unit.spent |= {(one.model.id, one.arm.carried) for one in strikes if one.has("one-shot")}
    for target in targets:
        unit.deeds.note("targeted", target.id)
    for target in targets:
        pause(battle, Event("unit-targeted", target.side, target.id, unit.id), WHEN_TARGETED)
    # Afresh, since a reaction may have changed what they have; and all before the first casualty.
    strikes = _with_unseen_blasts(battle, unit, strikes)
    is_ranged = any(strike.is_ranged for strike in strikes)
    seen = {
        target: {model.id for model in seen_models(battle, unit, target)} if is_ranged else set()
        for target in targets
    }
    weapons = [_Weapon(strike, seen[strike.target]) for strike in strikes if strike.target.models]
    for weapon in weapons:
        weapon.attack_all()
    for weapon in weapons:
        weapon.devastate()
    hazardous = [strike for strike in strikes if strike.has("hazardous")]
    for _ in hazardous:
        _test_hazard(battle, unit, {strike.arm.carried for strike in hazardous})


def _with_unseen_blasts(
    battle: Battle, unit: BattleUnit, strikes: Sequence[Strike]
) -> list[Strike]:
    left = list(dict.fromkeys(strike.model.id for strike in strikes if strike.has("blast")))
    terms = effects_on(battle, BlastsUnseen, unit) if left else []
    picked = []
    for _ in range(min(len(left), sum(term.blasts_unseen for term, _ in terms))):
        decision = PickModel(
            side=unit.side, name=BLAST_MODEL, options=tuple(left), default=left[0], unit=unit.id
        )
        picked.append(decide(battle, decision) or left[0])
        left.remove(picked[-1])
    return [
        replace(strike, blasts_unseen=strike.has("blast") and strike.model.id in picked)
        for strike in strikes
    ]


def _test_hazard(battle: Battle, unit: BattleUnit, weapons: set[str]) -> None:
    carriers = [model for model in unit.models if not weapons.isdisjoint(model.fighter.carries)]
    if not carriers or passes_freely(battle, unit, "hazardous"):
        return
    loss = min(HAZARD_WOUNDS, carriers[-1].profile.wounds)
    if roll_test(battle, unit, "hazardous", _HAZARDOUS, lambda face: -loss * (face == 1)) == 1:
        # A rule that answered the roll may have hurt them.
        living = [model for model in unit.models if any(model.id == one.id for one in carriers)]
        if living:
            battle.state.log.append(log.MortallyWounded(unit.id, HAZARD_WOUNDS))
            damage(battle, unit, allocate(battle, unit, living), HAZARD_WOUNDS, "hazardous")


class _Weapon:
    """The attacks of one strike, as they are rolled."""

    def __init__(self, strike: Strike, seen: set[str]) -> None:
        self.strike, self.battle, self.target = strike, strike.battle, strike.target
        self.attack = attack_of(strike)
        self.toughness = unit_toughness(strike)
        self.to_hit = hit_needs(self.attack)
        self.to_wound = wound_needs(self.attack, self.toughness)
        self.sustained = sustained_hits_of(self.attack)
        self._seen = seen if strike.is_ranged and not strike.allocates_unseen else None
        self._victims: dict[str, Target] = {}
        self.attacks = self.hits = self.wounds = self.unsaved = self.devastating = 0

    def attack_all(self) -> None:
        if not self._open_to_attack():
            return
        for _ in range(self._attacks()):
            if self._open_to_attack():
                self._roll_to_hit()
        if self.hits:
            self.strike.unit.deeds.note("hit", self.target.id)
        tally = self.attacks, self.hits, self.wounds, self.unsaved
        self.battle.state.log.append(log.Attacked(*self.strike.aim, *tally))

    def devastate(self) -> None:
        for _ in range(self.devastating):
            if victim := self._allocate():
                self._deal_damage(victim)

    def _attacks(self) -> int:
        def worth(attacks: float) -> float:
            return attacks * self._attack_worth

        amount = attacks_of(self.attack)
        own = roll_amount(self.battle, self.strike.unit, "attacks", amount.own, worth)
        return self._with_added(amount, own, "for Rapid Fire")

    def _roll_to_hit(self) -> None:
        self.attacks += 1
        needs, attack, is_critical = self.to_hit, self.attack, False
        if needs:
            matter = attack.lethal_hits or bool(self.sustained)
            unit = self.strike.unit
            face = roll_test(
                self.battle, unit, "hit", needs, self._hit_worth, criticals_matter=matter
            )
            if face < needs.success:
                return
            is_critical = face >= needs.critical
        more = 0
        if is_critical and self.sustained:
            more = self.battle.dice.total(self.sustained, "for Sustained Hits")
        self.hits += 1 + more
        if is_critical and attack.lethal_hits:
            self.wounds += 1
            self._roll_to_save()
        else:
            self._roll_to_wound()
        for _ in range(more):
            self._roll_to_wound()

    def _roll_to_wound(self) -> None:
        if not self._open_to_attack():
            return
        needs, matter, unit = self.to_wound, self.attack.devastating_wounds, self.strike.unit
        face = roll_test(
            self.battle, unit, "wound", needs, self._wound_worth, criticals_matter=matter
        )
        if face < needs.success:
            return
        self.wounds += 1
        if face >= needs.critical and self.attack.devastating_wounds:
            self.unsaved += 1
            self.devastating += 1
        else:
            self._roll_to_save(critical=face >= needs.critical)

    def _roll_to_save(self, *, critical: bool = False) -> None:
        victim = self._allocate()
        if victim is None:
            return
        needs = save_needs(self.attack, self._as_target(victim), critical=critical)

        def worth(face: int) -> float:
            return -self._blow_worth * (face < needs.success)

        can_save = needs.success < NO_SAVE
        if (
            not can_save
            or roll_test(self.battle, self.target, "save", needs, worth) < needs.success
        ):
            self.unsaved += 1
            self._deal_damage(victim)

    def _deal_damage(self, victim: BattleModel) -> None:
        def worth(wounds: float) -> float:
            return min(wounds, victim.profile.wounds - victim.lost)

        unit, amount = self.strike.unit, damage_of(self.attack)
        own = roll_amount(self.battle, unit, "damage", amount.own, worth, self.attack.reroll_damage)
        wounds = self._with_added(amount, own, "for Melta")
        # A rule that answered one of the rolls may have hurt it.
        if now := next((model for model in self.target.models if model.id == victim.id), None):
            strike = replace(self.strike, victim=now)
            damage(self.battle, self.target, now, wounds, "attack", unit.id, strike)

    def _with_added(self, amount: Amount, own: int, purpose: str) -> int:
        added = self.battle.dice.total(amount.added, purpose) if amount.added else 0
        return amount.value(own, added)

    def _open_to_attack(self) -> Sequence[BattleModel]:
        """A shot goes to a model that is wounded, or else to one that the unit sees."""
        models, seen = self.target.models, self._seen
        return models if seen is None else [one for one in models if one.lost or one.id in seen]

    def _allocate(self) -> BattleModel | None:
        models = self._open_to_attack()
        if not models:
            return None
        victim = allocate(self.battle, self.target, models)
        self.battle.state.allocated.add(victim.id)
        return victim

    def _as_target(self, victim: BattleModel) -> Target:
        if victim.id not in self._victims:
            strike = replace(self.strike, victim=victim)
            self._victims[victim.id] = target_of(strike, self.toughness)
        return self._victims[victim.id]

    # What a die is worth, in wounds. Only a player who may re-roll it asks.

    @cached_property
    def _likely_target(self) -> Target:
        return target_of(self.strike, self.toughness, cover=False)

    @cached_property
    def _attack_worth(self) -> float:
        one = replace(self.attack, attacks=_ONE, extra_attacks=0, rapid_fire=None)
        return wounds_expected(one, self._likely_target)

    @cached_property
    def _blow_worth(self) -> float:
        amount = damage_of(self.attack)
        least = amount.value(amount.own.dice + amount.own.plus, highest(amount.added))
        return min((least + amount.most) / 2, self._likely_target.wounds)

    @cached_property
    def _wound_worth_unsaved(self) -> float:
        failing = min(save_needs(self.attack, self._likely_target).success, NO_SAVE) - 1
        return self._blow_worth * failing / 6

    def _wound_worth(self, face: int) -> float:
        if face >= self.to_wound.critical and self.attack.devastating_wounds:
            return self._blow_worth
        return self._wound_worth_unsaved * (face >= self.to_wound.success)

    @cached_property
    def _plain_hit_worth(self) -> float:
        return sum(map(self._wound_worth, range(1, 7))) / 6

    def _hit_worth(self, face: int) -> float:
        needs, plain = self.to_hit, self._plain_hit_worth
        if needs is None or face < needs.critical:
            return plain * (needs is None or face >= needs.success)
        own = self._wound_worth_unsaved if self.attack.lethal_hits else plain
        return own + plain * highest(self.sustained)
