"""Whose hands a file holds."""

from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits_width
from tests.support.histories import PHH, changed


def as_file(text, name="evening.phh"):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


def paste(page, text):
    page.goto("/hands/import")
    page.get_by_test_id("pasted").fill(text)
    page.get_by_test_id("import-text").click()


def player(page, name):
    return page.get_by_test_id("players").get_by_role("button", name=name)


def expect_samis_hand(page):
    expect(page.get_by_test_id("owner")).to_contain_text("Sami")
    page.get_by_test_id("open").click()
    expect(page.get_by_test_id("hand")).to_have_count(1)
    expect(page.get_by_test_id("hand")).to_contain_text("+60")


def test_you_say_who_you_are_and_can_change_your_mind(desk):
    paste(desk, PHH)
    player(desk, "Lina").click()
    desk.get_by_test_id("change-player").click()
    expect(player(desk, "Lina")).to_have_attribute("aria-pressed", "true")
    player(desk, "Sami").click()
    expect_samis_hand(desk)


def test_the_player_is_named_and_can_be_changed_after_a_reload(desk):
    desk.goto("/hands/import")
    desk.get_by_test_id("files").set_input_files(as_file(PHH + '_hero = "p3"'))
    desk.get_by_role("link", name="Figures").click()
    expect(desk.get_by_test_id("game")).to_be_visible()
    desk.reload()
    expect(desk.get_by_test_id("owner")).to_contain_text("Lina")
    expect(desk.get_by_test_id("net")).to_contain_text("−60")
    desk.get_by_test_id("change-player").click()
    assert_accessible(desk)
    player(desk, "Sami").click()
    expect(desk.get_by_test_id("net")).to_contain_text("+60")
    desk.reload()
    expect(desk.get_by_test_id("owner")).to_contain_text("Sami")


def test_a_hand_without_names_is_coached_from_any_known_place(phone):
    paste(phone, changed(PHH, 'players = ["Sami", "Omar", "Lina"]', ""))
    phone.get_by_test_id("open").click()
    phone.get_by_test_id("hand").click()
    phone.get_by_test_id("follow").get_by_role("button", name="P2").click()
    phone.get_by_test_id("key-decision").click()
    expect(phone.get_by_test_id("judgement")).to_be_visible()
    assert_fits_width(phone)
    assert_accessible(phone)


def test_pasted_text_stays_until_it_is_imported(desk):
    paste(desk, "milk")
    expect(desk.get_by_test_id("report")).to_contain_text("neither PHH")
    expect(desk.get_by_test_id("pasted")).to_have_value("milk")
    desk.get_by_test_id("pasted").fill(PHH)
    desk.get_by_test_id("import-text").click()
    expect(desk.get_by_test_id("pasted")).to_have_value("")
