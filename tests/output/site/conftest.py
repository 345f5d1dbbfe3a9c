import pytest

from tests.output.site.browsing import PHONE, Host, Reader, launch
from tests.output.site.phones import Chromium, Firefox
from tests.output.site.sample import sample


@pytest.fixture(scope="session")
def files():
    return sample()


@pytest.fixture(scope="session")
def host(files):
    host = Host(files)
    yield host
    host.stop()


# Playwright runs an event loop, which must not outlive these tests.
@pytest.fixture(scope="module")
def browser(chromium):
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield launch(playwright, chromium)


@pytest.fixture
def read(browser, host):
    """Opens a page of the sample site. Any console error or outside request fails the test."""
    reader = Reader(browser, host.url)
    yield reader
    reader.close()
    assert reader.problems == []


@pytest.fixture(scope="session")
def marionette(tool, tmp_path_factory):
    program = tool("firefox-esr", "firefox")
    driver = pytest.importorskip("marionette_driver.marionette")
    folder = tmp_path_factory.mktemp("firefox")
    firefox = driver.Marionette(
        bin=program,
        app="fxdesktop",
        headless=True,
        port=0,
        workspace=str(folder),
        gecko_log=str(folder / "log"),
    )
    firefox.start_session()
    firefox.set_window_rect(width=500, height=820)  # its narrowest
    yield firefox
    firefox.quit()
    firefox.cleanup()


@pytest.fixture(params=["chromium", "firefox"])
def phone(request):
    """The test runs once in each browser."""
    if request.param == "firefox":
        phone = Firefox(request.getfixturevalue("marionette"))
        yield phone
        phone.go_to("about:blank")
    else:
        with request.getfixturevalue("browser").new_context(viewport=PHONE) as context:
            errors = []
            context.on("weberror", lambda error: errors.append(str(error.error)))
            phone = Chromium(context.new_page())
            yield phone
            assert errors == []
    phone.host.stop()
