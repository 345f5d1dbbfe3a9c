"""What a kit holds, and what cannot be played."""

import pickle

from deckwright.gears.bots.games import new_game, play
from deckwright.gears.documents.mission import Mission
from deckwright.gears.engine import kit_of
from tests.gears.engine.games import kits_of, mission_yaml, starter_kits, with_test_cards

EXIT = "{objective: {reached: exit}}"


def refusals(project):
    (mission,) = project.documents(Mission)
    assert project.apply(kit_of, mission) is None
    return sorted(one.message for one in project.diagnostics() if one.code.name == "unplayable")


def test_a_retail_mission_is_refused_with_what_it_lacks(tmp_path):
    mission = mission_yaml("it", EXIT, "[1a]", enemies="{a: wretch}", general_ai="[1]")

    assert refusals(with_test_cards(tmp_path, mission)) == [
        "the engine cannot play this: it has no statistics for `wretch`; no plan for `tile-1a`;"
        " no rule for `ai-1`, `ai-8`, `ai-9`, `ai-10`, `ai-11`"
    ]


def test_a_stage_with_only_words_for_its_objective_is_refused(tmp_path):
    project = with_test_cards(tmp_path, mission_yaml("it", "{objective_text: Have fun.}"))

    assert refusals(project) == [
        "the engine cannot play this: nothing tells it when this stage ends"
    ]


def test_text_only_rules_are_left_out_and_listed(tmp_path):
    stages = "{objective: {reached: exit}, then_text: Cheer., rules: {text: Whisper.}}"
    order = "{kind: gears/order, id: pray, reaction: guard, text: Pray.}"
    kit = kits_of(with_test_cards(tmp_path, mission_yaml("it", stages) + order))["it"]

    assert sorted(name for name, _ in kit.left_out) == ["it", "it", "pray"]
    assert play(kit, 1, 0).result == "won"


def test_a_pickled_kit_plays_the_same_game():
    kit = starter_kits()["the-surveyor"]
    record = play(kit, 2, 5, log=True)

    assert play(pickle.loads(pickle.dumps(kit)), 2, 5, log=True) == record


def test_new_game_is_set_up_and_played_by_the_bot(tmp_path):
    project = with_test_cards(tmp_path, mission_yaml("it", EXIT))
    (mission,) = project.documents(Mission)
    game = project.apply(lambda one, context: new_game(one, context, players=3), mission)

    assert (len(game.cogs), game.turn) == (3, 0)
    assert game.play() == "won"
