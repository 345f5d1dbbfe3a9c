"""One way to drive Chromium and Firefox, for what browsers each do differently: history, restored
forms, storage and service workers.

Playwright drives only its own build of Firefox, so the usual one is driven by Marionette.
"""

import json
import time

from tests.output.site.browsing import Host

PATIENCE = 30  # seconds


class Phone:
    """A browser on a site of its own, whose `host.files` a test may replace with a new build."""

    host = None

    def visit(self, files, path, *, offline=False):
        self.host = Host(files)
        self.host.withheld = set() if offline else {"offline.js"}
        self.open(path)

    def open(self, path):
        self.go_to(self.host.url + path)

    def each(self, selector, value):
        """A script's value for each element `one` that is shown."""
        found = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return f"{found}.filter((one) => one.checkVisibility()).map((one) => {value})"

    def expect(self, script, wanted):
        deadline = time.monotonic() + PATIENCE
        while (found := self.attempt(script)) != wanted and time.monotonic() < deadline:
            time.sleep(0.05)
        assert found == wanted, script

    def attempt(self, script):
        try:
            return self.run(script)
        except self.error as error:  # the page may be changing
            return error

    def shows(self, selector, *texts):
        self.expect(self.each(selector, "one.textContent.trim()"), list(texts))

    def says(self, selector, words):
        self.expect(self.each(selector, f"one.textContent.includes({json.dumps(words)})"), [True])

    def has_ticked(self, selector, *labels):
        ticked = self.each(f"{selector} :checked", "one.closest('label').textContent")
        self.expect(ticked, list(labels))

    def tap(self, selector, times=1):
        for _ in range(times):
            element = f"document.querySelector({json.dumps(selector)})"
            self.run(f"{element}.scrollIntoView({{ block: 'center' }})")
            self.click(selector)

    def back(self):
        """As the phone's own button does. What follows must wait for what it expects."""
        self.run("void setTimeout(() => history.back())")


class Chromium(Phone):
    def __init__(self, page):
        from playwright.sync_api import Error

        self.error = Error
        self.go_to, self.reload, self.run = page.goto, page.reload, page.evaluate
        self.type = page.keyboard.type
        self._page = page

    def click(self, selector):
        self._page.locator(selector).first.click(force=True)


class Firefox(Phone):
    def __init__(self, marionette):
        from marionette_driver.errors import MarionetteException

        self.error = MarionetteException
        self.go_to = marionette.navigate
        self._marionette = marionette

    def reload(self):
        """Marionette's own is a forced one, which skips the worker and restores no form."""
        self.run("void (window.isOld = setTimeout(() => location.reload()))")
        self.expect("[window.isOld, document.readyState]", [None, "complete"])

    def run(self, script):
        return self._marionette.execute_script(f"return {script}", sandbox=None)

    def click(self, selector):
        self._marionette.find_element("css selector", selector).click()

    def type(self, text):
        self._marionette.get_active_element().send_keys(text)
