"""The chart of play before the flop."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible, assert_fits_width

# Words that are split over two lines, hands that wrap, and text that runs out of its cell.
BROKEN = """() => {
    const lines = (range) => {
        const tops = [...range.getClientRects()].map((box) => box.top);
        return Math.max(...tops) - Math.min(...tops) > 10;
    };
    const found = [], range = document.createRange();
    const texts = document.createTreeWalker(document.querySelector(".preflop-chart"), 4);
    while (texts.nextNode()) {
        for (const word of texts.currentNode.data.matchAll(/[^\\s-]+/g)) {
            range.setStart(texts.currentNode, word.index);
            range.setEnd(texts.currentNode, word.index + word[0].length);
            if (lines(range)) found.push(word[0]);
        }
    }
    for (const hand of document.querySelectorAll(".card-text, .cards")) {
        const tops = [...hand.children].map((card) => card.getBoundingClientRect().top);
        if (Math.max(...tops) - Math.min(...tops) > 10) found.push(hand.textContent);
    }
    for (const cell of document.querySelectorAll(".chart-usual, th")) {
        if (cell.scrollWidth > cell.clientWidth + 1) found.push(cell.textContent);
    }
    return found;
}"""


@pytest.mark.parametrize(
    ("lang", "game"),
    [("ar", "high"), ("en", "high"), ("fr", "high"), ("ar", "five"), ("fr", "five-hi-lo")],
)
def test_it_fits_a_phone_and_breaks_no_word_or_hand(visit, lang, game):
    phone = visit(PHONE, lang)
    phone.goto(f"/learn/chart?game={game}&facing=raise&seat=small_blind&opponent=early&hands=JT98")
    expect(phone.get_by_test_id("chart-details")).to_be_visible()
    assert phone.evaluate(BROKEN) == []
    assert_fits_width(phone)
    assert_accessible(phone)
    phone.locator("[data-row=kings] [value=double]").tap()
    expect(phone.get_by_role("dialog").get_by_test_id("practise-hands")).to_be_visible()
    assert phone.evaluate(BROKEN) == []


def test_a_spot_is_chosen_searched_kept_in_the_address_and_practised(desk):
    desk.goto("/learn/chart?seat=nowhere")
    expect(desk.get_by_test_id("chart-opponent")).to_have_count(0)
    desk.get_by_test_id("chart-seat").select_option("early")
    expect(desk).to_have_url(re.compile("seat=early"))
    desk.get_by_test_id("chart-facing").select_option("fourth_bet")
    expect(desk.get_by_test_id("chart-seat")).to_have_value("hijack")  # the first cannot re-raise
    desk.get_by_test_id("chart-stack").select_option("200")
    search = desk.get_by_test_id("chart-search")
    search.get_by_role("textbox").fill("AARR")
    search.locator("[value=AAKK]").click()
    expect(search.locator("[data-card^=K]").first).to_be_visible()
    expect(search.locator("[data-move=fold]")).to_have_count(0)

    desk.locator("[data-row=aces] [value=double]").click()
    expect(desk.get_by_role("dialog")).to_contain_text("Two aces · Double-suited")
    desk.reload()
    expect(search.get_by_role("textbox")).to_have_value("AAKK")
    expect(desk.get_by_test_id("chart-stack")).to_have_value("200")
    story = desk.get_by_test_id("story").inner_text()
    assert "375" in story

    desk.get_by_role("dialog").get_by_test_id("practise-hands").click()
    exercise = desk.get_by_test_id("exercise")
    expect(exercise.get_by_test_id("story")).to_have_text(story, use_inner_text=True)
    expect(exercise.locator("[data-card^=A]")).to_have_count(2)
    desk.get_by_test_id("move").first.click()  # folding them
    expect(desk.get_by_test_id("verdict")).to_have_attribute(
        "data-verdict", re.compile("mistake|blunder")
    )
    desk.get_by_role("link", name="Play before the flop").click()
    expect(desk.get_by_test_id("chart-facing")).to_have_value("fourth_bet")
