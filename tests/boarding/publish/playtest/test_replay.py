"""A battle as a script, a story and a page."""

from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from deckwright.boarding.bots.playtest.moments import watched
from deckwright.boarding.engine import log
from deckwright.boarding.publish.playtest.story import Story
from deckwright.core.rich import plain
from tests.boarding.bots.skirmish import kit_of
from tests.output.site.browsing import DESKTOP, Reader, launch, serious_violations, sideways_scroll

DETACHED = "--attacker", "spring-tide", "--defender", "yellow-flag"
BATTLES = {
    "salvage-rights": ("boarding-2024", "sensible,random"),
    "failing-light": ("boarding-core", "random", *DETACHED),
    "hard-vacuum": ("boarding-2024", "random"),
    "slow-burn": ("boarding-core", "random"),
    "ship-to-ship": ("boarding-2024", "random"),
    "the-strongroom": ("boarding-core", "random"),
    "hold-the-bridge": ("boarding-2024", "random"),
    "scuttling-charges": ("boarding-core", "sensible"),
}


@pytest.mark.parametrize("mission", BATTLES)
def test_a_script_passes_check_and_claims_the_score(deckwright, write, mission):
    rules, *flags = BATTLES[mission]
    manifest = f"format: 1\nid: club\nlanguages: [fr]\nuses: [{rules}, boarding-missions]\n"
    write({"club/deckwright.yaml": manifest})
    files = "--script", "club/game.yaml", "-o", "out"
    replay = deckwright("playtest", mission, "club", "--replay", 3, *files, "--bot", *flags)
    vp = replay.json["replay"]["vp"]
    assert (replay.json["replay"]["attacker"] == "spring-tide") == (
        rules == "boarding-2024" or len(flags) > 1
    )
    claim = f"vp: {{attacker: {vp['attacker']}, defender: {vp['defender']}}}"
    assert claim in Path("club/game.yaml").read_text("utf-8").splitlines()[-1]
    checked = deckwright("check", "club")
    assert (checked.status, checked.codes) == (0, [])
    page = Path(f"out/playtest/fr/{mission}-replay-3.html").read_text("utf-8")
    assert "Fin de la bataille" in page and "[en]" not in page


def test_a_script_with_another_score_fails(deckwright, write):
    kit_of(
        write,
        "scoring: [{when: end-of-battle, vp: 70}, {when: end-of-battle, if: {control: 1}, vp: 5}]",
    )
    deckwright("playtest", "raid.yaml", "--replay", 1, "--bot", "random", "--script", "game.yaml")
    write({"game.yaml": Path("game.yaml").read_text().replace("attacker: 7", "attacker: 8")})
    assert "false-claim" in deckwright("check", ".").codes


def test_entries_that_have_no_sentence_of_their_own_are_still_told(write, load):
    @dataclass(frozen=True)
    class CaughtFire(log.Entry):
        unit: str
        rounds: int
        at: tuple

    kit = kit_of(write)
    project = load({})
    context = project.context(project.views[kit.mission.address.pack])
    _, (moment, *_) = watched(kit, 1, ("random", "random"))
    entries = [
        CaughtFire("guards", 2, (1, 2)),
        log.RuleRan(log.Source("omen", "ill-wind"), None),
        log.Decided("wind", "north-east"),
    ]
    story = Story(kit.mission, kit, context, context.words("en"))
    lines = story.lines(replace(moment, step=None, entries=entries))
    assert list(map(plain, lines)) == [
        "Caught fire: guards, 2.",
        "Ill wind takes effect.",
        "The choice is “north east”.",
    ]


@pytest.fixture
def read(write, deckwright, chromium):
    from playwright.sync_api import sync_playwright

    kit_of(write, "name: </script><b>Raid\nrules: [{name: <i>Fog, text: Thick.}]")
    replay = deckwright("playtest", "raid.yaml", "--replay", 2, "-o", "out").json["replay"]
    with sync_playwright() as playwright:
        browser = launch(playwright, chromium)
        reader = Reader(browser, Path("out/playtest/en/raid-replay-2.html").resolve().as_uri())
        yield reader, replay
        assert reader.problems == []


def test_the_page_steps_through_the_battle(read):
    reader, replay = read
    page = reader("", viewport=DESKTOP, reduced_motion="reduce")
    models, turn = page.locator("[data-id^=model-]:not([display=none])"), page.locator("#turn")
    assert page.locator("h1").inner_text() == "</script><b>Raid, seed 2"
    assert "<i>Fog" in page.locator(".forces").inner_text()
    assert (models.count(), turn.inner_text()) == (3, "Before the battle")
    page.keyboard.press("ArrowRight")
    assert models.count() == 6
    page.keyboard.press("PageDown")
    assert (models.count(), turn.inner_text()) == (12, f"Round 1: {replay['first'].title()}")
    at_the_start = page.locator("#map").inner_html()
    page.keyboard.press("End")
    for side, vp in replay["vp"].items():
        assert page.locator(f"[data-reading={side}]").inner_text().startswith(f"{vp} VP")
    for key in ("Home", "PageDown"):
        page.keyboard.press(key)
    assert page.locator("#map").inner_html() == at_the_start

    phone = reader(f"#{page.locator('#step').input_value()}", has_touch=True)
    assert phone.locator("#turn").inner_text() == turn.inner_text()
    whole = phone.locator("#map > svg").get_attribute("viewBox")
    phone.tap("#last-turn")
    phone.tap("#zoom")
    assert phone.locator("#step").input_value() == "1"
    assert phone.locator("#map > svg").get_attribute("viewBox") != whole
    assert phone.locator("#next").bounding_box()["y"] + 44 <= phone.viewport_size["height"]
    assert (sideways_scroll(phone), serious_violations(phone)) == (0, [])
