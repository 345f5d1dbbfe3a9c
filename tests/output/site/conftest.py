import pytest

from tests.output.site.browsing import Host, Reader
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
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def read(browser, host):
    """Opens a page of the sample site. Any console error or outside request fails the test."""
    reader = Reader(browser, host.url)
    yield reader
    reader.close()
    assert reader.problems == []
