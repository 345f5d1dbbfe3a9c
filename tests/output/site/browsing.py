"""A host on this machine's loopback, and a reader who notes all that goes wrong in Chromium."""

import mimetypes
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from threading import Thread
from urllib.parse import unquote, urlsplit

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 860}
SIDEWAYS = {"width": 667, "height": 300}  # less the browser's own bars
SMALL_PHONE = {"width": 320, "height": 568}
_NUMBERS = count(1)

# For each new profile Chromium would start a spare process and two for its address bar, which cost
# nearly as much as the test. This list replaces Playwright's own, so it begins with that.
_FEATURES_OFF = """
    AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
    DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay
    MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding
    SuppressFullscreenFromUnfocusedView TcpPortRandomizationWin ThirdPartyStoragePartitioning
    PreconnectToSearch Translate msEdgeUpdateLaunchServicesPreferredVersion msForceBrowserSignIn
    SpareRendererForSitePerProcess WebUIOmniboxAimPopup WebUIOmniboxPopup
"""


def launch(playwright, program):
    switch = f"--disable-features={','.join(_FEATURES_OFF.split())}"
    return playwright.chromium.launch(executable_path=program, args=[switch])


class Host:
    """Serves `files` under a sub-path, with the ten minutes' caching of GitHub Pages."""

    def __init__(self, files):
        self.files = files
        self.withheld = set()
        self.asked = []
        # A port may come round again, and a browser would then remember the last site there.
        self.folder = f"/club {next(_NUMBERS)}/our rules/"
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _handler(self))
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = self.origin + self.folder.replace(" ", "%20")
        Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


def _handler(host):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            path = unquote(urlsplit(self.path).path).removeprefix(host.folder)
            path += "index.html" if path.endswith("/") or not path else ""
            host.asked.append(path)
            if path not in host.files or path in host.withheld:
                self.send_error(404)
                return
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "text/plain")
            self.send_header("Content-Length", str(len(host.files[path])))
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            self.wfile.write(host.files[path])

        def log_message(self, *_):
            pass

    return Handler


class Reader:
    """Opens pages, each in a browser profile of its own."""

    def __init__(self, browser, root):
        self.root = root
        self.problems = []
        self._browser = browser
        self._contexts = []

    def __call__(self, path, *, root=None, **options):
        root = root or self.root
        # The offline copy is a download of the whole site, so only its own tests make one.
        options = {"viewport": PHONE, "service_workers": "block", **options}
        context = self._browser.new_context(**options)
        self._contexts.append(context)
        context.on("weberror", lambda error: self.problems.append(str(error.error)))
        context.on("console", self._note_message)
        context.on("request", lambda request: self._note_request(request.url, root))
        page = context.new_page()
        page.goto(root + path)
        return page

    def close(self):
        for context in self._contexts:
            context.close()

    def _note_message(self, message):
        if message.type == "error":
            self.problems.append(f"{message.text} at {message.location['url']}")

    def _note_request(self, url, root):
        if not url.startswith((root, "data:")):
            self.problems.append(f"a request outside the site: {url}")


def sideways_scroll(page):
    return page.evaluate("document.documentElement.scrollWidth - innerWidth")


def serious_violations(page):
    """What axe finds serious or critical, as (rule, element)."""
    from axe_playwright_python.base import AXE_SCRIPT

    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    violations = page.evaluate(
        "axe.run({ resultTypes: ['violations'] }).then((all) => all.violations)"
    )
    return [
        (violation["id"], node["html"][:200], node["failureSummary"][:300])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
