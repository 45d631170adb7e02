"""The browser checks each deal by itself, and says so loudly when the server has cheated."""

import pytest
from msgspec import convert
from playwright.sync_api import expect

from omaha.table.fair import Layout, Party, deal_digest
from tests.support.browser import assert_accessible
from tests.support.friends import Line, confirm, heads_up, open_tab, play, verify
from tests.support.table_page import against_bots

ZEROS = "0" * 64


def other_card(card):
    return "2c" if card != "2c" else "3c"


def dealt(update):
    proof = update.get("proof")
    return proof if proof and proof["stage"] != "offered" else None


def proved_card(update):
    if proof := dealt(update):
        proof["openings"][0]["card"] = other_card(proof["openings"][0]["card"])


def salt(update):
    if proof := dealt(update):
        proof["openings"][0]["salt"] = ZEROS[:32]


def seed(update):
    if proof := dealt(update):
        proof["parties"][proof["player"]]["seed"] = ZEROS


def bots_seed(update):
    if proof := dealt(update):
        proof["parties"][1 - proof["player"]]["seed"] = ZEROS


def commitment(update):
    """The later proofs hold together, so only the offer that the browser kept can show it."""
    if "proof" in update and not dealt(update):
        update["proof"]["commitments"][7] = ZEROS
        update["proof"]["digest"] = digest_of(update["proof"])


def private_card(update):
    if hole := update.get("you", {}).get("hole"):
        hole[0] = other_card(hole[0])


def board_card(update):
    hand = update.get("table", {}).get("hand")
    if hand and hand["boards"][0]:
        hand["boards"][0][0] = other_card(hand["boards"][0][0])


def digest_of(proof):
    parties = [Party(**party) for party in proof["parties"]]
    layout = convert(proof["layout"], Layout)
    return deal_digest(proof["table"], proof["deal"], layout, parties, proof["commitments"])


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (proved_card, "card"),
        (salt, "card"),
        (seed, "seed"),
        (bots_seed, "malformed"),
        (commitment, "offer"),
        (private_card, "card"),
        (board_card, "card"),
    ],
)
def test_a_change_fails_the_check(site, phone, change, reason):
    Line(phone, change)
    against_bots(phone, site, seats=2, bot_level="beginner")
    badge = phone.get_by_test_id("deal-badge")
    play([phone], until=lambda: badge.get_attribute("data-result") == "failed")
    expect(phone.get_by_test_id("panel-fair").get_by_role("alert")).to_be_visible()
    first_failed = phone.locator("[data-testid=deal][data-result=failed]").last
    expect(first_failed).to_have_attribute("data-reason", reason)
    if change is salt:
        assert_accessible(phone)
        phone.reload()
        expect(badge).to_have_attribute("data-result", "failed")


def test_a_seed_that_does_not_come_marks_the_hand_for_everyone(desk, phone):
    def withhold_offer(update):
        if not dealt(update):
            update.pop("proof", None)

    Line(phone, withhold_offer)
    heads_up(desk, phone)
    for page in (desk, phone):
        expect(page.get_by_test_id("deal-badge")).to_have_attribute("data-result", "partly")
    phone.get_by_test_id("deal-badge").click()
    expect(phone.get_by_test_id("deal")).to_have_attribute("data-reason", "own-seed")


def test_deals_against_bots_are_checked_without_a_secure_context(site, desk):
    desk.add_init_script("delete Crypto.prototype.subtle")
    against_bots(desk, site, seats=2)
    badge = desk.get_by_test_id("deal-badge")
    # On a busy machine a seed can be late, so any hand will do.
    play([desk], lambda: badge.get_attribute("data-result") == "checked", ("confirm", "fold"))
    desk.reload()
    badge.click()
    expect(desk.locator("[data-testid=deal][data-result=checked]").first).to_be_visible()


def test_a_deal_that_is_called_off_is_on_record(site, desk):
    against_bots(desk, site, seats=2)
    expect(desk.get_by_test_id("call")).to_be_visible()
    confirm(desk, open_tab(desk, "players").get_by_test_id("close-table"))
    badge = desk.get_by_test_id("deal-badge")
    expect(badge).to_have_attribute("data-result", "abandoned")
    badge.click()
    with desk.expect_download() as download:
        desk.get_by_test_id("deals-download").click()
    report = verify(download.value.path())
    assert [deal["result"] for deal in report["deals"]] == ["abandoned"]
    expect(desk.get_by_test_id("record-digest")).to_have_text(report["digest"])
