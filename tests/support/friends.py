"""Ways for several people's browsers to share a table."""

import json
import subprocess
import sys

from playwright.sync_api import expect

from tests.support.browser import text_of
from tests.support.server import wait_until

# One step inside the page, so that a turn cannot end between finding a button and pressing it.
_PRESS_FIRST = """names => names
  .map(name => document.querySelector(`[data-testid="${name}"]`)).find(Boolean)?.click()"""

CALLING = ("confirm", "check", "call", "rebuy", "come-back")


def host_table(page, name="Ann", **settings):
    """Open a table for friends with no pauses and no clock, and return its path."""
    settings = {"friends": True, "pace": 0, "clock": 0, **settings}
    opened = page.request.post("/api/tables", data={"name": name, "settings": settings})
    path = f"/t/{opened.json()['id']}"
    page.goto(path)
    expect(page.get_by_test_id("address")).to_be_visible()
    close_panel(page)
    return path


def join(page, path, name):
    page.goto(path)
    page.get_by_test_id("name").fill(name)
    page.get_by_test_id("sit").click()
    expect(page.get_by_test_id("name")).to_have_count(0)


def heads_up(host, guest, **settings):
    """Ann, the host, is on the button against Bob, and it is her turn."""
    path = host_table(host, **settings)
    join(guest, path, "Bob")
    host.get_by_test_id("start").click()
    expect(host.get_by_test_id("call")).to_be_visible()
    return path


def open_from_menu(page, name):
    page.get_by_test_id("menu").click()
    page.get_by_test_id(f"menu-{name}").click()


def open_tab(page, name):
    if page.viewport_size["width"] < 960:
        open_from_menu(page, name)
    else:
        page.get_by_test_id("table-menu").click()
        page.get_by_test_id("tabs").locator(f"[value={name}]").check()
    return page.get_by_test_id(f"panel-{name}")


def close_panel(page):
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)


def confirm(page, button):
    button.click()
    page.get_by_test_id("confirm").click()


def expect_situation(page, situation):
    expect(page.get_by_test_id("friends-dock")).to_have_attribute("data-situation", situation)


def press(page, *buttons):
    page.evaluate(_PRESS_FIRST, list(buttons))


def play(pages, until, buttons=CALLING):
    """Each page presses the first of these buttons that it has, until the condition holds."""

    def step():
        for page in pages:
            if until():
                return True
            press(page, *buttons)
        return False

    wait_until(step, 300)


def ledger(page):
    """Each player's chips bought in, chips now and net, as the page shows them."""
    rows = open_tab(page, "ledger").locator("tbody tr")
    cells = [text_of(row).split("\t") for row in rows.all()]
    close_panel(page)
    return {
        name: [int(figure.replace(",", "").replace("−", "-")) for figure in figures]
        for name, *figures in cells
    }


def verify(file):
    command = [sys.executable, "-m", "omaha", "verify", "--json", str(file)]
    return json.loads(subprocess.run(command, capture_output=True, check=False).stdout)


class Line:
    """Stands between a page and its table, to listen, to alter updates, or to be cut."""

    def __init__(self, page, alter=None):
        self.alter = alter
        self.latest = {}
        self.hands = []
        self.is_cut = self.is_deaf = False
        self.dialled = 0
        self._ends = ()
        page.route_web_socket("**/socket?*", self._connect)

    @property
    def hand(self):
        return self.latest.get("table", {}).get("hand") or {"number": 0, "events": []}

    def cut(self):
        self.is_cut = True
        for end in self._ends:
            end.close()

    def deafen(self):
        """What the page sends from now on is lost."""
        self.is_deaf = True

    def mend(self):
        self.is_cut = self.is_deaf = False

    def _connect(self, page_end):
        self.dialled += 1
        if self.is_cut:
            page_end.close()
            return
        server_end = page_end.connect_to_server()
        server_end.on_message(lambda text: page_end.send(self._pass_on(text)))
        page_end.on_message(lambda text: self.is_deaf or server_end.send(text))
        self._ends = (page_end, server_end)

    def _pass_on(self, text):
        message = json.loads(text)
        if message["type"] == "update":
            if self.alter:
                self.alter(message)
            self.latest |= message
            self.hands.append(self.hand)
        return json.dumps(message)
