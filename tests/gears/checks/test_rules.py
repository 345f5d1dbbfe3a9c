"""Rules that cannot work are reported, once each, at their line."""

import pytest

from deckwright.gears.documents.weapon import Weapon
from tests.gears.engine.games import with_test_cards

ORDER = "kind: gears/order, reaction: guard"
WEAPON = "kind: gears/weapon, range: 1, normal: 1"
ENEMY = "kind: gears/enemy, health: 2, defence: 0, attack: 1"
AI = "kind: gears/ai, for_each: {foe: {enemy: any}}"
MISSION = "kind: gears/mission, enemies: {a: rat}, levels: hall-card"
TWO_NAMES = "{x: {cog: any}, y: {cog: any}}"
STAGE = "objective: {reached: exit}"

MISTAKES = [
    (f"{ORDER}, do: {{move: 1, towards: nearest-cog}}", "malformed-rule", "no enemy is here"),
    (f"{ORDER}, do: {{move: 1, towards: exit, who: you}}", "malformed-rule", "is for an enemy"),
    (f"{ORDER}, if: {{enemy: any}}, do: attack", "malformed-rule", "`if` has no meaning"),
    (f"{ORDER}, do: {{add_wounds: 1}}", "wrong-timing", "add_wounds"),
    (f"{ORDER}, do: draw_again", "wrong-timing", "draw_again"),
    (f"{ORDER}, do: {{unlock: 2}}", "malformed-rule", "belongs to a mission"),
    (f"{ORDER}, do: {{seal_hole: target-area}}", "malformed-rule", "no attack here"),
    (f"{ORDER}, do: {{seal_hole: equipment}}", "wrong-value", "needs the `location`"),
    (f"{ORDER}, do: {{deal_wounds: 1, to: target}}", "unknown-name", "target"),
    (f"{ORDER}, do: {{heal: 1}}", "wrong-value", "name of an enemy"),
    (f"{ORDER}, do: {{heal: you}}", "wrong-target", "heal"),
    (f"{ORDER}, do: {{spawn: rat, count: [1, 2], at: exit}}", "wrong-value", "one number, or four"),
    (f"{ORDER}, do: {{spawn: rats, at: exit}}", "unknown-reference", "rats"),
    (f"{ORDER}, do: {{spawn: [rat, grunt], at: exit}}", "wrong-value", "one enemy"),
    (f"{ORDER}, do: {{move: 1, towards: exit, to_cover: true}}", "wrong-value", "only one of"),
    (f"{AI}, do: {{move: 2}}", "malformed-rule", "is a COG's"),
    (f"{AI}, do: attack", "malformed-rule", "is a COG's"),
    (f"{AI}, when: omen, do: draw_again", "malformed-rule", "`when` has no meaning"),
    (f"{AI}, if: {{figure: foe, is: any}}, do: draw_again", "malformed-rule", "what state"),
    (f"{AI}, if: {{dropped_weapon: {{of: foe}}}}, do: draw_again", "wrong-value", "either `range`"),
    (f"{AI}, do: draw_again, if_none: {{heal: foe}}", "unknown-name", "foe"),
    (f"{WEAPON}, omen: [attack]", "malformed-rule", "middle of another"),
    (f"{WEAPON}, omen: {{apply: ignore_cover}}", "malformed-rule", "no meaning on `omen`"),
    (f"{WEAPON}, abilities: {{when: spawned, do: {{draw: 1}}}}", "wrong-timing", "spawned"),
    (
        f"{WEAPON}, abilities: {{while: {{roll: omen}}, apply: ignore_cover}}",
        "malformed-rule",
        "die",
    ),
    (f"{WEAPON}, abilities: {{apply: {{attack_dice: 0}}}}", "wrong-value", "changes nothing"),
    (
        f"{WEAPON}, abilities: {{for_each: {TWO_NAMES}, apply: ignore_cover}}",
        "malformed-rule",
        "one name",
    ),
    (
        f"{WEAPON}, abilities: {{when: omen, do: {{draw: 1}}, apply: ignore_cover}}",
        "malformed-rule",
        "both",
    ),
    (f"{WEAPON}, grenade: true", "wrong-value", "spends a token"),
    ("kind: gears/weapon, normal: 2", "missing-key", "range"),
    ("kind: gears/weapon, range: 2", "missing-key", "overkill"),
    ("kind: gears/enemy, health: 2, attack: 1", "missing-key", "defence"),
    (f"{ENEMY}, drops: rifle", "missing-key", "wounded"),
    (f"{ENEMY}, variant_of: chief", "wrong-value", "itself a variant"),
    (f"{MISSION}, stages: {{objective: {{explored: 2}}}}", "malformed-rule", "no level 2"),
    (f"{MISSION}, stages: {{{STAGE}, next: nowhere}}", "unknown-reference", "nowhere"),
    (f"{MISSION}, stages: {{{STAGE}, then: {{go_to: x}}}}", "malformed-rule", "no stage is called"),
    (f"{MISSION}, stages: [{{id: x, {STAGE}}}, {{id: x, {STAGE}}}]", "wrong-value", "is taken"),
]


@pytest.fixture(scope="module")
def errors_by_line(tmp_path_factory):
    cards = [f"--- {{id: card-{number}, {text}}}\n" for number, (text, *_) in enumerate(MISTAKES)]
    project = with_test_cards(tmp_path_factory.mktemp("mistakes"), "".join(cards))
    project.check()
    errors = [one for one in project.diagnostics() if one.severity == "error"]
    assert all(one.span.file.endswith("it.yaml") for one in errors)
    return lambda line: [one for one in errors if one.span.line == line]


@pytest.mark.parametrize("number", range(len(MISTAKES)), ids=[words for *_, words in MISTAKES])
def test_a_mistake_gives_one_error(errors_by_line, number):
    _, code, words = MISTAKES[number]
    errors = errors_by_line(number + 1)

    assert [error.code.name for error in errors] == [code]
    assert words in errors[0].message


def test_abilities_may_be_one_step_or_one_sentence(load):
    project = load("""
    {kind: gears/weapon, id: one, omen: {add_wounds: 1}, abilities: Never jams.}
    ---
    {kind: gears/weapon, id: two, omen: The target flinches.}
    """)
    project.check()
    one, two = project.documents(Weapon)

    assert list(project.diagnostics()) == []
    assert [step.add_wounds for step in one.omen.do] == [1]
    assert [rule.text.versions[0].source for rule in (*one.abilities, two.omen)] == [
        "Never jams.",
        "The target flinches.",
    ]
