"""What an author writes before reading the manual is understood, or explained."""

import pytest

from deckwright.boarding.checks.mission.bounds import most_vp
from deckwright.boarding.publish.mission_wording import rule_entries
from deckwright.boarding.publish.score_sheet import tally_of
from deckwright.core.rich import plain

PURGE = "---\nkind: boarding/manoeuvre\nid: purge\nmission: it\nside: defender\ndo: {cp: 1}\n"
SCRIPT = """---
kind: boarding/situation
id: test
mission: it
models: [{id: A, side: attacker, at: [0.5, 0.5]}]
battle: {phase: command}
steps: [{go_to: command, round: 2, expect: {is: {l: dark}}}]
"""


def named(text, name):
    return text.replace("l: [[2, 1]]", f"l: {{zones: [[2, 1]], name: {name}}}")


def vents(regions):
    steps = f"choose: {{room: {{region: {regions}, random: true}}}}, do: {{close: room}}"
    return f"rules: [{{when: End of round, {steps}}}]"


@pytest.fixture
def said(load, mission_text):
    def first_rule(line, name, language):
        project = load(named(mission_text(line), name))
        assert project.check() == []
        (mission,) = (one.document for one in project.selected if one.id == "it")
        context = project.context(project.views[mission.address.pack])
        return plain(rule_entries(mission, context, context.words(language))[0][1])

    return first_rule


@pytest.mark.parametrize(
    ("name", "language", "words"),
    [
        ("The Pit", "en", "of the Pit"),
        ("theatre ward", "en", "of the theatre ward"),
        ("{en: x, fr: la soute}", "fr", "de la soute"),
        ("{en: x, fr: Le pont}", "fr", "du pont"),
        ("{en: x, fr: {text: l'infirmerie, gender: f}}", "fr", "de l’infirmerie"),
        ("{en: x, fr: l’infirmerie}", "fr", "de la région «\u00a0infirmerie\u00a0»"),
    ],
)
def test_a_names_own_article_is_not_doubled(said, name, language, words):
    assert words in said("rules: [{when: end-of-round, do: {close: l}}]", name, language)


def test_a_pick_among_named_places_lists_them(said):
    assert "select the hold or region M at random." in said(vents("[l, m]"), "hold", "en")


def test_a_printed_name_leads_to_the_name_in_rules(check, mission_text):
    (problem,) = check(named(mission_text(vents("[hold, m]")), "Hold") + SCRIPT).diagnostics
    assert problem["hint"] == "that is only a printed name: rules call it `l`"


def test_a_missing_die_says_what_it_is_for(check, mission_text):
    (problem,) = check(mission_text(vents("[l, m]"), more=SCRIPT)).diagnostics
    assert problem["message"] == "a D2 must be rolled for a rule that picks a region at random"


def test_a_verb_of_another_sort_may_be_a_slip(check, mission_text):
    (problem,) = check(mission_text("rules: [{apply: {hatchway: door, stay: open}}]")).diagnostics
    assert problem["hint"].endswith("or did you mean `hatchways`?")


def test_only_the_side_that_has_a_manoeuvre_scores_for_it(mission):
    made = mission("scoring: [{completed: purge, vp: 15, most: 45}]", more=PURGE)
    assert most_vp(*made) == {"attacker": 0, "defender": 45}
    assert tally_of(*made, made[1].words("en")).lines[0].sides == ("defender",)


def test_the_other_side_cannot_be_given_its_vp(check, mission_text):
    text = mission_text("scoring: [{completed: purge, vp: 15, to: attacker}]", more=PURGE)
    assert check(text).codes == ["impossible-score"]
