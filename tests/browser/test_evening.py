"""Three people, each in a browser of their own, play an evening through."""

import csv

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible, text_of
from tests.support.friends import (
    Line,
    close_panel,
    confirm,
    expect_situation,
    host_table,
    join,
    ledger,
    open_tab,
    play,
    press,
    verify,
)


@pytest.fixture
def people(visit, desk, phone):
    return desk, phone, visit(PHONE, "fr")


def wait_for_turn(page, line, others):
    def has_turn():
        press(page, "come-back")  # a slow machine may have timed them out twice
        return page.get_by_test_id("fold").count() and line.latest.get("you", {}).get("turn")

    play(others, until=has_turn)


def drop_and_return(page, line, others):
    """On their turn the player loses the connection, and comes back to the same seat."""
    wait_for_turn(page, line, others)
    before = line.latest["you"]
    line.cut()
    expect(page.get_by_test_id("fold")).to_have_count(0)
    line.latest.clear()
    line.mend()
    wait_for_turn(page, line, others)
    assert line.latest["you"]["seat"] == before["seat"]


def time_out(page, line, others):
    """The player lets the clock run down, and the table moves for them."""
    wait_for_turn(page, line, others)
    turn = line.latest["you"]["turn"]
    player, hand = line.latest["you"]["player"], line.hand
    moved = (hand["number"], len(hand["events"]))
    play(others, until=lambda: line.latest["you"]["turn"] != turn)
    after = next(h for h in line.hands if (h["number"], len(h["events"])) > moved)
    move = after["events"][moved[1]]
    assert (move["player"], move["kind"]) == (player, "fold" if turn["call"] else "check")


def deal_results(page):
    page.get_by_test_id("deal-badge").click()
    expect(page.get_by_test_id("record-digest")).to_be_visible()
    if page.get_by_test_id("all-deals").count():
        page.get_by_test_id("all-deals").click()
    return page.get_by_test_id("deal").evaluate_all("all => all.map(row => row.dataset.result)")


def test_a_cash_game(people):
    ann, badr, chloe = people
    watch, line, late = Line(ann), Line(badr), Line(chloe)
    path = host_table(ann, clock=5, bank=0)
    join(badr, path, "بدر")
    expect_situation(badr, "lobby")
    ann.get_by_test_id("start").click()

    chloe.goto(path)
    chloe.get_by_test_id("name").fill("Chloé")
    first = watch.hand["number"]
    play([ann, badr], until=lambda: watch.hand["number"] > first)
    expect(chloe.get_by_test_id("name")).to_have_value("Chloé")  # a new hand leaves typing alone
    chloe.get_by_test_id("sit").click()
    play(people, lambda: late.latest["you"]["hole"], ("check", "call", "post-blind", "come-back"))
    assert "Chloé" in [player["identity"]["name"] for player in late.hand["players"]]

    drop_and_return(badr, line, [ann, chloe])
    time_out(badr, line, [ann, chloe])
    last = watch.hand["number"]
    play(people, lambda: watch.hand["number"] > last, ("confirm", "fold", "come-back"))
    confirm(ann, open_tab(ann, "players").get_by_test_id("close-table"))
    play(people, lambda: watch.latest["table"]["status"] == "closed", ("confirm", "fold"))
    for page in people:
        expect_situation(page, "closed")

    shown = ledger(ann)
    assert set(shown) == {"Ann", "بدر", "Chloé"}
    assert sum(net for _, _, net in shown.values()) == 0
    with ann.expect_download() as download:
        open_tab(ann, "ledger").get_by_test_id("ledger-csv").click()
    _, *rows = csv.reader(download.value.path().read_text("utf-8-sig").splitlines())
    assert {name: list(map(int, figures)) for name, *figures in rows} == shown
    close_panel(ann)

    for page in people:
        results = deal_results(page)
        assert "checked" in results
        assert "failed" not in results
        with page.expect_download() as download:
            page.get_by_test_id("deals-download").click()
        report = verify(download.value.path())
        assert report["ok"]
        assert report["digest"] == page.get_by_test_id("record-digest").inner_text()
    assert_accessible(badr)


def test_a_whole_tournament(people, visit):
    ann, badr, chloe = people
    watch, line = Line(ann), Line(badr)
    settings = {
        "friends": True,
        "pace": 0,
        "stack": 60,
        "hands_per_level": 1,
        "clock": 5,
        "bank": 0,
    }
    opened = ann.request.post("/api/tournaments", data={"name": "Ann", "settings": settings})
    path = f"/t/{opened.json()['id']}"
    for page, name in (badr, "بدر"), (chloe, "Chloé"):
        page.goto(path)
        page.get_by_test_id("name").fill(name)
        page.get_by_test_id("enter").click()
        expect(page.get_by_test_id("withdraw")).to_be_visible()
    ann.goto(path)
    ann.get_by_test_id("start").click()
    drop_and_return(badr, line, [ann, chloe])
    time_out(badr, line, [ann, chloe])

    latecomer = visit()
    latecomer.goto(path)
    expect(latecomer.get_by_test_id("own-part")).to_be_visible()
    expect(latecomer.get_by_test_id("enter")).to_have_count(0)
    latecomer.close()

    play(people, until=lambda: watch.latest["table"]["status"] == "won")
    assert watch.latest["table"]["blinds"]["big"] > 10
    places = []
    for page in people:
        expect(page.get_by_test_id("winner")).to_be_visible()
        rows = page.get_by_test_id("standings").locator("[data-place] bdi")
        expect(rows).to_have_count(3)
        places.append([text_of(row) for row in rows.all()])
    assert places[0] == places[1] == places[2]
    assert_accessible(badr)
    expect(ann.locator("[data-place='1']")).to_have_attribute("data-chips", "180")
    ann.goto(path)
    ann.get_by_test_id("past-tables").click()
    ann.get_by_test_id("tables").get_by_role("link").click()
    # The lobby's page names the winner too, so wait for the table's own dialog.
    expect(ann.get_by_role("dialog").get_by_test_id("winner")).to_be_visible()
    close_panel(ann)
    assert "failed" not in deal_results(ann)
