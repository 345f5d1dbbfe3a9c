"""A wrong value inside a rule's term is described by that term's own field."""

import pytest

CARD = "kind: gears/ai\nid: it\nfor_each: {foe: {enemy: any}}\ndo: draw_again\n"


@pytest.mark.parametrize(("within", "words"), [("3", "`range`"), ("{range: 3}", "add it: ")])
def test_the_hint_is_about_the_innermost_field(check, within, words):
    (problem,) = check(f"{CARD}if: {{cog: {{within: {within}}}}}\n").diagnostics
    assert words in problem["hint"] and "must all hold" not in problem["hint"]
