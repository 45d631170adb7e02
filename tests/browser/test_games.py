"""Hi-lo, five cards and the house options, in Arabic on a phone."""

from playwright.sync_api import expect

from omaha.cards import read_cards
from omaha.i18n import say
from omaha.ranking import low_strength, strength
from tests.support.browser import PHONE, assert_accessible, text_of
from tests.support.player import friends, play
from tests.support.server import NO_LIMITS, Server, wait_until
from tests.support.table_page import (
    against_friends,
    assert_tidy,
    cards_in,
    dealt,
    stop_after_this_hand,
    take_over,
)

NAMES = ["محمد العتيبي", "Maximilienne", "Bob", "سلمى", "Cy", "Dee", "Eve"]


def test_a_quartered_pot(phone, site):
    ann, *others = players = friends(site, "Ann", *NAMES[:5], game="five-hi-lo", clock=0)

    def ann_will_be_quartered():
        if not (ann.turn and len(ann.hand["boards"][0]) == 5):
            return False
        dealt(others, ann.hand["number"])
        board = read_cards(ann.hand["boards"][0])
        holes = [read_cards(player.you["hole"]) for player in players]
        own_low, *lows = [low_strength(hole, board) for hole in holes]
        own_high, *highs = [strength(hole, board) for hole in holes]
        return 0 < own_low == max(lows) and lows.count(own_low) == 1 and own_high < max(highs)

    play(players, until=ann_will_be_quartered, seconds=200)
    stop_after_this_hand(others)
    low, hole = ann.you["made_hands"][0]["low"], ann.you["hole"]
    take_over(phone, ann)
    wait_until(lambda: low["name"]["args"]["ranks"] in text_of(phone.get_by_test_id("low-name")))
    marked = cards_in(phone.get_by_test_id("hole"), ":has(.low-mark)")
    assert sorted(marked) == sorted(set(low["cards"]) & set(hole))
    assert_tidy(phone)

    phone.get_by_test_id("check").click()
    play(others, until=lambda: others[0].hand["over"])
    expect(phone.get_by_test_id("pot-result")).to_have_count(2)
    shared, high = phone.get_by_test_id("pot-result").all()  # her own win comes first
    expect(high).to_contain_text("نصف الهاي")
    expect(shared).to_contain_text("نصف اللو")
    expect(shared).to_contain_text("اللو متساوٍ")
    expect(phone.locator(".place:has(.near) .won")).to_have_text("+15")
    assert_tidy(phone)
    assert_accessible(phone)


def test_a_double_board_bomb_pot_of_five_cards_fits_a_phone(phone, site):
    house = {"bomb_boards": 2, "bomb_every": 1}
    others = against_friends(phone, site, *NAMES, seats=8, game="five-hi-lo", house=house)
    stop_after_this_hand(others)
    others[0].move("raise", 125)
    for player in others[1:]:
        player.move("call")
    expect(phone.get_by_test_id("call")).to_contain_text("125")
    expect(phone.get_by_test_id("made-hands").locator("dd")).to_have_count(2)
    parts = ("hole", "board", "second-board")
    assert [len(cards_in(phone.get_by_test_id(part))) for part in parts] == [5, 3, 3]
    assert_tidy(phone)
    assert_accessible(phone)

    phone.get_by_test_id("call").click()
    for _ in ("turn", "river"):
        for player in others:
            player.move("check")
        phone.get_by_test_id("check").click()
    expect(phone.get_by_test_id("result")).to_contain_text("اللوحة الثانية")
    assert len(set(cards_in(phone.locator(".felt")))) == 50
    assert_tidy(phone)


def test_a_vote_to_run_it_twice_outlives_a_killed_server(visit, tmp_path):
    visit.tolerate("WebSocket|ERR_CONNECTION")
    with Server(tmp_path, *NO_LIMITS) as server:
        page = visit(PHONE, "ar", base_url=server.url)
        [bob] = against_friends(page, server, "Bob", house={"run_twice": True})
        stop_after_this_hand([bob])
        page.get_by_test_id("size-all-in").click()
        page.get_by_test_id("raise").click()
        page.get_by_test_id("confirm").click()
        bob.move("call")
        bob.wait(lambda: bob.table["poll"]).do("vote", hand=1, yes=True)
        server.kill()
        server.start()
        assert bob.connect().wait(lambda: bob.table["poll"]).table["poll"]["awaited"] == [1]
        expect(page.get_by_test_id("poll")).to_contain_text(say("ar", "poll-run-twice-question"))
        assert_tidy(page)
        page.get_by_test_id("vote-yes").click()

        expect(page.get_by_test_id("pot-result")).to_have_count(2)
        bob.wait(lambda: bob.hand["over"])
        boards = [cards_in(page.get_by_test_id(part)) for part in ("board", "second-board")]
        assert (boards, len({*boards[0], *boards[1]})) == (bob.hand["boards"], 10)
        assert sum(row["chips"] for row in bob.rail["ledger"]) == 2000
        assert_tidy(page)
        page.close()


def test_the_host_changes_the_game_and_the_deal_is_still_checked(desk):
    desk.goto("/new")
    desk.get_by_test_id("game").locator("[value='hi-lo']").check()
    expect(desk.get_by_test_id("bot-level").get_by_role("radio")).to_have_count(3)
    desk.get_by_test_id("seats").locator("[value='2']").check()
    desk.get_by_test_id("house").click()
    desk.get_by_test_id("bomb-boards").locator("[value='2']").check()
    desk.get_by_test_id("open").click()
    expect(desk.get_by_test_id("game-name")).to_contain_text("Hi-lo")

    desk.get_by_test_id("table-menu").click()
    desk.get_by_test_id("change-game").click()
    desk.get_by_test_id("game").locator("[value='five']").check()
    desk.get_by_test_id("set-game").click()
    expect(desk.get_by_test_id("toast")).to_contain_text("From the next hand:")
    desk.get_by_test_id("call-bomb-pot").click()
    desk.get_by_test_id("fold").click()
    desk.get_by_test_id("next-hand").click()
    expect(desk.get_by_test_id("second-board").locator("[data-card]")).to_have_count(3)
    assert len(cards_in(desk.get_by_test_id("hole"))) == 5
    assert "5 cards" in text_of(desk.get_by_test_id("game-name"))
    expect(desk.get_by_role("button", name="Deal checked")).to_be_visible()
