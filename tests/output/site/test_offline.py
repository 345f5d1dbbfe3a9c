import json
import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from deckwright.output.site.offline import service_worker
from tests.output.site import sample
from tests.output.site.browsing import Host

RULE, PDF = "en/common-core/moving.html", "downloads/sheets/en/breach.pdf"
KEPT = "async () => (await (await caches.open((await caches.keys())[0])).keys()).length"


@pytest.fixture
def visited(read, files):
    """A host, and a page of it in a browser that has made its copy of the site."""
    host = Host(files)
    page = read("en/index.html", root=host.url, service_workers="allow")
    expect(page.get_by_text("Saved on this device")).to_be_visible()
    wait_until_kept(page, files)
    yield host, page
    host.stop()


def wait_until_kept(page, files):
    for _ in range(300):
        if page.evaluate(KEPT) == len(files) - 1:
            return
        page.wait_for_timeout(100)
    pytest.fail("the browser does not hold exactly the site's files")


def next_build():
    return sample.sample(sample.page("errata", "Errata"))


@pytest.mark.parametrize("phone_knows", [True, False])
def test_after_one_visit_the_whole_site_works_with_no_signal(visited, phone_knows):
    host, page = visited
    host.stop()
    page.context.set_offline(phone_knows)
    page.goto(host.url)
    page.get_by_role("link", name="Français").click()
    page.locator(".dock [data-search]").click()
    page.get_by_role("combobox").fill("breche")
    page.get_by_role("option").click()
    expect(page.locator("[data-round]")).to_have_text("Round 1 sur 3 · Tour 1")
    pdf = page.locator(".downloads a").evaluate("async link => (await fetch(link.href)).text()")
    assert pdf == "%PDF-1.7 fr"


def test_a_new_build_is_picked_up_and_costs_only_what_changed(visited):
    host, page = visited
    host.files = next_build()
    host.asked.clear()
    page.goto(host.url + "en/rules-boarding.html")
    expect(page.get_by_role("link", name="Errata")).to_be_visible()
    assert "fr/common-core/errata.html" in host.asked
    assert not [path for path in host.asked if path.startswith(("assets/", "downloads/"))]
    wait_until_kept(page, host.files)


def test_a_reader_who_is_busy_is_asked_first(visited):
    host, page = visited
    page.goto(host.url + "en/rules-boarding.html")
    page.keyboard.press("Tab")
    host.files = next_build()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_text("A new version is ready")).to_be_visible()
    expect(page.get_by_role("link", name="Errata")).to_have_count(0)
    page.get_by_role("button", name="Show it").click()
    expect(page.get_by_role("link", name="Errata")).to_be_visible()


def kept_text(phone, path):
    return phone.run(f"fetch({phone.host.url + path!r}).then((answer) => answer.text())")


def update(phone):
    """Has the browser look for a new build, and says whether it took one."""
    return phone.run(
        """(async () => {
            const worker = (await (await navigator.serviceWorker.ready).update()).installing;
            while (worker?.state === "installing") await new Promise((go) => setTimeout(go, 20));
            return Boolean(worker) && worker.state !== "redundant";
        })()"""
    )


def save_the_site(phone, files):
    phone.visit(files, "en/index.html", offline=True)
    phone.says(".colophon", "Saved on this device")
    phone.tap("h1")  # or the page would reload itself under the test


def with_changes(files, changes):
    files = {path: data for path, data in (files | changes).items() if path != "offline.js"}
    return files | {"offline.js": service_worker(files)}


def test_it_is_not_called_saved_while_a_pdf_is_missing(phone, files):
    phone.visit(files | {PDF: b"Not found"}, "en/index.html", offline=True)
    phone.says(".colophon", "PDFs that still need one: 1")
    phone.host.files = files
    phone.reload()
    phone.says(".colophon", "Saved on this device")
    phone.host.stop()
    assert kept_text(phone, PDF) == "%PDF-1.7 en"


def test_a_first_copy_that_fails_is_said(phone, files):
    phone.visit(files | {RULE: b"Sign in to the Wi-Fi"}, "en/index.html", offline=True)
    phone.says(".colophon", "could not be kept")


def test_an_update_during_an_upload_waits_for_the_whole_build(phone, files):
    save_the_site(phone, files)
    for number, late in enumerate((RULE, PDF)):
        build = with_changes(files, {RULE: b"Rule %d" % number, PDF: b"PDF %d" % number})
        phone.host.files = build | {late: files[late]}
        assert not update(phone)
    assert [kept_text(phone, path) for path in (RULE, PDF)] == [files[RULE].decode(), "%PDF-1.7 en"]

    phone.host.files = with_changes(files, {RULE: b"New rule", PDF: b"New PDF"})
    assert update(phone)
    phone.host.stop()
    phone.says(".update", "A new version is ready")
    assert [kept_text(phone, path) for path in (RULE, PDF)] == ["New rule", "New PDF"]


def test_a_pdf_that_was_kept_by_opening_it_is_renewed_too(phone, files, monkeypatch):
    monkeypatch.setattr("deckwright.output.site.offline._PDF_ALLOWANCE", 0)
    phone.visit(with_changes(files, {}), "en/index.html", offline=True)
    phone.says(".colophon", "PDFs that still need one: 4")
    phone.tap("h1")
    kept_text(phone, PDF)
    phone.host.files = with_changes(files, {PDF: b"New PDF"})
    assert update(phone)
    phone.host.stop()
    phone.says(".update", "A new version is ready")
    assert kept_text(phone, PDF) == "New PDF"


def test_a_wrong_page_that_release_1_kept_is_replaced(phone, files):
    save_the_site(phone, files)
    phone.run(
        f"""(async () => {{
            const cache = await caches.open(`deckwright ${{new URL("..", location).pathname}}`);
            const page = (await cache.keys()).find(({{ url }}) => url.includes({RULE!r}));
            await cache.put(page, new Response("Stale"));
        }})()"""
    )
    phone.host.files = with_changes(files, {PDF: b"New PDF"})
    assert update(phone)
    assert kept_text(phone, RULE) == files[RULE].decode()


def test_a_home_screen_gets_opaque_pictures(files):
    manifest = json.loads(files["en/app.webmanifest"])
    icons = {icon["src"]: icon["sizes"] for icon in manifest["icons"]}
    icons[re.search(r'"apple-touch-icon" href="(.*?)"', files["en/index.html"].decode())[1]] = (
        "180x180"
    )
    assert sorted(icons.values()) == ["180x180", "192x192", "512x512"]
    for address, size in icons.items():
        picture = Image.open(BytesIO(files[address.removeprefix("../")]))
        assert (picture.format, f"{picture.width}x{picture.height}") == ("PNG", size)
        assert not picture.has_transparency_data


def test_the_copy_gives_way_when_a_local_server_serves_something_else(visited, read):
    host, page = visited
    host.files = {"en/index.html": b'<link rel="icon" href="data:,"><h1>Another project</h1>'}
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_role("heading", name="Another project")).to_be_visible()
    read.problems[:] = [problem for problem in read.problems if "404" not in problem]
