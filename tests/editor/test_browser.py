"""The editor as an author uses it, at the size of a laptop's window."""

import subprocess

import pytest
from playwright.sync_api import expect

from tests.editor.editing import serving
from tests.editor.test_forms import STRATAGEM
from tests.output.site.browsing import Reader, serious_violations, sideways_scroll
from tests.output.site.conftest import browser  # noqa: F401

LAPTOP = {"width": 1366, "height": 650}
NARROWEST = {"width": 960, "height": 600}
MANIFEST = "format: 1\nid: mine\nuses: [boarding-core]\n"


@pytest.fixture
def start(browser, tmp_path):  # noqa: F811
    """Opens the editor on the test's folder. Any console error or outside request fails it."""
    with serving(tmp_path) as server:
        reader = Reader(browser, server.url)
        yield lambda locale="en-GB": reader("", viewport=LAPTOP, locale=locale)
        reader.close()
    assert reader.problems == []


def press(page, name, **options):
    page.get_by_role("button", name=name, **{"exact": True, **options}).first.click()


def pick(page, opener, search):
    page.get_by_role("button", name=opener).first.click()
    page.get_by_role("dialog").get_by_role("combobox").fill(search)
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)  # it stays until its options have come
    settle(page)


def settle(page):
    expect(page.locator(".status.saved")).to_be_visible()


def make(page, kind, name, game=None):
    press(page, "New")
    within = page.get_by_role("group", name=game) if game else page
    within.get_by_label(kind, exact=True).check()
    page.get_by_role("dialog").get_by_label("Name", exact=True).fill(name)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_contain_text(name)


def drag(page, first_square, *points):
    """Along points of the grid, which are measured from the board's first square."""
    box = page.locator(first_square).first.evaluate(
        "square => { const { x, y, width } = square.getBBox(), m = square.getScreenCTM();"
        "return [x * m.a + m.e, y * m.d + m.f, width * m.a] }"
    )
    for number, (x, y) in enumerate(points):
        page.mouse.move(box[0] + x * box[2], box[1] + y * box[2], steps=4 if number else 1)
        if not number:
            page.mouse.down()
    page.mouse.up()
    settle(page)


def printed(page, name, tool):
    """Builds, follows the link to a PDF, and gives its text."""
    press(page, "Build")
    press(page.get_by_role("dialog"), "Build")
    link = page.get_by_role("link", name=name)
    expect(link).to_be_visible(timeout=90_000)
    assert serious_violations(page) == []
    pdf = page.request.get(link.evaluate("link => link.href")).body()
    text = subprocess.run([tool("pdftotext"), "-", "-"], input=pdf, capture_output=True).stdout
    return " ".join(text.decode().split())


def test_a_boarding_mission_and_a_stratagem_from_an_empty_folder_to_paper(start, tmp_path, tool):
    page = start()
    press(page, "Make the pack")
    make(page, "Mission", "Cold Start", "Boarding Actions")
    drag(page, ".zone", (0, 1), (7, 1), (7, 2), (1, 2))
    expect(page.locator(".box .short")).not_to_have_count(0)
    expect(page.locator(".problems")).to_contain_text("press “Fit to the box”")
    press(page, "Fit to the box…")
    expect(page.locator(".board .change")).not_to_have_count(0)
    assert serious_violations(page) == []
    press(page, "Undo (Ctrl+Z)")
    drag(page, ".zone", (1, 1), (3, 1))
    press(page, "Closed hatchway")
    drag(page, ".zone", (1.5, 1))
    press(page, "Marker")
    drag(page, ".zone", (6, 4.5), (4.5, 1.5))
    press(page, "One in each half")
    drag(page, ".zone", (4.5, 0.5), (5.5, 0.5))
    page.get_by_label("Printed name b").fill("Boiler Room")
    press(page, "Ruler")
    drag(page, ".zone", (2.5, 0.5), (2.5, 1.5))
    expect(page.locator(".reading")).to_contain_text("No")
    expect(page.locator(".arrivals tbody td")).to_have_count(6)
    assert "  .   +-H-+---+   .   .   .   .\n" in (tmp_path / "cold-start.yaml").read_text()
    assert sideways_scroll(page) == 0
    page.set_viewport_size(NARROWEST)
    assert page.get_by_role("application").bounding_box()["width"] > 300
    page.set_viewport_size(LAPTOP)

    make(page, "Stratagem", "Wind")
    press(page, "Rename")
    name = page.get_by_role("dialog").get_by_label("Name", exact=True)
    name.fill("Cœur d’été")
    expect(page.locator('dialog [name="newId"]')).to_have_value("coeur-d-ete")
    name.fill("Second Wind")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Second Wind")
    assert (tmp_path / "second-wind.yaml").exists()
    pick(page, "When 1", "start of your Fight phase")
    pick(page, "Add a step", "gain CP")
    page.get_by_label("Cost", exact=True).fill("2")
    page.keyboard.press("Enter")
    expect(page.locator(".sentences")).to_contain_text("CP")
    expect(page.locator(".pages img")).not_to_have_count(0)
    assert serious_violations(page) == []
    card = printed(page, "63x88.pdf", tool)
    assert "Second Wind" in card
    assert "At the start of your Fight phase" in card
    sheet = tmp_path / "build/sheets/en/cold-start.pdf"
    assert b"Boiler Room" in subprocess.check_output([tool("pdftotext"), sheet, "-"])


