"""What an earlier stage spends or forbids, maps that branch, and difficulties."""

import pytest

from tests.gears.checks.missions import RETAIL, mission, with_starter

AMMO, BOSS = {"used": "ammo"}, {"spawn": "breaker", "at": "exit"}
THAT_CRATE = AMMO | {"location": "trench-location"}
ARRIVE, KILL = {"objective": {"reached": "exit"}}, {"objective": {"killed": "breaker"}}
BAN = {"forbid": "spawns"}
FOR_GOOD = BAN | {"until": "end-of-game"}


@pytest.fixture
def problems(deckwright):
    def found(*others, **fields):
        result = deckwright("check", ".", files=with_starter(*others, **fields))
        return [one for one in result.diagnostics if one["code"] != "enemy-without-ai"]

    return found


def codes(diagnostics):
    return [one["code"] for one in diagnostics]


@pytest.mark.parametrize(
    ("crates", "uses", "is_spent"),
    [
        (1, [AMMO, AMMO], True),
        (2, [AMMO, AMMO], False),
        (2, [THAT_CRATE, THAT_CRATE], True),
        (2, [AMMO, THAT_CRATE], False),
        (2, [THAT_CRATE, AMMO | {"count": 2}], True),
        (1, [[AMMO, THAT_CRATE]], False),
    ],
)
def test_two_stages_cannot_share_a_crate(problems, crates, uses, is_spent):
    levels = [["trench-location", "checkpoint-location"][:crates]]
    stages = [{"objective": use} for use in uses]
    assert codes(problems(levels=levels, stages=stages)) == ["equipment-spent"] * is_spent


def test_refreshed_equipment_serves_again(problems):
    rules = {"when": "end-of-round", "do": {"refresh_equipment": "anywhere"}}
    stages = [{"objective": AMMO | {"count": 3}}, {"objective": AMMO}]
    assert problems(levels=[["trench-location"]], stages=stages, rules=rules) == []


def at_the_start(step):
    return {"when": "start-of-stage", "do": step}


@pytest.mark.parametrize(
    ("then", "rules", "is_banned"),
    [
        ([FOR_GOOD, BOSS], [], True),
        ([BOSS, FOR_GOOD], [], False),
        ([], [{"apply": BAN}, at_the_start(BOSS)], True),
        ([BOSS], [{"apply": BAN}], False),
        ([BAN | {"until": "end-of-stage"}], [at_the_start(BOSS)], True),
        ([BAN], [{"when": "end-of-round", "do": BOSS}], False),
        ([FOR_GOOD | {"of": "breaker"}, BOSS], [], True),
        ([FOR_GOOD | {"of": "a"}, BOSS], [], False),
        ([], [{"while": {"players": 1}, "apply": BAN}, at_the_start(BOSS)], False),
        ([FOR_GOOD, {"swap_enemy": "c", "for": "breaker"}, {"spawn": "c", "at": "exit"}], [], True),
    ],
)
def test_a_boss_that_spawns_only_under_a_ban(problems, then, rules, is_banned):
    found = problems(stages=[ARRIVE | {"then": then}, KILL | {"rules": rules}])
    assert [(one["code"], one["severity"]) for one in found] == [
        ("spawn-forbidden", "warning")
    ] * is_banned


def test_a_boss_on_a_tile_that_is_laid_under_a_ban(problems):
    lair = {"kind": "gears/location", "id": "lair", "tile": "crater", "spawns": ["C"] * 4}
    yard = {"kind": "gears/location", "id": "yard", "tile": "courtyard"}
    fields = {
        "enemies": {"a": "gnawer", "c": "breaker"},
        "levels": [["yard"], {"locations": "lair", "locked": True}],
    }
    stages = [ARRIVE | {"then": {"unlock": 2}}, KILL | {"rules": {"apply": BAN}}]
    assert codes(problems(lair, yard, stages=stages, **fields)) == ["spawn-forbidden"]
    stages[0]["then"] = {"explore": 2}
    assert problems(lair, yard, stages=stages, **fields) == []


def test_set_up_counts_towards_every_proof(problems):
    levels = [["courtyard-location"], {"locations": "depot-location", "locked": True}]
    tokens = {"place_tokens": 2, "at": {"location": "depot-location"}}
    stages = [{"objective": [{"collected": 2}, {"killed": "breaker"}]}]
    assert problems(levels=levels, stages=stages, set_up=[{"explore": 2}, tokens, BOSS]) == []
    found = problems(levels=levels, stages=stages, set_up=[{"unlock": 2}, tokens, BOSS])
    assert codes(found) == ["not-in-mission"]


