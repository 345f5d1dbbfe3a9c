"""What an author is told when a script is wrong, and how a right one is told."""

import pytest

from deckwright.boarding.documents.situation import Situation
from deckwright.boarding.publish.script_story import story
from deckwright.boarding.situations.solution import solve
from deckwright.core.rich import plain

START = """
kind: boarding/layout
id: hall
boards: {across: 1, down: 1}
pieces: [{code: B3, from: [3, 1], to: [3, 2]}]
markers: {1: [1.5, 1.5]}
hatchways: {door: [3, 1.5]}
---
kind: boarding/situation
id: test
layout: hall
models:
  - {id: A, side: attacker, unit: squad, at: [2.6, 1.5]}
  - {id: B, side: attacker, unit: squad, at: [2, 1.5]}
  - {id: X, side: defender, at: [4.5, 1.5]}
battle: {phase: movement, cp: {attacker: 1}}
steps:
"""


def script(*steps):
    return START + "".join(f"  - {step}\n" for step in steps)


@pytest.mark.parametrize(
    ("claim", "answer"),
    [
        ("round: 2", "1"),
        ("turn: defender", "attacker"),
        ("phase: fight", "movement"),
        ("winner: attacker", "nobody"),
        ("cp: {attacker: 0}", "1"),
        ("vp: {defender: 5}", "0"),
        ("control: {1: nobody}", "attacker"),
        ("open: door", "closed"),
        ("is: {squad: engaged}", "not engaged"),
        ("is_not: {door: closed}", "closed"),
        ("has: {X: deep-strike}", "not deep-strike"),
        ("wounds: {squad: 1}", "2"),
        ("odds: {attacker: A, target: X, hit: 2/3}", "1/2"),
        ("odds: {attacker: A, target: X, cover: false}", "true"),
    ],
)
def test_a_false_claim_gives_the_true_answer_at_its_line(check, claim, answer):
    (problem,) = check(script(f"expect: {{{claim}}}")).diagnostics
    assert (problem["code"], problem["line"]) == ("false-claim", 17)
    assert problem["message"].startswith(f"the answer is `{answer}`")


def test_an_illegal_step_names_its_rule_and_ends_the_script(check):
    (problem,) = check(script("{move: X, to: [5, 1.5]}", "expect: {round: 4}")).diagnostics
    assert problem["code"] == "illegal-step"
    assert "refused: rule-battle-round" in problem["hint"]


@pytest.mark.parametrize(
    ("step", "answer"),
    [
        ("{operate: A, hatchway: door, refused: rule-moves}", "allowed"),
        ("{operate: X, hatchway: door, refused: rule-moves}", "rule-battle-round"),
    ],
)
def test_a_false_claim_of_refusal(check, step, answer):
    (problem,) = check(script(step)).diagnostics
    assert problem["message"] == f"the answer is `{answer}`, not `rule-moves`"


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("{to: [1, 1]}", "this step does nothing"),
        ("{move: A, shoot: A}", "`shoot` does not go with `move`"),
        ("{move: A, hatchway: door}", "`hatchway` does not go with `move`"),
        ("{operate: A}", "`hatchway` is missing"),
        ("{move: sqad}", "there is no unit `sqad`"),
        ("{move: squad, to: [1, 1]}", "`to` needs one point for each model of `squad`: 2, not 1"),
        ("{move: squad, routes: {X: [1, 1]}}", "`squad` has no living model `X`"),
        ("{operate: A, hatchway: [9, 9]}", "there is no hatchway `[9, 9]`"),
        ("{advance: squad}", "a D6 must be rolled"),
        ("{advance: squad, dice: 7}", "a D6 cannot show 7"),
        ("{move: squad, dice: [1, 2]}", "2 dice are given and not rolled"),
        ("{move: squad, choose: {site: 1}}", "no rule asks for `site` here"),
        ("expect: {is_not: {A: engagd}}", "`A` cannot be `engagd`"),
        ("expect: {lacks: {A: flying}}", "there is no ability `flying`"),
        ("expect: {odds: {attacker: A, target: X, hit: 1/0}}", "`1/0` is not a fraction"),
    ],
)
def test_a_step_that_cannot_be_played_is_explained(check, step, message):
    assert [(one["message"], one["line"]) for one in check(script(step)).diagnostics] == [
        (message, 17)
    ]


def test_a_script_is_told_in_both_languages(load):
    project = load(
        script(
            "{operate: squad, hatchway: door, expect: {is_not: {squad: engaged}, control: {1: "
            "attacker}}}",
            "{move: squad, refused: rule-operating-hatchways}",
            "{go_to: shooting}",
            "{shoot: squad, target: X, slain: X, expect: {cp: {attacker: 1}}}",
        )
    )
    (situation,) = project.documents(Situation)
    context = project.context(project.views[situation.address.pack])
    played = project.apply(solve, situation).played
    english, french = (
        [
            plain(item).replace("\u00a0", " ")
            for item in story(played, context, context.words(language))
        ]
        for language in ("en", "fr")
    )
    assert english[0] == (
        "A and B operate the hatchway. The Attacker controls objective marker 1. A and B are not "
        "engaged."
    )
    assert english[1].startswith("Not allowed: A and B move. See ")
    assert french[2:] == [
        "On passe à la phase de Tir de l’Attaquant, au round 1.",
        "A et B tirent sur X. X est détruite. L’Attaquant a 1 PC.",
    ]


def test_a_model_called_a_is_not_taken_for_an_article(load):
    project = load(script("{operate: A, hatchway: door}").replace("unit: squad, ", ""))
    (situation,) = project.documents(Situation)
    context = project.context(project.views[situation.address.pack])
    (told,) = story(project.apply(solve, situation).played, context, context.words("en"))
    assert plain(told) == "A operates the hatchway."


@pytest.mark.parametrize(
    "step",
    ["{set: odd, of: n0}", "{give: {modify: move, by: 1}, until: end-of-battle}"],
)
def test_rules_that_would_run_for_ever_are_stopped(check, step):
    loops = ", ".join(f"n{number}: {{hatchway: any}}" for number in range(8))
    text = f"""
        kind: boarding/mission
        id: endless
        layout: cargo-spine
        entry_zones: {{attacker: a, defender: d}}
        states: {{odd: odd}}
        rules: [{{when: any-phase, for_each: {{{loops}}}, do: {step}}}]
        ---
        kind: boarding/situation
        id: test
        mission: endless
        models: [{{id: A, side: attacker, at: [3.5, 0.6]}}]
        steps: [{{go_to: end}}]
    """
    assert check(text).codes == ["incomplete-step"]
