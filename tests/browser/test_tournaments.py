"""Tournaments of several tables, in browsers."""

import json
import re
from collections import defaultdict

from playwright.sync_api import expect

from omaha.server.web.guard import COOKIE, player_id_of
from tests.server.live.test_secrets import CARD, leaks
from tests.support.browser import DESK, assert_accessible, assert_fits_width, text_of
from tests.support.friends import CALLING, confirm, play, press
from tests.support.lobby import Lobby, open_tournament
from tests.support.player import Player
from tests.support.stored import stored_deals


def listen(page):
    """All that the page is sent, by the table or lobby that sent it."""
    heard = defaultdict(list)

    def note(socket):
        key = socket.url.split("/")[-2]
        socket.on("framereceived", lambda text: heard[key].append(json.loads(text)))

    page.on("websocket", note)
    return heard


def standings(page):
    rows = page.get_by_test_id("standings").locator("[data-chips]")
    expect(rows.first).to_be_visible()
    return rows.evaluate_all("rows => rows.map(row => ({...row.dataset}))")


def test_fourteen_play_from_three_tables_to_a_winner(site, desk, phone, visit):
    pages = [desk, phone, visit(DESK, "fr")]
    heard = [listen(page) for page in pages]
    settings = {"friends": True, "pace": 0, "clock": 0, "seats": 5, "stack": 80, "coach": "off"}
    asked = {"name": "Ann", "entrants": 14, "bots": 11}
    asked["settings"] = settings | {"hands_per_level": 2, "bot_level": "beginner"}
    key = desk.request.post("/api/tournaments", data=asked).json()["id"]
    for page, name in zip(pages, ("", "ليلى", "Zoé"), strict=True):
        page.goto(f"/t/{key}")
        if name:
            page.get_by_test_id("name").fill(name)
            page.get_by_test_id("enter").click()
        expect(page.get_by_test_id("withdraw")).to_be_visible()
    assert_fits_width(phone)
    assert_accessible(phone)
    desk.get_by_test_id("start").click()
    for page in pages:
        expect(page).to_have_url(re.compile(rf"/t/{key}_\d"))

    def is_won():
        return desk.request.get(f"/api/tables/{key}").json()["status"] == "won"

    play(pages, is_won, CALLING)
    for page in pages:  # whoever went out was taken along from table to table, to the last
        expect(page).to_have_url(re.compile(rf"/t/{key}_4"))
        expect(page.get_by_test_id("winner")).to_be_visible()
    rows = standings(phone)
    assert [int(row["chips"]) for row in rows] == [14 * 80] + [0] * 13
    assert [row["place"] for row in rows[:2]] == ["1", "2"]
    assert "المركز" in text_of(phone.get_by_role("dialog"))
    assert_fits_width(phone)

    for page, messages in zip(pages, heard, strict=True):
        token = next(it["value"] for it in page.context.cookies() if it["name"] == COOKIE)
        assert not CARD.search(json.dumps(messages.pop(key)))
        assert len(messages) > 1
        assert CARD.search(json.dumps(messages))
        for table, sent in messages.items():
            assert leaks(sent, player_id_of(token), stored_deals(site, table)) == set()


def test_alone_against_twenty_six_bots(desk):
    desk.goto("/new?entrants=27")
    expect(desk.get_by_test_id("proposal")).to_contain_text("Likely levels")
    assert_accessible(desk)
    desk.get_by_test_id("open").click()
    expect(desk.get_by_test_id("hole").locator("[data-card]")).to_have_count(4)
    assert text_of(desk.get_by_test_id("show-standings")) == "Place 1 of 27"
    desk.get_by_test_id("show-standings").click()
    rows = standings(desk)
    assert sum(int(row["chips"]) for row in rows) == 27_000
    tables = [row["table"] for row in rows if "table" in row]
    assert len(set(tables)) == 5
    assert_accessible(desk)


