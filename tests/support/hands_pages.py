"""Getting hands into the pages under /hands."""

from playwright.sync_api import expect

from tests.support.histories import POKERSTARS, changed

HOSTILE = "<img src=x onerror=alert(1)> " + "طويل" * 8


TWO_GAMES = """\
[1]
variant = "PO"
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [200, 200]
players = ["Lina", "Omar"]
actions = ["d dh p1 9s7d3c2h", "d dh p2 ????????", "p2 cbr 6", "p1 f"]

[2]
variant = "PO/8"
antes = [6, 6]
blinds_or_straddles = [0, 0]
min_bet = 2
starting_stacks = [200, 200]
players = ["Lina", "Omar"]
actions = [
  "d dh p1 As2d9c9h", "d dh p2 ????????",
  "d db 4h7d9d", "p1 cc", "p2 cc", "d db 3c", "p1 cc", "p2 cbr 12", "p1 f",
]
"""


def numbered(number, *changes):
    return changed(POKERSTARS, "#501", f"#{number}", "20:15:00", f"20:{number:02}:00", *changes)


def import_file(page, text, name="evening.txt"):
    page.goto("/hands/import")
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    page.get_by_test_id("files").set_input_files(file)
    expect(page.get_by_test_id("import")).to_have_attribute("data-done", "true")


def open_hand(page, text):
    import_file(page, text)
    page.get_by_test_id("open").click()
    page.get_by_test_id("hand").first.click()
    expect(page.get_by_test_id("now")).to_be_visible()


def cards(locator):
    return locator.locator("[data-card]")
