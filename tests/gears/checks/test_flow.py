"""Stages, locks and objectives: only what is proven is reported."""

import pytest

from tests.gears.checks.missions import mission, said, with_starter

CLEAR = {"objective": {"cleared": "any"}}
LOCKED = [["1a"], {"locations": ["14a"], "locked": True}]
TOKENS = {"place_tokens": [1, 2, 2, 2], "at": "exit"}


def goal(objective, **fields):
    return {"objective": objective, **fields}


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        (
            {"levels": LOCKED, "stages": [goal({"used": "special"})]},
            "never-unlocked: level 2 is locked, and nothing unlocks it",
        ),
        (
            {"levels": LOCKED, "stages": [CLEAR | {"then": {"unlock": 2}}]},
            "never-unlocked: level 2 is locked, and nothing unlocks it",
        ),
        *(
            (
                {"levels": LOCKED, "stages": [goal(objective, then={"unlock": 2}), CLEAR]},
                "stage-unfinishable: stage 1 can never end: level 2 is still locked then",
            )
            for objective in (
                {"explored": 1},
                {"used": "special"},
                {"reached": {"location": "14a"}},
            )
        ),
        (
            {"stages": [goal({"gathered": {"location": "5a"}}, then={"place_tile": "5a"}), CLEAR]},
            "stage-unfinishable: stage 1 can never end: `5a` is not placed by then",
        ),
        (
            {"stages": [goal({"killed": "berserker"})]},
            "stage-unfinishable: stage 1 can never end: nothing spawns `berserker` by then",
        ),
        (
            {"stages": [goal({"used": "ammo", "count": [1, 1, 2, 2]})]},
            "stage-unfinishable: stage 1 can never end with 3 or 4 players: "
            "ammo equipment works once, and the map has only 1",
        ),
        (
            {"stages": [goal({"collected": 1})]},
            "stage-unfinishable: stage 1 can never end: no token is in play by then",
        ),
        (
            {"stages": [CLEAR | {"then": TOKENS}, goal({"collected": 2})]},
            "stage-unfinishable: stage 2 can never end with 1 player: "
            "there are too few tokens by then, only 1",
        ),
        (
            {"stages": [goal({"escorted": "exit"})]},
            "stage-unfinishable: stage 1 can never end: the escort is not on the map by then",
        ),
        (
            {"stages": [goal({"either": [{"players": [1, 2, 3]}, {"collected": 1}]})]},
            "stage-unfinishable: stage 1 can never end with 4 players: "
            "this test is for other numbers of players",
        ),
        (
            {"stages": [{"name": "Wait"}, CLEAR]},
            "stage-unfinishable: stage 1 can never end: it has no objective",
        ),
        (
            {"stages": [CLEAR | {"next": "victory"}, CLEAR, CLEAR]},
            "stage-unreachable: no stage leads to stage 2",
        ),
        (
            {"stages": [CLEAR | {"id": "one"}, CLEAR | {"next": "one"}, CLEAR]},
            "never-won: the stages lead round in a circle, so the mission cannot be won",
        ),
        (
            {"stages": [goal({"used": "grenade"})]},
            "missing-equipment: no Location of this mission has grenade equipment",
        ),
        (
            {"stages": [goal({"used": "ammo", "location": "4a"})]},
            "missing-equipment: `4a` has no ammo equipment",
        ),
        (
            {"rules": [{"when": "use-equipment", "do": {"draw": 1}}]},
            "missing-equipment: no Location of this mission has special equipment",
        ),
        (
            {"stages": [goal({"reached": {"location": "9a"}})]},
            "not-in-mission: no level has the Location `9a`",
        ),
        (
            {"stages": [CLEAR | {"next": "lats"}, CLEAR | {"id": "last"}]},
            "unknown-reference: there is no stage `lats`",
        ),
    ],
)
def test_one_dead_end_gives_one_diagnostic(check, fields, expected):
    assert said(check(mission(**fields))) == [expected]


