"""The coach's panel in hi-lo and in bomb pots."""

import re

from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits_width
from tests.support.table_page import against_friends


def test_in_hi_lo_the_coach_tells_a_share_and_the_halves(phone, site):
    against_friends(phone, site, "Bob", game="five-hi-lo", coach="advice")
    phone.get_by_test_id("coach-line").click()
    expect(phone.get_by_test_id("coach-advice")).to_contain_text(re.compile("(يقترح|يميل) المدرّب"))
    expect(phone.get_by_test_id("coach-price")).to_contain_text("في المتوسط")
    phone.get_by_test_id("figures").locator("summary").click()
    expect(phone.get_by_test_id("halves").get_by_role("row")).to_have_count(4)
    assert_fits_width(phone)
    assert_accessible(phone)


def bomb_pot(page, site, boards):
    """The page is on the button, and its turn comes on the flop."""
    house = {"bomb_boards": boards, "bomb_every": 1}
    (bob,) = against_friends(page, site, "Bob", game="hi-lo", coach="advice", house=house)
    bob.move("check")


def test_a_bomb_pot_on_one_board_gets_advice_and_the_facts_of_the_low(desk, site):
    bomb_pot(desk, site, 1)
    expect(desk.get_by_test_id("coach-advice")).to_contain_text("of the pot")
    expect(desk.get_by_test_id("coach-low")).to_contain_text(re.compile("low", re.IGNORECASE))


def test_on_two_boards_the_coach_says_that_it_gives_only_facts(desk, site):
    bomb_pot(desk, site, 2)
    expect(desk.get_by_test_id("no-advice")).to_contain_text("only the facts")
    expect(desk.get_by_test_id("coach-low")).to_have_count(2)
    expect(desk.get_by_test_id("coach-advice")).to_have_count(0)
