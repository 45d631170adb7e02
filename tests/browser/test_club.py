import re
from collections import Counter

from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible, assert_fits_width, text_of
from tests.support.friends import (
    close_panel,
    confirm,
    expect_situation,
    join,
    ledger,
    open_tab,
    play,
)
from tests.support.player import play as play_by_socket
from tests.support.players import Club, finish


def open_table(page, club):
    page.goto(club)
    page.get_by_test_id("open-table").click()
    page.get_by_test_id("more").click()
    page.get_by_test_id("pace").locator("input").last.check()
    page.get_by_test_id("open").click()
    expect(page.get_by_test_id("to-club")).to_be_visible()
    close_panel(page)
    return page.url


def test_a_club_is_founded_joined_and_plays_a_night(desk, phone):
    desk.goto("/new?friends=1")
    desk.get_by_test_id("new-club").click()
    desk.get_by_test_id("club-name").fill("<b>سهرة الخميس</b>")
    desk.get_by_test_id("name").fill("Ann")
    desk.get_by_test_id("go").click()
    desk.get_by_test_id("club-tools").click()
    desk.get_by_test_id("approval").click()
    desk.get_by_test_id("set-next-game").fill("2099-01-07T20:30")
    desk.get_by_test_id("save").click()
    close_panel(desk)
    expect(desk.get_by_test_id("next-game")).to_contain_text("8:30")
    club = desk.url

    phone.goto(club)
    expect(phone.get_by_role("heading", level=1)).to_have_text("<b>سهرة الخميس</b>")
    phone.get_by_test_id("name").fill("ليلى")
    phone.get_by_test_id("go").tap()
    desk.get_by_test_id("approve").click()
    table = open_table(desk, club)
    phone.locator(".table-lines a").tap()
    join(phone, table, "ليلى")
    desk.get_by_test_id("start").click()
    play([desk, phone], lambda: desk.get_by_test_id("last-hand").count(), ("fold",))
    confirm(desk, open_tab(desk, "players").get_by_test_id("close-table"))
    play([desk, phone], lambda: phone.get_by_test_id("my-hands").count(), ("fold",))
    nets = {name: figures[-1] for name, figures in ledger(desk).items()}

    phone.get_by_test_id("my-hands").tap()
    phone.get_by_test_id("game-table").tap()
    expect_situation(phone, "closed")
    phone.goto("/")
    expect(phone.get_by_test_id("recent-games")).to_contain_text("Ann")
    expect(phone.get_by_test_id("offer-code")).to_be_visible()
    assert_accessible(phone)
    phone.get_by_test_id("clubs").get_by_role("link").tap()
    assert standings(phone) == nets
    assert_fits_width(phone)
    assert_accessible(phone)


def standings(page):
    expect(page.get_by_test_id("standing").first).to_be_visible()
    rows = [text_of(row).split("\t") for row in page.get_by_test_id("standing").all()]
    return {row[0]: int(re.sub("[+,]", "", row[-1]).replace("−", "-")) for row in rows}


def test_two_nights_at_two_tables_with_a_move_between_them(visit, site):
    club, page, ledgers = Club(site, "Ann", "Bob", "Cat", "Dan"), visit(PHONE), Counter()
    page.goto(f"/c/{club.link}")
    page.get_by_test_id("name").fill("Eve")
    page.get_by_test_id("go").tap()
    for _ in range(2):
        with club.table("Ann", "Bob") as first, club.table("Cat", "Dan") as second:
            join(page, f"/t/{first[0].table_id}", "Eve")
            open_tab(page, "invite").get_by_test_id("move-here").tap()
            second[0].wait(lambda: len(second[0].table["seats"]) == 3)
            confirm(page, open_tab(page, "seat").get_by_test_id("leave"))
            for players in first, second:
                play_by_socket(players, lambda players=players: players[0].finished(1))
                finish(players)
                for row in players[0].rail["ledger"]:
                    ledgers[row["name"]] += row["net"]
    page.goto(f"/c/{club.link}")
    assert standings(page) == dict(ledgers)
    expect(page.get_by_test_id("night")).to_have_count(4)
