"""A real Chromium, whose pages are watched for errors and for requests to other hosts."""

import os
import re
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from scripts import client

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESK = {"viewport": {"width": 1280, "height": 800}}

PATIENCE = 30_000  # milliseconds; only a failing test waits this long
expect.set_options(timeout=PATIENCE)


def build_client():
    """Bring the built client up to date. Test processes that start together take turns."""
    with FileLock(Path(tempfile.gettempdir()) / f"omaha-client-{client.ROOT.name}.lock"):
        client.install()
        client.build()


@contextmanager
def chromium():
    """The browser in `CHROMIUM`, else the system's, else the one that Playwright installed."""
    # The headless shell takes a third less time.
    found = map(
        shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    )
    path = os.environ.get("CHROMIUM") or next(filter(None, found), None)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


class Visitors:
    """Opens pages that share nothing, as different people's browsers would."""

    def __init__(self, browser, url):
        self.browser = browser
        self.url = url
        self.contexts = []
        self.faults = []
        self.tolerated = []

    def __call__(self, screen=DESK, lang="en", **options):
        options = {"base_url": self.url, "locale": lang, "reduced_motion": "reduce"} | options
        context = self.browser.new_context(**(screen | options))
        context.set_default_timeout(PATIENCE)
        host = urlsplit(options["base_url"]).hostname
        context.on("request", lambda request: self._check_host(request.url, host))
        context.on("console", self._check_console)
        context.on("weberror", lambda failure: self.faults.append(str(failure.error.stack)))
        self.contexts.append(context)
        return context.new_page()

    def tolerate(self, pattern):
        """Allow console errors that the test causes on purpose, such as a dropped connection."""
        self.tolerated.append(pattern)

    def close(self):
        faults = [f for f in self.faults if not any(re.search(p, f) for p in self.tolerated)]
        for context in self.contexts:
            context.close()
        assert not faults, "\n".join(faults)

    def _check_host(self, url, host):
        if urlsplit(url).hostname not in (host, None):
            self.faults.append(f"A request to another host: {url}")

    def _check_console(self, message):
        source = message.location["url"]
        refusal = "status of 4" in message.text and "/api/" in source
        if message.type == "error" and not refusal:
            self.faults.append(f"{message.text} ({source})")


def assert_accessible(page):
    """No axe violation on the page as it now stands."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((client.WEB / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
    faults = [f"{v['id']}: {n['html']}: {n['failureSummary']}" for v in found for n in v["nodes"]]
    assert not faults, "\n".join(faults)


def assert_fits_width(page):
    """Nothing makes the page scroll sideways, and nothing is shrunk too far to that end."""
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert_legible(page)


def text_of(locator):
    """The text that a person reads, without direction marks."""
    return re.sub("[\u061c\u200e\u200f\u2060\u2066-\u2069]", "", locator.inner_text())


_SMALL_TEXT = """() => [...document.querySelectorAll('body *:not(.card *)')]
  .filter(part => [...part.childNodes].some(node => node.nodeType === 3 && node.data.trim()))
  .filter(part => part.checkVisibility() && parseFloat(getComputedStyle(part).fontSize) < 12)
  .map(part => part.outerHTML)"""


def assert_legible(page):
    """No text is under 12 pixels."""
    small = page.evaluate(_SMALL_TEXT)
    assert not small, small
