"""Retake the README's pictures: `python -m tests.browser.pictures`."""

import base64
import tempfile
from pathlib import Path

from tests.support.browser import DESK, PHONE, Visitors, build_client, chromium
from tests.support.friends import play
from tests.support.server import NO_LIMITS, Server
from tests.support.table_page import against_bots, cards_in

IMAGES = Path(__file__).parents[2] / "docs" / "images"


def facing_a_bet(page):
    on_the_flop = len(cards_in(page.get_by_test_id("board"))) in (3, 4)
    return (
        on_the_flop
        and page.get_by_test_id("raise").count() * page.get_by_test_id("call").count() > 0
    )


def take(page, server, name):
    against_bots(page, server, pace=0.2)
    play([page], lambda: facing_a_bet(page), ("confirm", "check", "call", "rebuy", "next-hand"))
    page.wait_for_timeout(3000)  # for the coach
    asked = {
        "format": "webp",
        "quality": 85,
        "clip": {"x": 0, "y": 0, "scale": 2, **page.viewport_size},
    }
    shot = page.context.new_cdp_session(page).send("Page.captureScreenshot", asked)
    (IMAGES / f"table-{name}.webp").write_bytes(base64.b64decode(shot["data"]))


if __name__ == "__main__":
    build_client()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, *NO_LIMITS) as server,
        chromium() as browser,
    ):
        visit = Visitors(browser, server.url)
        take(visit(DESK, "en"), server, "desktop")
        take(visit(PHONE, "ar"), server, "phone")
