"""Pauses in the middle of an action, at which rules trigger and players may use stratagems."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from deckwright.boarding.documents.cards import RollKind, Stratagem
from deckwright.boarding.documents.characteristics import Dice, Reroll
from deckwright.boarding.documents.mission import other
from deckwright.boarding.engine.attack_rules import Needs, is_rolled_again
from deckwright.boarding.engine.decisions import (
    AFTER_DIE,
    IN_ANSWER,
    KEEP,
    PASS,
    REROLL,
    REROLL_DIE,
    Die,
    React,
    RerollDie,
    decide,
)
from deckwright.boarding.engine.dice import Roll
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.state import Event
from deckwright.boarding.engine.stratagems import use_stratagem, ways_to_use
from deckwright.boarding.engine.triggers import fire, is_heard, rules_at
from deckwright.boarding.vocabulary.timings import MOMENTS
from deckwright.boarding.vocabulary.touches import Rerolls

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle

_PURPOSES: dict[RollKind, str] = {
    "attacks": "for the number of attacks",
    "hit": "to hit",
    "wound": "to wound",
    "save": "to save",
    "damage": "for Damage",
    "hazardous": "for a Hazardous test",
    "desperate-escape": "for a Desperate Escape",
}


def pause(
    battle: Battle,
    event: Event,
    name: str,
    die: Callable[[], Die] | None = None,
    is_offered: Callable[[Stratagem], bool] | None = None,
) -> None:
    """Runs the rules that an event triggers. Then each player may answer it until they pass,
    beginning with the one whose turn it is. Under `choose`, the pause goes by its `name`."""
    fire(battle, event)
    cards = battle.kit.stratagems_at.get(event.name)
    if not cards or not (battle.answers.decider or battle.answers.has_pick(name)):
        return
    if event.is_out_of_turn(battle.phase, battle.active):
        return
    first = battle.active or "attacker"
    for side in (first, other(first)):
        while True:
            ways = {
                key: found
                for key, card in cards.items()
                if any(event.matches(MOMENTS[timing], side) for timing in card.when)
                and (is_offered is None or is_offered(card))
                and (found := ways_to_use(battle, side, card, event))
            }
            if not ways:
                break
            decision = React(
                side=side,
                name=name,
                options=(PASS, *ways),
                default=PASS,
                event=event,
                cards={key: cards[key] for key in ways},
                die=die() if die else None,
            )
            picked = decide(battle, decision) or PASS
            if picked == PASS:
                break
            use_stratagem(battle, side, cards[picked], event, ways[picked])


def comes_off(battle: Battle, event: Event) -> bool:
    """Pauses at something that is about to happen. False if a rule or a card cancels it."""
    if not is_heard(battle, event.name):
        return True
    world = battle.world
    outer, world.is_cancelled = world.is_cancelled, False
    pause(battle, event, IN_ANSWER)
    is_cancelled, world.is_cancelled = world.is_cancelled, outer
    return not is_cancelled


def pick_unit(battle: Battle, unit: BattleUnit, to: str) -> bool:
    """Picks a unit to move, shoot or fight, once in a phase. False if an answer leaves it none."""
    deed = f"picked-to-{to}"
    if not unit.deeds.did(deed):
        unit.deeds.note(deed)
        comes_off(battle, Event(f"unit-{deed}", unit.side, unit.id))
    return unit.is_on_table


def roll_test(
    battle: Battle,
    unit: BattleUnit,
    kind: RollKind,
    needs: Needs,
    worth: Callable[[int], float],
    *,
    criticals_matter: bool = False,
) -> int:
    """The face that a D6 ends on, after re-rolls. `worth` says what a face is worth, in wounds."""
    face = battle.dice.roll(6, _PURPOSES[kind])
    good_enough = needs.critical if criticals_matter else needs.success

    def die(roll: Roll) -> Die:
        stake = sum(map(worth, range(1, 7))) / 6 - worth(roll.total)
        return Die(kind, unit.id, roll.faces, roll.total < needs.success, stake)

    is_rerolled = needs.is_rerolled(face)
    if not is_rerolled and needs.may_reroll(face):
        name = f"{REROLL_DIE}{len(battle.dice.faces)}"
        if battle.answers.has_pick(name) or (battle.answers.decider and face < good_enough):
            rolled = die(Roll(unit.id, kind, (face,)))
            options = (KEEP, REROLL)
            fishing = RerollDie(
                side=unit.side, name=name, options=options, default=KEEP, die=rolled
            )
            is_rerolled = decide(battle, fishing) == REROLL
    if is_rerolled:
        face = battle.dice.roll(6, f"again {_PURPOSES[kind]}")
    roll = Roll(unit.id, kind, (face,), is_rerolled)
    return _answered(battle, unit, roll, die, could_be_better=face < good_enough)


def roll_amount(
    battle: Battle,
    unit: BattleUnit,
    kind: RollKind,
    amount: Dice,
    worth: Callable[[float], float],
    reroll: Reroll = "none",
) -> int:
    """A characteristic such as `D6+1`. `worth` says what a total is worth, in wounds."""
    if not amount.dice:
        return amount.plus
    faces = tuple(battle.dice.roll(amount.sides, _PURPOSES[kind]) for _ in range(amount.dice))
    if is_rerolled := is_rolled_again(amount, sum(faces), reroll):
        faces = tuple(battle.dice.roll(amount.sides, f"again {_PURPOSES[kind]}") for _ in faces)
    mean = amount.dice * (amount.sides + 1) / 2

    def die(roll: Roll) -> Die:
        stake = worth(mean + amount.plus) - worth(roll.total + amount.plus)
        return Die(kind, unit.id, roll.faces, roll.total < mean, stake)

    roll = Roll(unit.id, kind, faces, is_rerolled, amount.sides)
    is_best = roll.total == amount.dice * amount.sides
    return _answered(battle, unit, roll, die, could_be_better=not is_best) + amount.plus


def _answered(
    battle: Battle,
    unit: BattleUnit,
    roll: Roll,
    die: Callable[[Roll], Die],
    *,
    could_be_better: bool,
) -> int:
    """The total once rules and cards have had their say. Afterwards it is too late for them."""
    state, name = battle.state, f"{AFTER_DIE}{len(battle.dice.faces)}"
    is_picked = battle.answers.has_pick(name)
    is_scored = "roll" in battle.kit.scored_at
    if not (is_picked or battle.answers.decider or is_scored or rules_at(battle, "roll")):
        return roll.total

    def is_offered(card: Stratagem) -> bool:
        """A card that only re-rolls is no real choice where the die could not be better."""
        touches = (touch for step in card.do for touch in step.touches())
        return is_picked or could_be_better or {type(one) for one in touches} != {Rerolls}

    earlier, state.last_roll = state.last_roll, roll
    event = Event("roll", unit.side, unit.id)
    pause(battle, event, name, lambda: die(state.last_roll or roll), is_offered)
    ended, state.last_roll = state.last_roll, earlier
    return ended.total
