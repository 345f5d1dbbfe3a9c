"""The `casualties` question."""

import pytest

import deckwright

QUESTION = """
kind: boarding/situation
id: volley
questions:
  - casualties: {%s}
    %s
"""
# It hits half the time, and wounds a third of the time or on a Critical Hit.
LETHAL = (
    "weapon: {range: 18, skill: 4+, strength: 3, damage: 2, abilities: [Lethal Hits]}, "
    "target: {toughness: 4, wounds: 2, feel_no_pain: 4+}"
)


@pytest.fixture
def asked(write):
    def ask(fields, claim=""):
        write({"volley.yaml": QUESTION % (fields, claim)})
        return deckwright.load("volley.yaml")

    return ask


def test_the_answer_is_a_chance_for_each_number_of_wounds(asked):
    assert asked(LETHAL).answers()["volley"] == [["19/24", "5/36", "5/72"]]


@pytest.mark.parametrize(
    ("claim", "codes"),
    [
        ("5/18", []),
        ("0.28", []),
        ("[19/24, 14%, 0.07]", []),
        ("[19/24, 5/36, 1/2]", ["false-claim"]),
        ("1", ["false-claim"]),
        ("[19/24, 5/36]", ["wrong-value"]),
    ],
)
def test_the_mean_or_every_chance_may_be_claimed(asked, claim, codes):
    assert [one.code for one in asked(LETHAL, f"is: {claim}").check().diagnostics] == codes


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ("weapon: {strength: 4}, target: {toughness: 4}", "skill"),
        (
            "weapon: {skill: 2+, strength: 4, attacks: 9D6+99, damage: 9D6+99, abilities: "
            "[Sustained Hits 99]}, models: 40, target: {toughness: 4, models: 40, wounds: 40, "
            "feel_no_pain: 5+}",
            "too many dice",
        ),
    ],
)
def test_what_has_no_answer_is_refused(asked, fields, said):
    (problem,) = asked(fields).check().diagnostics
    assert said in problem.message
