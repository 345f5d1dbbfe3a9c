import re
import subprocess
import sys
from dataclasses import replace
from hashlib import sha256

import pytest

from deckwright.core.blocks import Cards, Heading, Include, Paragraph
from deckwright.core.resources import bundled
from deckwright.core.rich import Address, Run, rich
from deckwright.core.theme import Theme
from deckwright.output.site.markup import inline
from deckwright.output.site.preview import preview
from deckwright.output.site.widgets import spans
from deckwright.output.themes import contrast
from tests.output.site import sample
from tests.output.site.links import Document, broken, links_in
from tests.output.site.sample import PACK, card, entry, link, page, site


def referrers(files, name):
    return links_in(files[f"en/{PACK}/{name}.html"], 'class="referrers"', "</section>")


def test_no_link_or_anchor_is_broken(files):
    assert broken(files) == []


def test_the_link_checker_sees_what_is_broken(files):
    wrong = b'<a id="x" href="no.html"></a><a id="x" href="#y"></a><img src="//host/index.html">'
    assert len(broken({**files, "en/a-z.html": wrong})) == 4


def test_paths_and_anchors_are_the_same_in_each_language(files):
    def anchors(language):
        pages = (path for path in files if path.startswith(f"{language}/") and ".html" in path)
        return {path[3:]: Document(files[path]).ids for path in pages if "a-z" not in path}

    assert anchors("en") == anchors("fr")
    assert {"walls", "abilities"} <= set(anchors("fr")[f"{PACK}/moving.html"])


def test_a_page_lists_what_refers_to_it():
    shown = card("shown", "Shown")
    files = site(
        page("target", "Target", Paragraph(link("itself", "target"))),
        page("twice", "Twice", Paragraph(link("a", "target") + rich(" ") + link("b", "target"))),
        page("inner", "Inner", Paragraph(link("c", "target")), listed=False),
        page("outer", "Outer", Include(Address(PACK, "inner")), Cards((shown,))),
        entry("shown", shown),
    )
    assert referrers(files, "target") == [f"../{PACK}/twice.html", f"../{PACK}/outer.html"]
    assert referrers(files, "inner") == referrers(files, "shown") == [f"../{PACK}/outer.html"]
    assert referrers(files, "outer") == []


def test_a_reference_to_a_document_with_no_page_is_plain_words():
    files = site(page("one", "One", Paragraph(link("a theme", "absent"))))
    assert b"<p>a theme</p>" in files[f"en/{PACK}/one.html"]


def test_includes_that_loop_or_multiply_stay_small():
    def looping(number):
        following = Include(Address(PACK, f"p{(number + 1) % 30}"))
        return page(f"p{number}", "P", Heading(rich("Same"), "same"), following, following)

    files = site(*map(looping, range(30)))
    assert broken(files) == []
    anchors = [name for name in Document(files[f"en/{PACK}/p0.html"]).ids if "same" in name]
    assert anchors == ["same", "p1.same", "p2.same"]


def test_ids_that_the_site_uses_itself_are_free_for_authors():
    names = ("index", "a-z", "boarding", "search", "content", "templates")
    files = site(*(page(name, name, Heading(rich(name), name)) for name in names))
    assert broken(files) == []
    assert all(f"en/{PACK}/{name}.html" in files for name in names)


def test_groups_come_in_order_and_the_glossary_is_alphabetical():
    terms = ("« Zone » z", "Écoutille e", "aire a")
    files = site(
        page("late", "Late", group=rich("B"), order=5),
        page("second", "Second", group=rich("A"), order=9),
        page("first", "First", group=rich("A"), order=1),
        *(page(name[-1], name, chapter="glossary") for name in terms),
    )

    def listed(chapter):
        found = links_in(files[f"en/{chapter}-boarding.html"], 'class="listing"', "</main>")
        return [address.removeprefix(f"{PACK}/").removesuffix(".html") for address in found]

    assert listed("rules") == ["first", "second", "late"]
    assert listed("glossary") == ["a", "e", "z"]


