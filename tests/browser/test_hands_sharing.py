"""Links to a hand."""

from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible, assert_fits_width
from tests.support.hands_pages import open_hand
from tests.support.histories import PHH, POKERSTARS


def test_a_link_shows_a_friend_the_hand_until_it_is_withdrawn(desk, visit):
    open_hand(desk, POKERSTARS)
    desk.get_by_test_id("share").click()
    desk.get_by_test_id("make-link").click()
    link = desk.get_by_test_id("address").input_value()

    friend = visit(PHONE, "fr")
    friend.goto(link)
    friend.get_by_test_id("replay-end").tap()
    expect(friend.get_by_test_id("now")).to_contain_text("88,50")
    expect(friend.get_by_test_id("coach")).to_have_count(0)
    assert_accessible(friend)
    assert_fits_width(friend)

    desk.get_by_test_id("stop-sharing").click()
    expect(desk.get_by_test_id("make-link")).to_be_visible()
    friend.reload()
    expect(friend.get_by_test_id("trouble")).to_be_visible()


def test_the_share_dialog_lists_every_live_link_and_ends_each(desk):
    unshown = PHH[: PHH.index('"p1 cc"')] + '"p1 f", "p2 f"]\n_hero = "p3"'
    open_hand(desk, unshown)
    desk.get_by_test_id("share").click()
    desk.get_by_test_id("make-link").click()
    desk.get_by_text("Show my cards too").click()
    desk.get_by_test_id("make-link").click()
    live = desk.get_by_test_id("live-link")
    expect(live).to_have_count(2)
    desk.reload()
    desk.get_by_test_id("share").click()
    expect(live).to_contain_text(["without your cards", "shows your cards"])
    assert_accessible(desk)
    live.last.get_by_test_id("stop-sharing").click()
    expect(live).to_have_count(1)
    expect(live).to_contain_text("without your cards")
