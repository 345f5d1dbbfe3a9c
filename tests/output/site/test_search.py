import pytest
from playwright.sync_api import expect

from deckwright.core import blocks as b
from deckwright.core.rich import rich
from tests.output.site import sample
from tests.output.site.browsing import DESKTOP, Host
from tests.output.site.sample import HOSTILE


def search(page, query):
    """The titles of the results."""
    if not page.get_by_role("dialog").is_visible():
        page.locator(".dock [data-search]").click()
    page.wait_for_function("window.deckwrightIndex")
    page.locator(".search form input").fill(query)
    return page.locator('[role="option"] strong').all_text_contents()


FIRST_RESULTS = {
    "fr": {
        "ecoutille": "Ouvrir l’Écoutille",
        "L'ÉCOUTILLES": "Ouvrir l’Écoutille",
        "d’e\u0301coutille": "Ouvrir l’Écoutille",
        "comment ouvrir une ecoutille ?": "Ouvrir l’Écoutille",
        "ecou": "Ouvrir l’Écoutille",
        "ecoutile": "Ouvrir l’Écoutille",
        "manoeuvres": "Manœuvre",
        "MANŒUVRES": "Manœuvre",
        "signal": "Se déplacer › Signaux",
        "breches": "Brèche",
    },
    "en": {
        "hatchway": "Hatchways",
        "hatch way": "Hatchways",
        "hatchway's": "Hatchways",
        "manœuvres": "Manoeuvre",
        "breaches": "Breach",
        "ability": "Moving › Abilities",
        "reroll": "Moving",
        "moved": "Moving",
        "re-rolls": "Moving",
        "venting": "Moving › Venting",
        "zebra": "Hatchways › A diagram",
        "ploy": "Manoeuvre",
        "movement phase": "Movement phase",
        "onerror": HOSTILE,
    },
}


@pytest.mark.parametrize("language", FIRST_RESULTS)
def test_a_query_is_folded_and_titles_come_first(read, language):
    page = read(f"{language}/index.html")
    found = {query: search(page, query)[:1] for query in FIRST_RESULTS[language]}
    assert found == {query: [title] for query, title in FIRST_RESULTS[language].items()}


def test_results_stay_in_the_readers_language(read):
    page = read("fr/index.html")
    assert search(page, "ecoutille") == ["Ouvrir l’Écoutille", "Se déplacer"]
    for link in page.get_by_role("option").all():
        assert link.get_attribute("href").startswith(read.root + "fr/")
    assert search(page, "hatchway") == ["Ouvrir l’Écoutille"]
    assert search(page, "opened") == []
    expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text("Aucun résultat")


def test_a_passage_beats_a_long_page_that_has_every_word_somewhere(read):
    def lines(*texts):
        return (b.Paragraph(rich(text)) for text in texts)

    rows = (("Advance", "No", "No"), ("Retreat", "No", "Yes"))
    table = b.Table(
        header=tuple(map(rich, ("Move", "Shoot", "Charge"))),
        rows=tuple(tuple(map(rich, row)) for row in rows),
    )
    host = Host(
        sample.site(
            sample.page("long", "Notes", *lines("A deep hold.", "Strike it.", "Far, have a yard.")),
            sample.page("rule", "Arriving", *lines("A deep strike lands nine inches off.")),
            sample.page("moves", "Kinds", table),
        )
    )
    page = read("en/index.html", root=host.url)
    assert search(page, "do I have to deep strike in the yard") == ["Arriving", "Notes"]
    assert search(page, "deep stirke nine") == ["Arriving", "Notes"]
    search(page, "advance")
    expect(page.get_by_role("option")).to_contain_text("Advance · Shoot: No · Charge: No")
    host.stop()


def test_odd_queries_find_nothing(read):
    page = read("en/index.html")
    for query in ("", "  ", "(*[\\", "constructor", "__proto__", "qq" * 100):
        assert search(page, query) == []


def test_a_result_shows_the_words_and_leads_to_them(read):
    page = read("en/index.html")
    search(page, "air")
    expect(page.get_by_role("option").locator("mark")).to_have_text(["Air"])
    page.get_by_role("option").click()
    expect(page).to_have_url(read.root + "en/common-core/moving.html#abilities")
    expect(page.get_by_text("Air leaves.")).to_be_in_viewport()
    assert page.evaluate("[...CSS.highlights.get('found')].map(String)") == ["Air"]


def test_the_keyboard_is_enough(read):
    page = read("en/index.html", viewport=DESKTOP)
    page.keyboard.press("/")
    page.keyboard.type("hatchway")
    expect(page.get_by_role("option")).to_have_count(2)
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.keyboard.press("Control+k")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Moving")


def test_the_one_key_shortcut_can_be_turned_off(read):
    page = read("en/index.html", viewport=DESKTOP)
    page.keyboard.press("/")
    page.get_by_label("The / key").uncheck()
    page.reload()
    page.keyboard.press("/")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_it_works_from_a_folder(read, files, write):
    folder = write({f"my site/{path}": data for path, data in files.items()}) / "my site"
    page = read("index.html", root=folder.as_uri() + "/", locale="fr-CA")
    page.wait_for_url("**/fr/index.html")
    assert search(page, "manoeuvres") == ["Manœuvre"]
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Manœuvre")


def test_a_missing_index_is_said(read, files):
    host = Host({path: data for path, data in files.items() if path != "en/search.js"})
    page = read("en/index.html", root=host.url)
    page.keyboard.press("/")
    expect(page.get_by_role("dialog")).to_contain_text("could not be loaded")
    host.stop()
    assert "404" in read.problems.pop()
