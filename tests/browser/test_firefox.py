"""The first game in the system's Firefox, which Playwright cannot drive: by WebDriver BiDi."""

import json
import re
import shutil
import subprocess
from itertools import count

import pytest
from websockets.sync.client import connect

from tests.support.server import wait_until


class Firefox:
    def __init__(self, socket):
        self.socket, self.ids, self.errors = socket, count(1), []
        self.ask("session.new", capabilities={})
        self.ask("session.subscribe", events=["log.entryAdded"])
        self.tab = self.ask("browsingContext.create", type="tab")["context"]

    def ask(self, method, **params):
        number = next(self.ids)
        self.socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self.socket.recv(60))).get("id") != number:
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def evaluate(self, expression):
        asked = {"expression": expression, "target": {"context": self.tab}, "awaitPromise": False}
        return self.ask("script.evaluate", **asked)["result"].get("value")

    def has(self, selector):
        return self.evaluate(f"document.querySelectorAll({selector!r}).length")

    def press(self, *test_ids):
        selector = ", ".join(f"[data-testid={name}]" for name in test_ids)
        return self.evaluate(f"[...document.querySelectorAll({selector!r})].at(-1)?.click()")


@pytest.fixture
def firefox(tmp_path):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    command = [program, "--headless", "--profile", tmp_path, "--remote-debugging-port=0"]
    log = tmp_path / "firefox.log"
    with log.open("w") as output, subprocess.Popen(command, stderr=output) as process:
        try:
            address = wait_until(lambda: re.search(r"ws://\S+", log.read_text()), 60)[0]
            with connect(f"{address}/session", proxy=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()


def test_one_tap_deals_a_hand_that_is_played_to_its_checked_end(firefox, site):
    tab = {"context": firefox.tab}
    firefox.ask("browsingContext.setViewport", **tab, viewport={"width": 360, "height": 640})
    firefox.ask("browsingContext.navigate", **tab, url=f"{site.url}/?lang=ar", wait="complete")
    wait_until(lambda: firefox.has("[data-testid=play]"))
    firefox.press("play")
    wait_until(lambda: firefox.has("[data-testid=hole] [data-card]") == 4)

    def play_on():
        if not firefox.has("[data-testid=result]"):
            return firefox.press("fold", "confirm")
        if firefox.has("[data-testid=deal-badge][data-result=partly]"):
            return firefox.press("next-hand")  # on a busy machine a seed can be late
        return firefox.has("[data-testid=deal-badge][data-result=checked]")

    wait_until(play_on, 180)
    assert firefox.evaluate("document.documentElement.scrollWidth") <= 360
    assert firefox.errors == []