def test_pages_link_to_their_pdfs_which_are_inside_the_site(files):
    def pdfs(name):
        return links_in(files[f"fr/{name}.html"], 'class="downloads"', "</ul>")

    assert pdfs(f"{PACK}/breach") == ["../../downloads/sheets/fr/breach.pdf"]
    assert pdfs(f"{PACK}/dash") == [f"../../downloads/cards/fr/{PACK}-63x88.pdf"]
    assert pdfs(f"{PACK}/moving") == []
    assert files["downloads/sheets/fr/breach.pdf"] == sample.PDFS["sheets/fr/breach.pdf"]


def test_text_in_another_language_says_so(files):
    assert b'<span lang="en"> Only in English.</span>' in files[f"fr/{PACK}/moving.html"]


def test_every_page_says_that_it_is_unofficial(files):
    for path, data in files.items():
        if path.endswith(".html"):
            assert (b"non officiel" if path.startswith("fr/") else b"unofficial") in data, path


@pytest.mark.parametrize("grouped", [False, True])
def test_size_grows_in_step_with_the_pages(grouped):
    def size(count):
        pages = (
            page(
                f"p{number}",
                f"Page {number}",
                Paragraph(link("the first", "p0")),
                group=rich(f"Group {number}" if grouped else ""),
            )
            for number in range(count)
        )
        return sum(len(data) for path, data in site(*pages).items() if path.startswith("en/"))

    assert size(400) < 10.1 * size(40)


def test_a_site_with_no_page_is_still_whole():
    assert broken(site()) == []


def test_another_process_makes_the_same_bytes_and_leaves_the_theme_alone(files):
    def theme():
        return {path: path.stat().st_mtime_ns for path in bundled("site").rglob("*")}

    before = theme()
    code = (
        "from hashlib import sha256; from tests.output.site.sample import sample;"
        "print(sha256(repr(sample()).encode()).hexdigest())"
    )
    other = subprocess.run(
        [sys.executable, "-c", code],
        cwd=bundled("site").parent,
        env={"PYTHONHASHSEED": "7", "SOURCE_DATE_EPOCH": "0"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert (other.stdout.strip(), other.stderr) == (sha256(repr(files).encode()).hexdigest(), "")
    assert theme() == before


def test_a_preview_has_the_page_and_the_cards_that_it_does_not_show():
    moving, *others = sample.entries("en")
    moving = replace(moving, parts=(*moving.parts, card("extra", "Extra")))
    publication = sample.publication("en", [moving, *others])
    shown = preview(publication, moving, href=lambda address: f"#{address}", assets="/a/")
    document = Document(shown.html.encode())
    assert {"walls", "card.extra"} <= set(document.ids)
    assert {f"#{PACK}:hatchways", "/a/pictures/star.svg"} <= set(document.addresses)
    assert shown.pictures == {"pictures/star.svg": sample.STAR.data}


def test_a_card_takes_its_themes_accent_dark_enough_to_read_on():
    theme = Theme(design="boarding", accents=(("deep", "#204080"), ("pale", "#ffff00")))
    cards = (entry(name, card(name, name, accent=name)) for name in ("deep", "pale"))
    listing = site(entry("look", theme), *cards)["en/cards-boarding.html"].decode()
    deep, pale = re.findall(r"--card:(#\w+)", listing)
    assert deep == "#204080"
    assert contrast(pale, "#ffffff") >= 4.5


def test_an_icon_stays_with_the_number_and_the_stop_beside_it():
    text = (*rich("Roll 3\xa0"), Run("die", icon=sample.STAR), *rich(". Go"))
    image = '<img class="icon" src="i" alt="die" title="die">'
    assert inline(text, lambda _: "i") == f'Roll <span class="unbroken">3\xa0{image}.</span> Go'


def test_rounds_are_written_in_short():
    assert spans([5, 1, 3, 4]) == "1, 3–5"
