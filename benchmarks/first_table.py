"""How long a first visit waits, and how much it downloads.

The clock runs from starting `omaha serve` on a new database until the page, in a browser with an
empty cache, has answered a tap on "Play" with the visitor's four cards.
"""

import statistics
import tempfile
import time
from collections.abc import Iterator

from playwright.sync_api import Browser

from benchmarks.report import Row, report
from omaha.i18n import LANGUAGES
from tests.support.browser import PHONE, build_client, chromium
from tests.support.server import Server

MOST_SECONDS = 2
MOST_KILOBYTES = 250
RUNS_PER_LANGUAGE = 3

# Polled in the page at every frame: Playwright's own waiting backs off to half a second.
TAP_PLAY = "document.querySelector('[data-testid=play]')?.click() ?? location.pathname !== '/'"
DEALT = "document.querySelectorAll('[data-testid=hole] [data-card]').length === 4"
ASSETS = """performance.getEntriesByType('resource')
  .filter(entry => entry.name.includes('/assets/'))
  .reduce((sum, entry) => sum + entry.encodedBodySize, 0)"""


def first_visit(browser: Browser, lang: str) -> tuple[float, float, float]:
    """Seconds until the server answers and until the cards are dealt, and kilobytes fetched."""
    with tempfile.TemporaryDirectory() as folder, browser.new_context(**PHONE) as context:
        page = context.new_page()
        started = time.perf_counter()
        with Server(folder) as server:
            serving = time.perf_counter() - started
            page.goto(f"{server.url}/?lang={lang}", wait_until="commit")
            page.wait_for_function(f"() => {TAP_PLAY}")
            page.wait_for_function(f"() => {DEALT}")
            dealt = time.perf_counter() - started
            page.get_by_test_id("fold").wait_for()
            page.evaluate("document.fonts.ready")
            return serving, dealt, page.evaluate(ASSETS) / 1000


def rows() -> Iterator[Row]:
    build_client()
    with chromium() as browser:
        runs = {
            lang: [first_visit(browser, lang) for _ in range(RUNS_PER_LANGUAGE)]
            for lang in LANGUAGES
        }
    serving, dealt, _ = zip(*(run for visits in runs.values() for run in visits), strict=True)
    yield Row("`omaha serve` to its first answer", f"{statistics.median(serving):.2f} s")
    median = statistics.median(dealt)
    yield Row(
        "`omaha serve` to four cards in hand",
        f"{median:.2f} s (median of {len(dealt)}; slowest {max(dealt):.2f} s)",
        f"under {MOST_SECONDS} s",
        median < MOST_SECONDS,
    )
    for lang, visits in runs.items():
        size = max(kilobytes for _, _, kilobytes in visits)
        work = f"Script, style, fonts and words for home and table, compressed ({lang})"
        yield Row(work, f"{size:.0f} kB", f"under {MOST_KILOBYTES} kB", 0 < size < MOST_KILOBYTES)


if __name__ == "__main__":
    report(rows())