def test_the_host_runs_it_from_their_seat_and_the_room_sees_the_clock(desk, phone):
    desk.goto("/new?friends=1")
    desk.get_by_test_id("tournament").locator("[value=true]").check()
    desk.get_by_test_id("name").fill("Ann")
    desk.get_by_test_id("more").click()
    desk.get_by_test_id("bots").fill("2")
    desk.get_by_test_id("starts").fill("2020-01-01T20:00")
    desk.get_by_test_id("open").click()
    expect(desk.get_by_text("That start time has already passed")).to_be_visible()
    desk.get_by_test_id("starts").fill("")
    desk.get_by_test_id("open").click()
    expect(desk.get_by_test_id("start")).to_be_visible()
    phone.goto(f"{desk.url}/clock")
    desk.get_by_test_id("start").click()
    desk.get_by_test_id("show-standings").click()
    desk.get_by_test_id("pause").click()
    expect(phone.get_by_test_id("announcement")).to_have_text("توقّف مؤقت")
    minutes, seconds = text_of(phone.get_by_test_id("time-left")).split(":")
    press(desk, "add-time")
    expect(phone.get_by_test_id("time-left")).to_have_text(f"{int(minutes) + 5}:{seconds}")
    assert_fits_width(phone)
    desk.get_by_test_id("manage").check()
    confirm(desk, desk.get_by_test_id("remove").first)
    expect(phone.get_by_test_id("players")).to_contain_text("2")


def test_among_friends_entry_stays_open_after_the_start_unless_the_host_chose_not(desk, phone):
    def fill_in():
        desk.goto("/new?friends=1")
        desk.get_by_test_id("tournament").locator("[value=true]").check()
        desk.get_by_test_id("name").fill("Ann")
        desk.get_by_test_id("more").click()
        return desk.get_by_test_id("late-levels")

    fill_in()
    desk.get_by_test_id("bots").fill("1")
    desk.get_by_test_id("open").click()
    expect(desk.get_by_test_id("start")).to_be_visible()
    lobby = desk.url
    desk.get_by_test_id("start").click()
    expect(desk.get_by_test_id("call").or_(desk.get_by_test_id("check"))).to_be_visible()
    phone.goto(lobby)
    phone.get_by_test_id("name").fill("ليلى")
    phone.get_by_test_id("enter").click()
    expect(phone.get_by_test_id("floor-dock")).to_contain_text("مقعدك محجوز")

    fill_in().locator("[value='0']").check()
    desk.get_by_test_id("open").click()
    expect(desk.get_by_test_id("start")).to_be_visible()
    expect(fill_in().locator("[value='0']")).to_be_checked()


def test_a_moved_players_page_says_so_and_follows(site, desk):
    terms = {"friends": True, "seats": 2, "stack": 10**6, "bot_level": "beginner"}
    key = open_tournament(host := Player(site), 4, bots=3, **terms)
    desk.context.add_cookies([{"name": COOKIE, "value": host.token, "url": site.url}])
    desk.goto(f"/t/{key}")
    desk.get_by_test_id("start").click()
    expect(desk.get_by_test_id("hole").locator("[data-card]")).to_have_count(4)
    lobby = Lobby(host, key)
    for row in list(lobby.board["rows"]):
        if row.get("table") not in (None, lobby.you["table"]):
            lobby.do("remove", member=row["id"])
    play([desk], lambda: desk.url.endswith("_3"), ("confirm", "fold"))
    expect(desk.get_by_test_id("toast")).to_contain_text("You have been moved")
    expect(desk.get_by_test_id("table-name")).to_have_text("Final table")
    lobby.do("close")
    lobby.close()


def test_the_one_tap_table_loads_none_of_it(desk):
    scripts = []
    desk.on("response", lambda it: it.url.endswith(".js") and scripts.append(it))
    desk.goto("/")
    desk.get_by_test_id("play").click()
    expect(desk.get_by_test_id("call")).to_be_visible()
    assert scripts
    assert not [it.url for it in scripts if "lobby-standings" in it.text()]
