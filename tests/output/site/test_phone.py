"""The site on a small screen, held either way."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tests.output.site.browsing import SIDEWAYS, SMALL_PHONE

MISSION = "en/common-core/breach.html"
OVERLAYS = {
    '[data-zoom="full"]': ".figure.full",
    ".dock [data-search]": ".search",
    ".dock > button": ".contents",
}


def test_back_closes_what_covers_the_page_and_then_leaves_it(phone, files):
    phone.visit(files, "en/index.html")
    phone.open(MISSION)
    for (opener, overlay), by_back in product(OVERLAYS.items(), (True, False)):
        state = f"[{phone.each(overlay, 'true')}.length, history.state !== null, location.href]"
        phone.tap(opener)
        phone.expect(state, [1, True, phone.host.url + MISSION])
        if by_back:
            phone.back()
        else:
            phone.click(f'{overlay} :is(.i-close, [data-zoom="full"])')
        phone.expect(state, [0, False, phone.host.url + MISSION])
    phone.back()
    phone.expect("location.href", phone.host.url + "en/index.html")


def test_back_from_a_result_leads_to_the_page_and_not_to_the_search(phone, files):
    phone.visit(files, "en/index.html")
    phone.open(MISSION)
    phone.tap(".dock [data-search]")
    phone.type("can we have a hatchwy opened")
    phone.says('[role="option"]:first-child', "Hatchways")
    phone.click('[role="option"]')
    phone.shows("h1", "Hatchways")
    phone.back()
    phone.shows("h1", "Breach")
    phone.shows(".search")
    phone.back()
    phone.expect("location.href", phone.host.url + "en/index.html")


@pytest.mark.parametrize("viewport", [SMALL_PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_a_full_screen_map_can_always_be_closed(read, viewport):
    page = read(MISSION.replace("en/", "fr/"), viewport=viewport)
    button = page.get_by_role("button", name="Plein écran")
    button.click()
    page.add_style_tag(content=".chip { min-width: 20rem; min-height: 9rem }")
    page.locator(".figure-tools").evaluate("tools => tools.scrollTo(9999, 9999)")
    expect(button).to_be_in_viewport(ratio=1, timeout=1000)


def test_the_tracker_says_whose_turn_it_is_and_shows_each_round(phone, files):
    phone.visit(files, MISSION)
    phone.tap('[data-first] [data-side="defender"] input')
    phone.shows("[data-round]", "Round 1 of 3 · Defender’s turn")
    phone.tap('[data-line="drain"] [data-step="1"]')
    phone.tap('[data-turn="1"]', 3)
    phone.shows("[data-round]", "Round 2 of 3 · Attacker’s turn")
    phone.tap('[data-line="hold"] [data-side="defender"] input')
    phone.shows(".tracker-rounds tbody td", "+15 15", "−15 5", "15", "+5 10", "", "", "", "")
    phone.tap('[data-in-round="1"] button')
    phone.shows("[data-round]", "Round 1 of 3 · Defender’s turn")
