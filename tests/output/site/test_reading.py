"""Getting about the site, in each way that a reader might."""

import pytest
from playwright.sync_api import expect

from tests.output.site.browsing import DESKTOP, PHONE, serious_violations, sideways_scroll
from tests.output.site.sample import HOSTILE

RULE = "en/common-core/moving.html"


@pytest.mark.parametrize(("locale", "language"), [("fr-BE", "fr"), ("en-GB", "en"), ("ja", "en")])
def test_the_entrance_leads_to_the_readers_language(read, locale, language):
    expect(read("", locale=locale)).to_have_url(f"{read.root}{language}/index.html")


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_language_switch_keeps_the_place_and_is_remembered(read, viewport):
    page = read(RULE, viewport=viewport)
    paragraph = page.locator("#abilities ~ p").nth(4)
    paragraph.evaluate("element => element.scrollIntoView()")
    top = paragraph.bounding_box()["y"]
    switch = page.get_by_role("link", name="Français").bounding_box()
    page.mouse.click(switch["x"] + 9, switch["y"] + 9)
    expect(page).to_have_url(read.root + "fr/common-core/moving.html#abilities")
    page.wait_for_function(
        "([element, top]) => Math.abs(element.getBoundingClientRect().y - top) < 5",
        arg=[paragraph.element_handle(), top],
    )
    page.goto(read.root)
    expect(page).to_have_url(read.root + "fr/index.html")


def test_the_theme_follows_the_system_until_it_is_chosen(read):
    def background():
        return page.evaluate("getComputedStyle(document.body).backgroundColor")

    page = read(RULE, color_scheme="dark")
    dark = background()
    page.get_by_role("button", name="Dark theme").click()
    page.reload()
    light = background()
    assert (dark, light) == ("rgb(13, 20, 26)", "rgb(242, 245, 247)")


def test_a_long_pages_sections_stay_in_reach(read):
    page = read(RULE)
    strip = page.get_by_role("navigation", name="On this page")
    strip.get_by_role("link", name="Leaving").click()
    expect(strip.locator("[aria-current]")).to_have_text("Leaving")
    above, heading = strip.bounding_box(), page.locator("#leaving").bounding_box()
    assert above["y"] == 0
    assert above["height"] < heading["y"] < 100


def test_the_first_tab_skips_to_the_content(read):
    page = read(RULE, viewport=DESKTOP)
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("main")).to_be_focused()


def test_without_script_all_can_be_reached_and_read(read):
    page = read("", java_script_enabled=False)
    page.get_by_role("link", name="English").click()
    page.get_by_role("button", name="Contents").click()
    page.locator(".contents").get_by_role("link", name="Missions").click()
    expect(page.locator(".figure svg")).to_be_visible()
    expect(page.get_by_text("Wall 400")).to_be_visible()
    expect(page.get_by_role("row", name="Markers 10 VP each 2–3")).to_be_visible()
    expect(page.locator("main button:visible")).to_have_count(0)
    page.get_by_role("link", name="Search").click()
    page.get_by_role("link", name="Odds").click()
    expect(page.get_by_role("row", name="4 v 0 36%")).to_be_visible()


def test_paper_has_the_text_and_tables_for_tools(read):
    page = read("en/common-core/breach.html", color_scheme="dark")
    page.emulate_media(media="print")
    expect(page.locator("button:visible, header:visible, .contents:visible")).to_have_count(0)
    expect(page.get_by_role("table")).to_be_visible()
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_an_authors_text_is_shown_as_typed(read):
    page = read("en/common-core/hostile.html")
    assert page.title().startswith(HOSTILE)
    for place in (
        "h1",
        "#heading",
        "caption >> nth=0",
        "svg text",
        ".card-title",
        ".calculator dd",
    ):
        expect(page.locator(place)).to_have_text(HOSTILE)
    assert page.locator("main img").count() == 0


def test_no_page_scrolls_sideways_on_a_phone(read, files):
    page = read(RULE)
    for path in files:
        if path.startswith("fr/") and path.endswith(".html"):
            page.goto(read.root + path)
            assert sideways_scroll(page) <= 0, path


@pytest.mark.parametrize(("scheme", "viewport"), [("light", DESKTOP), ("dark", PHONE)])
def test_axe_finds_nothing_serious(read, scheme, viewport):
    page = read(RULE, color_scheme=scheme, viewport=viewport)
    for path in ("common-core/hostile", "common-core/breach", "cards-boarding", "a-z", "downloads"):
        page.goto(f"{read.root}en/{path}.html")
        assert serious_violations(page) == [], path
    page.keyboard.press("/")
    page.keyboard.type("hatch")
    expect(page.get_by_role("option")).to_have_count(2)
    assert serious_violations(page) == []
