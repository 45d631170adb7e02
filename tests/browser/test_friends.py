"""What players and the host can do at a table of friends."""

import re

from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits_width
from tests.support.friends import (
    Line,
    close_panel,
    confirm,
    expect_situation,
    heads_up,
    host_table,
    join,
    ledger,
    open_tab,
    play,
)
from tests.support.table_page import assert_tidy, cards_in

MARKUP = "<img src=x><b>hi</b>"

COUNT_ALERTS = """
window.alerts = {notes: 0, buzzes: 0}
navigator.vibrate = () => alerts.buzzes++
const start = OscillatorNode.prototype.start
OscillatorNode.prototype.start = function (at) {
  if (this.frequency.value === 880) alerts.notes++
  start.call(this, at)
}"""


def say(page, text):
    page.get_by_test_id("chat-text").fill(text)
    page.get_by_test_id("chat-text").press("Enter")
    expect(page.get_by_test_id("chat-text")).to_have_value("")


def test_names_and_chat_stay_text_and_can_be_muted(desk, phone):
    path = host_table(desk)
    phone.goto(path)
    phone.get_by_test_id("name").fill("\N{CYRILLIC CAPITAL LETTER A}nn")
    phone.get_by_test_id("sit").click()
    expect(phone.get_by_test_id("toast")).to_contain_text("Ann")
    assert_tidy(phone)
    assert_accessible(phone)
    join(phone, path, MARKUP)
    phone.get_by_test_id("chat").click()
    say(phone, f"\u202e{MARKUP} {{ $name }} " + "w" * 150)
    assert_fits_width(phone)
    assert_accessible(phone)

    expect(desk.get_by_test_id("chat")).to_have_accessible_name("Chat: 1 unread")
    desk.get_by_test_id("chat").click()
    lines = desk.get_by_test_id("chat-line")
    expect(lines).to_have_text(f"{MARKUP}{MARKUP} {{ $name }} " + "w" * 150)
    expect(desk.locator("img[src=x], b:text-is('hi')")).to_have_count(0)
    desk.get_by_test_id("mute-chat").check()
    expect(lines).to_have_count(0)
    desk.get_by_test_id("mute-chat").uncheck()
    close_panel(desk)
    assert MARKUP in ledger(desk)

    open_tab(desk, "players").get_by_test_id("mute").click()
    close_panel(desk)
    desk.get_by_test_id("chat").click()
    say(desk, "quiet now")
    expect(lines).to_have_text(["Annquiet now"])
    expect(phone.get_by_test_id("chat-line")).to_have_count(2)


def test_the_hosts_tools(desk, phone):
    heads_up(phone, desk)
    expect(open_tab(desk, "players").get_by_test_id("pause")).to_have_count(0)
    close_panel(desk)
    tools = open_tab(phone, "players")
    tools.get_by_test_id("pause").click()
    expect_situation(desk, "paused")
    tools.get_by_test_id("add-beginner").click()
    expect(tools.get_by_test_id("player")).to_have_count(3)
    assert_accessible(phone)
    confirm(phone, tools.get_by_test_id("remove").last)
    expect(tools.get_by_test_id("player")).to_have_count(2)
    tools.get_by_test_id("blind-big").fill("٤٠")
    tools.get_by_test_id("set-blinds").click()
    expect(desk.get_by_test_id("toast")).to_contain_text("the blinds are 5/40")
    confirm(phone, tools.get_by_test_id("make-host"))
    expect(tools.get_by_test_id("pause")).to_have_count(0)
    close_panel(phone)

    desk.get_by_test_id("resume").click()
    expect(phone.get_by_test_id("call")).to_be_visible()
    confirm(desk, open_tab(desk, "players").get_by_test_id("remove"))
    expect_situation(phone, "removed")


