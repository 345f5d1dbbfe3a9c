import os
import signal

import pytest

from tests.cli.test_serve import BILINGUAL, PACK, TWO_NAMES, serving
from tests.output.site import conftest
from tests.output.site.browsing import DESKTOP, serious_violations
from tests.pipeline.test_building import card, layout

THEME = "kind: common/theme\nid: look\ncolours: {{dark: '{}'}}\n"
BORDER_COLOURS = """images => images.map(image => {
    const context = new OffscreenCanvas(100, 100).getContext("2d");
    context.drawImage(image, 0, 0, 100, 100);
    return [...context.getImageData(1, 50, 1, 1).data].join();
})"""


browser = conftest.browser


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    return expect


@pytest.fixture
def preview(write):
    write(PACK | {"mine/deckwright.yaml": BILINGUAL, "mine/a.yaml": TWO_NAMES})
    with serving("mine", "--port", 0) as preview:
        yield preview


@pytest.fixture
def page(browser, preview):
    page, errors = browser.new_page(viewport=DESKTOP), []
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    page.close()
    assert errors == []


def test_a_save_is_seen_in_place_and_every_error_is_counted(page, preview, write, expect):
    errors = []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.goto(f"{preview.url}#/mine:deck")
    expect(page.locator("#shown svg").first).to_be_visible()
    expect(page.locator("#documents")).not_to_have_css("color", "rgb(255, 255, 255)")
    page.evaluate("window.neverReloaded = true")

    write({"mine/a.yaml": card("a", "<b>Second</b>")})
    expect(page.locator("#shown h1")).to_have_text("<b>Second</b>")
    write({"mine/a.yaml": card("a", "Third", "Once: go")})
    expect(page.locator("#problems")).to_contain_text("text: Once: go")
    expect(page.locator("#shown h1")).to_have_text("<b>Second</b>")

    write({"mine/a.yaml": "---\n".join(f"kind: nothing\nid: n{n}\n" for n in range(80))})
    expect(page.locator("#status")).to_have_text("80 problems.")
    expect(page.locator("#problems")).to_contain_text("And 30 more.")
    assert (page.evaluate("window.neverReloaded"), errors) == (True, [])


def test_a_save_keeps_full_screen_and_zoom_and_the_controls_alive(page, preview, write, expect):
    page.goto(f"{preview.url}#/mine:deck")
    figure = page.locator("[data-figure=map]")
    view = "view => [view.scrollLeft, view.scrollTop, view.scrollHeight]"
    figure.locator("[data-zoom=full]").click()
    figure.locator("[data-zoom=in]").click(click_count=3)
    before = figure.locator(".figure-view").evaluate(view)

    write({"mine/deck.yaml": layout(2) + "name: {en: Moved, fr: Bougé}\n"})
    expect(page.locator("#shown h1")).to_have_text("Moved")
    expect(page.locator(".figure.full .zoomed")).to_be_visible()
    assert figure.locator(".figure-view").evaluate(view) == before
    page.keyboard.press("Escape")
    expect(page.locator(".figure.full, [inert]")).to_have_count(0)

    figure.locator("[data-zoom=full]").click()
    write({"mine/a.yaml": card("a", "Second")})
    expect(page.locator("#shown h1")).to_have_text("Second")
    expect(page.locator("[inert]")).to_have_count(0)


def test_a_card_is_shown_as_printed_with_its_theme_and_back(page, preview, write, expect):
    write({"mine/look.yaml": THEME.format("#800000")})
    page.goto(f"{preview.url}#/mine:a")
    pictures = page.locator("#pictures img")
    expect(pictures).to_have_count(2)
    expect(page.locator("#status")).to_have_text("No problems.")
    assert serious_violations(page) == []

    back = pictures.last.get_attribute("src")
    write({"mine/look.yaml": THEME.format("#004000")})
    expect(pictures.last).not_to_have_attribute("src", back)
    assert pictures.evaluate_all(BORDER_COLOURS) == ["0,64,0,255"] * 2


def test_a_reload_keeps_the_language_and_a_stopped_server_is_plain(page, preview, expect):
    page.goto(f"{preview.url}#/mine:a")
    page.locator("#languages").select_option("fr")
    expect(page.locator("#shown h1")).to_have_text("Premier")
    page.reload()
    expect(page.locator("#shown h1")).to_have_text("Premier")

    expect(page.locator("#stopped")).to_be_hidden()
    # A job in the background, and so its child, ignores Ctrl-C.
    if os.name == "nt" or signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
        preview.process.kill()
    else:
        preview.process.send_signal(signal.SIGINT)
        assert preview.process.wait(30) == 0
    expect(page.locator("#stopped")).to_be_visible()
    expect(page.locator("#documents")).to_be_disabled()
