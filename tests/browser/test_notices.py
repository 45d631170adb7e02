"""Nothing happens to a player without a word."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.friends import (
    Line,
    close_panel,
    confirm,
    expect_situation,
    open_from_menu,
    open_tab,
    play,
)
from tests.support.table_page import against_bots, against_friends, assert_tidy, cards_in

SHORT_CLOCK = {"clock": 5, "bank": 0}


def go_all_in(page):
    page.get_by_test_id("size-all-in").click()
    confirm(page, page.get_by_test_id("raise"))


def test_each_time_out_is_named_and_no_buttons_flash_after_the_second(desk, site):
    (bob,) = against_friends(desk, site, "Bob", **SHORT_CLOCK)
    expect(desk.get_by_test_id("seconds")).to_have_text(re.compile(r"[1-5] s"))
    desk.get_by_test_id("call").click()
    bob.move("check")
    bob.move("check")
    notice = desk.get_by_test_id("notice")
    expect(notice).to_contain_text("Your time ran out, so the table checked for you.")
    expect(desk.get_by_test_id("log")).to_contain_text("You check: out of time")
    bob.move("check")
    expect(notice).to_contain_text("twice running")
    assert_accessible(desk)

    desk.evaluate("""new MutationObserver(() => window.flashed ||= document.querySelector('.moves'))
        .observe(document.body, {subtree: true, childList: true})""")
    bob.move("raise", 50)
    expect(desk.get_by_test_id("result")).to_contain_text("Bob wins")
    assert not desk.evaluate("Boolean(window.flashed)")
    desk.get_by_test_id("come-back").click()
    expect(notice).to_have_count(0)
    expect(desk.get_by_test_id("log")).not_to_contain_text("wins")


def test_a_bet_lost_with_the_connection_is_explained(phone, site):
    line = Line(phone)
    (bob,) = against_friends(phone, site, "Bob", **SHORT_CLOCK)
    expect(phone.get_by_test_id("raise")).to_be_visible()
    line.deafen()
    phone.get_by_test_id("raise").tap()
    line.cut()
    expect(phone.get_by_test_id("link")).to_contain_text("وربما لم تصل حركتك")
    bob.wait(lambda: bob.finished(1))
    line.mend()
    expect(phone.get_by_test_id("notice")).to_contain_text(
        re.compile("لم يصل رهانك.*20.*انتهى وقتك")
    )
    assert_tidy(phone)


def test_a_vote_lost_with_the_connection_is_sent_again(phone, site):
    line = Line(phone)
    (bob,) = against_friends(phone, site, "Bob", house={"run_twice": True})
    go_all_in(phone)
    bob.move("call")
    bob.wait(lambda: bob.table["poll"]).do("vote", hand=1, yes=True)
    line.deafen()
    phone.get_by_test_id("vote-yes").tap()
    line.cut()
    line.mend()
    expect(phone.get_by_test_id("pot-result")).to_have_count(2)


def test_a_move_in_advance_that_lapses_says_so(desk, site):
    (bob,) = against_friends(desk, site, "Bob")
    desk.get_by_test_id("call").click()
    bob.move("check")
    desk.get_by_test_id("pre-action-check").click()
    expect(desk.get_by_test_id("pre-action-check")).to_have_attribute("aria-pressed", "true")
    bob.move("raise", 20)
    expect(desk.get_by_test_id("notice")).to_contain_text("the check that you chose no longer")
    desk.get_by_test_id("call").click()
    expect(desk.get_by_test_id("notice")).to_have_count(0)


@pytest.mark.parametrize(("quick", "reading"), [(False, False), (True, True), (True, False)])
def test_alone_a_showdown_waits_unless_speed_is_asked_for(phone, site, quick, reading):
    line = Line(phone)
    against_bots(phone, site, seats=3, pace=0.1, bot_level="beginner", stack=100_000, coach="off")
    open_from_menu(phone, "settings")
    phone.get_by_test_id("quick-deal").set_checked(quick)
    if not reading:
        close_panel(phone)

    def at_a_showdown():
        return any(result["verdict"] for result in line.hand.get("results", ()))

    play([phone], at_a_showdown, ("confirm", "check", "call", "rebuy", "next-hand"))
    shown = line.hand["number"]
    if quick and not reading:
        play([phone], lambda: line.hand["number"] > shown, ())
    else:
        phone.wait_for_timeout(2500)  # twice the pause, or more
        assert line.hand["number"] == shown


def test_the_last_hand_keeps_its_result_and_its_blinds(desk, site):
    (bob,) = against_friends(desk, site, "Bob")
    bob.do("set_blinds", blinds={"small": 25, "big": 50})
    expect(desk.get_by_test_id("toast")).to_contain_text("From the next hand, the blinds are 25/50")
    expect(desk.get_by_test_id("blinds")).to_have_text("Blinds 5/10")
    bob.do("close", wait=True)
    desk.get_by_test_id("fold").click()
    expect_situation(desk, "closed")
    expect(desk.get_by_test_id("result")).to_contain_text("Bob wins")


def test_an_all_in_player_who_leaves_sees_the_hand_out(desk, site):
    (bob,) = against_friends(desk, site, "Bob")
    hole = cards_in(desk.get_by_test_id("hole"))
    go_all_in(desk)
    open_tab(desk, "seat").get_by_test_id("leave").click()
    expect(desk.get_by_role("dialog").last).to_contain_text("your hand plays to the end")
    desk.get_by_test_id("confirm").click()
    expect(desk.get_by_test_id("friends-dock")).to_contain_text("You are all-in")
    bob.move("call")
    expect(desk.get_by_test_id("result")).to_be_visible()
    assert cards_in(desk.get_by_test_id("hole")) == hole


def test_leaving_a_paused_table_is_shown_and_can_be_undone(phone, site):
    (bob,) = against_friends(phone, site, "Bob")
    bob.do("pause")
    confirm(phone, open_tab(phone, "seat").get_by_test_id("leave"))
    expect_situation(phone, "leaving")
    phone.get_by_test_id("stay").tap()
    bob.do("pause", paused=False)
    expect(phone.get_by_test_id("call")).to_be_visible()


def test_the_screen_is_kept_awake_and_a_tap_unlocks_the_sound(phone, site):
    phone.add_init_script("""
        window.asked = []
        navigator.wakeLock.request = async () => void asked.push('awake')
        window.AudioContext = class {
          state = 'suspended'
          resume() { if (window.event?.isTrusted) asked.push('sound') }
        }""")
    against_friends(phone, site, "Bob")
    phone.get_by_test_id("call").tap()
    assert set(phone.evaluate("asked")) == {"awake", "sound"}


def test_no_socket_is_tried_until_the_server_answers(desk, site, visit):
    visit.tolerate("ERR_FAILED")
    line, knocks = Line(desk), []
    against_friends(desk, site, "Bob")
    desk.route("**/healthz", lambda route: knocks.append(route.abort()))
    line.cut()
    play([desk], lambda: len(knocks) > 2, ())
    assert line.dialled == 1
    line.mend()
    desk.unroute("**/healthz")
    expect(desk.get_by_test_id("link")).to_have_count(0)
    expect(desk.get_by_test_id("call")).to_be_visible()
