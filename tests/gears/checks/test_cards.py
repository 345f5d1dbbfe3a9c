"""Loadouts (`rule-weapon-slots`), twin AI cards and Locations."""

import pytest

from tests.gears.checks.missions import MANIFEST, said

HUNT = """for_each: {{{name}: {{enemy: drone}}}}
do: {{move: {areas}, towards: nearest-cog, who: {name}}}"""


def ai_cards(*rules):
    return "\n---\n".join(
        f"kind: gears/ai\nid: card-{number}\nnumber: {number}\n{rule}"
        for number, rule in enumerate(rules, 50)
    )


def test_twins_are_found_whatever_they_call_their_figures(check):
    cards = ai_cards(*(HUNT.format(name=name, areas=2) for name in ("hunter", "it")))
    assert said(check(cards)) == ["twin-ai-cards: this AI card does the same as `card-50`"]


def test_twins_in_words_are_found_too(check):
    assert check(ai_cards("text: Each  Drone fires.", "text: each drone fires.")).codes == [
        "twin-ai-cards"
    ]


@pytest.mark.parametrize(
    "rules",
    [
        [HUNT.format(name="it", areas=areas) for areas in (1, 2)],
        [f"enemy: {enemy}\ntext: It fires." for enemy in ("drone", "boomer")],
        ["enemy: drone", "enemy: drone"],
    ],
)
def test_cards_that_differ_or_say_nothing_are_not_twins(check, rules):
    assert said(check(ai_cards(*rules))) == []


@pytest.mark.parametrize(
    ("weapons", "extra"),
    [
        ("sidearm: 1, scattergun: 1, long-rifle: 1, blasting-charge: 9", None),
        ("sidearm: 1, scattergun: 1, long-rifle: 1, service-rifle: 1", "service-rifle"),
        ("blasting-charge: 1, smoke: 1", "smoke"),
    ],
)
def test_a_cog_carries_three_weapons_and_one_grenade(deckwright, weapons, extra):
    smoke = "{kind: gears/weapon, id: smoke, grenade: true}"
    cog = f"{{kind: gears/cog, id: mule, weapons: {{{weapons}}}}}\n---\n{smoke}"
    result = deckwright("check", files={"deckwright.yaml": MANIFEST, "it.yaml": cog})
    assert [f"`{extra}`" in line for line in said(result)] == ([True] if extra else [])


@pytest.mark.parametrize(
    ("fields", "codes"),
    [
        ("spawns: [none, a, A + B, a b c]", []),
        ("spawns: [A, B, AB]", ["wrong-value"]),
        ("spawns: [A, B, AD, AB]", ["wrong-value"]),
        ("spawns: [A, B, AB, AAAAAAAAA]", ["wrong-value"]),
        ("use: {draw: 1}", ["missing-key"]),
    ],
)
def test_a_locations_spawns_and_equipment(check, fields, codes):
    assert check(f"kind: gears/location\nid: here\ntile: tile-1a\n{fields}").codes == codes
