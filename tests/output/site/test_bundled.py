"""The site of the bundled packs, and of an author's pack that uses them."""

import json
import re
from html import unescape
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from deckwright.gears.documents.mission import Mission as GearsMission
from deckwright.output.pdf.names import printed
from deckwright.pipeline.publishing import publish
from tests.output.site.browsing import (
    DESKTOP,
    PHONE,
    SIDEWAYS,
    SMALL_PHONE,
    Host,
    serious_violations,
    sideways_scroll,
)
from tests.output.site.links import Document, broken, links_in
from tests.output.site.sample import files_of


@pytest.fixture(scope="module")
def publications(bundled):
    return [publish(bundled, language, with_used=True) for language in ("en", "fr")]


@pytest.fixture(scope="module")
def files(publications):
    pdfs = {path: b"%PDF" for publication in publications for path in printed(publication)}
    return files_of(publications, pdfs)


@pytest.fixture(scope="module")
def host(files):
    host = Host(files)
    yield host
    host.stop()


@pytest.fixture(scope="module")
def each_kind(publications, files):
    """The longest page of each kind of document, and each list."""
    pages = {}
    for entry in publications[0].entries:
        path = f"{entry.address.pack}/{entry.address.id}.html"
        if f"en/{path}" in files:
            pages.setdefault(entry.kind, []).append(path)
    longest = [max(paths, key=lambda path: len(files[f"en/{path}"])) for paths in pages.values()]
    lists = ["index", "game-boarding", "game-gears", "glossary-boarding", "cards-boarding"]
    return [*longest, *(f"{name}.html" for name in lists)]


def test_no_link_or_anchor_is_broken(files):
    assert broken(files) == []


def test_anchors_are_the_same_in_each_language(files):
    def anchors(path):
        # A drawing's own definitions may differ with its labels.
        return {name for name in Document(files[path]).ids if "--" not in name}

    pages = [path[3:] for path in files if path.startswith("en/") and path.endswith(".html")]
    assert [page for page in pages if anchors(f"en/{page}") != anchors(f"fr/{page}")] == [
        "a-z.html"
    ]


def test_each_checklist_lights_only_what_its_map_has(files):
    pages = {path: data.decode() for path, data in files.items() if b"data-lights" in data}
    assert len(pages) > 8
    for path, page in pages.items():
        steps = re.findall(r'data-lights="(.*?)"', page)
        lit = {name for step in steps for name in json.loads(unescape(step))}
        assert lit <= set(re.findall(r'data-id="(.*?)"', page)), path


def test_the_french_pages_have_no_stand_in_text(files):
    mark = "\u00a0[en]".encode()
    assert [path for path, data in files.items() if path.startswith("fr/") and mark in data] == []


@pytest.mark.parametrize(
    ("language", "scheme", "viewport"), [("en", "light", DESKTOP), ("fr", "dark", PHONE)]
)
def test_each_kind_of_page_fits_and_passes_axe(read, each_kind, language, scheme, viewport):
    page = read("en/index.html", color_scheme=scheme, viewport=viewport)
    for path in each_kind:
        page.goto(f"{read.root}{language}/{path}")
        assert (sideways_scroll(page), serious_violations(page)) == (0, []), path


def test_a_ruling_is_found_in_one_search(read):
    page = read("fr/index.html")
    page.locator(".welcome-search").click()
    page.keyboard.type("ecoutille disputee")
    expect(page.get_by_role("option").first).to_contain_text("Écoutilles disputées")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("fr/boarding-core/rule-contested-hatchways.html"))


def test_a_bundled_mission_is_played_from_its_page(read):
    page = read("en/boarding-missions/salvage-rights.html")
    layer = page.get_by_label("Fire lanes")
    lanes = page.locator(f'.figure [data-layer="{layer.get_attribute("value")}"]').first
    expect(lanes).to_have_attribute("display", "none")
    layer.check()
    expect(lanes).to_be_visible()
    page.get_by_role("button", name="Move on").click(click_count=2)
    page.locator("[data-line]:visible input").first.check()
    page.reload()
    expect(page.locator("[data-total]")).to_have_text(["5", "0"])


ASK = """(questions) => questions.map((question) => {
    const input = document.querySelector(".search input");
    input.value = question;
    input.dispatchEvent(new Event("input"));
    return [...document.querySelectorAll("[role=option]")].slice(0, 3).map((link) => link.href);
})"""


def first_three(page, root, language, game, questions):
    page.goto(f"{root}{language}/game-{game}.html")
    page.keyboard.press("/")
    page.wait_for_function("window.deckwrightIndex")
    return page.evaluate(ASK, list(questions))


# The held-out floors leave room, so that rewording a rule never forces anyone to tune on them.
@pytest.mark.parametrize(
    ("name", "floor"),
    [("known", 0.9), ("tuning", 0.9), ("held-out", 0.85), ("held-out-later", 0.85)],
)
def test_questions_are_answered_in_the_first_three(read, name, floor):
    path = Path(__file__).with_name("questions") / f"{name}.yaml"
    page, missed, count = read("en/index.html"), [], 0
    for language, games in yaml.safe_load(path.read_text("utf-8")).items():
        for game, questions in games.items():
            found = first_three(page, read.root, language, game, questions)
            for (question, answers), links in zip(questions.items(), found, strict=True):
                count += 1
                if not any(re.search(answers, link) for link in links):
                    missed.append(question)
    print(f"{name}: {count - len(missed)} of {count}")
    assert count - len(missed) >= floor * count, missed


