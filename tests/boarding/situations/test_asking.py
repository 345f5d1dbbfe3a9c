import pytest

from tests.boarding.situations.samples import MODELS, situation

VOLLEY = "attacks: 6, skill: 3+, strength: 4, toughness: 4, save: 4+"


@pytest.fixture
def ask(deckwright):
    return lambda text: deckwright("ask", "it.yaml", files={"it.yaml": text})


def line_of(text, result):
    (diagnostic,) = result.diagnostics
    return text.splitlines()[diagnostic["line"] - 1]


def test_every_kind_of_question(ask):
    expected = {
        "distance: [A, B]": 1.55,
        "distance: [b, 1]": 1.01,
        "distance: [B, airlock]": 0.93,
        "distance: [B, [3.5, 1]]": 0.93,
        "distance: [hold, D]": 16.56,
        "engaged: [A, B]": True,
        "engaged: [A, B], closed: airlock": False,
        "engaged: [B, C]": False,
        "sight: [A, B]": "full",
        "sight: [A, C]": "none",
        "cover: [A, B]": False,
        "cover: [B, A], closed: [3.5, 1]": True,
        "deep_strike: A": False,
        "deep_strike: D": True,
        "marker_range: [B, 1]": False,
        "hatchway_range: [B, airlock]": True,
        "hatchway_range: [C, [3.5, 1]]": False,
        "move: {model: D, via: [[5.5, 4.5]], to: [5.5, 3.5]}": 7.64,
        "move: {model: A, to: [3.5, 2]}": None,
        "contest: {operator: 4, opponent: 5}": "10/31",
        f"attack: {{{VOLLEY}}}": "1",
        f"attack: {{{VOLLEY}, cover: true}}": "2/3",
        f"attack: {{{VOLLEY}, overwatch: true}}": "1/4",
        f"attack: {{{VOLLEY}, overwatch: true, hold_steady: true}}": "1/2",
    }
    result = ask(situation(*expected))
    assert result.codes == []
    assert dict(zip(expected, result.json["answers"]["it"], strict=True)) == expected


@pytest.mark.parametrize(
    ("third", "seen"),
    [
        ("side: attacker, unit: boarders", "none"),
        ("side: defender, unit: crew", "full"),
        ("side: defender, unit: officers", "none"),
        ("side: defender", "none"),
    ],
)
def test_only_the_targets_own_unit_does_not_block_sight(ask, third, seen):
    models = (
        "  - {id: A, side: attacker, unit: boarders, at: [1, 3]}\n"
        "  - {id: B, side: defender, unit: crew, at: [5, 3]}\n"
        f"  - {{id: C, {third}, base: 40mm, at: [2, 3]}}\n"
    )
    assert ask(situation("sight: [A, B]", models=models)).json["answers"]["it"] == [seen]


@pytest.mark.parametrize(
    ("question", "true", "false"),
    [
        ("distance: [A, B]", ["1.6", "1.51", "'1,55'", "'1.55\"'"], ["1.61", "1.5", "unreachable"]),
        ("engaged: [A, B]", ["true", "Yes"], ["false"]),
        ("sight: [A, C]", ["none", "None"], ["partial", "full"]),
        ("move: {model: A, to: [3.5, 2]}", ["blocked"], ["legal", "5"]),
        ("move: {model: D, to: [5.5, 4.5]}", ["legal", "3.8"], ["blocked"]),
        ("contest: {operator: 4, opponent: 5}", ["10/31", "20/62", "32%", "0.32"], ["1/3", "0"]),
    ],
)
def test_claims(ask, question, true, false):
    result = ask(situation(*(f"{question}, is: {claim}" for claim in (*true, *false))))
    first_false = situation().count("\n") + len(true) + 1
    assert result.codes == ["false-claim"] * len(false)
    assert [one["line"] - first_false for one in result.diagnostics] == list(range(len(false)))
    assert len(result.json["answers"]["it"]) == len(true) + len(false)


def test_a_false_claim_gives_the_true_answer_and_why(ask):
    (problem,) = ask(situation("move: {model: A, to: [3.5, 2]}, is: legal")).diagnostics
    assert "`blocked`" in problem["message"]
    assert problem["hint"] == "at [3.5, 1.11] it meets the base of `B`"


@pytest.mark.parametrize(
    ("at", "says"),
    [
        ("[2, 1.1]", "overlaps a wall by 9.1 mm"),
        ("[5, 1]", "stands on a"),
        ("[3.5, 1.05]", "astride"),
        ("[6.5, 4.3]", "the base of `D`"),
        ("[7, 3]", "not wholly on the boards"),
        ("[400, -30]", "not wholly on the boards"),
    ],
)
def test_a_misplaced_base_is_one_error_with_a_place_that_fits(ask, at, says):
    models = (
        MODELS
        + f"  - {{id: E, side: attacker, base: {25 if 'astride' in says else 32}, at: {at}}}\n"
    )
    text = situation("distance: [A, E], is: 0", models=models)
    result = ask(text)
    assert result.codes == ["misplaced-base"]
    assert "id: E" in line_of(text, result)
    assert says in result.diagnostics[0]["message"]
    if place := result.diagnostics[0]["hint"].partition("it would fit at ")[2]:
        assert ask(situation(models=models.replace(at, place))).codes == []
    else:
        assert at == "[400, -30]"


@pytest.mark.parametrize(
    ("question", "code", "says"),
    [
        ("sight: [A, Z]", "not-on-the-table", "no model `Z`"),
        ("distance: [A, airlok]", "not-on-the-table", "did you mean `airlock`"),
        ("marker_range: [A, 7]", "not-on-the-table", "no marker `7`"),
        ("hatchway_range: [A, [4.5, 1]]", "not-on-the-table", "nearest is at [3.5, 1]"),
        ("sight: [A, A]", "wrong-value", "twice"),
        ("cover: [B, C]", "wrong-value", "one unit"),
        ("sight: [A, B], engaged: [A, B]", "wrong-value", "both"),
        ("is: true", "wrong-value", "asks nothing"),
        ("sight: [A, B], is: true", "wrong-value", "`partial`"),
        ("sight: [A, B], open: airlock, closed: airlock", "wrong-value", "both"),
        ("sihgt: [A, B]", "unknown-key", "`sight`"),
        ("distance: [A]", "wrong-value", ""),
        ("distance: [A, [1, 2, 3]]", "wrong-value", ""),
    ],
)
def test_a_faulty_question_is_one_error_at_its_line(ask, question, code, says):
    text = situation("distance: [A, B]", question)
    result = ask(text)
    assert result.codes == [code]
    assert question in line_of(text, result)
    assert says in result.diagnostics[0]["message"] + result.diagnostics[0]["hint"]


def test_models_need_a_map_but_dice_do_not(ask):
    head = "kind: boarding/situation\nid: it\nquestions:\n"
    assert ask(head + "  - distance: [A, B]\n").codes == ["missing-key"]
    assert ask(head + "  - contest: {operator: 9, opponent: 1}\n").json["answers"] == {"it": ["1"]}


def test_a_unit_on_both_sides_is_two_units(ask):
    result = ask(situation("sight: [A, B]", models=MODELS.replace("crew", "boarders")))
    assert result.codes == ["unit-on-both-sides"]
    assert result.json["answers"]["it"] == ["full"]


def test_a_question_cannot_close_a_hatchway_on_a_base(ask):
    models = MODELS.replace("[3.5, 1.4]", "[3.5, 1.14]")
    assert ask(situation("sight: [A, B]", models=models)).codes == []
    assert ask(situation("sight: [A, B], closed: airlock", models=models)).codes == ["wrong-value"]
