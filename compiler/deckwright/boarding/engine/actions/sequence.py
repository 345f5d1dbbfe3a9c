"""The order of play: rounds, turns and phases, with CP and Battle-shock."""

from dataclasses import dataclass

from deckwright.boarding.documents.cards import PHASES, Phase, Side
from deckwright.boarding.documents.mission import SIDES
from deckwright.boarding.engine import log, triggers
from deckwright.boarding.engine.actions.charging import abandon_charge
from deckwright.boarding.engine.actions.deployment import destroy_latecomers, require_deployed
from deckwright.boarding.engine.actions.fighting import melee_strikes, next_to_fight
from deckwright.boarding.engine.actions.steps import act_in_step, step_to_start
from deckwright.boarding.engine.battle import Action, Battle
from deckwright.boarding.engine.casualties import lose_model
from deckwright.boarding.engine.clock import (
    END_OF_ROUND,
    END_OF_TURN,
    PHASE_LENGTH,
    PHASE_STARTS,
    START_OF_ROUND,
    START_OF_TURN,
    Progress,
    Stage,
    Time,
)
from deckwright.boarding.engine.coherency import is_coherent
from deckwright.boarding.engine.eligibility import acting_unit
from deckwright.boarding.engine.errors import Refused
from deckwright.boarding.engine.forces import BattleUnit, Deeds
from deckwright.boarding.engine.leadership import take_only_test
from deckwright.boarding.engine.markers import release_secured
from deckwright.boarding.engine.positions import on_table
from deckwright.boarding.engine.scoring import gain_cp
from deckwright.boarding.engine.state import Event
from deckwright.boarding.engine.targeting import FIGHTING
from deckwright.boarding.engine.triggers import fail_shocked_actions, settle


@dataclass(frozen=True)
class EndPhase(Action):
    """Ends deployment or a phase, and plays on to the start of the next.

    It takes the Battle-shock tests that are still due. Units that could still fight do nothing.
    As a turn ends, units that are out of coherency lose models.
    """

    def perform(self, battle: Battle) -> None:
        if battle.phase == "deployment":
            require_deployed(battle)
            start_battle(battle)
        elif battle.phase == "start-of-battle":
            _start_turn(battle, 0)
        elif battle.phase != "over":
            _end_phase(battle, battle.phase)


@dataclass(frozen=True)
class PlayOn(Action):
    """Ends phases until one is reached, perhaps in a given turn and round; or to the end."""

    phase: Stage = "over"
    turn: Side | None = None
    round: int | None = None

    def perform(self, battle: Battle) -> None:
        while battle.phase != "over":
            settle(battle)
            EndPhase().perform(battle)
            is_then = self.turn in (None, battle.active) and self.round in (None, battle.round)
            if battle.phase == self.phase and is_then:
                return
        raise Refused("rule-battle-round", "the battle ends before that moment comes")


@dataclass(frozen=True)
class TestBattleShock(Action):
    """Takes one unit's test in the Battle-shock step, so that a failure can be answered."""

    __test__ = False  # it is no test of pytest's

    unit: str

    def perform(self, battle: Battle) -> None:
        unit = acting_unit(battle, self.unit, "command")
        if not _must_test(unit):
            why = "has been tested" if unit.deeds.tested else "is not below half strength"
            raise Refused("rule-battle-shock", f"`{unit.id}` {why}")
        act_in_step(battle)
        if _must_test(unit):
            take_only_test(battle, unit)


def start_battle(battle: Battle) -> None:
    """Settles who goes first, and gives what the players start with."""
    clock, mission = battle.clock, battle.kit.mission
    if clock.first is None:
        fixed = mission.first_turn if mission else "attacker"
        clock.first = fixed if fixed != "roll-off" else SIDES[not battle.dice.roll_off()]
    clock.phase, clock.progress = "start-of-battle", Progress.START
    if mission and battle.kit.underdog:
        gain_cp(battle, battle.kit.underdog, mission.underdog.cp)
    triggers.fire(battle, Event("start-of-battle"))


def assume_first(battle: Battle) -> None:
    """Settles who goes first without a roll: where nothing says, the Attacker."""
    fixed = battle.kit.mission.first_turn if battle.kit.mission else "roll-off"
    battle.clock.first = battle.clock.first or (fixed if fixed != "roll-off" else "attacker")


def join_at(battle: Battle, round_: int, side: Side, phase: Phase) -> None:
    """Puts the clock at the start of a phase, as if all before it had happened."""
    clock = battle.clock
    assume_first(battle)
    clock.phase = phase
    clock.time = Time(2 * (round_ - 1) + (side != clock.first), PHASE_STARTS[phase])


def moments_now(battle: Battle) -> list[Event]:
    """The events at which a stratagem can be used now, those that end the phase last."""
    state, clock, side = battle.state, battle.clock, battle.active
    if side is None:
        return [Event("start-of-battle")] if battle.phase == "start-of-battle" else []
    starts, ends = (
        [f"{edge}-of-{name}-phase" for name in (battle.phase, "any")] for edge in ("start", "end")
    )
    if battle.phase == "command":
        starts += ["start-of-turn", "start-of-round"][: 2 if side == clock.first else 1]
    if battle.phase == "fight":
        is_last_turn = side != clock.first
        ends += ["end-of-turn"] + ["end-of-round"] * is_last_turn
        ends += ["end-of-battle"] * (is_last_turn and battle.round == battle.kit.rounds)
    names = [
        *starts * (clock.progress == Progress.START),
        "any-phase",
        f"{battle.phase}-phase",
        *filter(None, [step_to_start(battle)]),
        *ends,
    ]
    return [*reversed(state.events), *(Event(name, side) for name in names)]