def test_the_readers_game_comes_first_and_is_remembered_on_the_home_page(read):
    page = read("en/index.html")
    for game in ("gears", "boarding"):
        for links in first_three(page, read.root, "en", game, ["cover", "line of sight", "door"]):
            assert all(f"/{game}-" in link for link in links[:2]), links
        page.goto(read.root + "en/index.html")
        page.keyboard.press("/")
        page.keyboard.type("cover")
        expect(page.get_by_role("option").first).to_have_attribute("data-game", game)


def test_a_word_that_has_synonyms_does_not_borrow_those_of_a_like_one(read):
    page = read("fr/index.html")
    army, weapon = first_three(page, read.root, "fr", "boarding", ["armée ", "recharger arme "])
    assert [link for link in army if link in weapon] == []


def test_a_variant_of_a_rule_follows_it_unless_it_is_asked_for(read):
    page = read("en/index.html")
    plain, named = first_three(page, read.root, "en", "boarding", ["leader", "leaders 2024"])
    assert "boarding-2024" not in plain[0] + plain[1]
    assert "boarding-2024" in named[0]


# A link within a sentence may be as small as its words.
AWKWARD_CONTROLS = """() => {
    const shown = (selector) => [...document.querySelectorAll(selector)].filter(
        (one) => one.checkVisibility() && !one.closest(".unseen, .skip, .permalink"));
    const small = shown("a, button, select, summary, label:has(input)").filter((one) => {
        const { width, height } = one.getBoundingClientRect();
        return getComputedStyle(one).display !== "inline" && Math.min(width, height) < 43.5;
    });
    const cut = shown(".dock > *, button, .chip > span, .chapters a, .brand span, th").filter(
        (one) => one.scrollWidth > one.clientWidth + 1);
    const ruler = document.createElement("canvas").getContext("2d");
    const narrow = shown("select").filter((one) => {
        ruler.font = getComputedStyle(one).font;
        return [...one.options].some(({ text }) => ruler.measureText(text).width > one.clientWidth);
    });
    const split = shown("button, .chip > span, .chapters a, label, th, .tracker-name").filter(
        (one) => [...one.childNodes].some((node) => [...(node.data ?? "").matchAll(/\\p{L}+/gu)]
            .some(({ 0: word, index }) => {
                const range = new Range();
                range.setStart(node, index);
                range.setEnd(node, index + word.length);
                return range.getClientRects().length > 1;
            })));
    return [...small, ...cut, ...narrow, ...split].map((one) => one.outerHTML.slice(0, 150));
}"""


def test_at_320_pixels_in_french_every_control_is_whole_and_a_fingers_size(read, each_kind):
    page, faults = read("fr/index.html", viewport=SMALL_PHONE), {}
    for path in each_kind:
        page.goto(f"{read.root}fr/{path}")
        page.evaluate("document.fonts.ready")
        faults[path] = page.evaluate(AWKWARD_CONTROLS)[:3] or sideways_scroll(page)
    assert {path: fault for path, fault in faults.items() if fault} == {}


FREE_HEIGHT = """(selector) => {
    const widget = document.querySelector(selector);
    widget.scrollIntoView();
    scrollBy(0, 200);
    const { left, width } = widget.getBoundingClientRect();
    const isPinned = (one) => one && (/fixed|sticky/.test(getComputedStyle(one).position)
        || isPinned(one.parentElement));
    const rows = Array.from({ length: innerHeight }, (_, y) => y);
    return rows.filter((y) => !isPinned(document.elementFromPoint(left + width * 0.8, y))).length;
}"""


def test_held_sideways_most_of_the_height_is_left_for_the_page(read):
    page = read("fr/boarding-missions/salvage-rights.html", viewport=SIDEWAYS)
    free = [page.evaluate(FREE_HEIGHT, widget) for widget in (".tracker", ".checklist")]
    page.goto(read.root + "fr/gears-core/dead-air.html")
    free.append(page.evaluate(FREE_HEIGHT, ".stages"))
    assert min(free) > 0.75 * SIDEWAYS["height"]
    expect(page.get_by_role("link", name="Rechercher")).to_be_in_viewport()


NUMBERS_BY_EACH_STEP = """() => [...document.querySelectorAll(".checklist input")].map((box) => {
    const map = document.querySelector(".checklist svg");
    const frame = map.getBoundingClientRect();
    const numbers = [...map.querySelectorAll("text")].filter((one) => !isNaN(one.textContent));
    const seen = numbers.map((one) => one.getBoundingClientRect()).filter(
        ({ x, y, right, bottom }) => right > frame.x + 4 && bottom > frame.y + 4
            && x < frame.right && y < frame.bottom);
    const mostInLine = (side) => Math.max(
        ...seen.map((one) => seen.filter(
            (other) => Math.abs(other[side] - one[side]) < 1).length));
    box.click();
    return Math.min(mostInLine("top"), mostInLine("right"));
})"""