def test_a_problem_names_its_difficulty_and_ignores_smaller_teams(problems):
    difficulties = [{"id": "easy"}, {"id": "hard", "set_up": BOSS}]
    (found,) = problems(difficulties=difficulties, stages=[KILL])
    assert "can never end at the difficulty `easy`" in found["message"]
    for_a_team = BOSS | {"count": [0, 1, 1, 1]}
    assert problems(min_players=2, set_up=for_a_team, stages=[KILL]) == []
    assert "with 1 player" in problems(set_up=for_a_team, stages=[KILL])[0]["message"]


def test_a_branch_is_open_while_the_main_way_is_locked(problems):
    door = {"location": "courtyard-location", "spot": "entrance"}
    levels = [
        ["courtyard-location"],
        {"locations": "depot-location", "locked": True},
        {"locations": "chapel-location", "door": door},
    ]

    def reaching(location):
        first = {"objective": {"reached": {"location": location}}, "then": {"unlock": 2}}
        return codes(problems(levels=levels, stages=[first, ARRIVE]))

    assert reaching("chapel-location") == []
    assert reaching("depot-location") == ["stage-unfinishable"]


@pytest.mark.parametrize(
    ("cogs", "objective", "is_cut_off"),
    [
        ([0, 1, 1, 2], {"reached": {"location": "depot-location"}}, True),
        ([0, 1, 1, 2], {"used": "special", "location": "chapel-location"}, True),
        ([0, 1, 1, 2], {"explored": 2}, True),
        ([0, 1, 1, 2], {"built": 2}, False),
        ([0, 1, 1, 2], {"reached": {"location": "trench-location"}}, False),
        (1, {"reached": {"location": "depot-location"}}, False),
        (1, {"reached": {"location": "courtyard-location"}}, True),
    ],
)
def test_nobody_gets_to_a_map_on_which_nobody_starts(problems, cogs, objective, is_cut_off):
    levels = [
        ["courtyard-location"],
        {"locations": "depot-location", "apart": True, "cogs": cogs},
        {"locations": "trench-location", "after": [1, 2]},
        {"locations": "chapel-location", "door": {"location": "depot-location", "area": "a"}},
    ]
    written = {"levels": levels, "stages": [{"objective": objective}]}
    found = problems(**written)
    assert ["with 1 player: no COG starts" in one["message"] for one in found] == [
        True
    ] * is_cut_off
    if is_cut_off:
        ferry = {"place_figure": "you", "at": {"location": "depot-location"}}
        assert problems(**written, min_players=2) == problems(**written, set_up=ferry) == []


@pytest.mark.parametrize(("after", "expected"), [(1, []), (2, ["both-sides-of-tile"])])
def test_the_ways_of_a_choice_may_use_two_sides_of_a_tile(deckwright, after, expected):
    levels = [["1a"], ["5a"], {"locations": "5b", "after": after}]
    result = deckwright("check", "it.yaml", files={"it.yaml": mission(RETAIL, levels=levels)})
    assert codes(result.diagnostics) == expected


@pytest.mark.parametrize(
    "way",
    [
        {"after": 2},
        {"door": {"location": "chapel-location", "spot": "entrance"}},
        {"door": {"location": "courtyard-location", "area": "z"}},
        {"door": {"location": "courtyard-location", "spot": "equipment"}},
        {"apart": True, "locked": True},
        {"cogs": 1},
    ],
)
def test_a_door_that_cannot_be_there_is_one_error(problems, way):
    found = problems(levels=[["courtyard-location"], {"locations": "depot-location", **way}])
    assert [one["severity"] for one in found] == ["error"]


@pytest.mark.parametrize(
    ("step", "code", "hint"),
    [
        ({"move": 1, "towards": "nearst-cog"}, "wrong-value", "nearest-cog"),
        ({"move": 1, "towards": "pray"}, "unknown-name", "prey"),
        ({"move": "all"}, "wrong-value", ""),
        ({"spawn": "a", "at": "anywhere"}, "malformed-rule", "one-hole"),
        ({"spawn": "a", "at": "exit", "called": "prey"}, "malformed-rule", "another name"),
    ],
)
def test_a_slip_in_a_step_is_named(problems, step, code, hint):
    card = {"kind": "gears/ai", "id": "it", "for_each": {"rat": {"enemy": "gnawer"}}}
    (found,) = problems(card | {"if": {"cog": "any", "called": "prey"}, "do": step})
    assert found["code"] == code
    assert hint in (found["hint"] or "")


def test_what_a_test_names_is_unknown_where_it_fails(problems):
    card = {"kind": "gears/ai", "id": "it", "if": {"cog": "any", "called": "prey"}}
    steps = {"do": "draw_again", "otherwise": {"deal_wounds": 1, "to": "prey"}}
    assert codes(problems(card | steps)) == ["unknown-name"]