@pytest.mark.parametrize(
    "fields",
    [
        {"levels": LOCKED, "stages": [CLEAR | {"then": {"unlock": 2}}, goal({"used": "special"})]},
        {"levels": LOCKED, "stages": [CLEAR | {"then_text": "Open it."}, goal({"explored": 1})]},
        {"levels": LOCKED, "rules": [{"text": "A key opens the door."}]},
        {
            "levels": LOCKED,
            "rules": [{"when": "killed", "if": {"roll": "omen"}, "do": {"unlock": 2}}],
            "stages": [goal({"explored": 2})],
        },
        {"stages": [{"objective_text": "Hold out."}]},
        {"stages": [goal({"killed": "c", "count": 20})]},  # the AI cards are not known
        {"stages": [goal({"sealed": 3})]},  # nor the weapons
        {"stages": [goal({"either": [{"collected": 1}, {"survived": 3}]})]},
        {
            "rules": [{"when": "killed", "do": {"gain_tokens": 1}}],
            "stages": [goal({"collected": 9})],
        },
        {
            "stages": [
                {"rules": [{"when": "explore", "do": {"go_to": "out"}}]},
                CLEAR | {"id": "out"},
            ]
        },
        {
            "stages": [
                CLEAR | {"then": [{"spawn": "berserker", "at": "exit"}, "rebuild_ai_deck"]},
                goal({"killed": "berserker"}),
            ]
        },
    ],
)
def test_what_might_work_is_not_reported(check, fields):
    assert said(check(mission(**fields))) == []


def test_a_misspelt_area_is_refused(deckwright):
    place = {"location": "courtyard-location", "area": "z"}
    result = deckwright("check", files=with_starter(stages=[goal({"reached": place})]))
    assert result.codes == ["unknown-reference"]
    assert result.diagnostics[0]["hint"] == "use `a`, `b`, `c` or `d`"


def test_a_map_with_too_few_holes(check):
    documents = """
---
{kind: gears/order, id: go, reaction: dodge, do: {move: 2}}
---
{kind: gears/weapon, id: bomb, range: 2, overkill: 3, grenade: true, omen: [{OMEN}]}
---
{kind: gears/enemy, id: rat, health: 1, defence: 0, attack: 1}
---
{kind: gears/ai, id: bite, for_each: {it: {enemy: rat}}, do: {attack: nearest-cog}}
---
{kind: gears/location, id: den, tile: cave, spawns: [A, A, AA, AA]}
---
{kind: gears/tile, id: cave, plan: "+---+\\nE a@X\\n+---+"}
"""

    def reasons(objective, omen="seal_hole: target-area"):
        text = mission(enemies={"a": "rat"}, levels=[["den"]], stages=[goal(objective)])
        return [
            line.partition("end")[2] for line in said(check(text + documents.replace("OMEN", omen)))
        ]

    assert reasons({"sealed": 1}) == reasons("all_sealed") == []
    assert reasons({"sealed": 2}) == [": the map has too few emergence holes, only 1"]
    assert reasons("all_sealed", "add_wounds: 1") == [": nothing seals a hole"]
    assert reasons({"killed": "a", "count": 2}) == [
        " with 1 or 2 players: only 1 of enemy A can spawn"
    ]


BOSS = {"spawn": "c", "at": {"location": "14a"}}


@pytest.mark.parametrize(
    ("stages", "expected"),
    [
        (
            [CLEAR | {"then": [{"unlock": 2}, BOSS]}, CLEAR],
            ["not-in-mission: level 2 is not built yet, so nothing is put on `14a`"],
        ),
        ([CLEAR | {"then": {"unlock": 2}}, CLEAR | {"then": BOSS}, CLEAR], []),
        ([CLEAR | {"rules": {"text": "The door may open."}, "then": BOSS}, CLEAR], []),
    ],
)
def test_an_effect_on_a_level_that_is_still_locked(check, stages, expected):
    assert said(check(mission(levels=LOCKED, stages=stages))) == expected


def test_spawning_a_letter_that_no_enemy_has(check):
    def spawning(*steps):
        stages = [CLEAR | {"then": [*steps, {"spawn": "c", "at": "exit"}]}, CLEAR]
        enemies = {"a": "wretch", "b": "drone"}
        return said(check(mission(enemies=enemies, levels=[["5a"]], stages=stages)))

    assert spawning() == ["not-in-mission: this spawns nothing, since the mission has no enemy C"]
    assert spawning({"swap_enemy": "c", "for": "boomer"}) == []
