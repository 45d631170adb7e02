"""Those who wait, watch, come late or come from far away."""

from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible
from tests.support.friends import (
    close_panel,
    expect_situation,
    host_table,
    join,
    open_from_menu,
    open_tab,
    play,
)
from tests.support.player import friends
from tests.support.table_page import against_friends, assert_tidy, cards_in
from tests.support.tls import SharedServer


def test_the_first_in_line_gets_the_seat_that_comes_free(phone, desk, site):
    ann, bob = friends(site, "Ann", "Bob", seats=2, start=False)
    for page, name in (phone, "سلمى"), (desk, "Dee"):
        page.goto(f"/t/{ann.table_id}")
        page.get_by_test_id("name").fill(name)
        assert_tidy(page)
        page.get_by_test_id("get-in-line").click()
        expect_situation(page, "in-line")
    expect(desk.get_by_test_id("friends-dock")).to_contain_text("number 2")
    expect(open_tab(desk, "players").get_by_test_id("waiting_list")).to_contain_text("سلمى")
    assert_accessible(desk)
    close_panel(desk)
    bob.do("leave")
    expect(phone.get_by_test_id("toast")).to_contain_text("شغر مقعد")
    expect_situation(phone, "lobby")
    expect(desk.get_by_test_id("friends-dock")).to_contain_text("The next free seat is yours")
    desk.get_by_test_id("leave-line").click()
    expect_situation(desk, "full")


def test_a_watcher_chats_once_the_host_allows_it(desk, site):
    ann, _ = friends(site, "Ann", "Bob", seats=2)
    desk.goto(f"/t/{ann.table_id}")
    desk.get_by_test_id("chat").click()
    chat = desk.get_by_role("dialog")
    expect(chat).to_contain_text("Only players can write here.")
    ann.do("set_watcher_chat", on=True)
    chat.get_by_test_id("name").fill("Dee")
    chat.get_by_test_id("give-name").click()
    chat.get_by_test_id("chat-text").fill("good luck")
    desk.keyboard.press("Enter")
    (line,) = ann.wait(lambda: ann.rail["chat"]).rail["chat"]
    assert (line["name"], line["text"]) == ("Dee", "good luck")
    assert [row["name"] for row in ann.rail["ledger"]] == ["Ann", "Bob"]
    ann.do("remove", member=line["member"])
    expect(chat).to_contain_text("The host has removed you")


def test_seats_are_labelled_cards_sorted_and_reactions_float_until_muted(phone, site):
    bob, *_ = against_friends(phone, site, "Bob", "Cy", "Dee", "Eve", "Flo")
    expect(phone.get_by_test_id("position")).to_have_text(["SB", "BB", "UTG", "HJ", "CO"])
    ranks = ["AKQJT98765432".index(card[0]) for card in cards_in(phone.get_by_test_id("hole"))]
    assert ranks == sorted(ranks)

    phone.get_by_test_id("react").tap()
    assert_accessible(phone)
    phone.get_by_test_id("react-fire").tap()
    bob.wait(lambda: bob.received[-1] == {"type": "reaction", "member": 0, "kind": "fire"})
    bob.do("react", kind="laugh")
    expect(phone.get_by_test_id("seat-1").get_by_test_id("reaction")).to_have_text("😂")
    open_from_menu(phone, "settings")
    phone.get_by_test_id("reactions").uncheck()
    close_panel(phone)
    expect(phone.get_by_test_id("reaction")).to_have_count(0)
    bob.do("react", kind="cry")
    bob.do("chat", text="after the tears")
    expect(phone.get_by_test_id("chat-peek")).to_be_visible()
    assert phone.get_by_test_id("reaction").count() == 0


def test_a_guest_plays_through_the_tunnel_where_a_stranger_is_refused(visit, tmp_path):
    visit.tolerate("WebSocket|ERR_")
    with SharedServer(tmp_path) as server:
        host = visit(base_url=server.url)
        guest, stranger = (
            visit(PHONE, base_url=server.outside.url, ignore_https_errors=True) for _ in range(2)
        )
        stranger.goto("/")
        stranger.get_by_test_id("play").tap()
        expect(stranger.get_by_test_id("toast")).to_contain_text("Open the link")

        host_table(host)
        link = open_tab(host, "invite").get_by_test_id("address").input_value()
        assert link.startswith(server.outside.url)
        expect(host.get_by_role("dialog")).to_contain_text("recovery code")
        close_panel(host)
        join(guest, link, "Bob")
        host.get_by_test_id("start").click()
        badge = guest.get_by_test_id("deal-badge")
        play([host, guest], lambda: badge.get_attribute("data-result") == "checked")

        server.expect_error("tunnel_ended")
        server.cloudflared.kill()
        expect(host.get_by_test_id("toast")).to_contain_text("The shared link has stopped")
        expect(open_tab(host, "invite").get_by_test_id("tunnel-ended")).to_be_visible()


def test_the_page_can_be_installed(desk):
    desk.goto("/")
    devtools = desk.context.new_cdp_session(desk)
    manifest = devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")
    for icon in manifest["manifest"]["icons"]:
        assert desk.request.get(icon["url"]).headers["content-type"] == "image/png"
