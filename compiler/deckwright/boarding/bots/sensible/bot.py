"""The sensible bot's turn, phase by phase, and its reactions."""

from collections.abc import Callable, Iterable, Sequence
from random import Random

from deckwright.boarding.bots.match import Match, Window
from deckwright.boarding.bots.orders import Orders, binding_terms
from deckwright.boarding.bots.sensible.answers import Answers
from deckwright.boarding.bots.sensible.appraisal import Appraisal
from deckwright.boarding.bots.sensible.charges import best_charge, charge_worth
from deckwright.boarding.bots.sensible.effects import Effects
from deckwright.boarding.bots.sensible.movement import Movement
from deckwright.boarding.bots.sensible.picture import Memory, Picture, strength
from deckwright.boarding.bots.windows import stratagems_in
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.engine import (
    Aim,
    DeclareCharge,
    Reroll,
    RollFor,
    RollOverwatch,
    RollShooting,
    options,
)
from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.decisions import Decision
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.options import Option

_OPTIONS_TRIED = 12  # at one chance to play a card
_CARDS_AT_ONCE = 3
_WORTH_IT = 0.05  # points


class SensibleBot(Orders):
    def __init__(self, match: Match, side: Side, random: Random) -> None:
        super().__init__(match, side, random)
        self._memory = Memory()
        self._movement = Movement(self, self._memory)
        self._answers = Answers(match, self._appraisal)

    def deploy(self) -> bool:
        """Those who hold ground best go first, and those who can Deep Strike last."""
        reserves = sorted(self.reserves(), key=lambda unit: -strength(unit))
        reserves.sort(key=lambda unit: bool(unit.sheet.core_ability("deep-strike")))
        return any(self._movement.enter(unit) for unit in reserves)

    def play_phase(self) -> None:
        match self.battle.phase:
            case "command":
                self.test_battle_shock()
            case "movement":
                self._move()
            case "shooting":
                self._shoot()
            case "charge":
                self._charge()

    def decide(self, battle: Battle, decision: Decision) -> str:
        return self._answers.to(battle, decision)

    def _picture(self, battle: Battle | None = None) -> Picture:
        return Picture(battle or self.battle, self.side, self._memory)

    def _appraisal(self, battle: Battle | None = None) -> Appraisal:
        return Appraisal(self._picture(battle), self._movement.claims, self.random)

    # Cards

    def react(self, window: Window) -> None:
        for _ in range(_CARDS_AT_ONCE):
            cards = stratagems_in(self.battle, self.side, window)
            if not (cards and self._play_best(cards, self._appraisal())):
                break
        state = self.battle.state
        for unit in self.units() if window == "event" else ():
            if aims := options.overwatch_shots(self.battle, unit):
                self._fire_overwatch(unit, aims)
            if unit.id in state.free_moves and unit.is_on_table:
                self._move_out_of_turn(unit)
            if unit.id in state.free_returns:
                self.bring_back(unit)

    def _play_best(self, cards: Sequence[Option], appraisal: Appraisal, beating: float = 0) -> bool:
        worth, option = appraisal.best(cards, _OPTIONS_TRIED)
        is_worth_it = worth > beating + _WORTH_IT * appraisal.picture.point
        return is_worth_it and self.take(option.action, option.choose)

    # Moving

    def _move(self) -> None:
        movement = self._movement
        movement.share_out()
        self._manoeuvre_early()
        movement.operate_all(early=True)
        movement.move_all()
        movement.operate_all(early=False)
        self.match.offer("step")
        for unit in sorted(self.reserves(), key=lambda unit: -strength(unit)):
            movement.enter(unit)

    def _move_out_of_turn(self, unit: BattleUnit) -> None:
        terms, inches = binding_terms(self.battle, unit), self.battle.state.free_moves[unit.id]
        if terms is None:
            self._movement.move(unit)
        elif self._movement.prospects(unit).gain_by_moving(inches, terms) > 0:
            self.move_on_terms(unit, terms)

    def _manoeuvre_early(self) -> None:
        """An action that starts in the Movement phase costs the unit its whole turn."""
        for unit in self.units():
            if cards := options.manoeuvres(self.battle, unit):
                appraisal = self._appraisal()
                self._play_best(
                    cards, appraisal, beating=0.1 * strength(unit) * appraisal.picture.point
                )

    def after_roll(self, unit: BattleUnit) -> None:
        roll = unit.deeds.rolls.get("advance")
        if roll and roll.total <= 3:
            self._reroll(unit)

    def _reroll(self, unit: BattleUnit) -> bool:
        """By an ability of its own."""
        return self.battle.copy(seed=0).refusal(Reroll(unit.id)) is None and self.take(
            Reroll(unit.id)
        )

    # Shooting

    def _shoot(self) -> None:
        """Manoeuvres come first, since some rules allow them only as the phase starts."""
        battle, appraisal = self.battle, self._appraisal()
        shots = {unit: options.shots(battle, unit) for unit in self.units()}
        for unit, aims in shots.items():
            if cards := options.manoeuvres(battle, unit):
                beating = self._worth_of_attacking(unit, aims, appraisal.picture)
                cards = appraisal.promising(cards, unit, beating)
                if cards and self._play_best(cards, appraisal, beating):
                    appraisal = self._appraisal()
        for unit in (unit for unit, aims in shots.items() if aims):
            aims = options.shots(battle, unit)
            best = aims and options.best_aims(battle, aims, self._worth_of(aims, self._picture()))
            if best:
                self.take(RollShooting(unit.id, best))

    def _worth_of_attacking(self, unit: BattleUnit, aims: list[Aim], picture: Picture) -> float:
        """Roughly: its best target's share of all its fire, and its best charge."""
        shooting = 0.0
        for name in dict.fromkeys(aim.target for aim in aims):
            target = self.battle.units[name]
            share = len({aim.model for aim in aims if aim.target == name}) / len(unit.models)
            wounds = share * picture.matchup(unit, target).shooting[3]
            shooting = max(shooting, picture.harm(target, wounds))
        return shooting + max(0, best_charge(picture, unit)[0])

    def _worth_of(
        self, aims: Iterable[Aim], picture: Picture, overwatch: bool = False
    ) -> Callable[[Aim], float]:
        """A unit's fire goes to one target as far as that can take it, and then to the next."""
        battle, wounds = self.battle, {}
        alike: dict[object, float] = {}
        for aim in aims:
            key = aim.weapon, aim.target
            if key not in alike:
                alike[key] = options.expected_damage(battle, aim, overwatch, cover=False)
            wounds[aim] = alike[key]
        worth: dict[Aim, float] = {}
        for name in dict.fromkeys(aim.target for aim in wounds):
            target = battle.units[name]
            at_it = {aim: value for aim, value in wounds.items() if aim.target == name}
            # Finishing a unit is worth more than scratching one, and overkill nothing.
            share = sum(at_it.values()) / target.wounds_left
            focus = 1 + 0.3 * share if share < 1.5 else 2.2 / share
            worth |= {aim: value * picture.wound(target) * focus for aim, value in at_it.items()}
        return worth.__getitem__

    def _fire_overwatch(self, unit: BattleUnit, aims: Sequence[Aim]) -> None:
        worth = self._worth_of(aims, self._picture(), overwatch=True)
        if aims := options.best_aims(self.battle, aims, worth):
            self.take(RollOverwatch(unit.id, aims))

    # Charging and fighting

    def _charge(self) -> None:
        picture = self._picture()
        keen = {unit: best_charge(picture, unit)[0] for unit in picture.friends}
        for unit in sorted(keen, key=lambda unit: -keen[unit]):
            if keen[unit] <= 0 or not unit.is_on_table:
                break
            allowed = options.charge_targets(self.battle, unit)
            worth, target = best_charge(self._picture(), unit, allowed)
            if target and worth > 0 and self.take(DeclareCharge(unit.id, (target.id,))):
                self._make_charge(unit)

    def _make_charge(self, unit: BattleUnit) -> None:
        if not (unit.is_on_table and self.take(RollFor(unit.id, "charge"))):
            return
        routes = self.charge_routes(unit)
        if not routes:
            cards = stratagems_in(self.battle, self.side, "roll")
            if self._reroll(unit) or (cards and self._play_best(cards, self._appraisal())):
                routes = self.charge_routes(unit)
        self.charge(unit, routes)

    def fight(self, units: Sequence[BattleUnit]) -> None:
        """The unit with most to gain by striking before its enemy does."""
        effects = Effects(self._picture(), self._movement.claims)
        unit = max(units, key=effects.striking_first)
        self.strike(unit, lambda aims: self._worth_of(aims, self._picture()))

    def presses_on(self, unit: BattleUnit, enemies: Sequence[BattleUnit]) -> bool:
        picture = self._picture()
        # The enemy would strike, and it would not.
        return not picture.marker_under(unit) and all(
            (enemy.deeds.fought and charge_worth(picture, unit, enemy) > 0)
            or picture.brawl(enemy, unit) < 0
            for enemy in enemies
        )
