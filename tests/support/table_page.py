"""Ways to get a browser to a table, and to look at what it draws there."""

from itertools import combinations

from playwright.sync_api import expect

from omaha.server.web.guard import COOKIE
from tests.support.browser import assert_legible
from tests.support.player import Player, friends
from tests.support.server import wait_until

MOVES = ("fold", "check", "call", "raise")


def take_over(page, player):
    """The page becomes that player, at their table."""
    cookie = {"name": COOKIE, "value": player.token, "url": player.server.url}
    page.context.add_cookies([cookie])
    player.close()
    page.goto(f"/t/{player.table_id}")
    expect(page.get_by_test_id("board").or_(page.get_by_test_id("seat-0")).first).to_be_visible()


def against_bots(page, server, **settings):
    player = Player(server)
    player.open("", **settings)
    take_over(page, player)


def against_friends(page, server, *names, **settings):
    """Seat the page on the button, and return the others, who play over sockets. One is host."""
    own, *others = friends(server, "Ann", *names, **{"clock": 0, **settings})
    dealt([own, *others], 1)
    own.do("make_host", member=1)
    if own.table["clock"]:  # it starts afresh once the page has loaded, however long that takes
        others[0].do("pause")
    take_over(page, own)
    if own.table["clock"]:
        others[0].do("pause", paused=False)
    return others


def dealt(players, number):
    """Keep everyone answering until that hand is dealt."""

    def all_have_it():
        for player in players:
            player.drain()
        return all(player.hand and player.hand["number"] == number for player in players)

    wait_until(all_have_it)


def stop_after_this_hand(players):
    """With nobody left to deal to, the result stays on screen."""
    for player in players:
        player.do("sit_out")


def expect_moves(page, *allowed):
    for move in (*allowed, *(move for move in MOVES if move not in allowed)):
        expect(page.get_by_test_id(move)).to_have_count(int(move in allowed))


def cards_in(locator, which=""):
    return locator.locator(f"[data-card]{which}").evaluate_all("c => c.map(e => e.dataset.card)")


_BOXES = """() => [...document.querySelectorAll(
  '.seat-plate, .seat-cards, .seat-note, .stake:not(.swept, .paid), .felt-board, .felt-pot, ' +
  '.felt-pots, .table-bar .button, .friends-reactions, .dock .button, .dock input, ' +
  '.dock-sentence, .dock-trap, .dock-coach'
)].map(part => {
  const seat = [...document.querySelectorAll('.seat')].indexOf(part.closest('.seat'))
  const name = `${part.className} ${part.textContent}`
  return {name, seat, ...part.getBoundingClientRect().toJSON()}
}).filter(box => box.width && box.height)"""


def assert_tidy(page):
    """Every part of the table is on screen and clear of the others, with nothing to scroll."""
    size, boxes = page.viewport_size, page.evaluate(_BOXES)
    faults = [
        f"off screen: {box['name']}"
        for box in boxes
        if min(
            box["left"], box["top"], size["width"] - box["right"], size["height"] - box["bottom"]
        )
        < -1
    ]
    for one, other in combinations(boxes, 2):
        across = min(one["right"], other["right"]) - max(one["left"], other["left"])
        down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
        if min(across, down) > 1 and not one["seat"] == other["seat"] != -1:
            faults.append(f"overlap: {one['name']} and {other['name']}")
    assert not faults, f"at {size}:\n" + "\n".join(faults)
    assert page.evaluate("document.documentElement.scrollHeight") <= size["height"]
    assert_legible(page)


_LEFT_TO_RIGHT = """root => {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), signs = []
  while (walker.nextNode()) for (let at = 0; at < walker.currentNode.length; at++) {
    const range = new Range()
    range.setStart(walker.currentNode, at)
    range.setEnd(walker.currentNode, at + 1)
    const {left, width} = range.getBoundingClientRect()
    if (width) signs.push([left, range.toString()])
  }
  return signs.sort((a, b) => a[0] - b[0]).map(sign => sign[1]).join('')
}"""


def as_drawn(locator):
    """A line of text in the order that it is drawn, from left to right."""
    return locator.evaluate(_LEFT_TO_RIGHT)
