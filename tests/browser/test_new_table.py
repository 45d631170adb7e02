"""Choosing a table, and inviting friends to it."""

import re

from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits_width
from tests.support.friends import Line, close_panel, expect_situation, host_table, open_tab
from tests.support.server import Server


def choose(page, **choices):
    for field, value in choices.items():
        page.get_by_test_id(field.replace("_", "-")).locator(f"[value='{value}']").check()


def test_a_table_of_bots_is_dealt_as_chosen_and_offered_again(phone):
    line = Line(phone)
    phone.goto("/new")
    phone.get_by_test_id("more").click()
    choose(phone, seats=3, bot_level="beginner", pot_limit="true", pace=0.5, coach="off")
    for field, typed in {"small": "٢٥", "big": "50", "stack": "٢٬٠٠٠", "ante": "5"}.items():
        phone.get_by_test_id(field).fill(typed)
    assert_accessible(phone)
    assert_fits_width(phone)
    phone.get_by_test_id("open").click()
    expect(phone.get_by_test_id("hole").locator("[data-card]")).to_have_count(4)
    table = line.latest["table"]
    chosen = {"seats": 3, "stack": 2000, "pot_limit": True, "pace": 0.5, "coach": "off"}
    assert chosen.items() <= table["settings"].items()
    assert table["blinds"] == {"small": 25, "big": 50, "ante": 5}
    assert [seat["identity"].get("bot") for seat in table["seats"]] == [
        None,
        "beginner",
        "beginner",
    ]

    phone.goto("/new")
    expect(phone.get_by_test_id("stack")).to_have_value("2000")
    phone.goto("/new?friends=1")
    expect(phone.get_by_test_id("stack")).to_have_value("1000")


def test_a_refusal_is_shown_at_its_field(desk):
    desk.goto("/new?friends=1")
    desk.get_by_test_id("more").click()
    for field, wrong, right, reason in [
        ("name", " ", "Ann", "at least one letter"),
        ("stack", "4.5", "1000", "whole number"),
        ("stack", "3", "1000", "at least one big blind"),
        ("big", "2", "10", "big blind must be"),
        ("ante", "11", "0", "ante must be"),
    ]:
        box = desk.get_by_test_id(field)
        box.fill(wrong)
        desk.get_by_test_id("open").click()
        expect(box).to_have_accessible_description(re.compile(reason))
        expect(box).to_be_focused()
        box.fill(right)


def test_on_loopback_the_host_is_told_how_to_let_friends_in(phone):
    host_table(phone)
    invite = open_tab(phone, "invite")
    expect(invite.get_by_test_id("loopback")).to_contain_text("--host 0.0.0.0")
    expect(invite.get_by_test_id("qr")).to_have_count(0)
    assert_accessible(phone)


def test_hosting_with_a_password_and_a_link_for_phones(site, visit, tmp_path):
    address = "http://poker.home.arpa:8000"
    with Server(tmp_path, "--public-url", address, "--password", "sesame") as server:
        page = visit(base_url=server.url)
        page.add_init_script("delete Navigator.prototype.clipboard")  # as on plain http
        page.goto("/new?friends=1")
        page.get_by_test_id("name").fill("Ann")
        password = page.get_by_test_id("password")
        password.fill("barley")
        password.press("Enter")
        expect(password).to_have_accessible_description(re.compile("right password"))
        password.fill("sesame")
        password.press("Enter")

        expect(page.get_by_test_id("qr")).to_be_visible()
        link = page.url.replace(server.url, address)
        page.get_by_test_id("copy").click()
        expect(page.get_by_test_id("toast")).to_have_text("The link is copied.")
        assert_accessible(page)
        close_panel(page)
        page.get_by_test_id("chat").click()
        page.get_by_test_id("chat-text").press("ControlOrMeta+v")
        expect(page.get_by_test_id("chat-text")).to_have_value(link)

        page.goto("/")
        page.get_by_test_id("open-tables").get_by_role("link", name="Ann").click()
        expect_situation(page, "lobby")
        page.close()
