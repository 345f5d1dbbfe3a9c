"""A first try at a card type is shown the right form."""

import pytest

from tests.output.helpers import manifest

HEAD = "kind: common/card-type\nid: event\n"
PLACE = "fields: {properties: {place: {enum: [hold, bridge, b2]}}}\n"


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("fields: {threat: number}", "under `properties`, such as `threat: {type: string}`"),
        ("fields: {propertys: {threat: {}}}", "did you mean `properties`?"),
        ("fields: {properties: {threat: Number}}", "`{type: number}`"),
        ("fields: {properties: {place: [hold, bridge]}}", "`{enum: [...]}`"),
        (PLACE + "layout: {accent: place}", '`accents: {hold: "#a4262c"}`'),
    ],
)
def test_the_hint_shows_the_form(check, text, hint):
    (problem,) = check(HEAD + text).diagnostics
    assert problem["hint"].endswith(hint)


@pytest.mark.parametrize(
    ("languages", "more", "place", "codes"),
    [
        (("en", "fr"), "", "hold", ["unlabelled-choice"]),
        (("en", "fr"), "", "b2", []),
        (("en", "fr"), "layout: {hidden: place}\n", "hold", []),
        (("en",), "", "hold", []),
    ],
)
def test_a_printed_choice_needs_translating(deckwright, languages, more, place, codes):
    cards = "".join(
        f"---\nkind: common/card\nid: {id}\ntype: event\nplace: {place}\n" for id in "ab"
    )
    files = {"deckwright.yaml": manifest(*languages), "it.yaml": HEAD + PLACE + more + cards}
    assert deckwright("check", files=files).codes == codes