def test_sitting_out_taking_chips_leaving_and_coming_back(desk, phone):
    heads_up(desk, phone)
    open_tab(desk, "seat").get_by_test_id("sit-out").click()
    expect(desk.get_by_test_id("sit-out")).to_be_checked()
    close_panel(desk)
    desk.get_by_test_id("fold").click()
    expect_situation(desk, "sitting-out")
    expect_situation(phone, "waiting")
    assert_tidy(phone)

    open_tab(desk, "seat").get_by_test_id("top-up").click()
    expect(desk.get_by_test_id("top-up")).to_be_disabled()
    close_panel(desk)
    assert ledger(desk) == {"Ann": [1005, 1000, -5], "Bob": [1000, 1005, 5]}

    confirm(phone, open_tab(phone, "seat").get_by_test_id("leave"))
    expect_situation(phone, "join")
    desk.get_by_test_id("come-back").click()
    expect_situation(desk, "waiting")
    phone.get_by_test_id("sit").click()
    expect(phone.get_by_test_id("call")).to_be_visible()


def test_a_move_in_advance_lapses_with_the_bet_and_is_clear_of_the_moves(desk, phone):
    heads_up(desk, phone)
    check, call = phone.get_by_test_id("pre-action-check"), phone.get_by_test_id("pre-action-call")
    expect(call).to_be_disabled()
    check.click()
    expect(check).to_have_attribute("aria-pressed", "true")
    assert_tidy(phone)
    assert_accessible(phone)
    row = check.bounding_box()

    desk.get_by_test_id("chat").click()  # on a desk, play goes on beside the chat
    expect(desk.get_by_test_id("chat-text")).to_be_focused()
    assert_accessible(desk)
    desk.get_by_test_id("raise").click()
    expect(phone.get_by_test_id("call")).to_be_visible()
    controls = phone.locator(".moves :is(button, input)").all()
    assert min(control.bounding_box()["y"] for control in controls) >= row["y"] + row["height"]

    phone.get_by_test_id("call").click()
    desk.get_by_test_id("pre-action-check_fold").click()
    expect(desk.get_by_test_id("pre-action-check_fold")).to_have_attribute("aria-pressed", "true")
    phone.get_by_test_id("check").click()
    expect(desk.get_by_test_id("board").locator("[data-card]")).to_have_count(4)


def test_the_turn_is_signalled_until_that_is_switched_off(desk, phone):
    phone.add_init_script(COUNT_ALERTS)
    heads_up(desk, phone)
    expect(desk).to_have_title(re.compile("Your turn"))
    quiet = phone.title()
    desk.get_by_test_id("call").click()
    expect(desk).not_to_have_title(re.compile("Your turn"))
    expect(phone).to_have_title(re.compile("حان دورك"))
    phone.wait_for_function("() => alerts.notes === 1 && alerts.buzzes === 1")

    panel = open_tab(phone, "seat")
    for alert in ("sound", "vibration", "title"):
        panel.get_by_test_id(f"alert-{alert}").uncheck()
    assert_accessible(phone)
    close_panel(phone)
    phone.get_by_test_id("check").click()
    expect(phone.get_by_test_id("board").locator("[data-card]")).to_have_count(3)
    phone.get_by_test_id("check").click()
    expect(desk.get_by_test_id("check")).to_be_visible()
    assert (phone.title(), phone.evaluate("alerts")) == (quiet, {"notes": 1, "buzzes": 1})


def test_a_second_tab_has_the_same_seat_and_checks_the_same_deals(desk, phone):
    path = heads_up(desk, phone)
    second = desk.context.new_page()
    line = Line(second)
    second.goto(path)
    expect(second.get_by_test_id("call")).to_be_visible()
    assert cards_in(second.get_by_test_id("hole")) == cards_in(desk.get_by_test_id("hole"))
    badges = [page.get_by_test_id("deal-badge") for page in (desk, second)]

    def both_checked():
        results = {badge.get_attribute("data-result") for badge in badges}
        assert "failed" not in results
        return line.hand["number"] >= 3 and results == {"checked"}

    play([second, phone], both_checked, ("fold",))
