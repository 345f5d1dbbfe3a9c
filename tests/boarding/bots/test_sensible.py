"""The sensible bot, on missions and cards that it has never been tuned for."""

from random import Random

import pytest

from deckwright.boarding.bots.match import Match
from deckwright.boarding.bots.play import play
from deckwright.boarding.bots.sensible.bot import SensibleBot
from deckwright.boarding.engine import Deploy, log
from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.decisions import Allocate
from deckwright.boarding.engine.state import State
from tests.boarding.bots.skirmish import kit_of, logged

SENSIBLE = ("sensible", "sensible")
CELL = """\
.   .   .   +   .   .   .   .
  a         |             d
.   .   .   +   .   .   .   .
  a         H r           d
+---+---+---+   .   .   .   .

.   .   .   .   .   .   .   .

.   .   .   .   .   .   .   .
  s
.   .   .   .   .   .   .   .
"""


def card(rule, kind="stratagem"):
    return f"kind: boarding/{kind}\nid: trick\nmission: raid\nside: attacker\n{rule}"


def test_it_opens_a_hatchway_to_stand_in_a_region_that_scores(write):
    scoring = """
        scoring:
          - when: end-of-battle
            to: attacker
            if: {count: {unit: friendly, in: r}, is: 1+}
            vp: 20
    """
    assert play(kit_of(write, scoring, plan=CELL), 1, ("sensible", "random")).winner == "attacker"


def test_it_goes_to_a_region_to_make_a_manoeuvre_that_scores(write):
    scoring = "scoring: [{completed: trick, to: defender, vp: 20}]"
    errand = "kind: boarding/manoeuvre\nid: trick\nmission: raid\nby: {unit: friendly, in: r}"
    errand += "\ndo: {cp: 1}"
    kit = kit_of(write, scoring, plan=CELL, cards=[errand])
    assert play(kit, 1, ("random", "sensible")).battle.vp("defender") >= 40


def test_it_opens_a_hatchway_that_scores_though_nothing_lies_beyond(write):
    scoring = "scoring: [{when: end-of-battle, to: defender, if: {open: gate}, vp: 20}]"
    kit = kit_of(write, scoring, plan=CELL, layout="hatchways: {gate: [3, 1.5]}")
    assert play(kit, 2, SENSIBLE).battle.state.log.count(
        log.HatchwayChanged(kit.table.named["gate"], True)
    )


def test_it_holds_a_marker_from_outside_a_region_that_would_kill_it(write):
    plan = CELL.replace("+   .   .   .   .\n\n", "+   1   .   .   .\n\n")
    rules = "rules: [{when: end-of-turn, do: {mortal_wounds: 6, to: r}}]"
    record = play(kit_of(write, rules, plan=plan), 1, ("random", "sensible"))
    hurt = [one.unit for one in record.battle.state.log if isinstance(one, log.MortallyWounded)]
    assert record.winner == "defender"
    assert not [unit for unit in hurt if unit.startswith("defender")]


def giving(when, effect):
    gift = f"{{give: {effect}, to: squad, until: end-of-turn}}"
    return f"when: {when}\nchoose: {{squad: {{unit: friendly}}}}\ndo: {gift}"


def answering(when, effect):
    return f"when: {when}\ndo: {{give: {effect}, to: unit, until: end-of-phase}}"


def hurting(whose):
    return f"when: any-phase\nchoose: {{u: {{unit: {whose}}}}}\ndo: {{mortal_wounds: 2, to: u}}"


@pytest.mark.parametrize(
    ("rule", "is_used"),
    [
        (giving("your-shooting-phase", "{modify: attacks, by: 2}"), True),
        (giving("your-shooting-phase", "{modify: hit, by: -1}"), False),
        (giving("start-of-opponents-shooting-phase", "{modify: save, by: 1}"), True),
        (answering("your-unit-targeted", "{modify: toughness, by: 4}"), True),
        (hurting("enemy"), True),
        (hurting("friendly"), False),
    ],
)
def test_it_uses_a_stratagem_only_if_trying_it_shows_a_gain(write, rule, is_used):
    used = logged(kit_of(write, cards=[card(rule)]), log.UsedStratagem, SENSIBLE)
    assert any(one.card == "trick" for one in used) == is_used


ON_A_FRIEND = "choose: {u: {unit: friendly}}\n"
PARTS = {
    "a granted ability": giving("your-shooting-phase", "{weapons_have: Lethal Hits}"),
    "leave to shoot": giving("your-movement-phase", "{can: [shoot, charge], after: advance}"),
    "a longer move": giving("your-movement-phase", "{modify: move, by: 6}"),
    "feel no pain": answering("your-unit-targeted", "{has: Feel No Pain 3+}"),
    "a ban": answering("enemy-unit-moves", "{cannot: shoot}").replace("of-phase", "of-turn"),
    "an extra move": f"when: end-of-your-shooting-phase\n{ON_A_FRIEND}do: {{move: 6, unit: u}}",
    "a move towards": "when: enemy-unit-has-shot\n"
    f"{ON_A_FRIEND}do: {{move: 6, unit: u, towards: {{unit: enemy}}}}",
    "an extra attack": f"when: any-phase\n{ON_A_FRIEND}do: {{attack_with: u, attacks: ranged}}",
    "healing": f"when: any-phase\n{ON_A_FRIEND}do: {{heal: 1, to: u}}",
    "a cancelling": "when: enemy-unit-tries-manoeuvre\ndo: {cancel: true}",
}


@pytest.mark.parametrize("part", PARTS)
def test_it_finds_a_use_for_each_sort_of_part(write, part):
    kit = kit_of(write, cards=[card(f"cost: 0\n{PARTS[part]}")])
    seeds = (seed for seed in range(4) if logged(kit, log.UsedStratagem, SENSIBLE, [seed], "trick"))
    assert next(seeds, None) is not None


def test_it_picks_the_best_of_a_mission_rules_effects(write):
    rules = """
        rules:
          - when: start-of-your-turn
            side: attacker
            choose: {victim: {unit: any}}
            do: {mortal_wounds: 1, to: victim}
    """
    hurt = logged(kit_of(write, rules), log.MortallyWounded)
    assert hurt and all(one.unit.startswith("defender") for one in hurt)


def test_infiltrators_start_nearer_to_the_marker_than_their_entry_zone(write):
    kit = kit_of(write, core="[Infiltrators]")
    first = play(kit, 1, SENSIBLE).steps[0].action
    assert isinstance(first, Deploy)
    assert max(x for x, _ in first.at) < 6


def test_a_unit_that_fits_in_no_entry_zone_never_arrives(write):
    record = play(kit_of(write, base=50, models=10), 1, SENSIBLE)
    assert record.stall is None
    assert not record.battle.unit("guards").placed


def test_it_takes_a_casualty_that_leaves_its_unit_together(write):
    kit = kit_of(write, base=25)
    battle = Battle(kit, State.at_start(kit, 1))
    unit = [one for one in battle.units.values() if one.side == "defender"][-1]
    battle.take(Deploy(unit.id, ((6.15, 0.15), (6.85, 0.85), (6.5, 0.5))))
    *ends, middle = names = tuple(model.id for model in unit.models)
    asked = Allocate(side="defender", name="model", options=names, default=middle, unit=unit.id)
    assert SensibleBot(Match(battle), "defender", Random(1)).decide(battle, asked) in ends