def test_a_gears_tile_and_mission_from_an_empty_folder_to_paper(start, tmp_path, tool):
    page = start()
    page.get_by_label("Boarding Actions").uncheck()
    press(page, "Make the pack")
    make(page, "Tile", "Yard")
    press(page, "New area")
    drag(page, ".board .floor", (0.5, 4.5), (1.5, 4.5))
    press(page, "Wall")
    drag(page, ".board .floor", (2, 4), (2, 5))
    expect(page.locator(".follows tbody tr")).to_have_count(5)
    assert "| e   e | a" in (tmp_path / "yard.yaml").read_text()
    assert serious_violations(page) == []

    make(page, "Mission", "Last Ferry")
    page.locator(".spare .location").drag_to(page.get_by_role("region", name="Level 2"))
    expect(page.get_by_role("region", name="Level 2")).to_contain_text("Yard")
    press(page, "Move earlier: 10A")
    expect(page.get_by_role("region", name="Level 1")).to_contain_text("10A")
    assert serious_violations(page) == []
    press(page, "Playtest")
    page.get_by_role("dialog").get_by_label("Players").select_option("1")
    page.get_by_role("dialog").get_by_label("Games").select_option("4")
    press(page, "Play")
    expect(page.locator(".chart").first).to_be_visible(timeout=90_000)
    press(page, "Close")
    assert "Yard" in printed(page, "last-ferry.pdf", tool)


def test_a_map_is_drawn_by_keyboard_in_french(start, tmp_path):
    page = start("fr-FR")
    expect(page.get_by_label("Nom du pack")).to_be_focused()
    assert serious_violations(page) == []
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Mission").first.press("Enter")
    page.keyboard.type("Abordage\n")
    board = page.get_by_role("application", name="Plan")
    board.focus()
    keys = "ArrowRight ArrowDown Shift+ArrowRight Shift+ArrowRight Digit3 ArrowLeft Enter"
    for key in keys.split():
        page.keyboard.press(key)
    settle(page)
    assert "  .   +---+-O-+   .   .   .   .\n" in (tmp_path / "abordage.yaml").read_text()
    page.keyboard.press("Control+z")
    settle(page)
    assert "  .   +---+---+   .   .   .   .\n" in (tmp_path / "abordage.yaml").read_text()
    press(page, "Formulaire")
    page.get_by_role("button", name="Ajouter un test").first.press("Enter")
    expect(page.get_by_role("listbox").get_by_role("option").first).to_be_visible()
    assert serious_violations(page) == []


def test_a_wall_appears_before_the_server_has_answered(start, tmp_path):
    page = start()
    press(page, "Make the pack")
    make(page, "Layout", "Deck")
    page.evaluate("() => { window.fetch = () => new Promise(() => {}) }")
    page.get_by_role("application").press("Enter")
    expect(page.locator(".board .ghost .wall")).to_have_count(2)


def test_another_programs_saves_appear_and_a_clash_keeps_both(start, write):
    file = write({"deckwright.yaml": MANIFEST, "it.yaml": STRATAGEM}) / "it.yaml"
    page = start()
    file.write_text(f"{STRATAGEM}cost: 2\n")
    expect(page.get_by_label("Cost", exact=True)).to_have_value("2")
    page.get_by_label("Cost", exact=True).fill("3")
    file.write_text(f"{STRATAGEM.replace('Brace', 'Duck')}cost: 0\n")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Duck")
    page.keyboard.press("Enter")
    expect(page.locator(".clash")).to_contain_text("cost: 3")
    expect(page.locator(".clash")).to_contain_text("cost: 0")
    assert serious_violations(page) == []
    press(page, "Keep the other")
    expect(page.get_by_label("Cost", exact=True)).to_have_value("0")

    file.write_text(broken := f"{STRATAGEM}cost: [\n")
    expect(page.get_by_label("it.yaml")).to_have_value(broken)
    assert serious_violations(page) == []
    page.get_by_label("it.yaml").fill(STRATAGEM)
    page.keyboard.press("Control+s")
    expect(page.locator(".problems .fine")).to_be_visible()

    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Help").click()
    expect(opened.value.get_by_role("heading", level=1)).to_have_text("The editor")
    opened.value.get_by_label("Search").press_sequentially("pillars")
    expect(opened.value.locator("#mkdocs-search-results a").first).to_be_visible()
