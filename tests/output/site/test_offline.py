import pytest
from playwright.sync_api import expect

from tests.output.site import sample
from tests.output.site.browsing import Host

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


def test_half_a_new_build_leaves_the_old_one_whole(visited, read):
    host, page = visited
    host.files = next_build()
    del host.files["fr/common-core/errata.html"]
    state = page.evaluate(
        """async () => {
            const worker = (await (await navigator.serviceWorker.ready).update()).installing;
            while (worker?.state === "installing") await new Promise((go) => setTimeout(go, 50));
            return worker?.state ?? "redundant";
        }"""
    )
    assert state == "redundant"
    page.goto(host.url + "en/rules-boarding.html")
    expect(page.get_by_role("link", name="Moving")).to_be_visible()
    expect(page.get_by_role("link", name="Errata")).to_have_count(0)


def test_the_copy_gives_way_when_a_local_server_serves_something_else(visited, read):
    host, page = visited
    host.files = {"en/index.html": b'<link rel="icon" href="data:,"><h1>Another project</h1>'}
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_role("heading", name="Another project")).to_be_visible()
    read.problems[:] = [problem for problem in read.problems if "404" not in problem]