def _must_test(unit: BattleUnit) -> bool:
    return unit.is_on_table and unit.is_below_half_strength and not unit.deeds.tested


def _start_turn(battle: Battle, turn: int) -> None:
    battle.clock.phase = "command"
    for unit in battle.units.values():
        unit.deeds = Deeds()
    if turn % 2 == 0:
        _begin(battle, Time(turn, START_OF_ROUND), "start-of-round")
    _release_secured_at(battle, "start-or-end-of-turn")
    _begin(battle, Time(turn, START_OF_TURN), "start-of-turn")
    _start_phase(battle, "command")


def _start_phase(battle: Battle, phase: Phase) -> None:
    state, clock = battle.state, battle.clock
    clock.phase, clock.progress, state.filled = phase, Progress.START, []
    state.last_shooter = state.charge = state.last_fighter = state.fights_next = None
    state.allocated, state.step = set(), "ahead"
    for unit in battle.units.values():
        unit.deeds.in_phase = frozenset()
    state.log.append(log.PhaseBegan(battle.round, battle.active, phase))
    _begin(battle, Time(clock.time.turn, PHASE_STARTS[phase]))
    if phase == "command":
        # After `_begin`, since Secure Site asks whether its unit is still Battle-shocked.
        fail_shocked_actions(battle)
        for unit in battle.units.values():
            # A test failed as this very turn began lasts until the next Command phase.
            if unit.side == battle.active and unit.shocked_at < (clock.time.turn, START_OF_TURN):
                unit.shocked = False
        for side in SIDES:
            gain_cp(battle, side, 1)
    for event in (f"start-of-{phase}-phase", "start-of-any-phase", f"{phase}-phase", "any-phase"):
        triggers.fire(battle, Event(event, battle.active))


def _end_phase(battle: Battle, phase: Phase) -> None:
    turn = battle.clock.time.turn
    act_in_step(battle)
    if phase == "command":
        for unit in battle.units.values():
            if unit.side == battle.active and _must_test(unit):
                take_only_test(battle, unit)
        settle(battle)
    elif phase == "movement":
        _release_secured_at(battle, "end-of-movement-phase")
    elif phase == "charge":
        abandon_charge(battle)
    elif phase == "fight":
        for unit in next_to_fight(battle)[:1]:
            if melee_strikes(battle, unit):
                battle.doubt(FIGHTING, f"`{unit.id}` has yet to fight, and nobody may pass")
    _finish(
        battle,
        Time(turn, PHASE_STARTS[phase] + PHASE_LENGTH),
        f"end-of-{phase}-phase",
        "end-of-any-phase",
    )
    if phase != PHASES[-1]:
        _start_phase(battle, PHASES[PHASES.index(phase) + 1])
        return
    for unit in on_table(battle):
        while not is_coherent(battle.space, [model.base for model in unit.models]):
            lose_model(battle, unit, "coherency")
    _release_secured_at(battle, "start-or-end-of-turn")
    _finish(battle, Time(turn, END_OF_TURN), "end-of-turn")
    if turn % 2:
        destroy_latecomers(battle)
        _finish(battle, Time(turn, END_OF_ROUND), "end-of-round")
    if turn + 1 < 2 * battle.kit.rounds:
        _start_turn(battle, turn + 1)
        return
    for task in [task for task in battle.state.tasks if task.card.completes == "end-of-battle"]:
        triggers.complete(battle, task)
    triggers.fire(battle, Event("end-of-battle"))
    battle.clock.phase = "over"


def _release_secured_at(battle: Battle, moment: str) -> None:
    if battle.kit.ruleset.manoeuvres.secured_until == moment:
        release_secured(battle)


def _begin(battle: Battle, time: Time, event: str | None = None) -> None:
    """What lasts until a start is over before anything happens there."""
    battle.clock.time = time
    _expire(battle)
    _complete_tasks(battle)
    if event:
        triggers.fire(battle, Event(event, battle.active))


def _finish(battle: Battle, time: Time, *events: str) -> None:
    """What lasts until an end still counts for all that happens there."""
    battle.clock.time = time
    _complete_tasks(battle)
    for event in events:
        triggers.fire(battle, Event(event, battle.active))
    _expire(battle)


def _complete_tasks(battle: Battle) -> None:
    state, clock = battle.state, battle.clock
    while task := next((task for task in state.tasks if task.due <= clock.time), None):
        state.tasks.remove(task)
        if not (task.card.action and battle.units[task.unit].shocked):
            triggers.complete(battle, task)


def _expire(battle: Battle) -> None:
    state, clock = battle.state, battle.clock
    state.lasting = [held for held in state.lasting if held.until > clock.time]
    state.states = {key: until for key, until in state.states.items() if until > clock.time}
