"""The smallest tournament, at one table, from its waiting list to its last level."""

import re

from playwright.sync_api import expect

from omaha.server.web.guard import COOKIE
from tests.support.browser import assert_accessible, assert_fits_width
from tests.support.friends import confirm, open_tab, play
from tests.support.lobby import Lobby, at_one_table, open_tournament
from tests.support.player import Player
from tests.support.table_page import dealt, take_over


def sign_up(page, key, name, button="enter"):
    page.goto(f"/t/{key}")
    page.get_by_test_id("name").fill(name)
    page.get_by_test_id(button).click()


def test_a_latecomer_enters_sees_the_structure_and_enters_again(phone, site):
    terms = {"minutes_per_level": 10, "late_levels": 2, "reentries": 1, "stack": 30, "entrants": 3}
    lobby, others = at_one_table(Player(site), "Ann", "Bob", **terms)
    lobbies = [lobby, Lobby(others[1], lobby.table_id)]
    sign_up(phone, lobby.table_id, "سلمى")
    expect(phone.get_by_test_id("level")).to_contain_text(re.compile(r"9:\d\d"))

    def is_out():
        for player, own in zip(others, lobbies, strict=True):
            player.drain()
            own.drain()
            if own.you["may_enter"]:
                own.reply(own.send("enter"))
            if turn := player.turn:
                move = {"kind": "call" if turn["call"] else "check"}
                player.reply(player.send("play", turn=turn["number"], move=move))
        return any(row["name"] == "سلمى" and row.get("place") for row in lobby.board["rows"])

    # She folds every hand at blinds of 5 and 10, so a small stack is soon gone.
    play([phone], is_out, ("confirm", "fold"))
    phone.get_by_test_id("open-lobby").tap()
    phone.get_by_test_id("show-levels").tap()
    expect(phone.get_by_test_id("levels").locator(".own")).to_contain_text("5 / 10")
    assert_accessible(phone)
    phone.get_by_test_id("enter").tap()
    lobby.wait(lambda: any(it["id"] == 2 and it.get("entries") == 2 for it in lobby.board["rows"]))
    lobby.do("close")


def test_those_who_wait_get_a_freed_place_or_are_told_that_it_began(desk, phone, site):
    host = Player(site)
    lobby = Lobby(host, open_tournament(host, 2, friends=True, bots=1))
    for place, (page, name) in enumerate([(phone, "سلمى"), (desk, "Cy")], 1):
        sign_up(page, lobby.table_id, name, "get-in-line")
        expect(page.get_by_test_id("own-part")).to_contain_text(str(place))
        expect(page.get_by_test_id("leave-line")).to_be_visible()
    lobby.do("chat", text="One place soon")
    phone.get_by_test_id("chat-text").fill("شكرًا")
    phone.get_by_test_id("chat-text").press("Enter")
    expect(desk.get_by_test_id("chat-line")).to_contain_text(["One place soon", "شكرًا"])
    assert_fits_width(phone)
    assert_accessible(phone)
    lobby.do("remove", member=1)
    expect(phone.get_by_test_id("withdraw")).to_be_visible()
    lobby.do("start")
    expect(desk.get_by_test_id("own-part")).to_contain_text("no seat will come free")
    expect(phone).to_have_url(re.compile("_1$"))
    lobby.do("close")


def test_a_host_with_no_seat_adds_bots_and_a_watcher_chats_until_removed(desk, site):
    key = open_tournament(host := Player(site), 3, friends=True, pace=1, bot_level="beginner")
    desk.context.add_cookies([{"name": COOKIE, "value": host.token, "url": site.url}])
    desk.goto(f"/t/{key}")
    desk.get_by_test_id("withdraw").click()
    rows = desk.get_by_test_id("standings").locator("[data-chips]")
    expect(rows).to_have_count(0)
    for bots in (1, 2):
        desk.get_by_test_id("add-bot").click()
        expect(rows).to_have_count(bots)
    desk.get_by_test_id("host-settings").click()
    desk.get_by_test_id("watcher-chat").click()
    expect(desk.get_by_test_id("watcher-chat")).to_be_checked()
    assert_accessible(desk)
    desk.get_by_test_id("start").click()
    desk.get_by_test_id("tables").get_by_role("link").click()
    watcher = Player(site).connect(f"{key}_1")
    watcher.do("give_name", name="Wafa")
    watcher.do("chat", text="Good luck")
    desk.get_by_test_id("chat").click()
    expect(desk.get_by_test_id("chat-line")).to_contain_text("Good luck")
    confirm(desk, open_tab(desk, "players").get_by_test_id("remove"))
    watcher.wait(lambda: watcher.you["removed"])
    assert watcher.refused("chat", text="Fold!") == "not_seated"
    desk.goto(f"/t/{key}")
    confirm(desk, desk.get_by_test_id("call-off"))
    expect(desk.get_by_test_id("places-csv")).to_be_visible()
    expect(desk.get_by_test_id("host-tools")).to_have_count(0)


def test_a_level_says_when_this_hand_is_its_last_and_two_notices_both_show(desk, site):
    terms = {"hands_per_level": 2, "late_levels": 1, "pace": 0.5}
    lobby, players = at_one_table(Player(site), "Ann", "Bob", **terms)
    dealt(players, 1)
    ann, bob = players
    take_over(desk, ann)

    def fold(until):
        def step():
            bob.drain()
            if bob.turn and not until():
                bob.move("fold")
            return until()

        play([desk], step, ("confirm", "fold"))

    expect(desk.get_by_test_id("level")).to_have_text("Level 1: 1 more hand")
    fold(lambda: bob.hand["over"])
    dealt([bob], 2)
    expect(desk.get_by_test_id("level")).to_have_text("Level 1: last hand")
    expect(desk.get_by_test_id("blinds")).to_contain_text("5/10")
    fold(lambda: bob.hand["over"])
    expect(desk.get_by_test_id("toast").locator("p")).to_have_count(2)
    expect(desk.get_by_test_id("toast")).to_contain_text(re.compile("10.*20"))
    lobby.do("close")


def test_the_bar_on_a_phone_names_a_game_that_is_not_the_usual(phone, site):
    lobby, (ann, bob) = at_one_table(Player(site), "Ann", "Bob", game="hi-lo")
    dealt([ann, bob], 1)
    take_over(phone, ann)
    expect(phone.get_by_test_id("level")).to_be_visible()
    expect(phone.get_by_test_id("blinds")).to_contain_text("هاي لو")
    assert_fits_width(phone)
    lobby.do("close")
