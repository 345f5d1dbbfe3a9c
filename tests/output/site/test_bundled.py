"""The site of the bundled packs, and of an author's pack that uses them."""

import json
import re
from html import unescape

import pytest
from playwright.sync_api import expect

from deckwright.output.pdf.names import printed
from deckwright.pipeline.publishing import publish
from tests.output.site.browsing import DESKTOP, PHONE, Host, serious_violations, sideways_scroll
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