def test_the_checklists_map_keeps_its_numbers_at_every_step(read):
    page = read("en/boarding-missions/salvage-rights.html")
    assert min(page.evaluate(NUMBERS_BY_EACH_STEP)) >= 4


def test_a_gears_mission_is_followed_stage_by_stage(phone, files, bundled):
    drawn = (one for one in bundled.documents(GearsMission) if one.address.pack == "gears-starter")
    mission = next(one for one in drawn if len(one.stages) > 1)
    last = len(mission.stages)
    phone.visit(files, f"en/{mission.address.pack}/{mission.id}.html")
    phone.says("#map ~ figure:last-of-type", "Cover")
    phone.shows(".stage-ending")
    phone.tap('.stages-turns [data-step="1"]', 2)
    phone.reload()
    phone.shows(".stages output", f"Stage 1 of {last}", "2")

    phone.tap(".stage[aria-current] [data-next]")
    phone.shows(".stages output", f"Stage 2 of {last}", "0")
    story = mission.stages[0].story.version("en").source[:20]
    phone.says(".stage-ending", story)
    assert story not in files["en/search.js"].decode()

    phone.tap(".stage [data-go]")
    phone.shows(".stages output", f"Stage 1 of {last}", "2")
    phone.shows(".stage-ending")
    phone.tap(".stage:last-of-type [data-go]")
    phone.tap(".stage[aria-current] [data-next]")
    phone.shows(".stages output", "Mission won")


def test_paper_has_every_stages_ending(read):
    page = read("en/gears-core/dead-air.html")
    page.emulate_media(media="print")
    assert page.locator(".stage-ending:visible").count() == page.locator(".stage").count() > 1


def built(deckwright, tmp_path, files, *flags):
    result = deckwright("build", "pack", "--only", "site", "-o", "out", *flags, files=files)
    assert result.status == 0, result.out
    site = tmp_path / "out" / "site"
    paths = filter(lambda path: path.is_file(), site.rglob("*"))
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in paths}


def test_an_authors_pack_gets_the_rules_that_it_uses(deckwright, tmp_path):
    pack = {
        "pack/deckwright.yaml": "{format: 1, id: mine, name: Mine, uses: [boarding-core]}",
        "pack/will.yaml": """
            kind: boarding/enhancement
            id: will
            name: "{{ 6*7 }} <b>"
            text: See [[rule-distance]].
        """,
    }
    site = built(deckwright, tmp_path, pack)
    assert broken(site) == []
    assert b"<h1>{{ 6*7 }} &lt;b&gt;</h1>" in site["en/mine/will.html"]
    assert links_in(site["en/index.html"], 'id="own"', "</ul>") == ["mine/will.html"]
    rule = site["en/boarding-core/rule-distance.html"]
    assert "../mine/will.html" in links_in(rule, 'class="referrers"', "</section>")
    assert not [path for path in site if "gears" in path]


def test_a_third_language_needs_only_phrases(deckwright, tmp_path):
    pack = {
        "pack/deckwright.yaml": "{format: 1, id: meins, name: Meins, languages: [de]}",
        "pack/texte.yaml": """
            kind: common/phrasebook
            id: worte
            language: de
            phrases:
              site.search: Suchen
              site.search.plurals: en> e>
            ---
            kind: common/term
            id: luke
            name: Luke
            text: Eine Tür.
        """,
    }
    site = built(deckwright, tmp_path, pack)
    page = site["de/meins/luke.html"].decode()
    assert '<html lang="de"' in page
    assert ">Suchen<" in page
    assert '<span lang="en">Contents</span></button>' in page
    assert b"Deutsch" in site["index.html"]
    assert b'"plurals":[["en",""],["e",""]],"ignored":[]' in site["de/search.js"]


def test_an_author_lists_other_names_for_a_term(deckwright, tmp_path, read):
    pack = {
        "pack/deckwright.yaml": "{format: 1, id: mine, name: Mine}",
        "pack/words.yaml": """
            {kind: common/term, id: vent, name: Vent, also: [air duct, gaine], text: A way in.}
            ---
            {kind: common/rule, id: crawl, name: Crawling, summary: Vents take one model at a time.}
        """,
    }
    host = Host(built(deckwright, tmp_path, pack))
    page = read("en/index.html", root=host.url)
    page.keyboard.press("/")
    for name in ("air ducts", "gaine"):
        page.get_by_role("combobox").fill(name)
        expect(page.locator("[role=option] strong")).to_have_text(["Vent", "Crawling"])
    host.stop()


def test_a_wrong_phrase_of_the_sites_is_an_error_at_its_line(deckwright):
    book = """
        kind: common/phrasebook
        id: words
        language: en
        phrases:
          site.contents: All {pages}
    """
    result = deckwright("build", "it.yaml", "--only", "site", files={"it.yaml": book})
    assert [(one["code"], one["line"]) for one in result.diagnostics] == [("bad-phrase", 5)]
