"""The list of hands, and its filters."""

import re

from playwright.sync_api import expect

from tests.support.browser import assert_accessible, text_of
from tests.support.hands_pages import TWO_GAMES, cards, import_file, numbered
from tests.support.histories import POKERSTARS


def test_the_list_is_paged_and_filtered_and_leads_to_the_figures(desk):
    won = numbered(45, "Dealt to Omar [Ks Kh 9d 8c]", "Dealt to Sami [As Ah 9c 8d]")
    folded_set = numbered(44, "Dealt to Omar [Ks Kh 9d 8c]", "Dealt to Lina [Th Tc 7c 7d]")
    import_file(desk, "".join(map(numbered, range(1, 44))) + folded_set + won)
    desk.get_by_test_id("open").click()
    rows = desk.get_by_test_id("hand")
    expect(rows).to_have_count(40)
    assert_accessible(desk)
    desk.get_by_test_id("next-page").click()
    expect(rows).to_have_count(5)
    desk.goto("/hands?page=9")
    expect(rows).to_have_count(5)
    desk.get_by_test_id("filter-won").click()
    expect(rows).to_have_count(1)
    expect(rows).to_contain_text("+58.50")

    desk.get_by_test_id("figures").click()
    expect(desk.get_by_test_id("net")).to_contain_text("−43.00")
    desk.get_by_text("Not counted").click()
    for at in range(3):
        desk.get_by_test_id("is-me").nth(at).click()
        expect(desk.get_by_test_id("rate-entered")).to_contain_text(f"of {43 + at}")
    expect(desk.get_by_test_id("game")).to_have_attribute("data-done", "true")
    assert text_of(desk.get_by_test_id("net")) == "−44.50"
    assert text_of(desk.get_by_test_id("fair")) != "−44.50"
    expect(desk.get_by_test_id("rate-entered")).to_contain_text("45 of 45")
    assert_accessible(desk)
    desk.get_by_role("slider").press("ArrowLeft")
    expect(desk.get_by_test_id("net")).to_contain_text("−103.00")

    desk.get_by_test_id("look").first.click()
    expect(desk.get_by_test_id("coach")).to_contain_text(re.compile("Mistake|Blunder"))


def test_a_tap_chooses_the_reading_of_a_range_that_has_two(desk):
    import_file(desk, POKERSTARS)
    desk.goto("/hands")
    desk.get_by_test_id("filters").click()
    desk.get_by_test_id("filter-range").fill("RR")
    desk.get_by_test_id("apply-filters").click()
    desk.locator(".filter-range").get_by_role("button").first.click()
    desk.get_by_test_id("apply-filters").click()
    expect(desk.get_by_test_id("remove-range")).to_be_visible()
    expect(desk.get_by_test_id("hand")).to_have_count(1)


def test_a_filter_by_verdict_says_how_many_hands_are_behind_it(desk):
    import_file(desk, POKERSTARS)
    answers = [(1, 8), (1, 8), (9, 0)]  # hands that fit, and that are still to be graded

    def as_if_grading(route):
        real = desk.request.get("/api/hands").json()
        total, ungraded = answers.pop(0) if len(answers) > 1 else answers[0]
        route.fulfill(json=real | {"total": total, "ungraded": ungraded})

    desk.route("**/api/hands?*", as_if_grading)
    desk.goto("/hands?verdict=mistake")
    expect(desk.get_by_test_id("total")).to_contain_text("so far")
    expect(desk.get_by_test_id("grading")).to_contain_text(re.compile(r"Hands that fit: \W?9"))
    desk.get_by_test_id("show-more").click()
    expect(desk.get_by_test_id("total")).to_have_text(re.compile(r"9\W? hands"))


def test_five_cards_do_not_run_into_the_board_in_the_list(desk):
    five = TWO_GAMES.replace('"PO/8"', '"PO5/8"').replace('9h", "d dh p2 ', '9hKs", "d dh p2 ??')
    import_file(desk, five, "mixed.phhs")
    desk.get_by_test_id("open").click()
    shown = cards(desk.get_by_test_id("hand").filter(has_text="5 cards hi-lo"))
    expect(shown).to_have_count(9)
    fifth, flop = shown.nth(4).bounding_box(), shown.nth(5).bounding_box()
    assert fifth["x"] + fifth["width"] < flop["x"]
