"""Languages, settings, and how the table fits a screen."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESK, PHONE, assert_accessible, assert_fits_width, text_of
from tests.support.friends import confirm, open_tab
from tests.support.table_page import (
    against_friends,
    as_drawn,
    assert_tidy,
    cards_in,
    dealt,
    stop_after_this_hand,
)

SCREENS = [(360, 640), (390, 844), (768, 1024), (740, 360), (1366, 650), (1920, 1080)]
NAMES = ["عبد الرحمن الطويل", "Maximilienne", "Bob", "سلمى", "Cy", "Dee", "Eve", "Flo", "Gus"]


def assert_tidy_on_every_screen(page):
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".table-side")).to_have_count(int(width > 1000))
        assert_tidy(page)


@pytest.mark.parametrize(("seats", "lang"), [(10, "ar"), (7, "fr"), (6, "en")])
def test_a_full_table_fits_with_no_overlap(visit, site, seats, lang):
    page = visit(PHONE, lang)
    others = against_friends(page, site, *NAMES[: seats - 1], seats=seats, stack=50_000)
    stop_after_this_hand(others)
    for player in others[2:]:
        player.move("call")
    page.get_by_test_id("call").click()
    others[0].move("call")
    others[1].move("check")
    others[0].move("raise", 1250)
    for player in others[1:]:
        player.move("call")
    expect(page.get_by_test_id("call")).to_contain_text("250")
    assert_tidy_on_every_screen(page)

    page.get_by_test_id("call").click()
    for _ in ("turn", "river"):
        for player in others:
            player.move("check")
        page.get_by_test_id("check").click()
    expect(page.get_by_test_id("result")).to_be_visible()
    assert len(cards_in(page.locator(".felt"))) == 5 + 4 * seats
    assert_tidy_on_every_screen(page)


def test_a_long_name_and_high_blinds_are_not_cut_and_shown_cards_clear_the_plates(phone, site):
    blinds = {"small": 5000, "big": 10_000, "ante": 1000}
    (other,) = against_friends(phone, site, "محمد العتيبي", blinds=blinds, stack=11_000)
    stop_after_this_hand([other])
    confirm(phone, phone.get_by_test_id("call"))
    expect(phone.get_by_test_id("result")).to_be_visible()
    for part in ".table-stakes", "[data-testid=seat-1] .seat-name bdi":
        assert phone.locator(part).evaluate("part => part.scrollWidth <= part.clientWidth")
    seat = phone.get_by_test_id("seat-1")
    card, plate = (seat.locator(part).first.bounding_box() for part in (".card", ".seat-plate"))
    assert card["y"] + card["height"] <= plate["y"]


def test_amounts_that_end_in_an_arabic_word_stay_clear_of_the_pot(phone, site):
    others = against_friends(phone, site, *NAMES, seats=10, stack=1_000_000)
    others[2].move("raise", 287_500)
    for player in others[3:]:
        player.move("call")
    expect(phone.get_by_test_id("call")).to_be_visible()
    expect(phone.get_by_test_id("pot")).to_contain_text("مليون")
    assert_tidy(phone)


@pytest.mark.parametrize(("screen", "lang"), [(PHONE, "ar"), (DESK, "en")])
def test_the_winners_of_three_pots_are_all_in_sight(visit, site, screen, lang):
    page = visit(screen, lang)
    bob, cy, dee = others = against_friends(page, site, "Bob", "Cy", "Dee", seats=4)
    dee.move("raise", 100)
    page.get_by_test_id("fold").click()
    bob.move("fold")
    cy.move("fold")  # which leaves 1,000, 995, 990 and 1,015
    dealt(others, 2)
    stop_after_this_hand(others)
    page.get_by_test_id("size-all-in").click()
    page.get_by_test_id("raise").click()
    page.get_by_test_id("confirm").click()
    for player in others:
        player.move("call")
    winners = page.locator(".result-head strong")
    expect(winners).to_have_count(3)
    for winner in winners.all():
        expect(winner).to_be_in_viewport(ratio=0.9)
    assert_tidy(page)


def test_cards_names_and_seats_keep_their_order_in_arabic(visit, site):
    page = visit(DESK, "ar")
    bob, cy = against_friends(page, site, "Bob Jr.", "Cy", seats=3)
    page.get_by_test_id("call").click()
    bob.move("call")
    cy.move("check")
    flop = page.get_by_test_id("log").locator("[data-kind=dealt] .card-text")
    expect(flop).to_be_visible()
    board = bob.wait(lambda: bob.hand["boards"][0]).hand["boards"][0]
    faces = {"T": "10", "J": "V", "Q": "D", "K": "R"}
    ranks = "".join(faces.get(card[0], card[0]) for card in board)
    assert as_drawn(flop) == as_drawn(page.get_by_test_id("board")) == ranks
    assert as_drawn(page.get_by_test_id("log").locator("li").first).endswith(":Bob Jr.")
    left, right = (page.get_by_test_id(f"seat-{at}").bounding_box()["x"] for at in (1, 2))
    assert left < right  # clockwise from the bottom


def test_a_run_of_ranks_and_a_loss_keep_their_order_in_arabic(phone, site):
    phone.goto("/rules")
    assert as_drawn(phone.locator(".rank-run").first) == "10VDRA"
    against_friends(phone, site, "Bob", blinds={"small": 20, "big": 40})
    phone.get_by_test_id("fold").tap()
    assert as_drawn(open_tab(phone, "ledger").locator("td.bad")) == "−20"


@pytest.mark.parametrize(
    ("locale", "address", "lang"),
    [("fr-CA", "/", "fr"), ("ar-EG", "/", "ar"), ("de", "/", "en"), ("en", "/?lang=ar", "ar")],
)
def test_the_browser_or_the_address_chooses_the_language(visit, locale, address, lang):
    page = visit(PHONE, locale)
    page.goto(address)
    expect(page.get_by_test_id("play")).to_be_in_viewport(ratio=1)
    expect(page.locator("html")).to_have_attribute("lang", lang)
    expect(page.locator("html")).to_have_attribute("dir", "rtl" if lang == "ar" else "ltr")
    assert_fits_width(page)


def test_settings_apply_in_mid_hand_and_are_kept(desk, site):
    against_friends(desk, site, "Bob")
    hole = cards_in(desk.get_by_test_id("hole"))
    desk.get_by_test_id("open-settings").click()
    preview = desk.locator(".settings-preview")
    assert as_drawn(preview) == "KQJ10"
    desk.get_by_label("العربية").check()
    expect(desk.get_by_role("dialog")).to_contain_text("الإعدادات")
    desk.get_by_label("١٢٣").check()
    desk.get_by_label("لونان").check()
    assert as_drawn(preview) == "RDV10"
    colours = preview.locator(".card").evaluate_all("c => c.map(e => getComputedStyle(e).color)")
    assert len(set(colours)) == 2
    assert_accessible(desk)

    desk.reload()
    assert text_of(desk.get_by_test_id("call")) == "مجاراة ٥"
    assert cards_in(desk.get_by_test_id("hole")) == hole


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_fly_unless_motion_is_unwelcome(visit, site, motion, moves):
    page = visit(reduced_motion=motion)
    against_friends(page, site, "Bob")
    card = page.get_by_test_id("hole").locator(".card").first
    assert (card.evaluate("card => getComputedStyle(card).animationName") != "none") == moves


def test_an_unknown_address_leads_home(phone):
    phone.goto("/nowhere")
    phone.get_by_role("link", name="إلى الصفحة الرئيسية").click()
    expect(phone.get_by_test_id("play")).to_be_visible()
