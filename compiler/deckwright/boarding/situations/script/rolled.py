"""A step whose attacks are rolled. Where it does not say who attacks, the position does."""

from collections.abc import Sequence
from dataclasses import dataclass

from deckwright.boarding import engine
from deckwright.boarding.documents.script import Step
from deckwright.boarding.engine.actions.fighting import pick_to_fight
from deckwright.boarding.engine.actions.shooting import pick_to_shoot, require_free_to_shoot
from deckwright.boarding.engine.attacks import Aim, expected_damage
from deckwright.boarding.engine.battle import Action, Battle
from deckwright.boarding.engine.eligibility import acting_unit, require_on_table
from deckwright.boarding.engine.errors import Undecided
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.placement import Routes
from deckwright.boarding.engine.positions import opponents
from deckwright.boarding.engine.targeting import best_aims, refusal_of, strikes_at
from deckwright.boarding.engine.triggers import settle
from deckwright.core.diagnostics import suggest


@dataclass(frozen=True)
class RolledStep(Action):
    is_reaction = True  # for Overwatch; the others settle by themselves

    step: Step
    unit: str
    target: str | None
    pile_in: Routes

    def perform(self, battle: Battle) -> None:
        if self.step.overwatch:
            engine.RollOverwatch(self.unit, self._aims(battle)).perform(battle)
            return
        settle(battle)
        # What answers the pick may change which attacks there are.
        if not self._pick(battle):
            return
        if self.pile_in:
            engine.PileIn(self.unit, self.pile_in).perform(battle)
        roll = engine.RollFight if self.step.fight else engine.RollShooting
        roll(self.unit, self._aims(battle)).perform(battle)

    def _pick(self, battle: Battle) -> bool:
        if self.step.fight:
            return pick_to_fight(battle, self.unit) is not None
        unit = acting_unit(battle, self.unit, "shooting")
        require_free_to_shoot(battle, unit)
        return pick_to_shoot(battle, unit)

    def _aims(self, battle: Battle) -> Sequence[Aim]:
        unit = battle.unit(self.unit)
        require_on_table(unit)
        if not self.step.attacks:
            targets = [battle.unit(self.target)] if self.target else opponents(battle, unit)
            return self._best(battle, unit, targets, self.step.weapon)
        aims: list[Aim] = []
        for one in self.step.attacks:
            named = [Aim(model, one.weapon, one.target) for model in one.models]
            aims += named or self._best(battle, unit, [battle.unit(one.target)], one.weapon)
        return aims

    def _best(
        self, battle: Battle, unit: BattleUnit, targets: Sequence[BattleUnit], weapon: str | None
    ) -> Sequence[Aim]:
        """Where none is allowed, one that is not, so that the referee says why."""
        for target in targets:
            require_on_table(target)
        is_ranged = not self.step.fight
        every = [one for t in targets for one in strikes_at(battle, unit, t, ranged=is_ranged)]
        strikes = [strike for strike in every if weapon in (None, strike.arm.name)]
        if weapon and targets and not strikes:
            reason = f"`{unit.id}` has no {'ranged' if is_ranged else 'melee'} weapon `{weapon}`"
            raise Undecided(reason, suggest(weapon, (strike.arm.name for strike in every)))
        allowed = [strike.aim for strike in strikes if not refusal_of(strike)]

        def worth(aim: Aim) -> float:
            return expected_damage(battle, aim, overwatch=bool(self.step.overwatch))

        return best_aims(battle, allowed, worth) or [strike.aim for strike in strikes[:1]]
