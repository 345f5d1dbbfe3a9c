import pytest

from deckwright.core.theme import Theme
from deckwright.output.themes import WHITE, Themes, contrast, readable
from deckwright.pipeline.publishing import publish
from tests.output.helpers import block_font, card, manifest, square

THEME = "kind: common/theme\nid: look\n"


def test_a_theme_changes_only_what_it_names_and_only_in_its_pack(load):
    own = THEME + 'design: boarding\ncolors: {dark: "#ABC"}\naccents: {fight: ff0000}\n'
    project = load({"deckwright.yaml": manifest("en"), "theme.yaml": own, "it.yaml": card()})
    themes = Themes(publish(project, "en"))
    ours, bundled = themes.of("pack", "boarding"), themes.of("boarding-core", "boarding")
    assert ours.dark == "#aabbcc" != bundled.dark
    assert dict(ours.accents) == dict(bundled.accents) | {"fight": "#ff0000"}
    assert (ours.frame, ours.symbols) == (bundled.frame, bundled.symbols)
    assert themes.of("pack", "other").dark != ours.dark


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("colours:\n  dark: #112233\n", "hash-in-text"),
        ("accents:\n  fight: #112233\n", "hash-in-text"),
        ("colours: {dark: reddish}\n", "wrong-value"),
        ("design: bording\naccents: {fight: ff0000}\n", "unknown-reference"),
        ("back: font.ttf\n", "wrong-value"),
        ("fonts: {title: picture.svg}\n", "wrong-value"),
        ("emblem: nothing.svg\n", "missing-asset"),
    ],
)
def test_mistakes(check, write, text, code):
    write({"font.ttf": block_font("Blocks", "a"), "picture.svg": square("red")})
    assert check(THEME + text).codes == [code]


def test_bundled_accents_can_be_read_and_told_apart_without_colour(load):
    themes = [theme for _, theme in publish(load(card()), "en").parts(Theme, everywhere=True)]
    assert len(themes) == 2
    for theme in themes:
        assert all(contrast(colour, WHITE) >= 4.5 for _, colour in theme.accents)
        assert len(set(dict(theme.symbols).values())) == len(theme.accents)


def test_a_pale_colour_is_darkened_for_text():
    assert contrast(readable("#ffff00", WHITE), WHITE) >= 4.5


EVENT = "---\nkind: common/card-type\nid: event\nfields: {properties: {place: {enum: [hold]}}}\n"


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("design: boarding\naccents: {figth: ff0000}\n", ["unused-look"]),
        ("design: boarding\nframe: plain\naccents: {figth: ff0000}\n", ["unused-look"]),
        ("design: boarding\naccents: {weapon: ff0000}\n", ["unused-look"]),
        ("backs: {strategems: picture.svg}\n", ["unused-look"]),
        ("accents: {evnet: ff0000}\n" + EVENT, ["unused-look"]),
        (
            "design: own\nframe: plain\naccents: {evnet: ff0000}\n" + EVENT + "design: own\n",
            ["unused-look"],
        ),
        ("backs: {stratagems: picture.svg, manoeuvre: picture.svg}\n", []),
        ("accents: {event: ff0000, hold: ff0000}\n" + EVENT + "layout: {accent: place}\n", []),
        ("design: own\nframe: plain\naccents: {later: ff0000}\n", []),
    ],
)
def test_a_name_that_no_card_takes_is_warned_of(check, write, text, codes):
    write({"picture.svg": square("red")})
    assert check(THEME + text).codes == codes
